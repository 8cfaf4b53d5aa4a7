package dev.spirula.read;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the intrinsics that are equivalent to ordinary instructions. {@code llvm.structured.*} leaves memory layout to
 * the target, so the module's data layout is a valid choice.
 */
final class InstructionCalls {
    /** The flags of an {@code llvm.structured.gep} index that affect its value. */
    private static final long NOT_NEGATIVE = 2;

    private static final long UNSIGNED = 4;

    private InstructionCalls() {}

    /** Null for any other intrinsic. */
    static @Nullable Instruction read(Function caller, Intrinsic intrinsic, Detail.Call call, List<Value> arguments) {
        return switch (intrinsic) {
            case STRUCTURED_GEP -> gep(caller, call, arguments);
            case STRUCTURED_ALLOCA -> alloca(caller, call);
            case INTERLOCKED_ADD -> interlocked(caller, AtomicOperation.ADD, call, arguments);
            case INTERLOCKED_OR -> interlocked(caller, AtomicOperation.OR, call, arguments);
            default -> null;
        };
    }

    /** HLSL's atomics do not order other accesses, so they are monotonic. */
    private static Instruction interlocked(
            Function caller, AtomicOperation operation, Detail.Call call, List<Value> arguments) {
        Type type = call.signature().result();
        long alignment = Math.max(1, Integer.highestOneBit(type.scalarBits() / Byte.SIZE));
        Detail access = AccessMode.update(alignment, Ordering.MONOTONIC, "device", operation);
        return new Instruction(caller, Opcode.ATOMIC_RMW, type, access, arguments.toArray(new Value[0]));
    }

    /** The arguments are a pointer, an optional vector with the flags of each index, and the indices. */
    private static Instruction gep(Function caller, Detail.Call call, List<Value> arguments) {
        Type source = elementType(call.attributes().parameter(0), "llvm.structured.gep", "its first argument");
        List<Value> operands = new ArrayList<>(arguments);
        if (operands.size() > 1 && operands.get(1).type().isVector()) {
            checkSigned(operands.remove(1));
        }
        operands.add(Math.min(1, operands.size()), IntConstant.i32(0));
        Detail detail = new Detail.SourceType(source);
        return new Instruction(caller, Opcode.GEP, call.signature().result(), detail, operands.toArray(new Value[0]));
    }

    private static Instruction alloca(Function caller, Detail.Call call) {
        Attributes result = call.attributes().result();
        Type type = elementType(result, "llvm.structured.alloca", "its result");
        Detail allocation = new Detail.Allocation(type, Math.max(result.alignment(), Long.BYTES));
        return new Instruction(caller, Opcode.ALLOCA, call.signature().result(), allocation, IntConstant.i32(1));
    }

    private static Type elementType(Attributes attributes, String intrinsic, String place) {
        Type type = attributes.pointee();
        if (type == null) {
            throw new InputException(intrinsic + " needs 'elementtype' on " + place);
        }
        return type;
    }

    private static void checkSigned(Value flags) {
        for (int i = 0; i < flags.type().lanes(); i++) {
            Value lane = flags instanceof Constant constant && !constant.isSymbolic() ? constant.member(i) : flags;
            if (!(lane instanceof IntConstant bits) || (bits.unsigned() & (UNSIGNED | NOT_NEGATIVE)) == UNSIGNED) {
                throw new InputException("llvm.structured.gep needs constant flags, and indices that are signed");
            }
        }
    }
}

package dev.spirula.read;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Attributes;
import dev.spirula.ir.Constant;
import dev.spirula.ir.Detail;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IntConstant;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.Type;
import dev.spirula.ir.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads {@code llvm.structured.gep} and {@code llvm.structured.alloca} as plain instructions. They leave the layout of
 * memory to the target, so the module's own will do.
 */
final class InstructionCalls {
    /** Of the flags that an index may have, those that matter to its value. */
    private static final long NOT_NEGATIVE = 2;

    private static final long UNSIGNED = 4;

    private InstructionCalls() {}

    /** The arguments are a pointer, in the later form a vector with the flags of each index, and the indices. */
    static Instruction gep(Function caller, Detail.Call call, List<Value> arguments) {
        Type source = elementType(call.attributes().parameter(0), "llvm.structured.gep", "its first argument");
        List<Value> operands = new ArrayList<>(arguments);
        if (operands.size() > 1 && operands.get(1).type().isVector()) {
            checkSigned(operands.remove(1));
        }
        operands.add(Math.min(1, operands.size()), IntConstant.i32(0));
        return new Instruction(
                caller,
                Opcode.GEP,
                call.signature().result(),
                new Detail.SourceType(source),
                operands.toArray(new Value[0]));
    }

    static Instruction alloca(Function caller, Detail.Call call) {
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
            if (!(flags instanceof Constant constant && constant.member(i) instanceof IntConstant bits)
                    || (bits.unsigned() & (UNSIGNED | NOT_NEGATIVE)) == UNSIGNED) {
                throw new InputException("llvm.structured.gep needs constant flags, and indices that are signed");
            }
        }
    }
}

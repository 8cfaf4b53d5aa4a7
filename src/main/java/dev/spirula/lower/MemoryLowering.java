package dev.spirula.lower;

import static dev.spirula.spirv.MemoryAccess.Aligned;
import static dev.spirula.spirv.MemoryAccess.Volatile;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.Addressing;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.Literals;
import dev.spirula.lower.emit.SpaceCast;
import dev.spirula.lower.shader.Resources;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.target.Opcodes;

/** Lowers loads, stores, copies, atomics and fences. */
final class MemoryLowering {
    private final FunctionEmitter out;
    private final Addressing addressing;

    MemoryLowering(FunctionEmitter out, Addressing addressing) {
        this.out = out;
        this.addressing = addressing;
    }

    int load(Instruction load) {
        AccessMode access = load.access();
        int pointer = pointer(load);
        if (!access.isAtomic()) {
            return addressing.load(out, load, pointer);
        } else if (access.ordering() == Ordering.SEQUENTIALLY_CONSISTENT) {
            addressing.precedeSequentialLoad(out, load);
        }
        return atomic(Op.AtomicLoad, load, pointer, scope(load), semantics(load, access.ordering()));
    }

    int store(Instruction store) {
        AccessMode access = store.access();
        int pointer = pointer(store);
        int value = out.id(store.operand(1));
        if (access.isAtomic()) {
            out.code()
                    .emit(
                            Op.AtomicStore,
                            pointer,
                            scope(store),
                            semantics(store, access.ordering()),
                            asCell(store, value));
        } else {
            addressing.store(out, store, pointer, value);
        }
        return 0;
    }

    /** {@code llvm.memcpy}. SPIR-V forbids a constant size of zero. */
    int copy(Instruction call) {
        if (call.operand(2) instanceof Constant size && (size.isZero() || size instanceof UndefConstant)) {
            return 0;
        }
        AttributeList attributes = call.callAttributes();
        long alignment = Math.min(
                attributes.parameter(0).alignment(), attributes.parameter(1).alignment());
        out.code()
                .emit(
                        Op.CopyMemorySized,
                        out.id(call.operand(0)),
                        out.id(call.operand(1)),
                        out.id(call.operand(2)),
                        call.immediate(3) == 0 ? Aligned : Aligned | Volatile,
                        Literals.alignment(Math.max(1, alignment)));
        return 0;
    }

    int modify(Instruction atomic) {
        AccessMode access = atomic.access();
        int pointer = pointer(atomic);
        int value = out.id(atomic.operand(1));
        if (access.operation() == AtomicOperation.FSUB) {
            value = negate(value, atomic.type());
        }
        return atomic(
                Opcodes.of(access.operation()),
                atomic,
                pointer,
                scope(atomic),
                semantics(atomic, access.ordering()),
                asCell(atomic, value));
    }

    /** A bfloat may have atomics and yet no arithmetic. */
    private int negate(int value, Type type) {
        if (type != FloatType.BFLOAT) {
            return out.value(Op.FNegate, type, value);
        }
        int bits = out.value(Op.Bitcast, IntType.I16, value);
        int flipped = out.value(Op.BitwiseXor, IntType.I16, bits, out.integer(IntType.I16, Short.MIN_VALUE));
        return out.value(Op.Bitcast, type, flipped);
    }

    int compareExchange(Instruction atomic) {
        AccessMode access = atomic.access();
        int expected = out.id(atomic.operand(1));
        if (access.failureOrdering() == Ordering.SEQUENTIALLY_CONSISTENT) {
            addressing.precedeSequentialLoad(out, atomic);
        }
        int old = atomic(
                Op.AtomicCompareExchange,
                atomic,
                pointer(atomic),
                scope(atomic),
                semantics(atomic, covering(access.ordering(), access.failureOrdering())),
                out.i32(addressing.failureSemantics(atomic)),
                asCell(atomic, out.id(atomic.operand(2))),
                asCell(atomic, expected));
        return out.value(Op.CompositeConstruct, atomic.type(), old, out.value(Op.IEqual, IntType.I1, old, expected));
    }

    int fence(Instruction fence) {
        int semantics = addressing.semantics(fence, fence.access().ordering());
        if (semantics != MemorySemantics.Relaxed) {
            out.code().emit(Op.MemoryBarrier, scope(fence), out.i32(semantics));
        }
        return 0;
    }

    /** Emits an atomic instruction, and returns its result in the type that {@code access} has for it. */
    private int atomic(int opcode, Instruction access, int... operands) {
        Type type = access.accessedType();
        return Resources.isSignedTexel(out, access.operand(0))
                ? out.value(
                        Op.Bitcast, type, out.code().value(opcode, out.types().signed(type), operands))
                : out.value(opcode, type, operands);
    }

    /** An operand of an atomic instruction, in the type that its pointer points to. */
    private int asCell(Instruction access, int value) {
        return Resources.isSignedTexel(out, access.operand(0))
                ? out.code().value(Op.Bitcast, out.types().signed(access.accessedType()), value)
                : value;
    }

    private int pointer(Instruction access) {
        Type type = access.accessedType();
        int id = out.pointerTo(type, access.operand(0));
        if (!access.access().isAtomic()) {
            return id;
        }
        int space = access.operand(0).type().addressSpace();
        return SpaceCast.forAtomic(out, id, space, () -> out.types().pointer(type, AddressSpace.GLOBAL));
    }

    private int scope(Instruction atomic) {
        return out.i32(addressing.scope(atomic));
    }

    private int semantics(Instruction atomic, Ordering ordering) {
        return out.i32(addressing.semantics(atomic, ordering));
    }

    /** In SPIR-V, unlike LLVM, success must order at least as much as failure. */
    private static Ordering covering(Ordering success, Ordering failure) {
        if (success == Ordering.RELEASE && failure == Ordering.ACQUIRE) {
            return Ordering.ACQUIRE_RELEASE;
        }
        return success.compareTo(failure) >= 0 ? success : failure;
    }
}

package dev.spirula.source.opencl;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;

/** OpenCL C's atomic functions. Each instruction takes a pointer, a scope, memory semantics and then any values. */
public final class Atomics {
    private static final int ORDERINGS = MemorySemantics.Acquire
            | MemorySemantics.Release
            | MemorySemantics.AcquireRelease
            | MemorySemantics.SequentiallyConsistent;

    /** The operand that holds the value of an update. */
    private static final int VALUE = 3;

    private Atomics() {}

    /**
     * The atomics of OpenCL C 1.2 order nothing. They are atomic among all who can reach the memory: the work-group for
     * local memory, and otherwise the device.
     */
    public static Value relaxed(BuiltinCall call, int opcode) {
        Value pointer = call.argument(0);
        Value scope = IntConstant.i32(
                pointer.type().addressSpace() == AddressSpace.WORKGROUP ? Scope.Workgroup : Scope.Device);
        Value relaxed = IntConstant.i32(MemorySemantics.Relaxed);
        if (opcode == Op.AtomicCompareExchange) {
            // SPIR-V takes the new value before the expected one.
            return call.result(opcode, pointer, scope, relaxed, relaxed, call.argument(2), call.argument(1));
        }
        return call.count() == 1
                ? call.result(opcode, pointer, scope, relaxed)
                : call.result(opcode, pointer, scope, relaxed, call.argument(1));
    }

    /** The atomics of OpenCL C 2.0 may end in an order and a scope. Without them they are sequentially consistent on the device. */
    public static Value ordered(BuiltinCall call, int opcode) {
        boolean takesValue =
                opcode != Op.AtomicLoad && opcode != Op.AtomicFlagTestAndSet && opcode != Op.AtomicFlagClear;
        int order = takesValue ? 2 : 1;
        MemoryOrders orders = new MemoryOrders(call);
        Value scope = orders.scope(order + 1, Scope.Device);
        Value semantics = orders.semantics(
                order,
                opcode == Op.AtomicLoad
                        ? MemoryOrders.LOAD
                        : call.type.isVoid() ? MemoryOrders.STORE : MemoryOrders.UPDATE);
        if (!takesValue) {
            return call.result(opcode, call.argument(0), scope, semantics);
        }
        // SPIR-V has no atomic subtraction of floats.
        boolean negates = opcode == Op.AtomicFAddEXT && call.name.key().contains("_sub");
        Value value = negates ? call.builder.emit(Opcode.FNEG, call.type, null, call.argument(1)) : call.argument(1);
        return update(call, opcode, call.argument(0), scope, semantics, value);
    }

    /** Arithmetic on floats that no permitted extension has becomes {@code atomicrmw}, and so later a loop. */
    public static Value update(BuiltinCall call, int opcode, Value... operands) {
        AtomicOperation operation = switch (opcode) {
            case Op.AtomicFAddEXT -> AtomicOperation.FADD;
            case Op.AtomicFMinEXT -> AtomicOperation.FMIN;
            case Op.AtomicFMaxEXT -> AtomicOperation.FMAX;
            default -> null;
        };
        boolean fits = operands.length == VALUE + 1
                && operands[0].type() instanceof PointerType
                && operands[VALUE].type() == call.type;
        if (operation == null
                || !fits
                || !(call.type instanceof FloatType)
                || call.target.hasFloatAtomic(operation, call.type)) {
            return call.result(opcode, operands);
        }
        // A stronger order and a wider scope are always right.
        boolean isRelaxed = operands[2] instanceof IntConstant semantics && (semantics.unsigned() & ORDERINGS) == 0;
        boolean isOnDevice = operands[1] instanceof IntConstant scope && scope.unsigned() != Scope.CrossDevice;
        AccessMode mode = AccessMode.update(
                call.type.scalarBits() / Byte.SIZE,
                isRelaxed ? Ordering.MONOTONIC : Ordering.SEQUENTIALLY_CONSISTENT,
                isOnDevice ? "device" : "",
                operation);
        return call.builder.emit(Opcode.ATOMIC_RMW, call.type, mode, operands[0], operands[VALUE]);
    }

    /**
     * The arguments are the atomic, a pointer to the expected value, the new value, and perhaps two orders and a scope.
     * After a success the expected value may be visible to others, so only a failure may write to it.
     */
    public static Value compareExchange(BuiltinCall call) {
        Builder builder = call.builder;
        MemoryOrders orders = new MemoryOrders(call);
        Type bits = builder.types().bitsOf(call.argument(2).type());
        long alignment = builder.layout().alignment(bits);
        Value expected = builder.load(bits, call.argument(1), alignment);
        Value old = call.apply(
                Op.AtomicCompareExchange,
                bits,
                call.argument(0),
                orders.scope(5, Scope.Device),
                orders.semantics(3, MemoryOrders.UPDATE),
                orders.semantics(4, MemoryOrders.LOAD),
                builder.bitcast(call.argument(2), bits),
                expected);
        Value success = builder.compare(Predicate.EQ, old, expected);
        Branches.when(builder, builder.not(success), () -> builder.store(call.argument(1), old, alignment));
        return call.truth(success, call.type);
    }
}

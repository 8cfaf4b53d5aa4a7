package dev.spirula.lower.builtin;

import dev.spirula.ir.type.AddressSpace;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.Words;
import org.jspecify.annotations.Nullable;

/**
 * The atomics of OpenCL C 1.2, {@code atomic_add} or {@code atom_add} and the like. They order nothing, and are atomic
 * among all who can reach the memory: the work-group for local memory, and otherwise the device.
 */
final class AtomicBuiltins {
    private AtomicBuiltins() {}

    static @Nullable Builtin find(String name) {
        if (!name.startsWith("atomic_") && !name.startsWith("atom_")) {
            return null;
        }
        return switch (name.substring(name.indexOf('_') + 1)) {
            case "add" -> atomic("I(PI)", Op.AtomicIAdd);
            case "sub" -> atomic("I(PI)", Op.AtomicISub);
            case "and" -> atomic("I(PI)", Op.AtomicAnd);
            case "or" -> atomic("I(PI)", Op.AtomicOr);
            case "xor" -> atomic("I(PI)", Op.AtomicXor);
            case "xchg" -> atomic("T(PT)", Op.AtomicExchange);
            case "inc" -> atomic("I(P)", Op.AtomicIIncrement);
            case "dec" -> atomic("I(P)", Op.AtomicIDecrement);
            case "min" -> new Builtin("I(PI)", call -> lower(call, call.isUnsigned(0) ? Op.AtomicUMin : Op.AtomicSMin));
            case "max" -> new Builtin("I(PI)", call -> lower(call, call.isUnsigned(0) ? Op.AtomicUMax : Op.AtomicSMax));
            case "cmpxchg" -> new Builtin("I(PII)", AtomicBuiltins::compareExchange);
            default -> null;
        };
    }

    private static Builtin atomic(String signature, int opcode) {
        return new Builtin(signature, call -> lower(call, opcode));
    }

    private static int lower(BuiltinCall call, int opcode) {
        Words operands = leadingOperands(call);
        if (call.count() > 1) {
            operands.add(call.id(1));
        }
        return call.result(opcode, operands.toArray());
    }

    /** SPIR-V takes the new value before the expected one. */
    private static int compareExchange(BuiltinCall call) {
        Words operands = leadingOperands(call).add(call.out().i32(MemorySemantics.Relaxed));
        return call.result(
                Op.AtomicCompareExchange,
                operands.add(call.id(2)).add(call.id(1)).toArray());
    }

    private static Words leadingOperands(BuiltinCall call) {
        boolean local = call.type(0).addressSpace() == AddressSpace.WORKGROUP;
        return new Words()
                .add(call.atomicPointerTo(call.type()))
                .add(call.out().i32(local ? Scope.Workgroup : Scope.Device))
                .add(call.out().i32(MemorySemantics.Relaxed));
    }
}

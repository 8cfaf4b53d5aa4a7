package dev.spirula.lower.builtin;

import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.builtin.MemoryOrders.Access;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import org.jspecify.annotations.Nullable;

/**
 * The atomics of OpenCL C 2.0. The {@code _explicit} forms end in an order and perhaps a scope; the others are
 * sequentially consistent on the device. A compare-exchange arrives as {@code ExpandAtomicCalls} leaves it: it takes
 * the expected value and returns the old one.
 */
final class C11AtomicBuiltins {
    private static final String EXPLICIT = "_explicit";

    private C11AtomicBuiltins() {}

    static @Nullable Builtin find(String name) {
        return switch (name.endsWith(EXPLICIT) ? name.substring(0, name.length() - EXPLICIT.length()) : name) {
            case "atomic_init" ->
                new Builtin("v(PT)", call -> call.statement(Op.Store, call.pointerTo(call.type(1), 0), call.id(1)));
            case "atomic_load" ->
                new Builtin("T(P*)", call -> call.result(Op.AtomicLoad, access(call, call.type(), 1, Access.LOAD)));
            case "atomic_store" ->
                new Builtin("v(PT*)", call -> call.statement(Op.AtomicStore, write(call, Access.STORE, call.id(1))));
            case "atomic_exchange" -> update("T(PT*)", Op.AtomicExchange);
            case "atomic_fetch_and" -> update("I(PI*)", Op.AtomicAnd);
            case "atomic_fetch_or" -> update("I(PI*)", Op.AtomicOr);
            case "atomic_fetch_xor" -> update("I(PI*)", Op.AtomicXor);
            case "atomic_fetch_add" -> arithmetic(Op.AtomicIAdd, Op.AtomicIAdd, Op.AtomicFAddEXT);
            case "atomic_fetch_min" -> arithmetic(Op.AtomicSMin, Op.AtomicUMin, Op.AtomicFMinEXT);
            case "atomic_fetch_max" -> arithmetic(Op.AtomicSMax, Op.AtomicUMax, Op.AtomicFMaxEXT);
            case "atomic_fetch_sub" -> new Builtin("T(PT*)", C11AtomicBuiltins::subtract);
            case "atomic_compare_exchange_strong", "atomic_compare_exchange_weak" ->
                new Builtin("I(PII*)", C11AtomicBuiltins::compareExchange);
            case "atomic_flag_test_and_set" ->
                new Builtin(
                        "b(p*)",
                        call -> call.truth(Op.AtomicFlagTestAndSet, access(call, IntType.I32, 1, Access.UPDATE)));
            case "atomic_flag_clear" ->
                new Builtin(
                        "v(p*)",
                        call -> call.statement(Op.AtomicFlagClear, access(call, IntType.I32, 1, Access.STORE)));
            default -> null;
        };
    }

    private static Builtin update(String signature, int opcode) {
        return new Builtin(signature, call -> call.result(opcode, write(call, Access.UPDATE, call.id(1))));
    }

    private static Builtin arithmetic(int signed, int unsigned, int real) {
        return new Builtin("T(PT*)", call -> {
            int opcode = call.opcodeFor(signed, unsigned, real);
            return call.result(opcode, write(call, Access.UPDATE, call.id(1)));
        });
    }

    private static int subtract(BuiltinCall call) {
        return call.type().holdsFloats()
                ? call.result(Op.AtomicFAddEXT, write(call, Access.UPDATE, call.result(Op.FNegate, call.id(1))))
                : call.result(Op.AtomicISub, write(call, Access.UPDATE, call.id(1)));
    }

    /**
     * The orders for success and failure, and then the scope, follow the two values. SPIR-V takes the new value first.
     */
    private static int compareExchange(BuiltinCall call) {
        return call.result(
                Op.AtomicCompareExchange,
                call.atomicPointerTo(call.type()),
                MemoryOrders.atomicScope(call, 5),
                MemoryOrders.semantics(call, 3, Access.UPDATE),
                MemoryOrders.semantics(call, 4, Access.LOAD),
                call.id(2),
                call.id(1));
    }

    private static int[] write(BuiltinCall call, Access access, int value) {
        return new Words()
                .addAll(access(call, call.type(1), 2, access))
                .add(value)
                .toArray();
    }

    /** The pointer, the scope and the semantics. {@code order} is the argument that may hold the order. */
    private static int[] access(BuiltinCall call, Type type, int order, Access access) {
        return new int[] {
            call.atomicPointerTo(type),
            MemoryOrders.atomicScope(call, order + 1),
            MemoryOrders.semantics(call, order, access)
        };
    }
}

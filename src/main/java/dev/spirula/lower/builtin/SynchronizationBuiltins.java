package dev.spirula.lower.builtin;

import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import org.jspecify.annotations.Nullable;

/** Barriers and fences. */
final class SynchronizationBuiltins {
    private SynchronizationBuiltins() {}

    static @Nullable Builtin find(String name) {
        return switch (name) {
            case "barrier", "work_group_barrier" ->
                barrier(Op.ControlBarrier, Scope.Workgroup, MemorySemantics.SequentiallyConsistent);
            case "sub_group_barrier" ->
                barrier(Op.ControlBarrier, Scope.Subgroup, MemorySemantics.SequentiallyConsistent);
            case "intel_work_group_barrier_arrive" ->
                barrier(Op.ControlBarrierArriveINTEL, Scope.Workgroup, MemorySemantics.Release);
            case "intel_work_group_barrier_wait" ->
                barrier(Op.ControlBarrierWaitINTEL, Scope.Workgroup, MemorySemantics.Acquire);
            case "atomic_work_item_fence" -> new Builtin("v(kkk)", SynchronizationBuiltins::workItemFence);
            case "mem_fence" -> fence(MemorySemantics.AcquireRelease);
            case "read_mem_fence" -> fence(MemorySemantics.Acquire);
            case "write_mem_fence" -> fence(MemorySemantics.Release);
            default -> null;
        };
    }

    /** An argument after the flags is the scope of the memory; who waits for whom is always {@code group}. */
    private static Builtin barrier(int opcode, int group, int ordering) {
        return new Builtin("v(k*)", call -> {
            FunctionEmitter out = call.out();
            int semantics = MemoryOrders.fence(call, ordering);
            return call.statement(opcode, out.i32(group), MemoryOrders.scope(call, 1, group), semantics);
        });
    }

    private static Builtin fence(int ordering) {
        return new Builtin("v(k)", call -> {
            int semantics = MemoryOrders.fence(call, ordering);
            return call.statement(Op.MemoryBarrier, call.out().i32(Scope.Workgroup), semantics);
        });
    }

    private static int workItemFence(BuiltinCall call) {
        int semantics = MemoryOrders.orderedFence(call);
        return call.statement(Op.MemoryBarrier, MemoryOrders.scope(call, 2, Scope.Device), semantics);
    }
}

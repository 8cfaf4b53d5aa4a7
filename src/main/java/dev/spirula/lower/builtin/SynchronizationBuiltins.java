package dev.spirula.lower.builtin;

import dev.spirula.ir.IntConstant;
import dev.spirula.ir.IntType;
import dev.spirula.ir.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.spirv.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Barriers, fences, and the copies that a work-group makes together. */
final class SynchronizationBuiltins {
    /** {@code CLK_LOCAL_MEM_FENCE} and {@code CLK_GLOBAL_MEM_FENCE}, which are adjacent in SPIR-V too. */
    private static final int MEMORY_FLAGS = 3;

    private static final int IMAGE_FLAG = 4;

    private SynchronizationBuiltins() {}

    static @Nullable Builtin find(String name) {
        return switch (name) {
            case "barrier" -> new Builtin("v(k)", SynchronizationBuiltins::barrier);
            case "mem_fence" -> fence(MemorySemantics.AcquireRelease);
            case "read_mem_fence" -> fence(MemorySemantics.Acquire);
            case "write_mem_fence" -> fence(MemorySemantics.Release);
            case "async_work_group_copy" -> new Builtin("h(ppkh)", SynchronizationBuiltins::copy);
            case "async_work_group_strided_copy" -> new Builtin("h(ppkkh)", SynchronizationBuiltins::copy);
            case "wait_group_events" -> new Builtin("v(kp)", SynchronizationBuiltins::waitForCopies);
            case "prefetch" ->
                new Builtin(
                        "v(pk)",
                        call -> call.extended(OpenClStd.prefetch, call.pointerTo(call.pointee(0), 0), call.id(1)));
            default -> null;
        };
    }

    private static int barrier(BuiltinCall call) {
        int group = call.out().i32(Scope.Workgroup);
        return call.statement(Op.ControlBarrier, group, group, semantics(call, MemorySemantics.SequentiallyConsistent));
    }

    private static Builtin fence(int ordering) {
        return new Builtin(
                "v(k)",
                call -> call.statement(Op.MemoryBarrier, call.out().i32(Scope.Workgroup), semantics(call, ordering)));
    }

    /** The semantics that order the memory named by the call's fence flags, which may be known only at run time. */
    private static int semantics(BuiltinCall call, int ordering) {
        FunctionEmitter out = call.out();
        int imageScale = MemorySemantics.ImageMemory / IMAGE_FLAG;
        if (call.argument(0) instanceof IntConstant) {
            int flags = call.literal(0);
            return out.i32((flags & MEMORY_FLAGS) * MemorySemantics.WorkgroupMemory
                    | (flags & IMAGE_FLAG) * imageScale
                    | ordering);
        }
        int flags = out.resize(call.id(0), call.type(0), IntType.I32);
        int memory = scaled(out, flags, MEMORY_FLAGS, MemorySemantics.WorkgroupMemory);
        int all = out.value(Op.BitwiseOr, IntType.I32, memory, scaled(out, flags, IMAGE_FLAG, imageScale));
        return out.value(Op.BitwiseOr, IntType.I32, all, out.i32(ordering));
    }

    private static int scaled(FunctionEmitter out, int flags, int mask, int factor) {
        return out.value(
                Op.IMul, IntType.I32, out.value(Op.BitwiseAnd, IntType.I32, flags, out.i32(mask)), out.i32(factor));
    }

    private static int copy(BuiltinCall call) {
        Type element = call.pointee(0);
        int event = call.count() - 1;
        return call.result(
                Op.GroupAsyncCopy,
                call.out().i32(Scope.Workgroup),
                call.pointerTo(element, 0),
                call.pointerTo(element, 1),
                call.id(2),
                event > 3 ? call.id(3) : call.out().integer(call.type(2), 1),
                call.id(event));
    }

    private static int waitForCopies(BuiltinCall call) {
        Type event = call.out().irTypes().target("spirv.Event", List.of(), List.of());
        return call.statement(
                Op.GroupWaitEvents, call.out().i32(Scope.Workgroup), call.id(0), call.pointerTo(event, 1));
    }
}

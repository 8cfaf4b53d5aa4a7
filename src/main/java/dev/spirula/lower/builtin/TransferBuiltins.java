package dev.spirula.lower.builtin;

import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.spirv.Scope;
import org.jspecify.annotations.Nullable;

/** Asynchronous copies and prefetches. They count elements, whose size is an operand where pointers are untyped. */
final class TransferBuiltins {
    private TransferBuiltins() {}

    static @Nullable Builtin find(String name) {
        return switch (name) {
            case "async_work_group_copy" -> new Builtin("h(ppkh)", TransferBuiltins::copyInWorkGroup);
            case "async_work_group_strided_copy" -> new Builtin("h(ppkkh)", TransferBuiltins::copyInWorkGroup);
            case "wait_group_events" -> new Builtin("v(kp)", TransferBuiltins::waitForCopies);
            case "prefetch" -> new Builtin("v(pk)", TransferBuiltins::prefetch);
            default -> null;
        };
    }

    /** The form whose first argument is the scope. */
    static Builtin groupCopy() {
        return new Builtin("h(kppkkh)", call -> copy(call, call.word(0), 1));
    }

    private static int copyInWorkGroup(BuiltinCall call) {
        return copy(call, call.out().i32(Scope.Workgroup), 0);
    }

    /** From argument {@code to} on come the two pointers, the count, perhaps a stride, and the event. */
    private static int copy(BuiltinCall call, int scope, int to) {
        FunctionEmitter out = call.out();
        Type element = OperandTypes.statedPointee(call, to);
        int destination = out.pointerTo(element, call.pointer(to));
        int source = out.pointerTo(element, call.pointer(to + 1));
        int count = call.id(to + 2);
        int stride = call.count() > to + 4 ? call.id(to + 3) : out.integer(call.type(to + 2), 1);
        int event = call.id(call.count() - 1);
        if (!out.types().hasUntypedPointers()) {
            return call.result(Op.GroupAsyncCopy, scope, destination, source, count, stride, event);
        }
        int size = size(call, element, call.type(to + 2));
        return call.result(Op.UntypedGroupAsyncCopyKHR, scope, destination, source, size, count, stride, event);
    }

    private static int waitForCopies(BuiltinCall call) {
        Type event = call.handle("spirv.Event");
        return call.statement(
                Op.GroupWaitEvents, call.out().i32(Scope.Workgroup), call.id(0), call.pointerTo(event, 1));
    }

    static int prefetch(BuiltinCall call) {
        FunctionEmitter out = call.out();
        Type element = OperandTypes.statedPointee(call, 0);
        int pointer = out.pointerTo(element, call.pointer(0));
        if (!out.types().hasUntypedPointers()) {
            return call.extended(OpenClStd.prefetch, pointer, call.id(1));
        }
        int bytes = out.value(Op.IMul, call.type(1), call.id(1), size(call, element, call.type(1)));
        return call.statement(Op.UntypedPrefetchKHR, pointer, bytes);
    }

    private static int size(BuiltinCall call, Type element, Type type) {
        return call.out().integer(type, call.out().target().layout().allocSize(element));
    }
}

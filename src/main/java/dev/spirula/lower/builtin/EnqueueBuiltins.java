package dev.spirula.lower.builtin;

import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Op;
import org.jspecify.annotations.Nullable;

/**
 * The queues, events and ranges of device-side enqueue. The functions that take a block are not here: {@code
 * BindBlocks} has made instructions of them.
 */
final class EnqueueBuiltins {
    private EnqueueBuiltins() {}

    static @Nullable Builtin find(String name) {
        return switch (name) {
            case "get_default_queue" -> SpirvInstruction.row("h()", Op.GetDefaultQueue);
            case "enqueue_marker" -> SpirvInstruction.row("k(hkpp)", Op.EnqueueMarker);
            case "create_user_event" -> SpirvInstruction.row("h()", Op.CreateUserEvent);
            case "retain_event" -> SpirvInstruction.row("v(h)", Op.RetainEvent);
            case "release_event" -> SpirvInstruction.row("v(h)", Op.ReleaseEvent);
            case "is_valid_event" -> SpirvInstruction.row("b(h)", Op.IsValidEvent);
            case "set_user_event_status" -> SpirvInstruction.row("v(hk)", Op.SetUserEventStatus);
            case "capture_event_profiling_info" -> SpirvInstruction.row("v(hkp)", Op.CaptureEventProfilingInfo);
            case "ndrange_1D" -> new Builtin("_(*)", call -> range(call, 1));
            case "ndrange_2D" -> new Builtin("_(*)", call -> range(call, 2));
            case "ndrange_3D" -> new Builtin("_(*)", call -> range(call, 3));
            default -> null;
        };
    }

    /** The arguments are the global size, that and the local size, or an offset and both. What is missing is zero. */
    private static int range(BuiltinCall call, int dimensions) {
        FunctionEmitter out = call.out();
        Type size = out.module().sizeType();
        Type sizes = dimensions == 1 ? call.type(0) : out.irTypes().array(size, dimensions);
        int zero = out.id(Constant.zero(sizes));
        int global = call.count() > 2 ? 1 : 0;
        return call.result(
                Op.BuildNDRange,
                sizes(call, sizes, global),
                call.count() > 1 ? sizes(call, sizes, global + 1) : zero,
                call.count() > 2 ? sizes(call, sizes, 0) : zero);
    }

    private static int sizes(BuiltinCall call, Type type, int index) {
        return type.isAggregate() ? call.out().value(Op.Load, type, call.pointerTo(type, index)) : call.id(index);
    }
}

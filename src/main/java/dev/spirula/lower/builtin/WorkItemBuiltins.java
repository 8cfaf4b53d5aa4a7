package dev.spirula.lower.builtin;

import dev.spirula.lower.emit.BuiltInVariables;
import dev.spirula.spirv.BuiltIn;
import org.jspecify.annotations.Nullable;

/** The functions that tell a work-item where it is. */
final class WorkItemBuiltins {
    private WorkItemBuiltins() {}

    static @Nullable Builtin find(String name) {
        return switch (name) {
            case "get_global_id" -> byDimension(BuiltIn.GlobalInvocationId);
            case "get_global_size" -> byDimension(BuiltIn.GlobalSize);
            case "get_global_offset" -> byDimension(BuiltIn.GlobalOffset);
            case "get_local_id" -> byDimension(BuiltIn.LocalInvocationId);
            case "get_local_size" -> byDimension(BuiltIn.WorkgroupSize);
            case "get_enqueued_local_size" -> byDimension(BuiltIn.EnqueuedWorkgroupSize);
            case "get_group_id" -> byDimension(BuiltIn.WorkgroupId);
            case "get_num_groups" -> byDimension(BuiltIn.NumWorkgroups);
            case "get_work_dim" -> scalar(BuiltIn.WorkDim);
            case "get_global_linear_id" -> scalar(BuiltIn.GlobalLinearId);
            case "get_local_linear_id" -> scalar(BuiltIn.LocalInvocationIndex);
            case "get_sub_group_size" -> scalar(BuiltIn.SubgroupSize);
            case "get_max_sub_group_size" -> scalar(BuiltIn.SubgroupMaxSize);
            case "get_num_sub_groups" -> scalar(BuiltIn.NumSubgroups);
            case "get_enqueued_num_sub_groups" -> scalar(BuiltIn.NumEnqueuedSubgroups);
            case "get_sub_group_id" -> scalar(BuiltIn.SubgroupId);
            case "get_sub_group_local_id" -> scalar(BuiltIn.SubgroupLocalInvocationId);
            default -> null;
        };
    }

    private static Builtin byDimension(int builtIn) {
        return new Builtin(
                "k(k)", call -> BuiltInVariables.component(call.out(), builtIn, call.argument(0), call.type()));
    }

    private static Builtin scalar(int builtIn) {
        return new Builtin("k()", call -> BuiltInVariables.scalar(call.out(), builtIn, call.type()));
    }
}

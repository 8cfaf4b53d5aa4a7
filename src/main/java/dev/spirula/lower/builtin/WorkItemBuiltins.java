package dev.spirula.lower.builtin;

import dev.spirula.ir.type.FunctionType;
import dev.spirula.lower.emit.BuiltInVariables;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Grammar;
import org.jspecify.annotations.Nullable;

/** The functions that tell a work-item where it is, and when. */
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
            case "get_sub_group_local_id", "__hlsl_wave_get_lane_index" -> scalar(BuiltIn.SubgroupLocalInvocationId);
            case "get_sub_group_eq_mask" -> whole(BuiltIn.SubgroupEqMask);
            case "get_sub_group_ge_mask" -> whole(BuiltIn.SubgroupGeMask);
            case "get_sub_group_gt_mask" -> whole(BuiltIn.SubgroupGtMask);
            case "get_sub_group_le_mask" -> whole(BuiltIn.SubgroupLeMask);
            case "get_sub_group_lt_mask" -> whole(BuiltIn.SubgroupLtMask);
            case "clock_read_device", "clock_read_hilo_device" -> clock(Scope.Device);
            case "clock_read_work_group", "clock_read_hilo_work_group" -> clock(Scope.Workgroup);
            case "clock_read_sub_group", "clock_read_hilo_sub_group" -> clock(Scope.Subgroup);
            default -> null;
        };
    }

    /** {@code __spirv_BuiltIn<name>}, which gives the whole variable, or the lane that its argument names. */
    static @Nullable Builtin variable(String name, FunctionType type) {
        Enumerant builtIn = Grammar.enumerant("BuiltIn", name);
        if (builtIn == null) {
            return null;
        }
        return type.parameters().isEmpty() ? whole(builtIn.value()) : byDimension(builtIn.value());
    }

    private static Builtin whole(int builtIn) {
        return new Builtin("T()", call -> BuiltInVariables.whole(call.out(), builtIn, call.type()));
    }

    private static Builtin clock(int scope) {
        return new Builtin(
                "I()", call -> call.result(Op.ReadClockKHR, call.out().i32(scope)));
    }

    private static Builtin byDimension(int builtIn) {
        return new Builtin(
                "k(k)", call -> BuiltInVariables.component(call.out(), builtIn, call.argument(0), call.type()));
    }

    private static Builtin scalar(int builtIn) {
        return new Builtin("k()", call -> BuiltInVariables.whole(call.out(), builtIn, call.type()));
    }
}

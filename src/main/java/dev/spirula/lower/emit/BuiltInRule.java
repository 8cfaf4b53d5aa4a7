package dev.spirula.lower.emit;

import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.target.BuiltInGlobals;
import dev.spirula.target.Stage;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What Vulkan asks of a built-in: the stages that may read it, those that may write it, and its type. */
public record BuiltInRule(Set<Stage> readers, Set<Stage> writers, Type lane, int lanes) {
    /** The {@link #lanes} of an array of any length. */
    private static final int ARRAY = 0;

    private static final Set<Stage> NONE = Set.of();
    private static final Set<Stage> COMPUTE = Set.of(Stage.COMPUTE);
    private static final Set<Stage> VERTEX = Set.of(Stage.VERTEX);
    private static final Set<Stage> PIXEL = Set.of(Stage.PIXEL);
    private static final Set<Stage> GRAPHICS = Set.of(Stage.VERTEX, Stage.PIXEL);
    private static final Set<Stage> ALL = Set.of(Stage.values());

    /** Null for an extension's built-in that is not listed here, and so goes unchecked. */
    public static @Nullable BuiltInRule of(int builtIn) {
        return switch (builtIn) {
            case BuiltIn.GlobalInvocationId,
                    BuiltIn.LocalInvocationId,
                    BuiltIn.WorkgroupId,
                    BuiltIn.WorkgroupSize,
                    BuiltIn.NumWorkgroups -> input(COMPUTE, IntType.I32, BuiltInGlobals.DIMENSIONS);
            case BuiltIn.LocalInvocationIndex, BuiltIn.SubgroupId, BuiltIn.NumSubgroups ->
                input(COMPUTE, IntType.I32, 1);
            case BuiltIn.SubgroupSize, BuiltIn.SubgroupLocalInvocationId, BuiltIn.DeviceIndex ->
                input(ALL, IntType.I32, 1);
            case BuiltIn.SubgroupEqMask,
                    BuiltIn.SubgroupGeMask,
                    BuiltIn.SubgroupGtMask,
                    BuiltIn.SubgroupLeMask,
                    BuiltIn.SubgroupLtMask -> input(ALL, IntType.I32, BuiltInGlobals.MASK_WORDS);
            case BuiltIn.ViewIndex -> input(GRAPHICS, IntType.I32, 1);
            case BuiltIn.VertexIndex,
                    BuiltIn.InstanceIndex,
                    BuiltIn.BaseVertex,
                    BuiltIn.BaseInstance,
                    BuiltIn.DrawIndex -> input(VERTEX, IntType.I32, 1);
            case BuiltIn.Position -> new BuiltInRule(NONE, VERTEX, FloatType.FLOAT, 4);
            case BuiltIn.PointSize -> new BuiltInRule(NONE, VERTEX, FloatType.FLOAT, 1);
            case BuiltIn.ClipDistance, BuiltIn.CullDistance -> new BuiltInRule(PIXEL, VERTEX, FloatType.FLOAT, ARRAY);
            case BuiltIn.Layer, BuiltIn.ViewportIndex -> new BuiltInRule(PIXEL, VERTEX, IntType.I32, 1);
            case BuiltIn.FragCoord -> input(PIXEL, FloatType.FLOAT, 4);
            case BuiltIn.PointCoord, BuiltIn.SamplePosition -> input(PIXEL, FloatType.FLOAT, 2);
            case BuiltIn.PrimitiveId, BuiltIn.SampleId -> input(PIXEL, IntType.I32, 1);
            case BuiltIn.FrontFacing, BuiltIn.HelperInvocation, BuiltIn.FullyCoveredEXT -> input(PIXEL, IntType.I1, 1);
            case BuiltIn.SampleMask -> new BuiltInRule(PIXEL, PIXEL, IntType.I32, ARRAY);
            case BuiltIn.FragDepth -> new BuiltInRule(NONE, PIXEL, FloatType.FLOAT, 1);
            case BuiltIn.FragStencilRefEXT -> new BuiltInRule(NONE, PIXEL, IntType.I32, 1);
            // The other core ones belong to kernels, or to other stages.
            default -> builtIn <= BuiltIn.InstanceIndex ? input(NONE, IntType.I32, 1) : null;
        };
    }

    private static BuiltInRule input(Set<Stage> readers, Type lane, int lanes) {
        return new BuiltInRule(readers, NONE, lane, lanes);
    }

    /** The stages that may use the built-in as an input, or else as an output. */
    public Set<Stage> users(boolean asInput) {
        return asInput ? readers : writers;
    }

    public boolean fits(Type type) {
        return lanes == ARRAY
                ? type instanceof ArrayType array && array.element() == lane
                : type.scalar() == lane && type.lanes() == lanes;
    }

    /** The type, as messages name it. */
    public String typeName() {
        if (lanes == ARRAY) {
            return "an array of " + lane;
        }
        return lanes == 1 ? lane.toString() : "<" + lanes + " x " + lane + ">";
    }
}

package dev.spirula.target;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Grammar;
import org.jspecify.annotations.Nullable;

/**
 * The global variables that the driver fills in, and that are read as built-ins and not as memory. SPIR-V friendly IR
 * names them {@code __spirv_BuiltIn<Name>}, and HLSL decorates them.
 */
public final class BuiltInGlobals {
    public static final String PREFIX = "__spirv_BuiltIn";
    public static final int DIMENSIONS = 3;
    public static final int MASK_WORDS = 4;

    private BuiltInGlobals() {}

    /** The built-in that a variable stands for, if any. */
    public static @Nullable Enumerant builtInOf(GlobalVariable variable) {
        String name = variable.name();
        if (!variable.isDeclaration()) {
            return null;
        } else if (name.startsWith(PREFIX)) {
            return Grammar.enumerant("BuiltIn", name.substring(PREFIX.length()));
        }
        Long stated = variable.type().addressSpace() == AddressSpace.INPUT
                ? DecorationNodes.operand(variable.attachments(), Decoration.BuiltIn)
                : null;
        return stated != null && isTakenOver(stated.intValue())
                ? Grammar.enumerant("BuiltIn", stated.intValue())
                : null;
    }

    /** The type of a built-in that a program reads as {@code stated}. OpenCL counts work-items in {@code size_t}. */
    public static Type typeOf(int builtIn, Type stated, Target target, Types types) {
        boolean isSizeT = (isSize(builtIn) || isIndex(builtIn)) && !target.runsOnVulkan();
        return stated.holdsIntegers() && !stated.holdsBools()
                ? types.withScalar(stated, isSizeT ? types.integer(target.pointerBits()) : IntType.I32)
                : stated;
    }

    /** Whether a built-in has a bit for each invocation of a subgroup. */
    public static boolean isMask(int builtIn) {
        return builtIn >= BuiltIn.SubgroupEqMask && builtIn <= BuiltIn.SubgroupLtMask;
    }

    public static boolean isSize(int builtIn) {
        return switch (builtIn) {
            case BuiltIn.GlobalSize, BuiltIn.WorkgroupSize, BuiltIn.EnqueuedWorkgroupSize, BuiltIn.NumWorkgroups ->
                true;
            default -> false;
        };
    }

    private static boolean isIndex(int builtIn) {
        return switch (builtIn) {
            case BuiltIn.GlobalInvocationId,
                    BuiltIn.LocalInvocationId,
                    BuiltIn.WorkgroupId,
                    BuiltIn.GlobalOffset,
                    BuiltIn.GlobalLinearId,
                    BuiltIn.LocalInvocationIndex -> true;
            default -> false;
        };
    }

    /**
     * Whether a shader's own variable for a built-in must be replaced: either intrinsics read the built-in too, and an
     * entry point may list it only once, or Vulkan defines it as a bool or a constant.
     */
    private static boolean isTakenOver(int builtIn) {
        return switch (builtIn) {
            case BuiltIn.FrontFacing, BuiltIn.HelperInvocation, BuiltIn.FullyCoveredEXT -> true;
            default -> builtIn >= BuiltIn.NumWorkgroups && builtIn <= BuiltIn.SubgroupLocalInvocationId;
        };
    }
}

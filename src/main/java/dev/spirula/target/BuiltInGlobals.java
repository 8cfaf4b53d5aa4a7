package dev.spirula.target;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.type.AddressSpace;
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

    /**
     * Whether a shader's own variable for a built-in cannot stay: intrinsics read the built-in too, and an entry point
     * may list it only once, or Vulkan has it as a bool or a constant.
     */
    private static boolean isTakenOver(int builtIn) {
        return switch (builtIn) {
            case BuiltIn.FrontFacing, BuiltIn.HelperInvocation, BuiltIn.FullyCoveredEXT -> true;
            default -> builtIn >= BuiltIn.NumWorkgroups && builtIn <= BuiltIn.SubgroupLocalInvocationId;
        };
    }
}

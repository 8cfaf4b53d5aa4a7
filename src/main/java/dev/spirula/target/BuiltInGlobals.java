package dev.spirula.target;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.spirv.Enumerant;
import dev.spirula.spirv.Grammar;
import org.jspecify.annotations.Nullable;

/** The global variables that the driver fills in, which SPIR-V friendly IR names {@code __spirv_BuiltIn<Name>}. */
public final class BuiltInGlobals {
    private static final String PREFIX = "__spirv_BuiltIn";

    private BuiltInGlobals() {}

    /** The built-in that a variable stands for, if any. */
    public static @Nullable Enumerant builtInOf(GlobalVariable variable) {
        String name = variable.name();
        return variable.isDeclaration() && name.startsWith(PREFIX)
                ? Grammar.enumerant("BuiltIn", name.substring(PREFIX.length()))
                : null;
    }
}

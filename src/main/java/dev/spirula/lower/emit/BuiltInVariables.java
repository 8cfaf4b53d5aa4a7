package dev.spirula.lower.emit;

import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.LinkageType;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.module.Declaration;
import dev.spirula.target.BuiltInGlobals;

/** Reads the input variables that tell an invocation who it is. Each is declared once, however it is reached. */
public final class BuiltInVariables {
    private BuiltInVariables() {}

    /** The whole of a built-in of type {@code type}. */
    public static int load(FunctionEmitter out, int builtIn, Type type) {
        return out.target().runsOnVulkan()
                ? VulkanBuiltIns.read(out, builtIn, type)
                : out.value(Op.Load, type, variable(out.module(), builtIn, type));
    }

    private static int variable(ModuleEmitter module, int builtIn, Type type) {
        return module.symbols()
                .builtIn(builtIn, type, () -> declare(module, builtIn, type).intern());
    }

    /** Declares a built-in that a kernel has a variable of type {@code stated} for, even if nothing reads it. */
    public static void keep(ModuleEmitter module, int builtIn, Type stated) {
        if (!module.target().runsOnVulkan()) {
            Type type = BuiltInGlobals.typeOf(
                    builtIn, stated, module.target(), module.ir().types());
            module.spirv().keep(variable(module, builtIn, type));
        }
    }

    static String nameOf(int builtIn) {
        return Grammar.require("BuiltIn", builtIn).name();
    }

    static Declaration declare(ModuleEmitter module, int builtIn, Type type) {
        String name = BuiltInGlobals.PREFIX + nameOf(builtIn);
        Declaration variable = module.spirv()
                .declare(Op.Variable, module.types().typedPointer(type, AddressSpace.INPUT), StorageClass.Input)
                .name(name)
                .decorate(Decoration.BuiltIn, builtIn);
        if (!module.target().runsOnVulkan()) {
            // Drivers that are built on the Khronos translator know a built-in by the name that it imports.
            Words linkage = new Words().addString(name).add(LinkageType.Import);
            variable.decorate(Decoration.Constant).decorate(Decoration.LinkageAttributes, linkage.toArray());
        }
        return variable;
    }
}

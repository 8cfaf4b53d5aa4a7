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

/** Declares and reads built-in input variables, such as {@code GlobalInvocationId}. Each is declared once. */
public final class BuiltInVariables {
    private BuiltInVariables() {}

    /** Loads all lanes of a built-in. */
    public static int load(FunctionEmitter out, int builtIn, Type type) {
        return out.target().runsOnVulkan()
                ? VulkanBuiltIns.read(out, builtIn, type)
                : out.value(Op.Load, type, variable(out.module(), builtIn, type));
    }

    private static int variable(ModuleEmitter module, int builtIn, Type type) {
        return module.symbols()
                .builtIn(builtIn, type, () -> declare(module, builtIn, type).intern());
    }

    /** Keeps a built-in that a kernel's IR declares with the type {@code stated}, even if nothing reads it. */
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
            // Drivers based on the Khronos translator recognise a built-in by its imported name.
            Words linkage = new Words().addString(name).add(LinkageType.Import);
            variable.decorate(Decoration.Constant).decorate(Decoration.LinkageAttributes, linkage.toArray());
        }
        return variable;
    }
}

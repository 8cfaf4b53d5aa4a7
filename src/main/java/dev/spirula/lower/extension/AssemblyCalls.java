package dev.spirula.lower.extension;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.InlineAssembly;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.module.Declaration;
import dev.spirula.spirv.module.SpirvModule;
import java.util.List;

/** Lowers inline assembly with SPV_INTEL_inline_assembly. Its text and constraints go to the driver unchecked. */
public final class AssemblyCalls {
    private AssemblyCalls() {}

    /** The id that {@code OpAsmCallINTEL} calls. */
    public static int callee(ModuleEmitter module, Instruction call, InlineAssembly assembly, List<Type> pointees) {
        if (module.target().runsOnVulkan()) {
            throw new InputException("Vulkan has no inline assembly");
        }
        if (!module.target().hasInlineAssembly()) {
            throw new InputException("SPIR-V has no inline assembly without --spirv-ext=+SPV_INTEL_inline_assembly");
        }
        SpirvModule spirv = module.spirv();
        Words operands = new Words()
                .add(module.types().function(call.call().signature(), call.callAttributes(), pointees))
                .add(spirv.type(Op.AsmTargetINTEL, Words.ofString(module.ir().triple())))
                .addString(assembly.code())
                .addString(assembly.constraints());
        Declaration declaration = spirv.declare(Op.AsmINTEL, module.types().id(call.type()), operands.toArray());
        if (assembly.hasSideEffects()) {
            declaration.decorate(Decoration.SideEffectsINTEL);
        }
        return declaration.intern();
    }
}

package dev.spirula.source.hlsl;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.target.BuiltInGlobals;
import dev.spirula.transform.normalize.SpecialGlobals;
import java.util.List;

/**
 * Marks the inputs and outputs in {@code llvm.used} and {@code llvm.compiler.used}, so that they stay in the interface
 * even if unused. This is how clang passes on {@code -fspv-preserve-interface}.
 *
 * <pre>
 * &#64;in = addrspace(7) global float   becomes   @in = addrspace(7) global float, !spirula.preserved !{}
 * </pre>
 */
public final class PreserveStageVariables {
    private PreserveStageVariables() {}

    public static void run(IrModule module) {
        for (GlobalVariable list : module.variables()) {
            if (list.name().equals("llvm.used") || list.name().equals("llvm.compiler.used")) {
                SpecialGlobals.entries(list).forEach(PreserveStageVariables::preserve);
            }
        }
    }

    private static void preserve(Constant entry) {
        if (Addresses.withoutCasts(entry) instanceof GlobalVariable variable
                && (variable.type().addressSpace() == AddressSpace.INPUT
                        || variable.type().addressSpace() == AddressSpace.OUTPUT)
                && BuiltInGlobals.builtInOf(variable) == null) {
            MetadataNode mark = MetadataNode.tuple(variable.position(), List.of());
            variable.setAttachments(variable.attachments().with(Attachments.PRESERVED, mark));
        }
    }
}

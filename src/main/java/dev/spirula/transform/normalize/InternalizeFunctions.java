package dev.spirula.transform.normalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.target.Target;

/**
 * Makes exported functions internal unless the module will be linked later. Vulkan accepts no module with exports.
 *
 * <pre>
 * define void @helper()   becomes   define internal void @helper()
 * </pre>
 */
public final class InternalizeFunctions {
    private InternalizeFunctions() {}

    public static void run(IrModule module, Target target) {
        if (!target.isLinkedLater()) {
            module.definitions(Function::isExported).forEach(function -> function.setLinkage(Linkage.INTERNAL));
        }
    }
}

package dev.spirula.transform.normalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.target.Target;

/** Vulkan takes no module that exports anything, so beside an entry point a function's visibility means nothing. */
public final class InternalizeFunctions {
    private InternalizeFunctions() {}

    public static void run(IrModule module, Target target) {
        if (!target.isLinkedLater()) {
            module.definitions(Function::isExported).forEach(function -> function.setLinkage(Linkage.INTERNAL));
        }
    }
}

package dev.spirula.transform.inline;

import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Handles;

/**
 * Inlines and promotes until each access of a shader shows, as far as is cheap, the variable or binding that it reaches.
 *
 * <p>Needs ordered blocks and no constant expressions in operands, and keeps both. Leaves no recursion and no function
 * that nothing can call.
 */
public final class ExposeReferences {
    private ExposeReferences() {}

    public static void run(IrModule module) {
        Handles handles = new Handles();
        ConstantBuffers.run(module);
        Inliner inliner = new Inliner(module, handles);
        for (Function function : CallGraph.keepReachable(module, true)) {
            inliner.inlineCallsIn(function);
            PromoteMemory.run(module, function);
            inliner.finish(function);
        }
        CallGraph.keepReachable(module, true);
        ForwardHandles.run(module, handles);
        CallGraph.keepReachable(module, false);
    }
}

package dev.spirula.source.hlsl;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.Handles;
import dev.spirula.transform.optimize.CallGraph;
import dev.spirula.transform.optimize.Inliner;
import dev.spirula.transform.optimize.PromoteMemory;
import java.util.List;

/**
 * Inlines and promotes until each access of a shader shows, as far as is cheap, the variable or binding that it reaches.
 *
 * <p>Needs ordered blocks and no constant expressions in operands, and keeps both. Leaves no recursion and no function
 * that nothing can call.
 */
public final class ExposeReferences {
    private ExposeReferences() {}

    public static void run(IrModule module, Workers workers) {
        ConstantBuffers.run(module);
        List<Function> calleesFirst = CallGraph.keepReachable(module, true);
        workers.forEach(calleesFirst, function -> PromoteMemory.run(module, function));

        Handles handles = new Handles();
        Inliner inliner = new Inliner(module, handles);
        for (Function function : calleesFirst) {
            if (inliner.inlineCallsIn(function)) {
                PromoteMemory.run(module, function);
            }
            inliner.finish(function);
        }

        // What was inlined everywhere goes first, so that its own uses of globals do not count.
        CallGraph.keepReachable(module, true);
        ForwardHandles.run(module, handles);
        CallGraph.keepReachable(module, false);
    }
}

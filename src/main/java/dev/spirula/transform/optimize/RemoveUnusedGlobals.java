package dev.spirula.transform.optimize;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Removes the functions and variables with discardable linkage that nothing kept refers to, which spares later steps
 * work.
 *
 * <pre>
 * define internal @unused()   becomes   define @exported()
 * define @exported()
 * </pre>
 */
public final class RemoveUnusedGlobals {
    private RemoveUnusedGlobals() {}

    public static void run(IrModule module) {
        removeIf(module, RemoveUnusedGlobals::isDiscardable);
    }

    /** The host reaches entry points, embedded bitcode and decorated variables, whatever their linkage. */
    private static boolean isDiscardable(GlobalValue global) {
        if (!global.linkage().isDiscardable()) {
            return false;
        }
        return global instanceof Function function
                ? !function.isKernel() && !Target.isShaderEntryPoint(function)
                : !isEmbedded(global) && global.attachments().get(DecorationNodes.KIND) == null;
    }

    /** Whether {@code global} is what {@code -fembed-bitcode} adds for later tools to find. */
    public static boolean isEmbedded(GlobalValue global) {
        return global.name().equals("llvm.embedded.module") || global.name().equals("llvm.cmdline");
    }

    /** Removes the globals that may go, unless one that must stay refers to them at any depth. */
    public static void removeIf(IrModule module, Predicate<GlobalValue> mayGo) {
        Set<GlobalValue> unused = new HashSet<>();
        List<GlobalValue> staying = new ArrayList<>();
        module.functions().forEach(function -> (mayGo.test(function) ? unused : staying).add(function));
        module.variables().forEach(variable -> (mayGo.test(variable) ? unused : staying).add(variable));
        CallGraph graph = new CallGraph();
        for (int i = 0; i < staying.size() && !unused.isEmpty(); i++) {
            graph.forEachNewlyReached(staying.get(i), unused::remove);
        }
        module.functions().removeIf(unused::contains);
        module.variables().removeIf(unused::contains);
    }
}

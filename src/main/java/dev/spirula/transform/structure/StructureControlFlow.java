package dev.spirula.transform.structure;

import dev.spirula.ir.Construct;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.edit.Returns;
import dev.spirula.transform.limits.SplitLongSwitches;

/**
 * Gives a function the nested selections and loops that Vulkan requires, as {@linkplain dev.spirula.transform.structure
 * this package} describes. Each header gets a {@link Construct}, and convergence tokens are removed.
 *
 * <pre>
 * a: br %p, %b, %c      a: br %p, %b, %c   ; selection, merge %c
 * b: br %c              b: br %c
 * c: ret                c: ret
 * </pre>
 *
 * <p>A merge block may be unreachable, so no later step may reorder, drop or split blocks.
 */
public final class StructureControlFlow {
    private StructureControlFlow() {}

    public static void run(IrModule module, Function function) {
        run(module, function, Bounds.SPIRV);
    }

    static void run(IrModule module, Function function, Bounds bounds) {
        if (function.blocks().size() <= 1) {
            Convergence.removeTokens(function);
            return;
        }
        // To Mesa, all that follows an early return is nested in its selection. With one return, the bound counts that
        // too.
        Returns.joinBeyond(bounds.selectionDepth(), module, function);
        Variables variables = new Variables(module, function);
        Flow flow = Flow.of(function);
        if (IrreducibleCycles.giveSingleEntries(flow, variables)) {
            flow = afterDispatchers(module, function);
        }
        boolean folded = DeepLoops.fold(flow, variables, bounds.loopDepth());
        if (folded) {
            flow = afterDispatchers(module, function);
        }
        Plan plan = Planner.plan(flow, bounds.selectionDepth());
        ApplyPlan.run(plan, flow, variables);
        Convergence.removeTokens(function);
        // Only guards and folds add paths that pass by a definition.
        if (folded || !plan.routed().isEmpty()) {
            SsaRepair.run(variables);
        }
    }

    private static Flow afterDispatchers(IrModule module, Function function) {
        SplitLongSwitches.run(module, function);
        return Flow.of(function);
    }
}

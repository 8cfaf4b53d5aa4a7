package dev.spirula.transform.structure;

import dev.spirula.ir.Construct;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.transform.limits.SplitLongSwitches;

/**
 * Gives a shader's function structured control flow, as {@linkplain dev.spirula.transform.structure this package}
 * describes.
 *
 * <p>Needs every block reachable, long switches split, and no phi of pointers or handles. Leaves a {@link Construct} on
 * the header of each selection and loop, and no convergence tokens. A merge block may be unreachable, so nothing may
 * reorder, drop or split blocks afterwards.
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

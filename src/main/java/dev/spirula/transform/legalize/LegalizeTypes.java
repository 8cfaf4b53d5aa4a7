package dev.spirula.transform.legalize;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.target.Target;
import dev.spirula.transform.legalize.memory.AddressArithmetic;
import dev.spirula.transform.legalize.memory.Bitcasts;
import dev.spirula.transform.legalize.memory.BulkyAggregates;
import dev.spirula.transform.legalize.memory.GlobalStorage;
import dev.spirula.transform.legalize.memory.KernelArguments;
import dev.spirula.transform.legalize.memory.MemoryAccesses;
import dev.spirula.transform.legalize.memory.Pointees;
import java.util.ArrayList;
import java.util.List;

/**
 * Rewrites a module to use only the types that its target has, and only in the ways that SPIR-V allows. Memory keeps
 * its layout, and kernels their arguments.
 *
 * <p>Needs ordered blocks, no constant expression in an instruction, and no intrinsic or atomic operation on an illegal
 * scalar type. It may add intrinsics on legal types.
 */
public final class LegalizeTypes {
    private LegalizeTypes() {}

    /** Returns the definitions that changed, in the module's order. */
    public static List<Function> run(IrModule module, Target target, Workers workers) {
        Context context = Context.of(module, target);
        GlobalStorage.run(context, target);
        Legality legality = new Legality(context.legal());
        List<Function> functions = module.functions();
        boolean[] isChanged = new boolean[functions.size()];
        workers.forEachIndex(functions.size(), index -> {
            Function function = functions.get(index);
            try {
                if (function.intrinsic() == null && legality.needsWork(function)) {
                    legalize(context, function);
                    assert legality.isLegal(function) : "illegal types remain in " + function.name();
                    isChanged[index] = !function.isDeclaration();
                }
            } catch (InputException e) {
                throw e.orAt(function.position());
            }
        });
        List<Function> changed = new ArrayList<>();
        for (int i = 0; i < isChanged.length; i++) {
            if (isChanged[i]) {
                changed.add(functions.get(i));
            }
        }
        return changed;
    }

    private static void legalize(Context context, Function function) {
        WideFloats.refuse(context, function);
        DecoratedConversions.refuse(context, function);

        // Whatever depends on the layout comes first, while types still have their own.
        KernelArguments.run(context, function);
        Pointees.run(context, function);
        new BulkyAggregates(context, function).run();
        AddressArithmetic.run(context, function);
        MemoryAccesses.run(context, function);
        Bitcasts.run(context, function);

        // Then values are taken apart from the outside in.
        new SplitAggregates(context, function).run();
        new SplitVectors(context, function).run();
        // Scalars are left. Floats come first, as their bits are integers, and odd widths before wide ones, which they
        // join.
        new BrainFloats(context, function).run();
        BrainFloatArithmetic.run(context, function);
        BoolArithmetic.run(context, function);
        new OddIntegers(context, function).run();
        WideOperations.run(context, function);
        new WideIntegers(context, function).run();

        // Last, when it is known which aggregates remain.
        AggregateSelects.run(context, function);
        UnusedValues.run(function);
    }
}

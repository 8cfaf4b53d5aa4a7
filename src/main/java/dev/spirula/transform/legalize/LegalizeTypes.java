package dev.spirula.transform.legalize;

import static dev.spirula.transform.Property.AGREEING_CALLS;
import static dev.spirula.transform.Property.LAYOUT_FREE;
import static dev.spirula.transform.Property.LEGAL_AGGREGATES;
import static dev.spirula.transform.Property.LEGAL_TYPES;
import static dev.spirula.transform.Property.LEGAL_USES;
import static dev.spirula.transform.Property.LEGAL_VECTORS;
import static dev.spirula.transform.Property.NATIVE_ATOMICS;
import static dev.spirula.transform.Property.NATIVE_INTRINSICS;
import static dev.spirula.transform.Property.NO_CALLED_ENTRY_POINTS;
import static dev.spirula.transform.Property.NO_CONSTANT_EXPRESSIONS;
import static dev.spirula.transform.Property.ORDERED_BLOCKS;
import static dev.spirula.transform.Property.PINNED_FREEZES;
import static dev.spirula.transform.Property.ROUND_WIDTHS;
import static dev.spirula.transform.Property.SIMPLE_WIDE_OPERATIONS;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.target.Target;
import dev.spirula.transform.Step;
import dev.spirula.transform.expand.ExpandIntrinsics;
import dev.spirula.transform.legalize.memory.AddressArithmetic;
import dev.spirula.transform.legalize.memory.Bitcasts;
import dev.spirula.transform.legalize.memory.BulkyAggregates;
import dev.spirula.transform.legalize.memory.GlobalStorage;
import dev.spirula.transform.legalize.memory.KernelArguments;
import dev.spirula.transform.legalize.memory.MemoryAccesses;
import dev.spirula.transform.legalize.memory.Pointees;
import dev.spirula.transform.optimize.RemoveDeadInstructions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The steps that leave a module with only the types that its target has, used only in the ways that SPIR-V allows. Memory
 * keeps its layout, and kernels keep their arguments. Most functions are legal already, so each step runs only on those
 * that are not.
 */
public final class LegalizeTypes {
    private final Target target;
    private final Workers workers;
    private final Context context;

    /** The functions that give the steps work, found when the first of them runs. */
    private @Nullable List<Function> illegal;

    public LegalizeTypes(IrModule module, Target target, Workers workers) {
        this.target = target;
        this.workers = workers;
        this.context = Context.of(module, target);
    }

    public List<Step> steps() {
        return List.of(
                Step.of("global-storage", () -> GlobalStorage.run(context, target)),
                step("refuse-wide-floats", WideFloats::refuse)
                        .needs(ORDERED_BLOCKS, NO_CONSTANT_EXPRESSIONS, NATIVE_ATOMICS, NATIVE_INTRINSICS),
                step("refuse-decorated-conversions", DecoratedConversions::refuse),

                // Steps that depend on memory layout come first, while values still have their original types.
                step("kernel-arguments", KernelArguments::run).needs(NO_CALLED_ENTRY_POINTS),
                step("pointee-attributes", Pointees::run).spoils(AGREEING_CALLS, NATIVE_ATOMICS, NATIVE_INTRINSICS),
                step("bulky-aggregates", (context, function) -> new BulkyAggregates(context, function).run()),
                step("address-arithmetic", AddressArithmetic::run),
                step("memory-accesses", MemoryAccesses::run),
                step("bitcasts", Bitcasts::run).establishes(LAYOUT_FREE),

                // Then values are taken apart from the outside in.
                step("split-aggregates", (context, function) -> new SplitAggregates(context, function).run())
                        .needs(LAYOUT_FREE)
                        .establishes(LEGAL_AGGREGATES),
                step("split-vectors", (context, function) -> new SplitVectors(context, function).run())
                        .needs(LAYOUT_FREE, LEGAL_AGGREGATES)
                        .establishes(LEGAL_VECTORS),

                // Floats come before integers, since their bits are integers.
                step("brain-floats", (context, function) -> new BrainFloats(context, function).run())
                        .needs(LEGAL_VECTORS)
                        .spoils(ROUND_WIDTHS),
                step("brain-float-arithmetic", BrainFloatArithmetic::run),
                step("bool-arithmetic", BoolArithmetic::run),
                step("odd-integers", (context, function) -> new OddIntegers(context, function).run())
                        .needs(LEGAL_VECTORS)
                        .establishes(ROUND_WIDTHS),
                step("wide-operations", WideOperations::run).needs(ROUND_WIDTHS).establishes(SIMPLE_WIDE_OPERATIONS),
                step("wide-integers", (context, function) -> new WideIntegers(context, function).run())
                        .needs(ROUND_WIDTHS, SIMPLE_WIDE_OPERATIONS),

                // Only now is it known which aggregates remain.
                step("aggregate-selects", AggregateSelects::run).needs(LEGAL_AGGREGATES),
                step("legalize-types", (context, function) -> tidy(function))
                        .establishes(LEGAL_TYPES, LEGAL_USES, AGREEING_CALLS, NATIVE_ATOMICS, NATIVE_INTRINSICS)
                        .spoils(PINNED_FREEZES));
    }

    /**
     * Drops the parts that nothing uses, such as the upper limbs of a product that is then truncated, and expands the
     * intrinsics that the other steps have added. This also runs at -O0, so accesses and the input's calls stay.
     */
    private void tidy(Function function) {
        RemoveDeadInstructions.runKeeping(
                function,
                instruction -> instruction.opcode().group() == Opcode.Group.MEMORY
                        || (instruction.opcode().isCall() && !instruction.is(Intrinsic.UMUL_HIGH)));
        ExpandIntrinsics.run(context.module(), function, target);
    }

    private Step step(String name, BiConsumer<Context, Function> transform) {
        return Step.of(
                name,
                () -> workers.forEach(illegal(), function -> {
                    try {
                        transform.accept(context, function);
                    } catch (InputException e) {
                        throw e.orAt(function.position());
                    }
                }));
    }

    private List<Function> illegal() {
        if (illegal == null) {
            Legality legality = new Legality(context.legal());
            List<Function> functions = context.module().functions();
            @Nullable Function[] found = new Function[functions.size()];
            workers.forEachIndex(found.length, index -> {
                Function function = functions.get(index);
                try {
                    found[index] = function.intrinsic() == null && legality.needsWork(function) ? function : null;
                } catch (InputException e) {
                    throw e.orAt(function.position());
                }
            });
            illegal = new ArrayList<>();
            for (Function function : found) {
                if (function != null) {
                    illegal.add(function);
                }
            }
        }
        return illegal;
    }
}

package dev.spirula.pipeline;

import static dev.spirula.transform.Property.AGREEING_CALLS;
import static dev.spirula.transform.Property.EXPOSED_REFERENCES;
import static dev.spirula.transform.Property.FIXED_ALLOCAS;
import static dev.spirula.transform.Property.LEGAL_TYPES;
import static dev.spirula.transform.Property.LEGAL_USES;
import static dev.spirula.transform.Property.LOGICAL_POINTERS;
import static dev.spirula.transform.Property.MARKED_ALLOCAS;
import static dev.spirula.transform.Property.NATIVE_ATOMICS;
import static dev.spirula.transform.Property.NATIVE_INTRINSICS;
import static dev.spirula.transform.Property.NO_ALIASES;
import static dev.spirula.transform.Property.NO_CALLED_ENTRY_POINTS;
import static dev.spirula.transform.Property.NO_CONSTANT_EXPRESSIONS;
import static dev.spirula.transform.Property.NO_RECURSION;
import static dev.spirula.transform.Property.NO_TRAPS;
import static dev.spirula.transform.Property.NO_VARIADIC_DEFINITIONS;
import static dev.spirula.transform.Property.ORDERED_BLOCKS;
import static dev.spirula.transform.Property.ORDERED_VARIABLES;
import static dev.spirula.transform.Property.PINNED_FREEZES;
import static dev.spirula.transform.Property.PLACED_VARIABLES;
import static dev.spirula.transform.Property.RESOLVED_BUILTINS;
import static dev.spirula.transform.Property.SHORT_SWITCHES;
import static dev.spirula.transform.Property.SPECIAL_GLOBALS_APPLIED;
import static dev.spirula.transform.Property.SPECIAL_LISTS;
import static dev.spirula.transform.Property.STATED_CALLS;
import static dev.spirula.transform.Property.STATED_OPERATIONS;
import static dev.spirula.transform.Property.STRUCTURED;
import static dev.spirula.transform.Property.TYPED_HANDLES;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.runtime.LinkMath;
import dev.spirula.runtime.SupplyRuntime;
import dev.spirula.source.ResolveBuiltins;
import dev.spirula.source.hlsl.ConstantBuffers;
import dev.spirula.source.hlsl.PreserveStageVariables;
import dev.spirula.source.hlsl.StageVariables;
import dev.spirula.source.hlsl.UndefineGroupShared;
import dev.spirula.source.legacy.RecoverHandles;
import dev.spirula.source.legacy.UpgradePackedDots;
import dev.spirula.source.math.RestateOpenClMath;
import dev.spirula.source.math.ScaleDivisions;
import dev.spirula.source.opencl.DropBlockAddresses;
import dev.spirula.source.spirv.ApplyCacheControls;
import dev.spirula.source.spirv.ReadBuiltInVariables;
import dev.spirula.source.vulkan.RestateGroups;
import dev.spirula.source.vulkan.RestateImages;
import dev.spirula.source.vulkan.RestateOpenCl;
import dev.spirula.target.OutputOptions;
import dev.spirula.target.Target;
import dev.spirula.transform.OrderBlocks;
import dev.spirula.transform.Property;
import dev.spirula.transform.Step;
import dev.spirula.transform.dispatch.DispatchCalls;
import dev.spirula.transform.dispatch.RelativeData;
import dev.spirula.transform.expand.ExpandIntrinsics;
import dev.spirula.transform.expand.ExpandVariants;
import dev.spirula.transform.expand.ShareExpansions;
import dev.spirula.transform.expand.atomic.ExpandAtomics;
import dev.spirula.transform.expand.atomic.PrivateAtomics;
import dev.spirula.transform.expand.poison.BoundLaneIndices;
import dev.spirula.transform.expand.poison.PinFrozenValues;
import dev.spirula.transform.expand.trap.Traps;
import dev.spirula.transform.launch.KernelsAsShaders;
import dev.spirula.transform.legalize.LegalizeTypes;
import dev.spirula.transform.limits.FoldLongTables;
import dev.spirula.transform.limits.SplitLongConstants;
import dev.spirula.transform.limits.SplitLongSwitches;
import dev.spirula.transform.logical.ExposeReferences;
import dev.spirula.transform.logical.LogicalPointers;
import dev.spirula.transform.narrow.NarrowComparisons;
import dev.spirula.transform.narrow.NarrowIntegers;
import dev.spirula.transform.normalize.AdaptCalls;
import dev.spirula.transform.normalize.CopyPassedValues;
import dev.spirula.transform.normalize.EmptyAssembly;
import dev.spirula.transform.normalize.ExpandConstantExpressions;
import dev.spirula.transform.normalize.InitializeLocalMemory;
import dev.spirula.transform.normalize.InternalizeFunctions;
import dev.spirula.transform.normalize.ResolveAliases;
import dev.spirula.transform.normalize.SpecialGlobals;
import dev.spirula.transform.normalize.UndefinedSymbols;
import dev.spirula.transform.normalize.WrapCalledKernels;
import dev.spirula.transform.normalize.variadic.VariadicFunctions;
import dev.spirula.transform.optimize.FoldGenericCasts;
import dev.spirula.transform.optimize.RemoveDeadInstructions;
import dev.spirula.transform.optimize.RemoveUnusedGlobals;
import dev.spirula.transform.physical.ChosenHandles;
import dev.spirula.transform.physical.ConstantSpaceCasts;
import dev.spirula.transform.physical.ConstantStrings;
import dev.spirula.transform.physical.DefaultSpaceGlobals;
import dev.spirula.transform.physical.GenericVariables;
import dev.spirula.transform.physical.KernelParameters;
import dev.spirula.transform.physical.OrderVariables;
import dev.spirula.transform.stack.FixAllocas;
import dev.spirula.transform.stack.SpecializeLengths;
import dev.spirula.transform.stack.UseStack;
import dev.spirula.transform.structure.StructureControlFlow;
import dev.spirula.transform.vulkan.DebugPrinting;
import dev.spirula.transform.vulkan.DecorateResources;
import dev.spirula.transform.vulkan.MatrixElements;
import dev.spirula.transform.vulkan.SelectImageInstructions;
import dev.spirula.transform.vulkan.StateFloatModes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The steps that rewrite whatever SPIR-V cannot say, until the lowering can take a module as it is. The target's three
 * answers choose the steps, and their properties give the reasons for their order.
 */
public final class Steps {
    private final IrModule module;
    private final Target target;
    private final boolean optimizes;
    private final Workers workers;
    private final List<Step> steps = new ArrayList<>();

    private Steps(IrModule module, Target target, boolean optimizes, Workers workers) {
        this.module = module;
        this.target = target;
        this.optimizes = optimizes;
        this.workers = workers;
    }

    public static List<Step> of(IrModule module, Target target, boolean optimizes, Workers workers) {
        Steps list = new Steps(module, target, optimizes, workers);
        list.normalizeGlobals();
        list.resolveNames();
        list.normalizeBodies();
        list.placeVariables();
        list.simplify();
        list.expand();
        list.legalize();
        list.finish();
        return list.steps;
    }

    /** What the lowering needs of the steps before it. */
    public static List<Property> neededByLowering(Target target) {
        List<Property> needed = new ArrayList<>(List.of(
                NO_ALIASES,
                AGREEING_CALLS,
                NO_VARIADIC_DEFINITIONS,
                RESOLVED_BUILTINS,
                NO_CALLED_ENTRY_POINTS,
                NO_CONSTANT_EXPRESSIONS,
                FIXED_ALLOCAS,
                NO_RECURSION,
                NO_TRAPS,
                NATIVE_ATOMICS,
                NATIVE_INTRINSICS,
                LEGAL_TYPES,
                PINNED_FREEZES,
                SHORT_SWITCHES));
        needed.addAll(target.isAllLogical() ? List.of(LOGICAL_POINTERS) : List.of(PLACED_VARIABLES, ORDERED_VARIABLES));
        needed.add(target.runsOnVulkan() ? STRUCTURED : ORDERED_BLOCKS);
        return needed;
    }

    private void normalizeGlobals() {
        add(eachBody("order-blocks", OrderBlocks::run).establishes(ORDERED_BLOCKS));
        add(Step.of("expand-variants", () -> ExpandVariants.run(module)).needs(ORDERED_BLOCKS));
        if (!target.output().keeps(OutputOptions.Extra.FULL_DEBUG_INFO)) {
            // Nothing will write these, and they would keep a shader's variables in memory.
            add(Step.of(
                    "drop-debug-records",
                    () -> module.functions()
                            .forEach(function -> function.debugRecords().clear())));
        }
        // An alias may be among the globals to export, so this comes before aliases go.
        add(Step.of("export-used", () -> SpecialGlobals.exportUsed(module, target))
                .needs(SPECIAL_LISTS));
        add(Step.of("resolve-aliases", () -> ResolveAliases.run(module, target)).establishes(NO_ALIASES));
        if (!target.isLinkedLater()) {
            add(Step.of("null-weak-symbols", () -> UndefinedSymbols.nullWeakOnes(module))
                    .needs(NO_ALIASES));
        }
        add(Step.of("internalize-functions", () -> InternalizeFunctions.run(module, target))
                .needs(NO_ALIASES));
        if (target.followsHlsl()) {
            add(Step.of("preserve-stage-variables", () -> PreserveStageVariables.run(module))
                    .needs(NO_ALIASES, SPECIAL_LISTS));
        }
        add(Step.of("apply-special-globals", () -> SpecialGlobals.apply(module, target))
                .needs(NO_ALIASES, SPECIAL_LISTS)
                .establishes(SPECIAL_GLOBALS_APPLIED));
        if (optimizes) {
            // The special lists keep their members alive.
            add(Step.of("remove-unused-globals", () -> RemoveUnusedGlobals.run(module))
                    .needs(NO_ALIASES, SPECIAL_LISTS));
        }
        add(Step.of("remove-special-globals", () -> SpecialGlobals.remove(module, target))
                .needs(SPECIAL_GLOBALS_APPLIED)
                .spoils(SPECIAL_LISTS));
    }

    private void resolveNames() {
        if (!target.hasInlineAssembly()) {
            add(eachBody("empty-assembly", with(Opcode.CALL), function -> EmptyAssembly.run(module, function)));
        }
        // This takes the addresses of functions and calls through them, so it comes before any dispatch.
        add(Step.of("supply-runtime", () -> SupplyRuntime.run(module, target))
                .needs(ORDERED_BLOCKS, NO_ALIASES, SPECIAL_GLOBALS_APPLIED)
                .spoils(AGREEING_CALLS, NO_TRAPS));
        if (!target.hasFunctionPointers()) {
            // The steps below see the direct calls that this makes. The special lists take addresses too.
            add(Step.of("dispatch-calls", () -> DispatchCalls.run(module, workers))
                    .needs(ORDERED_BLOCKS, NO_ALIASES, SPECIAL_GLOBALS_APPLIED, STATED_CALLS)
                    .spoils(AGREEING_CALLS));
        }
        if (target.isAllLogical()) {
            add(Step.of("relative-data", () -> RelativeData.run(module))
                    .needs(NO_ALIASES)
                    .spoils(NO_CONSTANT_EXPRESSIONS));
        }
        add(eachBody("adapt-calls", with(Opcode.CALL), function -> AdaptCalls.run(module, function, target))
                .needs(NO_ALIASES)
                .establishes(AGREEING_CALLS));
        add(Step.of("variadic-functions", () -> VariadicFunctions.run(module, workers))
                .needs(AGREEING_CALLS)
                .establishes(NO_VARIADIC_DEFINITIONS));
        Step resolve = Step.of("resolve-builtins", () -> ResolveBuiltins.run(module, target, workers))
                .establishes(RESOLVED_BUILTINS)
                .spoils(STATED_CALLS);
        if (target.followsHlsl()) {
            add(Step.of("undefine-groupshared", () -> UndefineGroupShared.run(module)));
            add(Step.of("upgrade-packed-dots", () -> UpgradePackedDots.run(module))
                    .needs(STATED_CALLS));
            add(resolve.needs(ORDERED_BLOCKS, AGREEING_CALLS));
        } else {
            add(Step.of("recover-handles", () -> RecoverHandles.run(module))
                    .needs(ORDERED_BLOCKS, AGREEING_CALLS, STATED_CALLS)
                    .establishes(TYPED_HANDLES));
            add(Step.of("apply-cache-controls", () -> ApplyCacheControls.run(module, target, workers))
                    .needs(STATED_CALLS));
            add(resolve.needs(ORDERED_BLOCKS, AGREEING_CALLS, TYPED_HANDLES));
            add(Step.of("drop-block-addresses", () -> DropBlockAddresses.run(module, target)));
        }
        if (target.runsOnVulkan()) {
            restateOpenCl();
        }
        if (!target.isLinkedLater()) {
            add(Step.of("trap-at-undefined-ends", () -> UndefinedSymbols.trapAtEnds(module, workers))
                    .needs(AGREEING_CALLS, RESOLVED_BUILTINS)
                    .spoils(NO_TRAPS));
        }
    }

    private void restateOpenCl() {
        add(eachBody("restate-opencl-math", with(Opcode.SPIRV), function -> RestateOpenClMath.run(module, function))
                .needs(RESOLVED_BUILTINS));
        add(eachBody("restate-opencl", function -> RestateOpenCl.run(module, function, target))
                .needs(RESOLVED_BUILTINS));
        add(eachBody("restate-images", with(Opcode.SPIRV), function -> RestateImages.run(module, function))
                .needs(RESOLVED_BUILTINS));
        add(Step.of("restate-groups", () -> RestateGroups.run(module, target)).needs(RESOLVED_BUILTINS));
        if (target.hasKernelsOnVulkan()) {
            add(eachBody("scale-divisions", with(Opcode.FDIV), function -> ScaleDivisions.run(module, function, target))
                    .needs(STATED_OPERATIONS));
        }
    }

    private void normalizeBodies() {
        if (!target.isAllLogical()) {
            add(Step.of("copy-passed-values", () -> CopyPassedValues.run(module, target))
                    .needs(NO_ALIASES));
            add(Step.of("generic-variables", () -> GenericVariables.run(module))
                    .needs(NO_ALIASES)
                    .spoils(NO_CONSTANT_EXPRESSIONS));
        }
        add(Step.of("wrap-called-kernels", () -> WrapCalledKernels.run(module, workers))
                .needs(AGREEING_CALLS)
                .establishes(NO_CALLED_ENTRY_POINTS));
        add(eachBody("expand-constants", function -> ExpandConstantExpressions.run(module, function))
                .establishes(NO_CONSTANT_EXPRESSIONS));
        add(Step.of("read-built-in-variables", () -> ReadBuiltInVariables.run(module, target, workers))
                .needs(ORDERED_BLOCKS, NO_CONSTANT_EXPRESSIONS));
    }

    private void placeVariables() {
        if (!target.isAllLogical()) {
            add(Step.of("constant-strings", () -> ConstantStrings.run(module, target))
                    .needs(RESOLVED_BUILTINS, NO_CONSTANT_EXPRESSIONS)
                    .spoils(ORDERED_VARIABLES));
            add(Step.of("default-space-globals", () -> DefaultSpaceGlobals.run(module, target))
                    .needs(ORDERED_BLOCKS, NO_CONSTANT_EXPRESSIONS)
                    .establishes(PLACED_VARIABLES)
                    .spoils(ORDERED_VARIABLES));
            add(Step.of("kernel-parameters", () -> KernelParameters.run(module)).needs(NO_CALLED_ENTRY_POINTS));
            add(Step.of("constant-space-casts", () -> ConstantSpaceCasts.run(module, target))
                    .needs(NO_CONSTANT_EXPRESSIONS)
                    .spoils(ORDERED_VARIABLES));
            add(Step.of("order-variables", () -> OrderVariables.run(module))
                    .needs(PLACED_VARIABLES)
                    .establishes(ORDERED_VARIABLES));
        }
        add(Step.of("initialize-local-memory", () -> InitializeLocalMemory.run(module, target))
                .needs(NO_CONSTANT_EXPRESSIONS));
    }

    private void simplify() {
        if (optimizes) {
            add(eachBody(
                            "fold-generic-casts",
                            function -> function.mayCall(Intrinsic.GENERIC_CAST_TO_PTR_EXPLICIT),
                            function -> FoldGenericCasts.run(module, function))
                    .needs(NO_CONSTANT_EXPRESSIONS));
            // This comes before allocas are fixed, so that a dead one takes no stack.
            add(eachBody("remove-dead-instructions", function -> RemoveDeadInstructions.run(function, target)));
        }
        add(eachBody(
                        "bound-lane-indices",
                        BoundLaneIndices::mayHaveWork,
                        function -> BoundLaneIndices.run(module, function))
                .spoils(NATIVE_INTRINSICS));
        if (target.followsHlsl()) {
            add(Step.of("specialize-lengths", () -> SpecializeLengths.run(module, workers))
                    .needs(RESOLVED_BUILTINS));
        }
        add(Step.of("fix-allocas", () -> FixAllocas.run(module, target, workers))
                .needs(ORDERED_BLOCKS, RESOLVED_BUILTINS)
                .establishes(MARKED_ALLOCAS));
        add(Step.of("use-stack", () -> UseStack.run(module, target, workers))
                .needs(
                        ORDERED_BLOCKS,
                        AGREEING_CALLS,
                        NO_VARIADIC_DEFINITIONS,
                        NO_CALLED_ENTRY_POINTS,
                        NO_CONSTANT_EXPRESSIONS,
                        MARKED_ALLOCAS)
                .establishes(FIXED_ALLOCAS, NO_RECURSION)
                .spoils(NO_TRAPS, NATIVE_INTRINSICS));
        if (target.followsHlsl()) {
            add(Step.of("constant-buffers", () -> ConstantBuffers.run(module))
                    .needs(ORDERED_BLOCKS, NO_CONSTANT_EXPRESSIONS));
        }
        if (target.isAllLogical()) {
            // Copies that are not yet expanded can follow the types of the variables that this uncovers.
            add(Step.of("expose-references", () -> ExposeReferences.run(module, workers))
                    .needs(ORDERED_BLOCKS, NO_CONSTANT_EXPRESSIONS, NO_RECURSION, STATED_OPERATIONS)
                    .establishes(EXPOSED_REFERENCES));
        }
        if (target.followsHlsl()) {
            add(Step.of("stage-variables", () -> StageVariables.run(module))
                    .needs(NO_CONSTANT_EXPRESSIONS, EXPOSED_REFERENCES));
            add(eachBody("debug-printing", with(Opcode.SPIRV), function -> DebugPrinting.run(module, function))
                    .needs(ORDERED_BLOCKS, RESOLVED_BUILTINS, EXPOSED_REFERENCES));
        } else if (target.hasKernelsOnVulkan()) {
            add(Step.of("kernels-as-shaders", () -> KernelsAsShaders.run(module, target))
                    .needs(
                            ORDERED_BLOCKS,
                            NO_CALLED_ENTRY_POINTS,
                            NO_CONSTANT_EXPRESSIONS,
                            NO_RECURSION,
                            EXPOSED_REFERENCES));
        }
        if (target.runsOnVulkan()) {
            add(eachBody(
                            "matrix-elements",
                            with(Opcode.SPIRV),
                            function -> MatrixElements.run(module, function, target))
                    .needs(ORDERED_BLOCKS, RESOLVED_BUILTINS, EXPOSED_REFERENCES));
            add(Step.of("state-float-modes", () -> StateFloatModes.run(module, target))
                    .needs(RESOLVED_BUILTINS, STATED_OPERATIONS));
            // The modes follow the flags of each call, and not the library's code.
            add(Step.of("link-math", () -> LinkMath.run(module, target))
                    .needs(RESOLVED_BUILTINS)
                    .spoils(STATED_OPERATIONS, NATIVE_INTRINSICS));
        } else {
            add(Step.of("chosen-handles", () -> ChosenHandles.run(module, workers))
                    .needs(ORDERED_BLOCKS, TYPED_HANDLES, RESOLVED_BUILTINS));
        }
    }

    private void expand() {
        if (!target.isAllLogical()) {
            add(Step.of("private-atomics", () -> PrivateAtomics.run(module, target))
                    .needs(ORDERED_BLOCKS, AGREEING_CALLS)
                    .spoils(NATIVE_INTRINSICS));
        }
        add(eachBody(
                        "expand-atomics",
                        Function::mayContainAtomics,
                        function -> ExpandAtomics.run(module, function, target))
                .needs(ORDERED_BLOCKS, RESOLVED_BUILTINS)
                .establishes(NATIVE_ATOMICS)
                .spoils(NATIVE_INTRINSICS, STATED_OPERATIONS));
        if (!target.runsOnVulkan()) {
            add(Step.of("share-expansions", () -> ShareExpansions.run(module, target, workers))
                    .spoils(NATIVE_INTRINSICS));
        }
        add(Step.of("end-at-traps", () -> Traps.run(module, target))
                .needs(ORDERED_BLOCKS, NO_CALLED_ENTRY_POINTS, RESOLVED_BUILTINS)
                .establishes(NO_TRAPS)
                .spoils(NATIVE_INTRINSICS));
        add(eachBody(
                        "expand-intrinsics",
                        ExpandIntrinsics::mayHaveWork,
                        function -> ExpandIntrinsics.run(module, function, target))
                .needs(ORDERED_BLOCKS, NO_TRAPS)
                .establishes(NATIVE_INTRINSICS)
                .spoils(STATED_OPERATIONS, LEGAL_TYPES));
    }

    private void legalize() {
        steps.addAll(new LegalizeTypes(module, target, workers).steps());
        // The variables that this adds are accessed whole, so it does not matter how a driver lays them out.
        add(eachBody(
                        "pin-frozen-values",
                        with(Opcode.FREEZE),
                        function -> PinFrozenValues.run(module, function, target))
                .needs(LEGAL_TYPES, LEGAL_USES)
                .establishes(PINNED_FREEZES)
                .spoils(LEGAL_USES));
    }

    private void finish() {
        if (!target.isLinkedLater()) {
            // A missing definition is the fault to report, and not what it would mean for the call's pointers.
            add(Step.of("refuse-undefined-calls", () -> UndefinedSymbols.refuseCalls(module))
                    .needs(RESOLVED_BUILTINS));
        }
        if (target.isAllLogical()) {
            add(eachBody("narrow-comparisons", function -> NarrowComparisons.run(module, function, target))
                    .needs(ORDERED_BLOCKS, LEGAL_TYPES));
            add(Step.of("logical-pointers", () -> LogicalPointers.run(module, target, workers))
                    .needs(ORDERED_BLOCKS, NO_CONSTANT_EXPRESSIONS, LEGAL_TYPES)
                    .establishes(LOGICAL_POINTERS)
                    .spoils(LEGAL_USES, SHORT_SWITCHES, STRUCTURED));
            add(eachBody("narrow-integers", function -> NarrowIntegers.run(module, function))
                    .needs(ORDERED_BLOCKS, LOGICAL_POINTERS));
            add(Step.of("decorate-resources", () -> DecorateResources.run(module, target))
                    .needs(LOGICAL_POINTERS));
            add(Step.of("fold-long-tables", () -> FoldLongTables.run(module)).needs(LOGICAL_POINTERS));
        } else {
            add(Step.of("split-long-constants", () -> SplitLongConstants.run(module))
                    .needs(LEGAL_TYPES));
        }
        add(eachBody("split-long-switches", with(Opcode.SWITCH), function -> SplitLongSwitches.run(module, function))
                .establishes(SHORT_SWITCHES)
                .spoils(STRUCTURED));
        if (target.runsOnVulkan()) {
            // The merge block of a construct may be unreachable.
            add(eachBody("structure-control-flow", function -> StructureControlFlow.run(module, function))
                    .needs(ORDERED_BLOCKS, LOGICAL_POINTERS, SHORT_SWITCHES)
                    .establishes(STRUCTURED)
                    .spoils(ORDERED_BLOCKS));
            add(eachBody(
                            "select-image-instructions",
                            with(Opcode.INTRINSIC),
                            function -> SelectImageInstructions.run(module, function, target))
                    .needs(LOGICAL_POINTERS, NATIVE_INTRINSICS));
        }
    }

    private void add(Step step) {
        steps.add(step);
    }

    /** A step that runs on all definitions in parallel, so {@code transform} must change only the one that it is given. */
    private Step eachBody(String name, Consumer<Function> transform) {
        return Step.of(name, () -> workers.forEach(module.definitions(), transform));
    }

    /** The same on those definitions that may give it work. Where there are none, no thread starts. */
    private Step eachBody(String name, Predicate<Function> mayHaveWork, Consumer<Function> transform) {
        return Step.of(name, () -> workers.forEach(module.definitions(mayHaveWork), transform));
    }

    private static Predicate<Function> with(Opcode opcode) {
        return function -> function.mayContain(opcode);
    }
}

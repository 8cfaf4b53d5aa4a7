package dev.spirula;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.Warnings;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.verify.Verifier;
import dev.spirula.lower.Lowering;
import dev.spirula.read.IrSource;
import dev.spirula.source.hlsl.ExposeReferences;
import dev.spirula.source.hlsl.StageVariables;
import dev.spirula.source.legacy.RecoverHandles;
import dev.spirula.source.legacy.UpgradePackedDots;
import dev.spirula.source.opencl.BindBlocks;
import dev.spirula.source.spirv.ApplyCacheControls;
import dev.spirula.source.spirv.ExpandAtomicCalls;
import dev.spirula.source.spirv.ReadBuiltInVariables;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.OutputOptions.Extra;
import dev.spirula.target.Target;
import dev.spirula.transform.expand.ExpandIntrinsics;
import dev.spirula.transform.expand.ExpandVariants;
import dev.spirula.transform.expand.ShareExpansions;
import dev.spirula.transform.expand.atomic.ExpandAtomics;
import dev.spirula.transform.expand.atomic.PrivateAtomics;
import dev.spirula.transform.expand.poison.BoundLaneIndices;
import dev.spirula.transform.expand.poison.PinFrozenValues;
import dev.spirula.transform.expand.trap.Traps;
import dev.spirula.transform.legalize.LegalizeTypes;
import dev.spirula.transform.limits.FoldLongTables;
import dev.spirula.transform.limits.SplitLongConstants;
import dev.spirula.transform.limits.SplitLongSwitches;
import dev.spirula.transform.logical.LogicalPointers;
import dev.spirula.transform.normalize.AdaptCalls;
import dev.spirula.transform.normalize.CopyPassedValues;
import dev.spirula.transform.normalize.ExpandConstantExpressions;
import dev.spirula.transform.normalize.FixAllocas;
import dev.spirula.transform.normalize.InitializeLocalMemory;
import dev.spirula.transform.normalize.InternalizeFunctions;
import dev.spirula.transform.normalize.OrderBlocks;
import dev.spirula.transform.normalize.ResolveAliases;
import dev.spirula.transform.normalize.SpecialGlobals;
import dev.spirula.transform.normalize.VariadicFunctions;
import dev.spirula.transform.normalize.WrapCalledKernels;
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
import dev.spirula.transform.structure.StructureControlFlow;
import dev.spirula.transform.vulkan.DecorateResources;
import dev.spirula.transform.vulkan.StateFloatModes;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The way of a module, from bytes to words, as a list of steps in a few phases. */
final class Pipeline {
    record Output(int[] words, Warnings warnings) {}

    private final IrModule module;
    private final Target target;
    private final boolean optimizes;
    private final Workers workers;
    private final StepClock clock;

    private Pipeline(IrModule module, Target target, boolean optimizes, Workers workers, StepClock clock) {
        this.module = module;
        this.target = target;
        this.optimizes = optimizes;
        this.workers = workers;
        this.clock = clock;
    }

    static Output run(IrSource source, Options options, Workers workers) {
        StepClock clock = new StepClock(options.stepListener());
        IrModule module = source.read(options.target(), workers);
        clock.finish("read", module);
        Verifier.verify(module, workers);
        clock.finish("verify", module);

        Target target = Target.decide(module, options.target());
        boolean optimizes = options.optimizationLevel() != OptimizationLevel.O0;
        new Pipeline(module, target, optimizes, workers, clock).transform();

        SpirvModule spirv = Lowering.run(module, target, workers);
        clock.finish("lower", module);
        int[] words = spirv.link();
        clock.finish("link", module);
        return new Output(words, module.warnings());
    }

    /** Rewrites whatever SPIR-V cannot say, until the lowering can take the module as it is. */
    private void transform() {
        normalizeBodies();
        resolveGlobals();
        settleCalls();
        // From here on, no instruction's operand holds a constant expression.
        eachBody("expand-constants", function -> ExpandConstantExpressions.run(module, function));
        expandBuiltins();
        if (!target.isShader()) {
            placeKernelVariables();
        }
        step("initialize-local-memory", () -> InitializeLocalMemory.run(module, target));
        simplifyBodies();
        if (target.isShader()) {
            uncoverShaderVariables();
        } else if (ChosenHandles.mayHaveWork(module)) {
            eachBody("chosen-handles", function -> ChosenHandles.run(module, function));
        }
        expandOperations();
        // After the expansions, which are free to compute in any type. The legaliser calls intrinsics of its own.
        step(
                "legalize-types",
                () -> workers.forEach(LegalizeTypes.run(module, target, workers), this::expandIntrinsics));
        // The legaliser freezes values too.
        eachBody("pin-frozen-values", with(Opcode.FREEZE), function -> PinFrozenValues.run(module, function, target));
        if (target.isShader()) {
            finishShader();
        } else {
            finishKernel();
        }
    }

    private void normalizeBodies() {
        // From here on, every block is reachable and comes after its dominators.
        eachBody("order-blocks", OrderBlocks::run);
        // These look like calls of unknown functions, which no later step should take them for.
        step("expand-variants", () -> ExpandVariants.run(module));
        if (!target.output().keeps(Extra.FULL_DEBUG_INFO)) {
            // Nothing will write these, and they would keep a shader's variables in memory.
            module.functions().forEach(function -> function.debugRecords().clear());
        }
    }

    /** Leaves no aliases, and does what the variables named {@code llvm.*} ask for. */
    private void resolveGlobals() {
        // First, since an alias may be among the globals to export.
        step("export-used", () -> SpecialGlobals.exportUsed(module, target));
        step("resolve-aliases", () -> ResolveAliases.run(module, target));
        step("internalize-functions", () -> InternalizeFunctions.run(module, target));
        step("apply-special-globals", () -> SpecialGlobals.apply(module, target));
        if (optimizes) {
            // While the special lists are still there to keep their members alive.
            step("remove-unused-globals", () -> RemoveUnusedGlobals.run(module));
        }
        step("remove-special-globals", () -> SpecialGlobals.remove(module, target));
    }

    /** Leaves only calls that agree with their callees, and none of an entry point or a variadic definition. */
    private void settleCalls() {
        // First, so that the others can trust a call's signature.
        eachBody("adapt-calls", with(Opcode.CALL), function -> AdaptCalls.run(module, function, target));
        step("variadic-functions", () -> VariadicFunctions.run(module, workers));
        if (target.isShader()) {
            step("upgrade-packed-dots", () -> UpgradePackedDots.run(module));
        } else {
            step("recover-handles", () -> RecoverHandles.run(module));
            step("bind-blocks", () -> BindBlocks.run(module, target));
            step("copy-passed-values", () -> CopyPassedValues.run(module, target));
            // No matter of calls, but it brings in constant expressions, which are expanded next.
            step("generic-variables", () -> GenericVariables.run(module));
        }
        step("wrap-called-kernels", () -> WrapCalledKernels.run(module, workers));
    }

    private void expandBuiltins() {
        step("read-built-in-variables", () -> ReadBuiltInVariables.run(module, workers));
        // It may leave atomic instructions, for expand-atomics.
        step("expand-atomic-calls", () -> ExpandAtomicCalls.run(module, target, workers));
    }

    /** Leaves each variable in an address space that can hold it, and each kernel with parameters that a host can pass. */
    private void placeKernelVariables() {
        step("constant-strings", () -> ConstantStrings.run(module, target));
        step("default-space-globals", () -> DefaultSpaceGlobals.run(module, target));
        step("kernel-parameters", () -> KernelParameters.run(module));
        step("constant-space-casts", () -> ConstantSpaceCasts.run(module, target));
        // After those that move and add variables.
        step("order-variables", () -> OrderVariables.run(module));
    }

    private void simplifyBodies() {
        if (!target.isShader()) {
            // It looks at the input's own instructions, so it comes before those are expanded.
            step("apply-cache-controls", () -> ApplyCacheControls.run(module, target, workers));
        }
        if (optimizes) {
            eachBody(
                    "fold-generic-casts",
                    function -> function.mayCall(Intrinsic.GENERIC_CAST_TO_PTR_EXPLICIT),
                    function -> FoldGenericCasts.run(module, function));
            eachBody("remove-dead-instructions", function -> RemoveDeadInstructions.run(function, !target.isShader()));
        }
        eachBody(
                "bound-lane-indices",
                BoundLaneIndices::mayHaveWork,
                function -> BoundLaneIndices.run(module, function));
        // Last, so that an alloca that is dead is not refused.
        step("fix-allocas", () -> FixAllocas.run(module, target, workers));
    }

    /** Before copies are expanded, so that they can follow the types of the variables that this uncovers. */
    private void uncoverShaderVariables() {
        step("expose-references", () -> ExposeReferences.run(module, workers));
        step("stage-variables", () -> StageVariables.run(module));
        step("state-float-modes", () -> StateFloatModes.run(module, target));
    }

    /** Leaves only the atomics and intrinsics that the target has. */
    private void expandOperations() {
        if (!target.isShader()) {
            step("private-atomics", () -> PrivateAtomics.run(module, target));
        }
        // Before the intrinsics, as it calls some.
        eachBody(
                "expand-atomics", Function::mayContainAtomics, function -> ExpandAtomics.run(module, function, target));
        if (!target.isShader()) {
            step("share-expansions", () -> ShareExpansions.run(module, target, workers));
        }
        step("end-at-traps", () -> Traps.run(module, target));
        eachBody("expand-intrinsics", ExpandIntrinsics::mayHaveWork, this::expandIntrinsics);
    }

    /** Keeps within the limits of a SPIR-V instruction's length, now that types are final. */
    private void finishKernel() {
        step("split-long-constants", () -> SplitLongConstants.run(module));
        splitLongSwitches();
    }

    /** Gives pointers and control flow the forms that Vulkan demands, within the same limits. */
    private void finishShader() {
        step("logical-pointers", () -> LogicalPointers.run(module, target, workers));
        step("decorate-resources", () -> DecorateResources.run(module));
        step("fold-long-tables", () -> FoldLongTables.run(module));
        splitLongSwitches();
        // Last, because any step that adds or splits blocks would spoil the structure.
        eachBody("structure-control-flow", function -> StructureControlFlow.run(module, function));
    }

    private void splitLongSwitches() {
        eachBody("split-long-switches", with(Opcode.SWITCH), function -> SplitLongSwitches.run(module, function));
    }

    private void expandIntrinsics(Function function) {
        ExpandIntrinsics.run(module, function, target);
    }

    private void step(String name, Runnable transform) {
        transform.run();
        clock.finish(name, module);
    }

    /** Runs a transform on all definitions in parallel, so it must change nothing but the one that it is given. */
    private void eachBody(String name, Consumer<Function> transform) {
        workers.forEach(module.definitions(), transform);
        clock.finish(name, module);
    }

    /** The same on those that may give it work. Where there are none, no thread starts. */
    private void eachBody(String name, Predicate<Function> mayHaveWork, Consumer<Function> transform) {
        workers.forEach(module.definitions(mayHaveWork), transform);
        clock.finish(name, module);
    }

    private static Predicate<Function> with(Opcode opcode) {
        return function -> function.mayContain(opcode);
    }
}

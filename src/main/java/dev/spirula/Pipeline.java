package dev.spirula;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.Warnings;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.verify.Verifier;
import dev.spirula.lower.Lowering;
import dev.spirula.read.IrSource;
import dev.spirula.spirv.SpirvModule;
import dev.spirula.target.Target;
import dev.spirula.transform.AdaptCalls;
import dev.spirula.transform.ApplyCacheControls;
import dev.spirula.transform.CopyPassedValues;
import dev.spirula.transform.ExpandConstantExpressions;
import dev.spirula.transform.FixAllocas;
import dev.spirula.transform.FoldGenericCasts;
import dev.spirula.transform.FoldLongTables;
import dev.spirula.transform.OrderBlocks;
import dev.spirula.transform.PinFrozenValues;
import dev.spirula.transform.RemoveDeadInstructions;
import dev.spirula.transform.SplitLongConstants;
import dev.spirula.transform.SplitLongSwitches;
import dev.spirula.transform.WrapCalledKernels;
import dev.spirula.transform.builtin.BindBlocks;
import dev.spirula.transform.builtin.ExpandAtomicCalls;
import dev.spirula.transform.builtin.ReadBuiltInVariables;
import dev.spirula.transform.builtin.RecoverHandles;
import dev.spirula.transform.inline.ExposeReferences;
import dev.spirula.transform.intrinsic.ExpandAtomics;
import dev.spirula.transform.intrinsic.ExpandIntrinsics;
import dev.spirula.transform.intrinsic.ExpandVariants;
import dev.spirula.transform.intrinsic.ShareExpansions;
import dev.spirula.transform.intrinsic.Traps;
import dev.spirula.transform.legalize.LegalizeTypes;
import dev.spirula.transform.module.ConstantSpaceCasts;
import dev.spirula.transform.module.DefaultSpaceGlobals;
import dev.spirula.transform.module.GenericVariables;
import dev.spirula.transform.module.InitializeLocalMemory;
import dev.spirula.transform.module.OrderVariables;
import dev.spirula.transform.module.RemoveUnusedGlobals;
import dev.spirula.transform.module.ResolveAliases;
import dev.spirula.transform.module.SpecialGlobals;
import dev.spirula.transform.module.StageVariables;
import dev.spirula.transform.module.UpgradePackedDots;
import dev.spirula.transform.module.VariadicFunctions;
import dev.spirula.transform.pointer.LogicalPointers;
import dev.spirula.transform.structure.StructureControlFlow;

/** The way of a module, from bytes to words, as one list of steps. */
final class Pipeline {
    /** A transform of one function's body. It may run on any thread, beside those of other functions. */
    @FunctionalInterface
    private interface BodyStep {
        void run(Function function);
    }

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
        StepClock clock = new StepClock(options);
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
        // From here on, every block is reachable and comes after its dominators.
        eachBody("order-blocks", OrderBlocks::run);
        step("expand-variants", () -> ExpandVariants.run(module));
        cleanUpModule();
        step("fix-allocas", () -> FixAllocas.run(module, target, workers));
        if (target.isShader()) {
            // Before copies are expanded, so that they can follow the types of the variables that this uncovers.
            step("expose-references", () -> ExposeReferences.run(module, workers));
            step("stage-variables", () -> StageVariables.run(module));
        }
        eachBody("expand-atomics", function -> ExpandAtomics.run(module, function, target));
        if (!target.isShader()) {
            step("share-expansions", () -> ShareExpansions.run(module, target, workers));
        }
        eachBody("return-at-traps", function -> Traps.returnInstead(module, function));
        eachBody("expand-intrinsics", this::expandIntrinsics);
        // The legaliser may call intrinsics of its own.
        step(
                "legalize-types",
                () -> workers.forEach(LegalizeTypes.run(module, target, workers), this::expandIntrinsics));
        if (target.isShader()) {
            step("logical-pointers", () -> LogicalPointers.run(module, target, workers));
            step("fold-long-tables", () -> FoldLongTables.run(module));
        } else {
            step("split-long-constants", () -> SplitLongConstants.run(module));
        }
        eachBody("split-long-switches", function -> SplitLongSwitches.run(module, function));
        if (target.isShader()) {
            // Last, because any step that adds or splits blocks would spoil the structure.
            eachBody("structure-control-flow", function -> StructureControlFlow.run(module, function));
        }
    }

    private void cleanUpModule() {
        if (!target.output().fullDebugInfo()) {
            // Nothing will write these, and they would keep a shader's variables in memory.
            module.functions().forEach(function -> function.debugRecords().clear());
        }
        step("export-used", () -> SpecialGlobals.exportUsed(module, target));
        step("resolve-aliases", () -> ResolveAliases.run(module, target));
        step("apply-special-globals", () -> SpecialGlobals.apply(module, target));
        if (optimizes) {
            step("remove-unused-globals", () -> RemoveUnusedGlobals.run(module));
        }
        step("remove-special-globals", () -> SpecialGlobals.remove(module, target));
        eachBody("adapt-calls", function -> AdaptCalls.run(module, function, target));
        step("variadic-functions", () -> VariadicFunctions.run(module, workers));
        if (!target.isShader()) {
            step("recover-handles", () -> RecoverHandles.run(module));
            step("bind-blocks", () -> BindBlocks.run(module, target));
            step("copy-passed-values", () -> CopyPassedValues.run(module, target));
            step("generic-variables", () -> GenericVariables.run(module));
        } else {
            step("upgrade-packed-dots", () -> UpgradePackedDots.run(module));
        }
        step("wrap-called-kernels", () -> WrapCalledKernels.run(module, workers));
        // From here on, no instruction's operand holds a constant expression.
        eachBody("expand-constants", function -> ExpandConstantExpressions.run(module, function));
        step("read-built-in-variables", () -> ReadBuiltInVariables.run(module, workers));
        step("expand-atomic-calls", () -> ExpandAtomicCalls.run(module, target, workers));
        step("default-space-globals", () -> DefaultSpaceGlobals.run(module, target));
        if (!target.isShader()) {
            step("constant-space-casts", () -> ConstantSpaceCasts.run(module, target));
            step("order-variables", () -> OrderVariables.run(module));
            step("initialize-local-memory", () -> InitializeLocalMemory.run(module));
            eachBody("pin-frozen-values", function -> PinFrozenValues.run(module, function));
            eachBody("apply-cache-controls", function -> ApplyCacheControls.run(module, function, target));
        }
        if (optimizes) {
            eachBody("fold-generic-casts", function -> FoldGenericCasts.run(module, function));
            eachBody("remove-dead-instructions", function -> RemoveDeadInstructions.run(function, !target.isShader()));
        }
    }

    private void expandIntrinsics(Function function) {
        ExpandIntrinsics.run(module, function, target);
    }

    private void step(String name, Runnable transform) {
        transform.run();
        clock.finish(name, module);
    }

    private void eachBody(String name, BodyStep transform) {
        step(name, () -> workers.forEach(module.definitions(), transform::run));
    }
}

package dev.spirula;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.verify.Verifier;
import dev.spirula.lower.Lowering;
import dev.spirula.read.IrSource;
import dev.spirula.spirv.SpirvModule;
import dev.spirula.target.Target;
import dev.spirula.transform.OrderBlocks;
import dev.spirula.transform.SplitLongConstants;
import dev.spirula.transform.SplitLongSwitches;
import dev.spirula.transform.WrapCalledKernels;
import dev.spirula.transform.legalize.LegalizeTypes;

/** The way of a module, from bytes to words, as one list of steps. */
final class Pipeline {
    /** A transform of one function's body. It may run on any thread, beside those of other functions. */
    @FunctionalInterface
    private interface BodyStep {
        void run(Function function);
    }

    private final IrModule module;
    private final Target target;
    private final Workers workers;
    private final StepClock clock;

    private Pipeline(IrModule module, Target target, Workers workers, StepClock clock) {
        this.module = module;
        this.target = target;
        this.workers = workers;
        this.clock = clock;
    }

    static int[] run(IrSource source, Options options, Workers workers) {
        StepClock clock = new StepClock(options);
        IrModule module = source.read(options.target(), workers);
        clock.finish("read", module);
        Verifier.verify(module, workers);
        clock.finish("verify", module);

        Target target = Target.decide(module, options.target());
        new Pipeline(module, target, workers, clock).transform();

        SpirvModule spirv = Lowering.run(module, target, workers);
        clock.finish("lower", module);
        int[] words = spirv.link();
        clock.finish("link", module);
        return words;
    }

    /** Rewrites whatever SPIR-V cannot say, until the lowering can take the module as it is. */
    private void transform() {
        // From here on, every block is reachable and comes after its dominators.
        eachBody("order-blocks", OrderBlocks::run);
        step("wrap-called-kernels", () -> WrapCalledKernels.run(module, workers));
        step("legalize-types", () -> LegalizeTypes.run(module, target, workers));
        step("split-long-constants", () -> SplitLongConstants.run(module, target));
        eachBody("split-long-switches", function -> SplitLongSwitches.run(module, function));
    }

    private void step(String name, Runnable transform) {
        transform.run();
        clock.finish(name, module);
    }

    private void eachBody(String name, BodyStep transform) {
        step(name, () -> workers.forEach(module.definitions(), transform::run));
    }
}

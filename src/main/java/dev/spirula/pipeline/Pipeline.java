package dev.spirula.pipeline;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Spelling;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.verify.Verifier;
import dev.spirula.link.NamedEntries;
import dev.spirula.lower.Lowering;
import dev.spirula.read.IrSource;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.Target;
import dev.spirula.target.TargetOptions;
import dev.spirula.transform.Property;
import dev.spirula.transform.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The way of one module from bytes to words: it is read, transformed by the {@link Steps}, lowered and linked. */
public final class Pipeline {
    /** Hears that a step has ended, how long it took, and what it left. */
    @FunctionalInterface
    public interface Listener {
        void afterStep(String step, Duration elapsed, IrModule module);
    }

    /** {@code verifies} has the IR and its properties checked after every step. */
    public record Settings(
            TargetOptions target,
            boolean optimizes,
            boolean verifies,
            @Nullable Listener listener) {}

    private final Settings settings;
    private final Workers workers;
    private final IrModule module;
    private final Target target;
    private final List<Step> steps;
    private long stepStart = System.nanoTime();

    /** Reads and verifies the module, and decides its target. */
    public Pipeline(IrSource source, Settings settings, Workers workers) {
        this.settings = settings;
        this.workers = workers;
        this.module = source.read(settings.target(), workers);
        finish("read");
        Verifier.verify(module, workers);
        finish("verify");
        this.target = Target.decide(module, settings.target());
        this.steps = Steps.of(module, target, settings.optimizes(), workers);
    }

    public IrModule module() {
        return module;
    }

    public int[] compile() {
        run(steps);
        warnIfUnusable();
        SpirvModule spirv = Lowering.run(module, target, workers);
        finish("lower");
        int[] words = spirv.link();
        finish("link");
        return words;
    }

    /** Clang hides the functions of C and C++ for SPIR-V, so a plain file of either gives such a module. */
    private void warnIfUnusable() {
        for (Function function : module.functions()) {
            if (function.isEntryPoint() || function.isExported()) {
                return;
            }
        }
        List<Function> hidden = module.definitions(Function::hasExternalName);
        if (!hidden.isEmpty()) {
            module.warnings().add(hidden.getFirst().position(), NamedEntries.NONE);
        }
    }

    /** Runs only the named steps, in the order given. The input must have the properties that they need. */
    public void runOnly(List<String> names) {
        Map<String, Step> byName = new LinkedHashMap<>();
        steps.forEach(step -> byName.put(step.name(), step));
        List<Step> chosen = new ArrayList<>();
        for (String name : names) {
            Step step = byName.get(name);
            if (step == null) {
                throw new InputException("'" + name + "' is not among this module's steps ("
                        + String.join(", ", byName.keySet()) + ")" + Spelling.suggestion(name, byName.keySet()));
            }
            chosen.add(step);
        }
        for (Step step : chosen) {
            for (Property needed : step.needed()) {
                if (!new PropertyChecks(module, target).holds(needed)) {
                    throw new InputException(
                            "the step '" + step.name() + "' needs " + needed + ", which the module lacks");
                }
            }
            run(List.of(step));
        }
    }

    private void run(List<Step> list) {
        Set<Property> holding = EnumSet.noneOf(Property.class);
        for (Step step : list) {
            step.action().run();
            finish(step.name());
            if (settings.verifies()) {
                step.update(holding);
                verify(step, holding);
                stepStart = System.nanoTime();
            }
        }
    }

    /** The input has passed the verifier, so a fault here is the step's. */
    private void verify(Step step, Set<Property> holding) {
        try {
            Verifier.verify(module, workers);
        } catch (InputException e) {
            throw new IllegalStateException("the step '" + step.name() + "' broke the IR: " + e.getMessage(), e);
        }
        PropertyChecks checks = new PropertyChecks(module, target);
        for (Property property : holding) {
            if (!checks.holds(property)) {
                throw new IllegalStateException("after the step '" + step.name() + "', the module lacks " + property);
            }
        }
    }

    /** Ends a step, and starts the next. The listener's own time counts toward neither. */
    private void finish(String step) {
        if (settings.listener() != null) {
            settings.listener().afterStep(step, Duration.ofNanos(System.nanoTime() - stepStart), module);
            stepStart = System.nanoTime();
        }
    }
}

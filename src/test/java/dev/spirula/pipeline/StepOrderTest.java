package dev.spirula.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.IrModule;
import dev.spirula.read.text.TextSource;
import dev.spirula.target.Target;
import dev.spirula.target.TargetOptions;
import dev.spirula.transform.Property;
import dev.spirula.transform.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each step of each pipeline comes where the properties that it needs hold. */
class StepOrderTest {
    static final String KERNEL = "spirv64";
    static final String KERNEL_ON_VULKAN = "spirv64-unknown-vulkan1.3";
    static final String SHADER = "spirv-unknown-vulkan1.3-compute";

    @ParameterizedTest
    @CsvSource({
        KERNEL + ", false",
        KERNEL + ", true",
        SHADER + ", false",
        SHADER + ", true",
        KERNEL_ON_VULKAN + ", true"
    })
    void everyNeedIsMet(String triple, boolean optimizes) {
        List<Step> steps = stepsFor(triple, optimizes);

        assertThat(steps).extracting(Step::name).doesNotHaveDuplicates();
        assertThat(unmetNeeds(steps, triple)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                KERNEL + " | expand-constants    | read-built-in-variables needs NO_CONSTANT_EXPRESSIONS",
                KERNEL + " | expand-atomics      | the lowering needs NATIVE_INTRINSICS",
                SHADER + " | split-long-switches | the lowering needs STRUCTURED"
            })
    void aStepThatComesTooLateIsFound(String triple, String name, String complaint) {
        List<Step> steps = stepsFor(triple, true);
        steps.sort(Comparator.comparing(step -> step.name().equals(name)));

        assertThat(unmetNeeds(steps, triple)).contains(complaint);
    }

    static List<Step> stepsFor(String triple, boolean optimizes) {
        IrModule module = emptyModule(triple);
        return new ArrayList<>(
                Steps.of(module, Target.decide(module, TargetOptions.DEFAULTS), optimizes, Workers.SERIAL));
    }

    private static IrModule emptyModule(String triple) {
        String kernel = triple.equals(KERNEL_ON_VULKAN) ? " define spir_kernel void @f() { ret void }" : "";
        IrModule module = new TextSource("empty.ll", ("target triple = \"" + triple + "\"" + kernel).getBytes(UTF_8))
                .read(TargetOptions.DEFAULTS, Workers.SERIAL);
        // A whole program has all the steps that a library has, and more.
        module.markWholeProgram();
        return module;
    }

    private static List<String> unmetNeeds(List<Step> steps, String triple) {
        List<Step> all = new ArrayList<>(steps);
        List<Property> last = Steps.neededByLowering(Target.decide(emptyModule(triple), TargetOptions.DEFAULTS));
        all.add(Step.of("the lowering", () -> {}).needs(last.toArray(new Property[0])));
        Set<Property> holding = EnumSet.copyOf(Property.AT_THE_START);
        List<String> unmet = new ArrayList<>();
        for (Step step : all) {
            step.needed().stream()
                    .filter(need -> !holding.contains(need))
                    .forEach(need -> unmet.add(step.name() + " needs " + need));
            step.update(holding);
        }
        return unmet;
    }
}

package dev.spirula.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.Command;
import dev.spirula.testing.ProcessResult;
import dev.spirula.transform.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs one step on each {@code STEP.ll} or {@code STEP.VARIANT.ll} in the folder of steps, and compares what it leaves with
 * the file that ends in {@code .after.ll} instead. {@code -Dupdate=true} writes those files. Comments in the input may say:
 *
 * <pre>
 * ; FIRST: a,b       the steps that prepare the input
 * ; FLAGS: ...       further flags
 * ; REFUSES: regex   the message of a step that refuses the input, which then has no second file
 * </pre>
 */
class BeforeAndAfterTest {
    private static final Path FOLDER = Path.of("src/test/resources/steps");
    private static final String AFTER = ".after.ll";

    /** These need inputs too long to check in, which {@code LimitStepsTest} builds. */
    private static final List<String> LIMIT_STEPS =
            List.of("fold-long-tables", "split-long-constants", "split-long-switches");

    @TestFactory
    Stream<DynamicTest> steps() {
        return inputs().stream().map(name -> DynamicTest.dynamicTest(name, () -> check(name)));
    }

    @Test
    void everyStepHasATest() {
        List<String> tested = new ArrayList<>(LIMIT_STEPS);
        inputs().forEach(name -> tested.add(stepOf(name)));
        for (String triple : List.of(StepOrderTest.KERNEL, StepOrderTest.SHADER, StepOrderTest.KERNEL_ON_VULKAN)) {
            assertThat(StepOrderTest.stepsFor(triple, true))
                    .extracting(Step::name)
                    .isSubsetOf(tested);
        }
    }

    private static List<String> inputs() {
        return Stream.of(Objects.requireNonNull(FOLDER.toFile().list()))
                .filter(name -> !name.endsWith(AFTER))
                .sorted()
                .toList();
    }

    private static String stepOf(String name) {
        return name.substring(0, name.indexOf('.'));
    }

    private static void check(String name) throws IOException {
        String text = Files.readString(FOLDER.resolve(name));
        String first = header(text, "FIRST");
        ProcessResult after = run(text, first + "," + stepOf(name));
        if (!header(text, "REFUSES").isEmpty()) {
            assertThat(after.status()).as(name).isEqualTo(1);
            assertThat(after.errors()).as(name).containsPattern(header(text, "REFUSES"));
            return;
        }
        assertThat(after.status()).as("%s: %s", name, after.errors()).isZero();
        assertThat(after.output())
                .as("%s gives its step work", name)
                .isNotEqualTo(run(text, first).output());

        Path expected = FOLDER.resolve(name.replace(".ll", AFTER));
        if (Boolean.getBoolean("update")) {
            Files.write(expected, after.output());
        }
        assertThat(expected).hasContent(new String(after.output(), UTF_8));
    }

    private static ProcessResult run(String text, String steps) {
        List<String> arguments = new ArrayList<>(List.of("--verify-each", "--run-steps=" + steps));
        Pattern.compile("\\s+")
                .splitAsStream(header(text, "FLAGS"))
                .filter(flag -> !flag.isEmpty())
                .forEach(arguments::add);
        return Command.run(text.getBytes(UTF_8), arguments);
    }

    private static String header(String text, String key) {
        Matcher line = Pattern.compile("(?m)^; " + key + ": *(.*)$").matcher(text);
        return line.find() ? line.group(1) : "";
    }
}

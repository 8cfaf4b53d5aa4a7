package dev.spirula.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.Command;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeeingInsideTest {
    private static final byte[] COUNTED_LOOP = """
            target triple = "spirv64v1.2"
            define void @f(i1 %again) {
              br label %loop
            loop:
              br i1 %again, label %loop, label %done, !llvm.loop !0
            done:
              ret void
            }
            !0 = distinct !{!0, !{!"llvm.loop.unroll.count", i32 4}}
            """.getBytes(UTF_8);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "examples/filters.ll",
                "examples/filters.bc",
                "examples/particles.ll",
                "examples/triangle-vertex.ll",
                "examples/triangle-pixel.ll",
                "src/test/resources/cases/kernel/module/default-space-format.ll",
                "src/test/resources/cases/kernel/module/exported-alias.ll",
                "src/test/resources/cases/shader/flow/irreducible.ll",
                "src/test/resources/cases/shader/memory/many-roots-pooled.ll",
                "src/test/resources/cases/shader/resources/texel-atomic.ll",
                "src/test/resources/cases/shader/resources/dimensions.ll",
                "src/test/resources/cases/shader/images/non-uniform-texture.ll",
                "src/test/resources/cases/shader/intrinsics/discard-kills.ll"
            })
    void llvmAcceptsTheIrAfterEveryStep(String file) {
        List<String> steps = errors("-filetype=null", "--time-passes", file)
                .lines()
                .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                .filter(step -> !step.equals("total"))
                .toList();
        String printed = errors("-filetype=null", "--print-after=all", file);
        List<String> modules = List.of(printed.split("(?m)^; IR after .*\n"));
        assertThat(modules).hasSize(steps.size() + 1);
        modules.stream().skip(1).distinct().forEach(Tools::llvmAs);
    }

    @Test
    void assemblyHasNamesOnRequest() {
        assertThat(Command.run(COUNTED_LOOP, List.of("--named-ids")).text())
                .contains("%again = OpFunctionParameter %bool");
        assertThat(Command.run(COUNTED_LOOP, List.of()).text()).doesNotContainPattern("%\\D");
    }

    @Test
    void aWarningIsNoFailureAndCanBeSilenced() {
        ProcessResult warned = Command.run(COUNTED_LOOP, List.of());
        assertThat(warned.status()).isZero();
        assertThat(warned.errors()).startsWith("<stdin>:5:3: warning: ");
        assertThat(Command.run(COUNTED_LOOP, List.of("--no-warn")).errors()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "false, TERM, xterm, NONE",
        "true, TERM, xterm, COLORED",
        "true, TERM, dumb, NONE",
        "true, NO_COLOR, 1, PLAIN",
        "true, NO_COLOR, '', COLORED"
    })
    void onlyAWillingTerminalGetsColour(boolean isTerminal, String variable, String value, Terminal expected) {
        byte[] input = "nonsense".getBytes(UTF_8);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        PrintStream stream = new PrintStream(errors, true, UTF_8);
        Host host = new JvmHost(new ByteArrayInputStream(input), OutputStream.nullOutputStream(), stream) {
            @Override
            public boolean isStandardErrorTerminal() {
                return isTerminal;
            }

            @Override
            public @Nullable String environment(String name) {
                return name.equals(variable) ? value : null;
            }
        };
        assertThat(Terminal.of(host)).isEqualTo(expected);
        new Main(host).run(List.of());
        String shown = errors.toString(UTF_8);
        assertThat(shown.contains("\033[31merror:") && shown.contains("\033[32m^"))
                .isEqualTo(expected == Terminal.COLORED);
        assertThat(shown.replaceAll("\033\\[\\d+m", ""))
                .isEqualTo(Command.run(input, List.of()).errors());
    }

    private static String errors(String... arguments) {
        ProcessResult result = Command.run(new byte[0], List.of(arguments));
        assertThat(result.status()).withFailMessage(result::errors).isZero();
        return result.errors();
    }
}

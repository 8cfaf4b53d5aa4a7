package dev.spirula;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spirula.testing.KernelArgument.Buffer;
import dev.spirula.testing.OpenClDevice;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import dev.spirula.testing.WorkSize;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compiles the files of {@code examples/cpp} with clang, links them, and runs the kernel on the driver. */
class ExampleProgramTest {
    private static final int POINTS = 16;
    private static final float UNWRITTEN = -99;

    @ParameterizedTest
    @CsvSource({"-O0, x86_64-linux-gnu", "-O2, x86_64-linux-gnu", "-O2, aarch64-linux-gnu", "-O2, spirv64"})
    void plotsAFormulaAndTrapsAtNonsense(String level, String host) {
        List<Input> inputs = new ArrayList<>();
        for (String file : List.of("plot.cpp", "parser.cpp", "formula.cpp")) {
            inputs.add(compile(file, level, host));
        }
        Options options = Options.defaults().withTriple("spirv64").withEntryPoints(List.of("plot"));
        Result module = Spirula.of(options.withEachStepVerified()).link(inputs);

        Tools.spirvVal(module.binary());
        assertThat(module.assembly()).doesNotContainPattern("OpExtension|LinkageAttributes \"(?!__spirv).* Import");
        float[] values = plot(module, "hypot(x, 4) * (x - 1) + 2 * (3 - hypot(x * x, (x)))");
        for (int x = 0; x < POINTS; x++) {
            double expected = Math.hypot(x, 4) * (x - 1) + 2 * (3 - Math.hypot(x * x, x));
            assertThat(values[x]).isCloseTo((float) expected, within(1e-3f));
        }
        assertThat(plot(module, "(x + ?)")).containsOnly(UNWRITTEN);
    }

    private static Input compile(String file, String level, String host) {
        List<String> arguments = List.of(
                "--target=" + host, level, "-fno-exceptions", "-c", "-emit-llvm", "examples/cpp/" + file, "-o", "-");
        ProcessResult compiled = Tools.run("clang++-22", new byte[0], arguments);
        assertThat(compiled.status()).withFailMessage(compiled::errors).isZero();
        return Input.of(file, compiled.output());
    }

    private static float[] plot(Result module, String formula) {
        float[] values = new float[POINTS];
        Arrays.fill(values, UNWRITTEN);
        byte[] out = Tools.floats(values);
        Buffer text = new Buffer((formula + "\0").getBytes(UTF_8));
        OpenClDevice.shared().run(module.binary(), "plot", WorkSize.of(POINTS), new Buffer(out), text);
        for (int i = 0; i < POINTS; i++) {
            values[i] = Float.intBitsToFloat(Tools.words(out)[i]);
        }
        return values;
    }
}

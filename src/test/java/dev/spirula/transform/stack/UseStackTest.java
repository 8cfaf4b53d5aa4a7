package dev.spirula.transform.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.Batch;
import dev.spirula.testing.Command;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Shape;
import dev.spirula.testing.Tools;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UseStackTest {
    private static final int INPUTS = 8;
    private static final int MANY = 5000;

    /** A shader holds fewer programs, since lavapipe is slow to build them. */
    @ParameterizedTest(name = "{3} programs from seed {0} in a {1}, through {2}")
    @CsvSource({"0, KERNEL, verify, 6", "6, KERNEL, reg2mem, 6", "6, SHADER, verify, 3", "9, SHADER, reg2mem, 3"})
    void randomProgramsComputeWhatLliDoes(int seed, Batch.Stage stage, String pass, int count) {
        StringBuilder programs = new StringBuilder();
        for (int i = 0; i < count; i++) {
            programs.append(RandomRecursion.program("p" + i, (long) seed + i));
        }
        List<String> results = results(programs, count);
        Batch batch = new Batch(seed, stage);
        batch.declare(Tools.opt(programs.toString(), "-passes=" + pass));
        Shape word = Shape.integer(Integer.SIZE);
        for (int i = 0; i < count; i++) {
            List<String> own = results.subList(i * INPUTS, (i + 1) * INPUTS);
            batch.add("%%result = call i32 @p%d(i32 %%a)".formatted(i), word, List.of(word), random -> {
                int index = random.nextInt(INPUTS);
                return new Batch.Sample(new BigInteger(own.get(index)), BigInteger.valueOf(input(index)));
            });
        }
        batch.run();
    }

    /** Each result is needed only until the next call has returned, so two cells do for them all. */
    @Test
    void manyCallsShareTheCellsOfAFrame() {
        StringBuilder text = new StringBuilder("target triple = \"spirv64\"\n");
        text.append("define i32 @f(i32 %%sum%d) {\n".formatted(0));
        for (int i = 0; i < MANY; i++) {
            text.append(
                    "%%r%1$d = call i32 @f(i32 %1$d)\n%%sum%2$d = add i32 %%sum%1$d, %%r%1$d\n".formatted(i, i + 1));
        }
        text.append("ret i32 %%sum%d\n}\n".formatted(MANY));
        ProcessResult result =
                Command.run(text.toString().getBytes(UTF_8), List.of("--stack-size=16", "-filetype=null"));
        assertThat(result.status()).isZero();
        assertThat(result.errors()).doesNotContain("--stack-size");
    }

    private static long input(int index) {
        return 1 + index * 0x1234567L;
    }

    private static List<String> results(CharSequence programs, int count) {
        StringBuilder text = new StringBuilder(programs).append("""
                @format = constant [4 x i8] c"%u\\0A\\00"
                declare i32 @printf(ptr, ...)
                define i32 @main() {
                """);
        for (int i = 0; i < INPUTS * count; i++) {
            text.append("%%r%d = call i32 @p%d(i32 %d)\n".formatted(i, i / INPUTS, input(i % INPUTS)));
            text.append("call i32 (ptr, ...) @printf(ptr @format, i32 %%r%d)\n".formatted(i));
        }
        return Tools.lli(text + "ret i32 0\n}\n", "-O0").lines().toList();
    }
}

package dev.spirula.transform.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Spirula;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Before-and-after tests of the steps whose inputs are too long to check in. */
class LimitStepsTest {
    private static final String KERNEL = "target triple = \"spirv64\"\n";
    private static final String SHADER = "target triple = \"spirv-unknown-vulkan1.3-compute\"\n";

    @Test
    void aLongSwitchBecomesAChainOfSwitches() {
        String cases = IntStream.range(0, 16_385)
                .mapToObj(value -> "i32 " + value + ", label %hit")
                .collect(joining("\n"));
        String after = run("split-long-switches", KERNEL + """
                define i32 @find(i32 %x) {
                entry:
                  switch i32 %x, label %miss [ CASES ]
                hit:
                  ret i32 1
                miss:
                  %result = phi i32 [ 0, %entry ]
                  ret i32 %result
                }
                """.replace("CASES", cases));

        assertThat(after).contains("switch i32 %x, label %0 [\n    i32 0, label %hit", """
                    i32 16382, label %hit
                  ]
                0:
                  switch i32 %x, label %miss [
                    i32 16383, label %hit
                    i32 16384, label %hit
                  ]
                """, "phi i32 [ 0, %0 ]");
    }

    @Test
    void aKernelsLongArrayBecomesRowsAndARest() {
        String after = run("split-long-constants", KERNEL + table("long", 1, 65_538) + table("short", 1, 65_532));

        assertThat(after)
                .contains(
                        "@long = internal addrspace(1) constant { [4 x [16384 x i32]], [2 x i32] }",
                        "i32 16383], [16384 x i32] [i32 16384,",
                        "[2 x i32] [i32 65536, i32 65537] }",
                        "@short = internal addrspace(1) constant [65532 x i32]");
    }

    @Test
    void aShadersLongArrayBecomesRowsAndItsIndexIsSplit() {
        String after = run("fold-long-tables", SHADER + table("long", 10, 65_538) + """
                define i32 @lookUp(i32 %i) {
                  %element = getelementptr [65538 x i32], ptr addrspace(10) @long, i32 0, i32 %i
                  %value = load i32, ptr addrspace(10) %element
                  ret i32 %value
                }
                """);

        assertThat(after)
                .contains(
                        "@long = internal addrspace(10) constant [5 x [16384 x i32]]",
                        "[16384 x i32] [i32 65536, i32 65537, i32 0,",
                        "%1 = udiv i32 %i, 16384",
                        "%2 = urem i32 %i, 16384",
                        "getelementptr [5 x [16384 x i32]], ptr addrspace(10) @long, i32 0, i32 %1, i32 %2");
    }

    /** A constant array in which each element is its own index. */
    private static String table(String name, int space, int length) {
        String elements = IntStream.range(0, length).mapToObj(i -> "i32 " + i).collect(joining(", "));
        return "@%s = internal addrspace(%d) constant [%d x i32] [%s]\n".formatted(name, space, length, elements);
    }

    /** Returns the printed module without its blank lines. */
    private static String run(String step, String ir) {
        return Spirula.of().runSteps(step, ir.getBytes(UTF_8), List.of(step)).replace("\n\n", "\n");
    }
}

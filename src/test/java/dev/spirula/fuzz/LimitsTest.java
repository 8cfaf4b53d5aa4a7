package dev.spirula.fuzz;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.diagnostic.Limits;
import dev.spirula.testing.TextPair;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small inputs that ask for much. Without its limit or its loop, each would exhaust the stack, the heap or the time. */
class LimitsTest {
    private static final Path PLACES = Path.of("src/test/resources/dev/spirula/fuzz/places.txt");
    private static final String EXPANDS = "the module expands too much";

    private final Trial trial = new Trial();

    @Test
    void typesPastALimitAreRefusedWhereverTheyStand() throws IOException {
        int depth = 200_000;
        assertRefusedEverywhere("", "{".repeat(depth) + "}".repeat(depth), "types nest more than 1000 deep");
        assertRefusedEverywhere("", "i8388607", "1 to 4096 bits");
        assertRefusedEverywhere("", "<100000000 x i32>", "1 to 4096 elements");
        String doubling = "%t0 = type {}\n" + lines(60, i -> "%%t%d = type { %%t%d, %%t%d }".formatted(i + 1, i, i));
        assertRefusedEverywhere(doubling, "%t60", "more than 100000 members");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[400000000000 x i24]",
                "[400000000000 x {}]",
                "[2000000000 x [2000000000 x [0 x i8]]]",
                "[50000000 x i24]",
                "[100000000 x i1]",
                "[100000000 x ptr]",
                "[100000000 x target(\"spirv.Sampler\")]",
                "[100 x [100 x [100 x [100 x i24]]]]",
                "<4096 x i1>"
            })
    void hugeTypesAreCompiledOrRefusedWhereverTheyStand(String type) throws IOException {
        assertThat(everywhere("", type))
                .noneMatch(Trial.Finding.class::isInstance)
                .anyMatch(Trial.Accepted.class::isInstance);
    }

    @ParameterizedTest
    @EnumSource
    void numbersMayBeLarge(Program program) {
        assertAccepted(program.with("""
                @4000000000 = internal GLOBAL global %4000000000 zeroinitializer, !note !4000000000
                %4000000000 = type { i32 }
                !4000000000 = !{}
                declare void @f() #4000000000
                attributes #4000000000 = { nounwind }
                """, """
                %4000000000 = load i32, ptr GLOBAL @4000000000
                br label %4000000001
                4000000001:
                store i32 %4000000000, MEMORY %out
                """));
    }

    @ParameterizedTest
    @EnumSource
    void expansionIsBounded(Program program) {
        assertRefused(program.with("", """
                %x = load <4096 x i4096>, MEMORY %in
                %y = mul <4096 x i4096> %x, %x
                store <4096 x i4096> %y, MEMORY %out
                """), EXPANDS);
        assertRefused(
                program.with(
                        lines(5000, i -> "@g%d = GLOBAL global <4096 x i32> splat (i32 %d)".formatted(i, i + 1)), ""),
                EXPANDS);
    }

    @Test
    void aliasesCannotDoubleAnExpressionForEver() {
        String aliases = "@a0 = GLOBAL global i8 0\n" + lines(60, i -> """
                @a%d = alias i8, getelementptr (i8, ptr GLOBAL @a%d, i64 ptrtoint (ptr GLOBAL @a%<d to i64))
                """.formatted(i + 1, i));
        assertRefused(Program.KERNEL.with(aliases, "store i8 1, ptr GLOBAL @a60"), "more than 5000 operations");
    }

    @Test
    void spirvsLimitsAreMetExactly() {
        assertLimit(
                Limits.PARAMETERS, "parameters", count -> "define void @f(" + list("i32", count) + ") { ret void }");
        assertLimit(Limits.STRUCT_MEMBERS, "members", count -> variable("{" + list("i8", count) + "}"));
        assertLimit(Limits.STRUCT_NESTING, "nested", count -> variable("{".repeat(count) + "i8" + "}".repeat(count)));
        assertLimit(Limits.INDICES, "indices", count -> {
            String type = "[1 x ".repeat(count) + "i8" + "]".repeat(count);
            return "define i8 @f(%s %%x) {\n%%y = extractvalue %s %%x, %s\nret i8 %%y\n}"
                    .formatted(type, type, list("0", count));
        });
        assertRefused(
                Program.KERNEL.with(lines(Limits.GLOBAL_VARIABLES + 1, i -> "@" + i + " = GLOBAL global i8 0"), ""),
                "at most 65535 global variables");
    }

    @Test
    void aLongNameIsCutUnlessItIsLinkedBy() {
        String name = "x".repeat(300_000);
        assertAccepted(Program.KERNEL.with("@" + name + " = internal GLOBAL global i8 0", ""));
        assertRefused(Program.KERNEL.with("@" + name + " = GLOBAL global i8 0", ""), "holds at most 65535");
    }

    private void assertLimit(int limit, String what, IntFunction<String> declarations) {
        assertAccepted(Program.KERNEL.with(declarations.apply(limit), ""));
        assertRefused(Program.KERNEL.with(declarations.apply(limit + 1), ""), "at most " + limit + " .*" + what);
    }

    private void assertRefusedEverywhere(String declarations, String type, String cause) throws IOException {
        everywhere(declarations, type).forEach(outcome -> assertRefused(outcome, cause));
    }

    private List<Trial.Outcome> everywhere(String declarations, String type) throws IOException {
        List<Trial.Outcome> outcomes = new ArrayList<>();
        for (TextPair place : TextPair.readAll(PLACES)) {
            for (Program program : Program.values()) {
                outcomes.add(trial.run(program.with(
                        declarations + place.input().replace("TYPE", type),
                        place.expected().replace("TYPE", type))));
            }
        }
        return outcomes;
    }

    private void assertAccepted(byte[] file) {
        assertThat(trial.run(file)).isEqualTo(new Trial.Accepted());
    }

    private void assertRefused(byte[] file, String cause) {
        assertRefused(trial.run(file), cause);
    }

    private static void assertRefused(Trial.Outcome outcome, String cause) {
        assertThat(outcome)
                .isInstanceOfSatisfying(
                        Trial.Refused.class,
                        refused -> assertThat(refused.message()).containsPattern("^fuzz:\\d+:.*" + cause));
    }

    private static String variable(String type) {
        return "@g = GLOBAL global " + type + " zeroinitializer";
    }

    private static String list(String item, int count) {
        return item + (", " + item).repeat(count - 1);
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
    }
}

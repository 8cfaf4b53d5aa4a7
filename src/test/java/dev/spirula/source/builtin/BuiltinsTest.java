package dev.spirula.source.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Syntax;
import dev.spirula.testing.Command;
import dev.spirula.testing.KernelArgument.Buffer;
import dev.spirula.testing.OpenClDevice;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import dev.spirula.testing.WorkSize;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a case cannot check: many work-items, types that spirv-val does not know, and the whole grammar. */
class BuiltinsTest {
    private static final int COLUMNS = 5;
    private static final int LAST_OPCODE = 7000;

    @Test
    void workItemsCooperate() throws IOException {
        int group = 64;
        int count = 4 * group;
        byte[] module = compile(resource("collectives.ll"));
        Tools.spirvVal(module);
        byte[] rows = new byte[count * COLUMNS * Integer.BYTES];

        OpenClDevice.shared()
                .run(
                        module,
                        "collectives",
                        WorkSize.of(count).inGroupsOf(group),
                        new Buffer(rows),
                        new Buffer(Tools.bytes(0)));

        int[] words = Tools.words(rows);
        for (int id = 0; id < count; id++) {
            int lane = words[id * COLUMNS];
            int size = words[id * COLUMNS + 1];
            assertThat(words[id * COLUMNS + 2]).isEqualTo(id - lane + Math.floorMod(lane - 1, size));
            assertThat(words[id * COLUMNS + 3])
                    .isEqualTo(IntStream.rangeClosed(id - id % group, id).sum());
        }
        assertThat(IntStream.range(0, count)
                        .map(id -> words[id * COLUMNS + 4])
                        .sorted()
                        .toArray())
                .isEqualTo(IntStream.range(0, count).toArray());
    }

    @Test
    void motionEstimationGoesThroughTheSharedPhase() throws IOException {
        assertThat(Tools.spirvDis(compile(resource("motion-estimation.ll"), "--spirv-ext=all")))
                .containsSubsequence(
                        "OpSubgroupAvcImeInitializeINTEL",
                        "OpSubgroupAvcImeConvertToMcePayloadINTEL",
                        "OpSubgroupAvcMceSetAcOnlyHaarINTEL",
                        "OpSubgroupAvcMceConvertToImePayloadINTEL",
                        "OpVmeImageINTEL",
                        "OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL",
                        "OpSubgroupAvcImeConvertToMceResultINTEL",
                        "OpSubgroupAvcMceGetBestInterDistortionsINTEL");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            void | ''
            i32  | i32 1
            ptr  | ptr null, i32 2, i32 0, float 1.0
            """)
    void anyInstructionIsCompiledOrRefused(String result, String arguments) {
        for (int opcode = 0; opcode <= LAST_OPCODE; opcode++) {
            Syntax syntax = Grammar.instruction(opcode);
            if (syntax != null) {
                assertCompiledOrRefused(result, "__spirv_" + syntax.name(), arguments);
            }
            Syntax extended = Grammar.extended(InstructionSet.OPENCL, opcode);
            if (extended != null) {
                assertCompiledOrRefused(result, "__spirv_ocl_" + extended.name(), arguments);
            }
        }
    }

    private static void assertCompiledOrRefused(String result, String name, String arguments) {
        String parameters = arguments.replaceAll("(\\w+) [\\w.]+", "$1");
        String text = "declare %1$s @%2$s(%3$s) define void @f() { call %1$s @%2$s(%4$s) ret void }"
                .formatted(result, name, parameters, arguments);
        ProcessResult outcome = run(text.getBytes(StandardCharsets.UTF_8), "--spirv-ext=all");
        if (outcome.status() == 0) {
            assertThat(new String(outcome.output(), StandardCharsets.ISO_8859_1))
                    .doesNotContain(name);
        } else {
            assertThat(outcome.errors()).as(text).matches("(?s)[^\\n]*:1:\\d+: error: .*");
        }
    }

    private static byte[] compile(byte[] text, String... flags) {
        ProcessResult outcome = run(text, flags);
        assertThat(outcome.errors()).isEmpty();
        return outcome.output();
    }

    private static ProcessResult run(byte[] text, String... flags) {
        List<String> arguments = new ArrayList<>(List.of("-O0", "-mtriple=spirv64", "-filetype=obj", "-o", "-", "-"));
        arguments.addAll(List.of(flags));
        return Command.run(text, arguments);
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream stream = Objects.requireNonNull(BuiltinsTest.class.getResourceAsStream(name))) {
            return stream.readAllBytes();
        }
    }
}

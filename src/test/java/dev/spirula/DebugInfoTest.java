package dev.spirula;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.spirula.concurrent.Workers;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the cases under {@code cases/debug} cannot show: damaged, deep and parallel input. */
class DebugInfoTest {
    private static final Options FULL = Options.defaults().withFullDebugInfo();
    private static final Pattern REFERENCE = Pattern.compile("(?<=[ {])!\\d+");

    private static final String PRELUDE = """
            target triple = "spirv64"
            !llvm.dbg.cu = !{!0}
            !llvm.module.flags = !{!1}
            !0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: FullDebug)
            !1 = !{i32 2, !"Debug Info Version", i32 3}
            !2 = !DIFile(filename: "main.cl", directory: "")
            """;

    /** Points references at random nodes, which gives fields of the wrong kind, and cycles of every kind. */
    @ParameterizedTest
    @ValueSource(strings = {"types", "recursive-types", "variables", "inlined"})
    void malformedMetadataStillGivesAValidModule(String name) throws IOException {
        String intact = read(name);
        List<MatchResult> references = REFERENCE.matcher(intact).results().toList();
        Random random = new Random(1);
        int described = 0;
        for (int round = 0; round < 25; round++) {
            String damaged = REFERENCE
                    .matcher(intact)
                    .replaceAll(match -> random.nextInt(5) > 0
                            ? match.group()
                            : references.get(random.nextInt(references.size())).group());
            Result result = Spirula.of(FULL).compile(name, damaged.getBytes(UTF_8));
            Tools.spirvVal(result.binary());
            described += result.assembly().contains("DebugCompilationUnit") ? 1 : 0;
        }
        assertThat(described).isGreaterThan(10);
    }

    @Test
    void depthNeedsNoStack() {
        int depth = 20_000;
        StringBuilder text = new StringBuilder(PRELUDE + """
                define spir_kernel void @k(i32 %x) !dbg !3 {
                  #dbg_value(i32 %x, !4, !DIExpression(), !12)
                  ret void, !dbg !12
                }
                !3 = distinct !DISubprogram(name: "k", unit: !0)
                !4 = !DILocalVariable(name: "x", scope: !11, type: !10)
                """);
        for (int level = 1; level <= depth; level++) {
            text.append("""
                    !%1$d0 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !%2$d0)
                    !%1$d1 = distinct !DILexicalBlock(scope: !%2$d1)
                    !%1$d2 = distinct !DILocation(line: 1, scope: !%1$d1, inlinedAt: !%2$d2)
                    """.formatted(level, level + 1));
        }
        text.append("!%1$d0 = !{}\n!%1$d1 = !{}\n!%1$d2 = !{}\n".formatted(depth + 1));
        // The pipeline itself runs on this thread's ordinary stack.
        List<String> lines =
                compile(text.toString(), Workers.SERIAL).assembly().lines().toList();
        assertThat(lines).filteredOn(line -> line.contains("DebugTypePointer")).hasSize(depth);
        assertThat(lines).filteredOn(line -> line.contains("DebugLexicalBlock")).hasSize(depth);
        assertThat(lines).filteredOn(line -> line.contains("DebugInlinedAt")).hasSize(depth - 1);
    }

    /** Each function enters a ring of structs at another place. */
    @Test
    void threadsDoNotShow() {
        int count = 200;
        StringBuilder text = new StringBuilder(PRELUDE);
        for (int i = 1; i <= count; i++) {
            text.append("""
                    define spir_kernel void @k%1$d(i32 %%x) !dbg !%1$d0 {
                      #dbg_value(i32 %%x, !%1$d1, !DIExpression(DW_OP_plus_uconst, %1$d), !%1$d2)
                      ret void, !dbg !%1$d2
                    }
                    !%1$d0 = distinct !DISubprogram(name: "k%1$d", file: !2, unit: !0)
                    !%1$d1 = !DILocalVariable(name: "x", scope: !%1$d0, type: !%1$d3)
                    !%1$d2 = !DILocation(line: %1$d, scope: !%1$d0)
                    !%1$d3 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s%1$d", elements: !{!%1$d4})
                    !%1$d4 = !DIDerivedType(tag: DW_TAG_member, name: "next", baseType: !%1$d5)
                    !%1$d5 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !%2$d3)
                    """.formatted(i, i % count + 1));
        }
        byte[] serial = compile(text.toString(), Workers.SERIAL).binary();
        Tools.spirvVal(serial);
        try (Workers workers = new Workers(8)) {
            assertThat(compile(text.toString(), workers).binary()).isEqualTo(serial);
        }
    }

    @Test
    void anErrorInBitcodeNamesItsOrigins() throws IOException {
        byte[] bitcode = Tools.llvmAs(read("error-note"));
        assertThatExceptionOfType(CompileException.class)
                .isThrownBy(() -> Spirula.of().compile("a.bc", bitcode))
                .satisfies(fault -> assertThat(fault.diagnostics().getFirst().origins())
                        .extracting(Diagnostic.Origin::line)
                        .containsExactly(32, 21, 2));
    }

    private static Result compile(String text, Workers workers) {
        return new Compilation(Sources.open("a.ll", text.getBytes(UTF_8)), FULL, workers).run();
    }

    private static String read(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/cases/debug", name + ".ll"));
    }
}

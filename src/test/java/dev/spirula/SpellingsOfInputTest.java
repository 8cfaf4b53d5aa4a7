package dev.spirula;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Text as editors and other systems leave it. A character of a string here stands for a byte. */
class SpellingsOfInputTest {
    private static final String BYTE_ORDER_MARK = "\357\273\277";
    private static final String NOT_UTF_8 = "\351\377\376\200";

    @ParameterizedTest
    @ValueSource(strings = {"filters.ll", "particles.ll", "triangle-pixel.ll"})
    void theWayThatTextIsSavedChangesNothing(String example) throws IOException {
        String clean = Files.readString(Path.of("examples", example), ISO_8859_1);
        List<String> variants = List.of(
                clean.replace("\n", "\r\n"),
                BYTE_ORDER_MARK + clean,
                BYTE_ORDER_MARK + clean.substring(clean.indexOf("target ")),
                clean.replace("\n  ", "\n\t").replace(" = ", "\t=\t"),
                clean.stripTrailing(),
                clean + "; the end",
                clean.replace("\n", " ; " + NOT_UTF_8 + " \" }\n"),
                clean.replace("\n", " \t\n\n"));
        byte[] expected = compile(clean);
        assertThat(variants).allSatisfy(variant -> assertThat(compile(variant)).isEqualTo(expected));
    }

    @Test
    void namesStayText() {
        String name = "a \"b\"\n\\c; é 漢 🙂";
        Result result = Spirula.of().compile("names.ll", """
                target triple = "spirv64"
                define spir_kernel void @"%s"() {
                  ret void
                }
                """.formatted(
                        name.replace("\\", "\\5C").replace("\"", "\\22").replace("\n", "\\0A")));
        assertThat(result.reflection().entryPoints().getFirst().name()).isEqualTo(name);
        String listing = Tools.spirvDis(result.binary(), "--no-header");
        for (String assembly : List.of(result.assembly(), result.assemblyWithNames())) {
            assertThat(assembly).contains("\"a \\\"b\\\"\n\\\\c; é 漢 🙂\"");
            assertThat(Tools.spirvDis(Tools.spirvAs(assembly), "--no-header").replaceAll("%\\w+|(?m)^ +", ""))
                    .isEqualTo(listing.replaceAll("%\\w+|(?m)^ +", ""));
        }
    }

    private static byte[] compile(String text) {
        return Spirula.of().compile("example.ll", text.getBytes(ISO_8859_1)).binary();
    }
}

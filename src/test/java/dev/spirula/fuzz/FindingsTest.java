package dev.spirula.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.TextPair;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Inputs that once ended in a crash or an invalid module, and others of their kinds. */
class FindingsTest {
    /** The length of a file chooses its options, and this many lengths give them all. */
    private static final int LENGTHS = 32;

    private final Trial trial = new Trial();

    static List<TextPair> findings() throws IOException {
        return TextPair.readAll(Path.of("src/test/resources/dev/spirula/fuzz/findings.txt"));
    }

    @ParameterizedTest
    @MethodSource("findings")
    void endsAsItShould(TextPair finding) {
        String text = finding.input().contains("target triple")
                ? finding.input()
                : finding.input() + "target triple = \"spirv64\"";
        Trial.Outcome plain = trial.run((text + " ".repeat(Math.floorMod(-text.length(), LENGTHS))).getBytes(UTF_8));
        if (finding.expected().equals("valid")) {
            assertThat(plain).isEqualTo(new Trial.Accepted());
        } else {
            assertThat(plain)
                    .isInstanceOfSatisfying(
                            Trial.Refused.class,
                            refused -> assertThat(refused.message()).containsPattern("^fuzz:" + finding.expected()));
        }
        for (int padding = 0; padding < LENGTHS; padding += Integer.BYTES) {
            assertThat(trial.run((text + " ".repeat(padding)).getBytes(UTF_8))).isNotInstanceOf(Trial.Finding.class);
        }
    }
}

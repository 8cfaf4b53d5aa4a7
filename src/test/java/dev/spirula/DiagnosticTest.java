package dev.spirula;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.diagnostic.Location;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticTest {
    @Test
    void theCaretLinesUpAfterTabsAndWideCharacters() {
        assertThat(error("wrong", "a.ll", 3, 5, "", "\t😀é x").toString().lines())
                .containsExactly("a.ll:3:5: error: wrong", "\t😀é x", "\t   ^");
    }

    @Test
    void bitcodeHasAContextAndNoCaret() {
        assertThat(error("wrong", "a.bc", 0, 0, "in function 'f'", "  ret void")
                        .toString()
                        .lines())
                .containsExactly("a.bc: error: in function 'f': wrong", "  ret void");
    }

    @Test
    void aLongLineIsCutAroundTheFault() {
        String line = "a".repeat(5000) + "X" + "b".repeat(5000);
        List<String> lines =
                error("wrong", "a.ll", 1, 5001, "", line).toString().lines().toList();
        assertThat(lines.get(1)).startsWith("...a").endsWith("b...").hasSizeLessThan(250);
        assertThat(lines.get(2).indexOf('^')).isEqualTo(lines.get(1).indexOf('X'));
    }

    @Test
    void controlCharactersDoNotReachTheTerminal() {
        assertThat(error("bad '\n'", "a.ll", 1, 1, "", "\033[2J").toString().lines())
                .containsExactly("a.ll:1:1: error: bad '?'", "?[2J", "^");
    }

    private static Diagnostic error(String message, String file, int line, int column, String context, String excerpt) {
        Location place = new Location(file, line, column, context, excerpt);
        return new Diagnostic(Diagnostic.Severity.ERROR, message, place, List.of());
    }
}

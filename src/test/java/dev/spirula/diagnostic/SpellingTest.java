package dev.spirula.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
    private static final List<String> KNOWN = List.of("march", "mtriple", "filetype");

    @ParameterizedTest
    @CsvSource({"triple, mtriple", "mtripel, mtriple", "file-type, filetype", "MARCH, march", "marches, march"})
    void suggestsTheNearestName(String written, String meant) {
        assertThat(Spelling.suggestion(written, KNOWN)).isEqualTo("; did you mean '" + meant + "'?");
    }

    @Test
    void suggestsNothingThatIsFar() {
        assertThat(Spelling.suggestion("verbose", KNOWN)).isEmpty();
        assertThat(Spelling.suggestion("", KNOWN)).isEmpty();
        assertThat(Spelling.suggestion("-g", List.of("-o"))).isEmpty();
        assertThat(Spelling.suggestion("--verbose", List.of("--version"))).isEmpty();
        assertThat(Spelling.suggestion("SPV_KHR_foo", List.of("SPV_KHR_fma"))).isEmpty();
    }
}

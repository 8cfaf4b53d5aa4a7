package dev.spirula.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A short run of the mutations of {@code scripts/fuzz}, without its guidance. A seed's mutants depend on it alone. */
class SeededFuzzTest {
    private static final int MUTANTS_OF_EACH = Integer.getInteger("spirula.mutants", 2);

    @ParameterizedTest
    @EnumSource
    void everyMutantIsValidOrRefused(Format format) throws IOException {
        Path folder = Files.createDirectories(Path.of("target/fuzz/seeded"));
        Trial trial = new Trial();
        List<Trial.Outcome> outcomes = new ArrayList<>();
        for (String text : Seeds.texts()) {
            format.encode(text).ifPresent(seed -> {
                Random random = new Random(text.hashCode());
                for (int i = 0; i < MUTANTS_OF_EACH; i++) {
                    byte[] mutant = format.edit(seed, seed, random);
                    outcomes.add(trial.run(mutant));
                    if (outcomes.getLast() instanceof Trial.Finding finding) {
                        new Findings(folder).add(mutant, finding);
                    }
                }
            });
        }
        assertThat(outcomes)
                .as("findings, whose files are in " + folder)
                .filteredOn(Trial.Finding.class::isInstance)
                .isEmpty();
        assertThat(outcomes).filteredOn(Trial.Accepted.class::isInstance).hasSizeGreaterThan(outcomes.size() / 10);
    }
}

package dev.spirula.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuntimeBitcodeTest {
    private static final Path CHECKED_IN = Path.of("src/main/resources/dev/spirula/runtime");
    private static final String ADVICE = "run scripts/make-runtime";

    /**
     * Another release of clang may optimize differently, so its code is compared only if it wrote the checked-in files.
     * The digest of the sources catches a forgotten run under any release.
     */
    @Test
    void agreesWithItsSources(@TempDir Path fresh) throws IOException {
        Path stamp = fresh.resolve("stamp.txt");
        ProcessResult result = ProcessResult.run(
                new ProcessBuilder("scripts/make-runtime", fresh.toString(), stamp.toString()), new byte[0]);
        assertThat(result.status()).as(result.errors()).isZero();

        List<String> made = Files.readAllLines(stamp);
        List<String> kept = Files.readAllLines(Path.of("runtime/stamp.txt"));
        assertThat(kept.getFirst()).as(ADVICE).isEqualTo(made.getFirst());
        assertThat(bitcodeIn(CHECKED_IN)).as(ADVICE).isEqualTo(bitcodeIn(fresh));
        if (kept.equals(made)) {
            for (String name : bitcodeIn(fresh)) {
                assertThat(listing(CHECKED_IN.resolve(name))).as(ADVICE).isEqualTo(listing(fresh.resolve(name)));
            }
        }
    }

    @Test
    void theConstantsAreWhatTheirScriptDerives(@TempDir Path fresh) {
        ProcessResult result = Tools.run("python3", new byte[0], List.of("runtime/math/derive.py", fresh.toString()));
        assertThat(result.status()).as(result.errors()).isZero();
        for (String header : List.of("float-constants.h", "double-constants.h")) {
            assertThat(Path.of("runtime/math", header)).hasSameTextualContentAs(fresh.resolve(header));
        }
    }

    private static List<String> bitcodeIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".bc"))
                    .sorted()
                    .toList();
        }
    }

    private static String listing(Path bitcode) throws IOException {
        return Tools.llvmDis(Files.readAllBytes(bitcode));
    }
}

package dev.spirula.spirv.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GeneratorTest {
    @Test
    void checkedInSourcesAreWhatTheGrammarGives() throws IOException {
        Path folder = Path.of("src/generated/java/dev/spirula/spirv");
        Map<String, String> sources = Generator.generate(Tools.grammarFolder());
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile)
                            .map(file -> folder.relativize(file).toString()))
                    .containsExactlyInAnyOrderElementsOf(sources.keySet());
        }
        sources.forEach((name, text) -> assertThat(folder.resolve(name)).hasContent(text));
    }
}

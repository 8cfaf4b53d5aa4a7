package dev.spirula.spirv.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GeneratorTest {
    @Test
    void checkedInSourcesAreWhatTheGrammarGives() throws IOException {
        Path folder = Path.of("src/generated/java/dev/spirula/spirv");
        Map<String, String> sources = Generator.generate(Tools.grammarFolder());
        assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(sources.keySet());
        sources.forEach((name, text) -> assertThat(folder.resolve(name)).hasContent(text));
    }
}

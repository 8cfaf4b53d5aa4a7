package dev.spirula.reflect;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.spirula.testing.Command;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Format 1 only gains keys. The folder has modules and their JSON as release 0.1.0 wrote them, and must never be
 * updated. Today's compiler would choose other instructions, so those modules are what is described.
 */
class ReleasedFormatTest {
    private static final Path FOLDER = Path.of("src/test/resources/dev/spirula/reflect/released");

    @ParameterizedTest
    @ValueSource(strings = {"filters", "particles", "triangle-vertex", "triangle-pixel", "sample"})
    void whatWasStoredStillReadsTheSame(String name) throws IOException {
        String released = Files.readString(FOLDER.resolve(name + ".json"));
        String assembly = Files.readString(FOLDER.resolve(name + ".spvasm"));
        String version = JsonParser.parseString(released)
                .getAsJsonObject()
                .get("version")
                .getAsString();
        ProcessResult today =
                Command.run(Tools.spirvAs(assembly, "--target-env", "spv" + version), List.of("--reflect", "-"));
        assertWithin(JsonParser.parseString(released), JsonParser.parseString(today.text()), "");
    }

    private static void assertWithin(JsonElement released, JsonElement today, String path) {
        if (released.isJsonObject()) {
            for (String key : released.getAsJsonObject().keySet()) {
                assertThat(today.getAsJsonObject().keySet()).as(path).contains(key);
                assertWithin(
                        released.getAsJsonObject().get(key),
                        today.getAsJsonObject().get(key),
                        path + "." + key);
            }
        } else if (released.isJsonArray()) {
            assertThat(today.getAsJsonArray().asList())
                    .as(path)
                    .hasSameSizeAs(released.getAsJsonArray().asList());
            for (int i = 0; i < released.getAsJsonArray().size(); i++) {
                assertWithin(
                        released.getAsJsonArray().get(i), today.getAsJsonArray().get(i), path + "[" + i + "]");
            }
        } else {
            assertThat(today).as(path).isEqualTo(released);
        }
    }
}

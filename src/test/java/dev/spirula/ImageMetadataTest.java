package dev.spirula;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whoever builds a native image from the jar gets only the resources that the jar's metadata names. */
class ImageMetadataTest {
    private static final Path RESOURCES = Path.of("src/main/resources");

    @Test
    void namesEveryResource() throws IOException {
        Path metadata = RESOURCES.resolve("META-INF/native-image/dev.spirula/spirula/reachability-metadata.json");
        List<String> globs = new ArrayList<>();
        JsonParser.parseString(Files.readString(metadata))
                .getAsJsonObject()
                .getAsJsonArray("resources")
                .forEach(entry -> globs.add(entry.getAsJsonObject().get("glob").getAsString()));
        try (Stream<Path> files = Files.walk(RESOURCES.resolve("dev"))) {
            List<Path> resources = files.filter(Files::isRegularFile)
                    .map(RESOURCES::relativize)
                    .toList();
            assertThat(resources).allMatch(resource -> globs.stream().anyMatch(glob -> matches(glob, resource)));
            assertThat(globs).allMatch(glob -> resources.stream().anyMatch(resource -> matches(glob, resource)));
        }
    }

    private static boolean matches(String glob, Path resource) {
        return resource.getFileSystem().getPathMatcher("glob:" + glob).matches(resource);
    }
}

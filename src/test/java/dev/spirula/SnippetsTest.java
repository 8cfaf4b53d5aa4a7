package dev.spirula;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the Java that the Javadoc and the manual show, each piece as a method's body in a user's package. */
class SnippetsTest {
    private static final Pattern IN_JAVADOC = Pattern.compile("(?s)\\{@snippet :\n(.*?) \\* }\n(?= \\*/| \\*\n)");
    private static final Pattern IN_MARKDOWN = Pattern.compile("(?s)```java\n(.*?)```");

    @Test
    void everySnippetCompiles(@TempDir Path folder) throws IOException {
        List<String> inJavadoc = snippets(IN_JAVADOC, "src/main/java/dev/spirula", "src/main/java/dev/spirula/reflect");
        List<String> inManual = snippets(IN_MARKDOWN, ".", "docs");
        assertThat(inJavadoc).isNotEmpty();
        assertThat(inManual).isNotEmpty();

        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
        for (String snippet :
                Stream.concat(inJavadoc.stream(), inManual.stream()).toList()) {
            String name = "Snippet" + arguments.size();
            String source = asClass(name, snippet);
            arguments.add(
                    Files.writeString(folder.resolve(name + ".java"), source).toString());
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(new String[0]));
        assertThat(status)
                .withFailMessage(errors.toString(StandardCharsets.UTF_8))
                .isZero();
    }

    private static String asClass(String name, String snippet) {
        return """
            import dev.spirula.*;
            import dev.spirula.reflect.*;
            import java.nio.*;
            import java.nio.file.*;
            import java.util.*;

            class %s {
                void run() throws Exception {
            %s
                }
            }
            """.formatted(name, snippet.replaceAll("(?m)^ \\*|^import .*", ""));
    }

    private static List<String> snippets(Pattern pattern, String... folders) throws IOException {
        List<String> snippets = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> files = Files.list(Path.of(folder))) {
                for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|md)"))
                        .toList()) {
                    pattern.matcher(Files.readString(file)).results().forEach(match -> snippets.add(match.group(1)));
                }
            }
        }
        return snippets;
    }
}

package dev.spirula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MethodNamesTest {
    private static final Path SOURCES = Path.of("src/main/java/dev/spirula");
    private static final Pattern LITERAL = Pattern.compile("\"(?:[^\"\\\\\n]|\\\\.)*+\"");
    private static final Pattern FLAG = Pattern.compile("(?<=[ (\"])(--[a-z][a-z-]*|-(mtriple|march|fvk-[a-z-]*))");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "needs --spirv-ext=+SPV_KHR_fma; or | needs Options.withExtensions(List.of(\"+SPV_KHR_fma\")); or",
                "as in -mtriple=spirv64v1.2, or | as in Options.withTriple(\"spirv64v1.2\"), or",
                "the kernel's '@a --link' needs --link | the kernel's '@a --link' needs Spirula.link",
                "compile with -fno-exceptions | compile with -fno-exceptions"
            })
    void ourFlagsBecomeMethods(String message, String restated) {
        assertThat(MethodNames.forFlagsIn(message)).isEqualTo(restated);
    }

    @Test
    void theLibraryNamesMethodsUnlessAskedForFlags() {
        assertThatThrownBy(() -> Spirula.of().compile("a", "")).hasMessageContaining("with Options.withTriple,");
        assertThatThrownBy(() -> Options.defaults().withStackSize(0)).hasMessageStartingWith("Options.withStackSize");
        Options flags = Options.defaults().withFlagsInMessages();
        assertThatThrownBy(() -> Spirula.of(flags).compile("a", "")).hasMessageContaining("with -mtriple,");
        assertThatThrownBy(() -> flags.withStackSize(0)).hasMessageStartingWith("--stack-size");
    }

    @Test
    void everyFlagInAMessageHasAMethodThatExists() throws IOException {
        Set<String> flags = new TreeSet<>();
        try (Stream<Path> files = Files.walk(SOURCES)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.startsWith(SOURCES.resolve("cli"))) {
                    LITERAL.matcher(Files.readString(file))
                            .results()
                            .flatMap(literal -> FLAG.matcher(literal.group()).results())
                            .forEach(flag -> flags.add(flag.group()));
                }
            }
        }
        assertThat(flags).isEqualTo(MethodNames.BY_FLAG.keySet());
        Stream<Method> methods =
                Stream.of(Options.class, Spirula.class).flatMap(type -> Arrays.stream(type.getMethods()));
        assertThat(methods.map(method -> method.getDeclaringClass().getSimpleName() + "." + method.getName()))
                .containsAll(MethodNames.BY_FLAG.values());
    }
}

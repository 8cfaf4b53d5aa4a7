package dev.spirula.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.cli.Dialect;
import dev.spirula.cli.JvmHost;
import dev.spirula.cli.Main;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Runs the {@code spirula} command: in this process, or the native executable if scripts/test-native names that. */
public final class Command {
    private static final String NATIVE_FOLDER = "spirula.native";

    private Command() {}

    public static ProcessResult run(byte[] input, List<String> arguments) {
        return run(Dialect.LLC, input, arguments);
    }

    public static ProcessResult run(Dialect dialect, byte[] input, List<String> arguments) {
        if (!isNative()) {
            return runInProcess(dialect, input, arguments);
        }
        String name = dialect == Dialect.LLC ? "spirula" : "llvm-spirv";
        List<String> command = new ArrayList<>(List.of("bash", "-c", "exec -a \"$0\" \"$@\"", name));
        command.add(nativeFolder().resolve("spirula").toString());
        command.addAll(arguments);
        return ProcessResult.run(new ProcessBuilder(command), input);
    }

    /** For a command that changes no file. The executable must then give just what the JVM gives. */
    public static ProcessResult runAndCompare(byte[] input, List<String> arguments) {
        ProcessResult result = run(input, arguments);
        if (isNative()) {
            ProcessResult expected = runInProcess(Dialect.LLC, input, arguments);
            assertThat(result.errors()).as("messages of %s", arguments).isEqualTo(expected.errors());
            assertThat(result.status()).as("status of %s", arguments).isEqualTo(expected.status());
            assertThat(Arrays.mismatch(result.output(), expected.output()))
                    .as("first byte that differs from the JVM's for %s", arguments)
                    .isEqualTo(-1);
        }
        return result;
    }

    public static boolean isNative() {
        return System.getProperty(NATIVE_FOLDER) != null;
    }

    /** What scripts/native has built. */
    public static Path nativeFolder() {
        return Path.of(Objects.requireNonNull(System.getProperty(NATIVE_FOLDER), "run scripts/test-native"));
    }

    private static ProcessResult runInProcess(Dialect dialect, byte[] input, List<String> arguments) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = new Main(
                        new JvmHost(new ByteArrayInputStream(input), output, new PrintStream(errors, true, UTF_8)))
                .run(dialect, arguments);
        return new ProcessResult(status, output.toByteArray(), errors.toString(UTF_8));
    }
}

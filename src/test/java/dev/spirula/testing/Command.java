package dev.spirula.testing;

import dev.spirula.cli.JvmHost;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.cli.Dialect;
import dev.spirula.cli.Main;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;

/** Runs the {@code spirula} command in this process. */
public final class Command {
    private Command() {}

    public static ProcessResult run(byte[] input, List<String> arguments) {
        return run(Dialect.LLC, input, arguments);
    }

    public static ProcessResult run(Dialect dialect, byte[] input, List<String> arguments) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = new Main(new JvmHost(new ByteArrayInputStream(input), output, new PrintStream(errors, true, UTF_8)))
                .run(dialect, arguments);
        return new ProcessResult(status, output.toByteArray(), errors.toString(UTF_8));
    }
}

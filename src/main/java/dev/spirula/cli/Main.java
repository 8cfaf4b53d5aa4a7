package dev.spirula.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.Spirula;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;

/** The {@code spirula} command, on given standard streams. */
public final class Main {
    /** The system property in which the launcher passes the name that it was started under. */
    private static final String NAME_PROPERTY = "spirula.name";

    /** The one in which it says whether standard error is a terminal. */
    private static final String TERMINAL_PROPERTY = "spirula.terminal";

    private final Streams streams;
    private final Messages messages;

    public Main(InputStream in, OutputStream out, PrintStream errors) {
        this(in, out, errors, Terminal.NONE);
    }

    Main(InputStream in, OutputStream out, PrintStream errors, Terminal terminal) {
        this.streams = new Streams(in, out);
        this.messages = new Messages(errors, terminal);
    }

    public static void main(String[] arguments) {
        Terminal terminal = Terminal.of(Boolean.getBoolean(TERMINAL_PROPERTY), System::getenv);
        // System.out would hide a full disk or a closed pipe.
        Main command = new Main(System.in, new FileOutputStream(FileDescriptor.out), System.err, terminal);
        int status = command.run(Dialect.ofCommand(System.getProperty(NAME_PROPERTY, "")), List.of(arguments));
        // Returning is quicker than System.exit, which first sets up a logger.
        if (status != Messages.SUCCESS) {
            System.exit(status);
        }
    }

    /** Runs a command line, and returns its exit status. */
    public int run(List<String> commandLine) {
        return run(Dialect.LLC, commandLine);
    }

    /** Runs a command line with the defaults of the given tool, and returns its exit status. */
    public int run(Dialect dialect, List<String> commandLine) {
        return messages.attempt(() -> execute(Arguments.parse(ResponseFiles.expand(commandLine, streams)), dialect));
    }

    private int execute(Arguments arguments, Dialect dialect) throws CommandException {
        if (arguments.has(Flag.HELP) || arguments.has(Flag.SHORT_HELP)) {
            return print(Help.of(dialect));
        } else if (arguments.has(Flag.VERSION)) {
            return print("spirula " + Spirula.version() + "\n");
        }
        if (!arguments.has(Flag.NO_WARNINGS)) {
            warnOfIdleFlags(arguments);
        }
        String folder = arguments.value(Flag.OUTPUT_FOLDER);
        return folder == null
                ? Job.of(arguments, dialect).run(streams, messages)
                : Batch.of(folder, arguments, dialect).run(streams, messages);
    }

    /** What this would add has no meaning for a driver, so a refusal would help nobody. */
    private void warnOfIdleFlags(Arguments arguments) {
        if (arguments.has(Flag.INSTRUCTION_NAMES)) {
            messages.warn("--spirv-emit-op-names has no effect; only globals, parameters and types are named");
        }
    }

    private int print(String text) throws CommandException {
        streams.write(Streams.STANDARD, text.getBytes(UTF_8));
        return Messages.SUCCESS;
    }
}

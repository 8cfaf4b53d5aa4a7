package dev.spirula.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.Spirula;
import java.util.List;

/** The {@code spirula} command, on a given host. */
public final class Main {
    /** The system property in which the launcher passes the name that it was started under. */
    private static final String NAME_PROPERTY = "spirula.name";

    private final Streams streams;
    private final Messages messages;

    public Main(Host host) {
        this.streams = new Streams(host);
        this.messages = new Messages(host.standardError(), Terminal.of(host), host.moreMemory());
    }

    public static void main(String[] arguments) {
        Main command = new Main(JvmHost.ofProcess());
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
        // Names of instructions mean nothing to a driver, so this flag is ignored and not refused.
        if (arguments.has(Flag.INSTRUCTION_NAMES) && !arguments.has(Flag.NO_WARNINGS)) {
            messages.warn("--spirv-emit-op-names has no effect; only globals, parameters and types are named");
        }
        String folder = arguments.value(Flag.OUTPUT_FOLDER);
        return folder == null
                ? Job.of(arguments, dialect).run(streams, messages)
                : Batch.of(folder, arguments, dialect, streams).run(streams, messages);
    }

    private int print(String text) throws CommandException {
        streams.write(Streams.STANDARD, text.getBytes(UTF_8));
        return Messages.SUCCESS;
    }
}

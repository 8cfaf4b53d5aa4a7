package dev.spirula.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.Diagnostic;
import dev.spirula.Input;
import dev.spirula.Options;
import dev.spirula.Result;
import dev.spirula.Spirula;
import java.util.ArrayList;
import java.util.List;

/**
 * One output, and what it is compiled from.
 *
 * @param input a file's name, or {@link Streams#STANDARD}; with {@code --link}, the first of the command line's files
 * @param output a file's name, or {@link Streams#STANDARD}
 * @param arguments the command line, for the flags that ask for more than the module
 */
record Job(String input, String output, FileType fileType, Options options, Arguments arguments) {
    /** The job of a command line without {@code --output-dir}. */
    static Job of(Arguments arguments, Dialect dialect) throws CommandException {
        String input = input(arguments);
        String output = arguments.value(Flag.OUTPUT);
        FileType fileType = FileType.of(arguments, dialect);
        if (output == null) {
            output = input.equals(Streams.STANDARD) || arguments.has(Flag.RUN_STEPS)
                    ? Streams.STANDARD
                    : dialect.outputFor(input, fileType);
        }
        if (fileType != FileType.NONE && output.equals(arguments.value(Flag.REFLECT))) {
            throw new CommandException("the module and its reflection would both be written to '" + output + "'");
        }
        return new Job(input, output, fileType, OptionFlags.read(arguments, dialect), arguments);
    }

    private static String input(Arguments arguments) throws CommandException {
        List<String> files = arguments.files();
        if (arguments.has(Flag.LINK) && arguments.has(Flag.RUN_STEPS)) {
            throw new CommandException("--run-steps takes one module, so it cannot go with --link");
        } else if (files.size() > 1 && !arguments.has(Flag.LINK)) {
            throw new CommandException("expected one input file, but got '" + String.join("', '", files)
                    + "'; --link makes one module of several, and --output-dir one of each");
        }
        return files.isEmpty() ? Streams.STANDARD : files.getFirst();
    }

    /** Compiles, writes the outputs, and returns the exit status. */
    int run(Streams streams, Messages messages) {
        return messages.attempt(() -> {
            if (arguments.has(Flag.RUN_STEPS)) {
                String ir = Spirula.of(options)
                        .runSteps(nameOf(input), streams.read(input), arguments.items(Flag.RUN_STEPS));
                streams.write(output, ir.getBytes(UTF_8));
            } else {
                write(compile(streams, messages), streams);
            }
            return Messages.SUCCESS;
        });
    }

    private static String nameOf(String input) {
        return input.equals(Streams.STANDARD) ? "<stdin>" : input;
    }

    private Result compile(Streams streams, Messages messages) throws CommandException {
        StepReport report = new StepReport(arguments, messages.errors());
        Spirula compiler = Spirula.of(report.isWanted() ? options.withStepListener(report) : options);
        Result result = arguments.has(Flag.LINK)
                ? compiler.link(readAll(streams))
                : compiler.compile(nameOf(input), streams.read(input));
        report.finish();
        if (!arguments.has(Flag.NO_WARNINGS)) {
            for (Diagnostic warning : result.warnings()) {
                messages.report(warning);
            }
        }
        return result;
    }

    private List<Input> readAll(Streams streams) throws CommandException {
        List<Input> inputs = new ArrayList<>();
        for (String file : arguments.files().isEmpty() ? List.of(input) : arguments.files()) {
            inputs.add(Input.of(nameOf(file), streams.read(file)));
        }
        return inputs;
    }

    private void write(Result result, Streams streams) throws CommandException {
        if (fileType == FileType.BINARY) {
            streams.write(output, result.binary());
        } else if (fileType == FileType.ASSEMBLY) {
            String assembly = arguments.has(Flag.NAMED_IDS) ? result.assemblyWithNames() : result.assembly();
            streams.write(output, assembly.getBytes(UTF_8));
        }
        String reflection = arguments.value(Flag.REFLECT);
        if (reflection != null) {
            streams.write(reflection, ReflectionJson.write(result.reflection()).getBytes(UTF_8));
        }
    }
}

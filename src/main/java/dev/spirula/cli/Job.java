package dev.spirula.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.Diagnostic;
import dev.spirula.Options;
import dev.spirula.Result;
import dev.spirula.Spirula;
import java.util.List;

/**
 * One input, to be compiled to one output.
 *
 * @param input a file's name, or {@link Streams#STANDARD}
 * @param output likewise
 * @param arguments the command line, for the flags that ask for more than the module
 */
record Job(String input, String output, FileType fileType, Options options, Arguments arguments) {
    /** The job of a command line without {@code --output-dir}. */
    static Job of(Arguments arguments, Dialect dialect) throws CommandException {
        String input = input(arguments.files());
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

    private static String input(List<String> files) throws CommandException {
        if (files.size() > 1) {
            throw new CommandException("expected one input file, but got '" + String.join("', '", files)
                    + "'; --output-dir takes several");
        }
        return files.isEmpty() ? Streams.STANDARD : files.getFirst();
    }

    /** Compiles, writes the outputs, and returns the exit status. */
    int run(Streams streams, Messages messages) {
        return messages.attempt(() -> {
            if (arguments.has(Flag.RUN_STEPS)) {
                String ir =
                        Spirula.of(options).runSteps(inputName(), streams.read(input), arguments.items(Flag.RUN_STEPS));
                streams.write(output, ir.getBytes(UTF_8));
            } else {
                write(compile(streams, messages), streams);
            }
            return Messages.SUCCESS;
        });
    }

    private String inputName() {
        return input.equals(Streams.STANDARD) ? "<stdin>" : input;
    }

    private Result compile(Streams streams, Messages messages) throws CommandException {
        StepReport report = new StepReport(arguments, messages.errors());
        Spirula compiler = Spirula.of(report.isWanted() ? options.withStepListener(report) : options);
        Result result = compiler.compile(inputName(), streams.read(input));
        report.finish();
        if (!arguments.has(Flag.NO_WARNINGS)) {
            for (Diagnostic warning : result.warnings()) {
                messages.report(warning);
            }
        }
        return result;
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

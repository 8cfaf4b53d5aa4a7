package dev.spirula.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.Diagnostic;
import dev.spirula.Input;
import dev.spirula.Options;
import dev.spirula.Result;
import dev.spirula.Spirula;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One output, and what it is compiled from.
 *
 * @param input a file's name, or {@link Streams#STANDARD}; with {@code --link}, the first of the command line's files
 * @param output a file's name, or {@link Streams#STANDARD}
 * @param reflection where the JSON goes, if anywhere
 * @param arguments the command line, for the flags that ask for more than the module
 */
record Job(
        String input,
        String output,
        @Nullable String reflection,
        FileType fileType,
        Options options,
        Arguments arguments) {
    private static final int SPIRV_MAGIC = 0x07230203;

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
        return new Job(
                input,
                output,
                arguments.value(Flag.REFLECT),
                fileType,
                OptionFlags.read(arguments, dialect),
                arguments);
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
            } else if (arguments.has(Flag.LINK)) {
                List<Input> inputs = readAll(streams);
                compile(compiler -> compiler.link(inputs), streams, messages);
            } else {
                byte[] bytes = streams.read(input);
                if (reflection != null && isSpirv(bytes)) {
                    describe(bytes, reflection, streams);
                } else {
                    compile(compiler -> compiler.compile(nameOf(input), bytes), streams, messages);
                }
            }
            return Messages.SUCCESS;
        });
    }

    private static String nameOf(String input) {
        return input.equals(Streams.STANDARD) ? "<stdin>" : input;
    }

    /** The name counts too, so that a module whose first word is damaged is not taken for IR. */
    private boolean isSpirv(byte[] bytes) {
        int first = bytes.length < Integer.BYTES ? 0 : ByteBuffer.wrap(bytes).getInt();
        return first == SPIRV_MAGIC
                || first == Integer.reverseBytes(SPIRV_MAGIC)
                || (input.endsWith(".spv") && !arguments.has(Flag.OUTPUT));
    }

    private void describe(byte[] module, String json, Streams streams) throws CommandException {
        if (arguments.has(Flag.OUTPUT)) {
            throw new CommandException(
                    "'" + nameOf(input) + "' is SPIR-V already, so there is nothing for -o to write");
        } else if (json.equals(input) && !input.equals(Streams.STANDARD)) {
            throw new CommandException("the reflection would be written over the module '" + input + "'");
        }
        streams.write(
                json,
                ReflectionJson.write(Spirula.reflect(nameOf(input), module)).getBytes(UTF_8));
    }

    private void compile(Function<Spirula, Result> work, Streams streams, Messages messages) throws CommandException {
        if (fileType != FileType.NONE && output.equals(reflection)) {
            throw new CommandException("the module and its reflection would both be written to '" + output + "'");
        }
        StepReport report = new StepReport(arguments, messages.errors());
        Result result = work.apply(Spirula.of(report.isWanted() ? options.withStepListener(report) : options));
        report.finish();
        if (!arguments.has(Flag.NO_WARNINGS)) {
            for (Diagnostic warning : result.warnings()) {
                messages.report(warning);
            }
        }
        write(result, streams);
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

        if (reflection != null) {
            streams.write(reflection, ReflectionJson.write(result.reflection()).getBytes(UTF_8));
        }
    }
}

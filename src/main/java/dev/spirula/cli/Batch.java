package dev.spirula.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.Options;
import dev.spirula.concurrent.DeepStack;
import dev.spirula.concurrent.Workers;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Many inputs, compiled into one folder. Each thread takes the next file as soon as it has finished its last. */
record Batch(List<Job> jobs, int threads) {

    /** Checks the whole command line, and then makes the folder. */
    static Batch of(String folder, Arguments arguments, Dialect dialect, Streams streams) throws CommandException {
        checkFlags(arguments);
        int cores = Runtime.getRuntime().availableProcessors();
        // Whole files run best in parallel, so a file gets several threads only if cores are left over.
        Options options = OptionFlags.read(arguments, dialect)
                .withThreads(Math.max(1, cores / arguments.files().size()));
        FileType fileType = FileType.of(arguments, dialect);
        String reflections = arguments.value(Flag.REFLECT);
        List<Job> jobs = new ArrayList<>();
        for (String input : arguments.files()) {
            String name = stem(input) + (fileType == FileType.BINARY ? ".spv" : ".spvasm");
            String json = reflections == null ? null : new File(reflections, stem(input) + ".json").getPath();
            jobs.add(new Job(input, new File(folder, name).getPath(), json, fileType, options, arguments));
        }
        if (fileType != FileType.NONE) {
            checkDiffer(jobs, Job::output);
            streams.makeFolder(folder);
        }
        if (reflections != null) {
            checkDiffer(jobs, job -> Objects.requireNonNull(job.reflection()));
            streams.makeFolder(reflections);
        }
        return new Batch(jobs, cores);
    }

    private static void checkFlags(Arguments arguments) throws CommandException {
        String reflections = arguments.value(Flag.REFLECT);
        if (arguments.has(Flag.OUTPUT)) {
            throw new CommandException("-o names one file, so it cannot go with --output-dir");
        } else if ("".equals(reflections) || Streams.STANDARD.equals(reflections)) {
            throw new CommandException("with --output-dir, --reflect names a folder, which gets a file for each input");
        } else if (arguments.has(Flag.LINK)) {
            throw new CommandException("--link makes one module, so it cannot go with --output-dir");
        } else if (arguments.has(Flag.RUN_STEPS)) {
            throw new CommandException("--run-steps writes IR, so it cannot go with --output-dir");
        } else if (arguments.files().isEmpty() || arguments.files().contains(Streams.STANDARD)) {
            throw new CommandException("--output-dir needs input files, since it names each output after one");
        } else if ("".equals(arguments.value(Flag.OUTPUT_FOLDER))) {
            throw new CommandException("--output-dir needs a value");
        }
    }

    private static String stem(String input) {
        String name = new File(input).getName();
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }

    private static void checkDiffer(List<Job> jobs, Function<Job, String> output) throws CommandException {
        Map<String, Job> byOutput = new HashMap<>();
        for (Job job : jobs) {
            Job earlier = byOutput.put(output.apply(job), job);
            if (earlier != null) {
                throw new CommandException("'" + earlier.input() + "' and '" + job.input()
                        + "' would both be written to '" + output.apply(job) + "'");
            }
        }
    }

    /** Returns the highest exit status of the jobs. */
    int run(Streams streams, Messages messages) {
        BatchReport report = new BatchReport(jobs.size(), messages);
        return DeepStack.call(() -> {
            try (Workers workers = new Workers(threads)) {
                workers.forEachIndex(jobs.size(), index -> {
                    ByteArrayOutputStream text = new ByteArrayOutputStream();
                    Job job = jobs.get(index);
                    int status = job.run(streams, messages.to(new PrintStream(text, true, UTF_8)));
                    report.finish(index, status, headed(text.toString(UTF_8), job));
                });
            }
            return report.status();
        });
    }

    /** A diagnostic begins with its file's name. Anything else, such as the times of steps, needs a heading. */
    private static String headed(String text, Job job) {
        boolean isClear =
                text.isEmpty() || text.lines().findFirst().orElseThrow().contains(job.input());
        return isClear ? text : "; " + job.input() + "\n" + text;
    }
}

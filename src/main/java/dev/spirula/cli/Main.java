package dev.spirula.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.CompileException;
import dev.spirula.Options;
import dev.spirula.Result;
import dev.spirula.Spirula;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** The {@code spirula} command, on given standard streams. */
public final class Main {
    private static final int SUCCESS = 0;
    private static final int REFUSED = 1;

    /** {@code EX_SOFTWARE} of sysexits.h. */
    private static final int OUR_BUG = 70;

    /** The system property in which the launcher passes the name that it was started under. */
    private static final String NAME_PROPERTY = "spirula.name";

    private static final String HELP = """
            Usage: spirula [flags] [input.ll | input.bc | -]
            Compiles LLVM IR to SPIR-V. Flags take one dash or two.

              -o FILE                 the output, or - (default: input.s or input.o)
              -filetype=asm|obj|null  assembly, binary or none (default: obj for *.spv)
              -O0 ... -O3             -O0 translates all; others may drop and fold (-O2)
              -mtriple=TRIPLE         overrides the module's triple
              -march=ARCH             overrides its architecture: spirv32, spirv64 or spirv
              --spirv-ext=LIST        permits extensions: +SPV_NAME, -SPV_NAME, all, khr
              --avoid-spirv-capabilities=LIST
                                      prefers other capabilities where there is a choice
              --spv-emit-nonsemantic-debug-info
                                      keeps types, scopes and variables, not just lines
              --spv-allow-unknown-intrinsics[=PREFIXES]
                                       imports unknown intrinsics as functions
              --print-after=STEP      prints the IR after a step
              --time-passes           prints the steps, and the time of each
              -h, --help, --version

            Examples:
              spirula kernel.bc -o kernel.spv
              spirula -mtriple=spirv64v1.2 --spirv-ext=khr kernel.ll -o -
              clang --target=spirv64 -O2 -emit-llvm -c blur.cl -o - | spirula -o blur.spv
            """;

    private static final String LLVM_SPIRV_HELP = """
            Usage: llvm-spirv [flags] [input.bc | input.ll | -]
            Spirula, compiling LLVM IR to SPIR-V. It also takes the flags of spirula.

              -o FILE                 the output, or - (default: input.spv)
              --spirv-tools-dis       writes assembly
              --spirv-ext=LIST        in order: +SPV_NAME, -SPV_NAME, +all, -all
              --spirv-max-version=1.N caps the version, which is the lowest that suffices
              --spirv-fp-contract=on|off|fast
                                      whether drivers may fuse: as marked, never, always
              --spirv-debug-info-version=FORMAT
                                      any gives NonSemantic.Shader.DebugInfo.100
              --preserve-ocl-kernel-arg-type-metadata-through-string
                                      keeps the source types of kernels' arguments
              --spirv-preserve-auxdata
                                      has no effect, and warns of that
            """;

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream errors;

    public Main(InputStream in, OutputStream out, PrintStream errors) {
        this.in = in;
        this.out = out;
        this.errors = errors;
    }

    public static void main(String[] arguments) {
        // System.out would hide a full disk or a closed pipe.
        Main command = new Main(System.in, new FileOutputStream(FileDescriptor.out), System.err);
        int status = command.run(Dialect.ofCommand(System.getProperty(NAME_PROPERTY, "")), List.of(arguments));
        // Returning is quicker than System.exit, which first sets up a logger.
        if (status != SUCCESS) {
            System.exit(status);
        }
    }

    /** Runs a command line, and returns its exit status. */
    public int run(List<String> commandLine) {
        return run(Dialect.LLC, commandLine);
    }

    /** Runs a command line with the defaults of the given tool, and returns its exit status. */
    public int run(Dialect dialect, List<String> commandLine) {
        try {
            execute(Arguments.parse(commandLine), dialect);
            return SUCCESS;
        } catch (CompileException e) {
            errors.println(e.getMessage());
            return REFUSED;
        } catch (CommandException e) {
            errors.println("spirula: error: " + e.getMessage());
            return REFUSED;
        } catch (OutOfMemoryError e) {
            errors.println("spirula: error: out of memory; allow more with, for example, SPIRULA_JAVA_OPTIONS=-Xmx8g");
            return REFUSED;
        } catch (StackOverflowError e) {
            return reportBug("ran out of stack on deeply nested input", e);
        } catch (RuntimeException | Error e) {
            return reportBug(e.toString(), e);
        }
    }

    private void execute(Arguments arguments, Dialect dialect) throws CommandException {
        if (arguments.has(Flag.HELP) || arguments.has(Flag.SHORT_HELP)) {
            write(Job.STANDARD_STREAM, (dialect == Dialect.LLC ? HELP : LLVM_SPIRV_HELP).getBytes(UTF_8));
        } else if (arguments.has(Flag.VERSION)) {
            write(Job.STANDARD_STREAM, ("spirula " + Spirula.version() + "\n").getBytes(UTF_8));
        } else {
            compile(Job.of(arguments, dialect), new StepReport(arguments, errors));
            if (arguments.has(Flag.AUXILIARY_DATA)) {
                // HIP always passes this flag, and what it would add is non-semantic, so a refusal would help nobody.
                errors.println("spirula: warning: --spirv-preserve-auxdata has no effect; the module is without"
                        + " NonSemantic.AuxData");
            }
        }
    }

    private void compile(Job job, StepReport report) throws CommandException {
        Options options = report.isWanted() ? job.options().withStepListener(report) : job.options();
        String name = job.input().equals(Job.STANDARD_STREAM) ? "<stdin>" : job.input();
        Result result = Spirula.of(options).compile(name, read(job.input()));
        report.finish();
        switch (job.fileType()) {
            case ASSEMBLY -> write(job.output(), result.assembly().getBytes(UTF_8));
            case BINARY -> write(job.output(), result.binary());
            case NONE -> {}
        }
    }

    private byte[] read(String input) throws CommandException {
        try {
            return input.equals(Job.STANDARD_STREAM) ? in.readAllBytes() : Files.readAllBytes(path(input));
        } catch (IOException e) {
            throw new CommandException("read '" + input + "'", e);
        }
    }

    private void write(String output, byte[] contents) throws CommandException {
        try {
            if (output.equals(Job.STANDARD_STREAM)) {
                out.write(contents);
            } else {
                OutputFile.write(path(output), contents);
            }
        } catch (IOException e) {
            throw new CommandException("write '" + output + "'", e);
        }
    }

    private static Path path(String name) throws IOException {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new IOException(e.getReason(), e);
        }
    }

    private int reportBug(String summary, Throwable fault) {
        errors.println("spirula: internal error: " + summary);
        errors.println("This is a bug in Spirula, not in your input. Please report it, with the input and this trace:");
        fault.printStackTrace(errors);
        return OUR_BUG;
    }
}

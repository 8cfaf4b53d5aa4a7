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

    private static final String HELP = """
            Usage: spirula [flags] [input.ll | input.bc | - | @file-of-arguments]
            Compiles LLVM IR to SPIR-V. docs/command-line.md has every flag.

              -o FILE                 the output, or - (default: input.s or input.o)
              --output-dir DIR        compiles any number of inputs into DIR, on all cores
              -filetype=asm|obj|null  assembly, binary or none (default: obj for *.spv)
              --named-ids             writes ids in assembly as %name, not %12
              --reflect FILE          describes entry points, bindings and needs in JSON
              -O0 ... -O3             -O0 translates all; others may drop and fold (-O2)
              -mtriple=TRIPLE         overrides the module's triple
              -march=ARCH             overrides its architecture: spirv32, spirv64 or spirv
              --spirv-ext=LIST        permits extensions: +SPV_NAME, -SPV_NAME, all, khr
              --spv-emit-nonsemantic-debug-info
                                      keeps types, scopes and variables, not just lines
              --print-after=STEP      prints the IR after a step, or after all
              --time-passes           prints the steps, and the time of each
              --avoid-spirv-capabilities=LIST, --spv-allow-unknown-intrinsics[=PREFIXES]
              --no-warn, -h, --help, --version

            Examples:
              spirula kernel.bc -o kernel.spv --reflect kernel.json
              spirula -filetype=obj --spirv-ext=khr --output-dir out *.bc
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
              --spirv-allow-unknown-intrinsics[=PREFIXES]
                                      imports unknown intrinsics as functions
              --spirv-preserve-auxdata, --spirv-emit-op-names
                                      have no effect, and warn of that
            """;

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
            return print(dialect == Dialect.LLC ? HELP : LLVM_SPIRV_HELP);
        } else if (arguments.has(Flag.VERSION)) {
            return print("spirula " + Spirula.version() + "\n");
        }
        if (arguments.has(Flag.AUXILIARY_DATA) && !arguments.has(Flag.NO_WARNINGS)) {
            // HIP always passes this flag, and what it would add is non-semantic, so a refusal would help nobody.
            messages.warn("--spirv-preserve-auxdata has no effect; the module is without NonSemantic.AuxData");
        }
        if (arguments.has(Flag.INSTRUCTION_NAMES) && !arguments.has(Flag.NO_WARNINGS)) {
            messages.warn("--spirv-emit-op-names has no effect; only globals, parameters and types are named");
        }
        String folder = arguments.value(Flag.OUTPUT_FOLDER);
        return folder == null
                ? Job.of(arguments, dialect).run(streams, messages)
                : Batch.of(folder, arguments, dialect).run(streams, messages);
    }

    private int print(String text) throws CommandException {
        streams.write(Streams.STANDARD, text.getBytes(UTF_8));
        return Messages.SUCCESS;
    }
}

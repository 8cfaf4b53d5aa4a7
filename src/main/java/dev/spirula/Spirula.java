package dev.spirula;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.concurrent.DeepStack;
import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Location;
import dev.spirula.link.Program;
import dev.spirula.read.IrSource;
import dev.spirula.reflect.Reflection;
import dev.spirula.reflect.scan.ModuleScan;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A compiler from LLVM IR, as text or bitcode, to SPIR-V.
 *
 * {@snippet :
 * Spirula compiler = Spirula.of(Options.defaults().withTriple("spirv64v1.2"));
 * Result result = compiler.compile(Path.of("filters.bc"));
 * Files.write(Path.of("filters.spv"), result.binary());
 * }
 *
 * <p>A compiler holds nothing but its options, so any number of threads may share one, and there is nothing to close.
 * It never prints and never exits. The same input and options always give the same words.
 *
 * <p>A compilation works on threads of its own, which end with it, so the caller's stack need not be deep. If the
 * caller is interrupted, the compilation stops at its next function or step and throws {@link
 * java.util.concurrent.CancellationException}; the interrupt status stays set.
 */
public final class Spirula {
    /** A smaller input has too little work to be worth more threads. */
    private static final int PARALLEL_BYTES = 32 << 10;

    /** A holder, so that only a run that asks reads the resource. */
    private static final class Release {
        static final String VERSION = read();

        private static String read() {
            try (InputStream resource = Objects.requireNonNull(Spirula.class.getResourceAsStream("version.txt"))) {
                return new String(resource.readAllBytes(), UTF_8).strip();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final Options options;

    private Spirula(Options options) {
        this.options = Objects.requireNonNull(options);
    }

    /** {@return a compiler with the {@linkplain Options#defaults default options}} */
    public static Spirula of() {
        return of(Options.defaults());
    }

    /**
     * {@return a compiler with the given options}
     *
     * @param options how to compile
     */
    public static Spirula of(Options options) {
        return new Spirula(options);
    }

    /** {@return the version of this release, such as {@code 1.2.0}} */
    public static String version() {
        return Release.VERSION;
    }

    /**
     * Describes a {@code .spv} file, as {@link #reflect(String, byte[])} does.
     *
     * @param file a binary module
     * @return its entry points, resources and requirements
     * @throws CompileException if the file is not SPIR-V, or is damaged
     * @throws IOException if it cannot be read
     */
    public static Reflection reflect(Path file) throws IOException {
        return reflect(file.toString(), Files.readAllBytes(file));
    }

    /**
     * Describes a module that any compiler has made. It is not validated: only what the description rests on is checked.
     *
     * @param name what diagnostics call the module
     * @param spirv a binary module, in either byte order
     * @return its entry points, resources and requirements
     * @throws CompileException if the bytes are not SPIR-V, or are damaged
     */
    public static Reflection reflect(String name, byte[] spirv) {
        try {
            return ModuleScan.read(spirv);
        } catch (InputException e) {
            String context = e.position() == InputException.NO_POSITION ? "" : "at byte " + e.position();
            Location place = new Location(name, 0, 0, context, "");
            throw new CompileException(
                    List.of(new Diagnostic(
                            Diagnostic.Severity.ERROR, String.valueOf(e.getMessage()), place, List.of())),
                    e);
        }
    }

    /**
     * Compiles a file.
     *
     * @param file text or bitcode, whatever its name
     * @return the module
     * @throws CompileException if the file is malformed, or SPIR-V cannot express it
     * @throws IOException if it cannot be read
     */
    public Result compile(Path file) throws IOException {
        return compile(file.toString(), Files.readAllBytes(file));
    }

    /**
     * Compiles text.
     *
     * @param name what diagnostics call the input
     * @param ir a module in LLVM's text format
     * @return the module
     * @throws CompileException if the input is malformed, or SPIR-V cannot express it
     */
    public Result compile(String name, String ir) {
        return compile(name, ir.getBytes(UTF_8));
    }

    /**
     * Compiles the remaining bytes of a buffer, whose position stays as it is.
     *
     * @param name what diagnostics call the input
     * @param ir text or bitcode
     * @return the module
     * @throws CompileException if the input is malformed, or SPIR-V cannot express it
     */
    public Result compile(String name, ByteBuffer ir) {
        byte[] bytes = new byte[ir.remaining()];
        ir.get(ir.position(), bytes);
        return compile(name, bytes);
    }

    /**
     * Compiles an array of bytes.
     *
     * @param name what diagnostics call the input
     * @param ir text or bitcode, which must not change during the call
     * @return the module
     * @throws CompileException if the input is malformed, or SPIR-V cannot express it
     */
    public Result compile(String name, byte[] ir) {
        return onOwnThreads(name, ir, Compilation::run);
    }

    /**
     * Compiles several inputs into one module, as {@code --link} does. If they have an entry point, they are a whole
     * program: only what the entry points reach is kept, and a symbol that nothing defines is an error.
     *
     * @param inputs at least one. Where several have a weak definition of a name, the first counts
     * @return the module
     * @throws CompileException if an input is malformed, two of them clash, or SPIR-V cannot express the program
     */
    public Result link(List<Input> inputs) {
        if (inputs.isEmpty()) {
            throw new IllegalArgumentException("there must be an input to link");
        }
        long size = 0;
        for (Input input : inputs) {
            size += input.bytes().length;
        }
        return onOwnThreads(size, () -> programOf(inputs), Compilation::run);
    }

    /**
     * Runs some of the compiler's steps alone, as {@code --run-steps} does. This is for those who work on Spirula: the steps
     * and their names may change from one release to the next.
     *
     * @param name what diagnostics call the input
     * @param ir text or bitcode, which must not change during the call
     * @param steps their names, in the order in which to run them
     * @return the module that they leave, in LLVM's text format
     * @throws CompileException if a step is unknown, or refuses the input
     */
    public String runSteps(String name, byte[] ir, List<String> steps) {
        return onOwnThreads(name, ir, compilation -> compilation.runSteps(steps));
    }

    private <T> T onOwnThreads(String name, byte[] ir, Function<Compilation, T> work) {
        Input input = Input.of(name, ir);
        return onOwnThreads(
                ir.length,
                () -> options.entryPoints().isEmpty() ? Sources.open(name, ir) : programOf(List.of(input)),
                work);
    }

    private <T> T onOwnThreads(long inputBytes, Supplier<IrSource> source, Function<Compilation, T> work) {
        return DeepStack.call(() -> {
            try (Workers workers = new Workers(inputBytes < PARALLEL_BYTES ? 1 : options.threads())) {
                return work.apply(new Compilation(source.get(), options, workers));
            }
        });
    }

    private IrSource programOf(List<Input> inputs) {
        List<Program.Part> parts = new ArrayList<>();
        for (Input input : inputs) {
            parts.addAll(Sources.parts(input));
        }
        return new Program(inputs.getFirst().name(), parts, options.entryPoints(), options.target());
    }
}

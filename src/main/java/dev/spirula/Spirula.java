package dev.spirula;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.concurrent.DeepStack;
import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Location;
import dev.spirula.lower.debug.SourcePlace;
import dev.spirula.read.IrSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A compiler from LLVM IR, as text or bitcode, to SPIR-V. It holds nothing but its options, so any number of threads
 * may share one. It never prints and never exits.
 */
public final class Spirula {
    /** A smaller input has too little work to be worth more threads. */
    private static final int PARALLEL_BYTES = 128 << 10;

    private final Options options;

    private Spirula(Options options) {
        this.options = Objects.requireNonNull(options);
    }

    /** Returns a compiler with the {@linkplain Options#defaults default options}. */
    public static Spirula of() {
        return of(Options.defaults());
    }

    /** Returns a compiler with the given options. */
    public static Spirula of(Options options) {
        return new Spirula(options);
    }

    /** Returns the version of this release, such as {@code 1.2.0}. */
    public static String version() {
        try (InputStream resource = Objects.requireNonNull(Spirula.class.getResourceAsStream("version.txt"))) {
            return new String(resource.readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Compiles a file.
     *
     * @throws CompileException if the file is malformed, or SPIR-V cannot express it
     * @throws IOException if it cannot be read
     */
    public Result compile(Path file) throws IOException {
        return compile(file.toString(), Files.readAllBytes(file));
    }

    /**
     * Compiles IR in memory.
     *
     * @param name what diagnostics call the input
     * @param ir text or bitcode, which must not change during the call
     * @throws CompileException if the input is malformed, or SPIR-V cannot express it
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public Result compile(String name, byte[] ir) {
        return DeepStack.call(() -> compile(Sources.open(name, ir), workersFor(ir)));
    }

    private static Workers workersFor(byte[] ir) {
        return ir.length < PARALLEL_BYTES
                ? Workers.SERIAL
                : new Workers(Runtime.getRuntime().availableProcessors());
    }

    private Result compile(IrSource source, Workers workers) {
        try {
            return new Result(Pipeline.run(source, options, workers));
        } catch (InputException e) {
            Location at = source.locate(e.position());
            String message = String.valueOf(e.getMessage());
            List<Diagnostic.Origin> origins = originsOf(e.position(), source, workers);
            throw new CompileException(
                    new Diagnostic(message, at.file(), at.line(), at.column(), at.context(), at.excerpt(), origins), e);
        }
    }

    /** Reads the input again, since the module that was refused is partly transformed. */
    private List<Diagnostic.Origin> originsOf(int position, IrSource source, Workers workers) {
        List<Diagnostic.Origin> origins = new ArrayList<>();
        try {
            for (SourcePlace place : SourcePlace.at(source.read(options.target(), workers), position)) {
                origins.add(new Diagnostic.Origin(place.file(), place.line(), place.column()));
            }
            return origins;
        } catch (InputException e) {
            // The fault is one of reading, or the debug information has one of its own.
            return List.of();
        }
    }
}

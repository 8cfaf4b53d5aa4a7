package dev.spirula.bench;

import dev.spirula.OptimizationLevel;
import dev.spirula.Options;
import dev.spirula.Result;
import dev.spirula.Spirula;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One compilation through the API, from bytes in memory, in a JVM with its default options. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 5, time = 4)
@Measurement(iterations = 5, time = 3)
public class WarmCompilation {
    private final Spirula compiler =
            Spirula.of(Options.defaults().withTriple("spirv64").withOptimizationLevel(OptimizationLevel.O0));

    @Param("examples/filters.bc")
    public String input = "";

    private byte[] ir = {};

    @Setup
    public void read() throws IOException {
        ir = Files.readAllBytes(Path.of(input));
    }

    @Benchmark
    public Result compile() {
        return compiler.compile(input, ir);
    }
}

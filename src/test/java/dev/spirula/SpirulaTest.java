package dev.spirula;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.spirula.concurrent.Workers;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class SpirulaTest {
    private static final byte[] EMPTY_MODULE = "target triple = \"spirv64\"".getBytes(UTF_8);

    @Test
    void aModuleThatNothingCouldUseGetsAWarning() {
        Result result = Spirula.of(Options.defaults().withTriple("spirv64"))
                .compile("plain.ll", "define hidden void @blur() { ret void }");
        assertThat(result.warnings()).singleElement().asString().contains("plain.ll:1:1", "Options.withEntryPoints");
    }

    @Test
    void theBinaryAndTheAssemblyAreOneModule() {
        Result result = Spirula.of(Options.defaults().withTriple("spirv32")).compile("empty.ll", EMPTY_MODULE);
        Tools.spirvVal(result.binary());
        assertThat(result.assembly()).contains("OpMemoryModel Physical32 OpenCL");
        assertThat(Tools.spirvDis(Tools.spirvAs(result.assembly()), "--no-header"))
                .isEqualTo(Tools.spirvDis(result.binary(), "--no-header"));
    }

    @Test
    void aRefusalHasItsPlace() {
        byte[] ir = "target triple = \"spirv64\"\n@g = global i32 nonsense\n".getBytes(UTF_8);
        assertThatExceptionOfType(CompileException.class)
                .isThrownBy(() -> Spirula.of().compile("bad.ll", ir))
                .satisfies(refusal -> assertThat(refusal.diagnostics())
                        .singleElement()
                        .extracting(Diagnostic::file, Diagnostic::line, Diagnostic::column, Diagnostic::excerpt)
                        .containsExactly("bad.ll", 2, 17, "@g = global i32 nonsense"));
    }

    @Test
    void everyFormOfInputGivesEveryFormOfOutput() throws IOException {
        Path file = Path.of("examples/filters.ll");
        Result result = Spirula.of().compile(file);
        assertThat(Tools.words(result.binary())).isEqualTo(result.words());
        assertThat(result.buffer().isDirect()).isTrue();
        assertThat(result.buffer().asIntBuffer()).isEqualTo(IntBuffer.wrap(result.words()));
        assertThat(result.warnings()).isEmpty();

        assertThat(Spirula.of().compile("text", Files.readString(file)).words()).isEqualTo(result.words());
        byte[] bytes = Files.readAllBytes(file);
        ByteBuffer buffer = ByteBuffer.allocateDirect(bytes.length + 2)
                .put(1, bytes)
                .position(1)
                .limit(bytes.length + 1);
        assertThat(Spirula.of().compile("buffer", buffer.asReadOnlyBuffer()).words())
                .isEqualTo(result.words());
        Spirula.of().compile("buffer", buffer);
        assertThat(buffer.position()).isOne();

        result.words()[0] = 0;
        result.buffer().putInt(0);
        Tools.spirvVal(result.binary());
    }

    @Test
    void namesInAssemblyAreDistinctAndChangeNoInstruction() throws IOException {
        Result result = Spirula.of().compile("names.ll", Files.readString(Path.of("examples/filters.ll")) + """
                @"1" = addrspace(1) global i64 4294967297
                @"a b" = addrspace(1) global i64 1
                @"a\\0Ab" = addrspace(1) global i8 1
                @"é" = addrspace(1) global i8 2
                @i32 = addrspace(1) global i32 7
                """);
        assertThat(result.assemblyWithNames())
                .contains("%blur = OpFunction %void", "%a_b = OpVariable", "%i64_1 = ", "%_1 = ");
        assertThat(Tools.spirvAs(result.assemblyWithNames()))
                .isEqualTo(Tools.spirvAs(result.assembly().replace("%", "%n")));
    }

    @Test
    void aDroppedHintIsReportedOnceAtItsFirstPlace() {
        String loop = """
                define void @%s(i1 %%again) {
                  br label %%loop
                loop:
                  br %s, !llvm.loop !0
                done:
                  ret void
                }
                """;
        String ir =
                "target triple = \"spirv64v1.2\"\n" + loop.formatted("counted", "i1 %again, label %loop, label %done")
                        + loop.formatted("endless", "label %loop")
                        + "!0 = distinct !{!0, !1}\n!1 = !{!\"llvm.loop.unroll.count\", i32 4}\n";
        Result result = Spirula.of().compile("loops.ll", ir);
        Tools.spirvVal(result.binary());
        assertThat(result.warnings()).extracting(Diagnostic::severity).containsOnly(Diagnostic.Severity.WARNING);
        assertThat(result.warnings())
                .satisfiesExactly(
                        first -> assertThat(first.toString())
                                .startsWith("loops.ll:5:3: warning: the unroll count")
                                .contains("the first of 2"),
                        second -> assertThat(second.toString())
                                .startsWith("loops.ll:12:3: warning: this loop's hints are dropped"));
    }

    @Test
    void threadsShareOneCompiler() throws IOException {
        Spirula compiler = Spirula.of();
        byte[] ir = Files.readAllBytes(Path.of("examples/particles.bc"));
        int[] expected = compiler.compile("first", ir).words();
        try (Workers workers = new Workers(8)) {
            workers.forEachIndex(
                    32, i -> assertThat(compiler.compile("again", ir).words()).isEqualTo(expected));
        }
    }

    @Test
    void thousandsOfCompilationsLeaveNoThreadAndNoInputBehind() {
        List<WeakReference<Object>> leftovers = Collections.synchronizedList(new ArrayList<>());
        Spirula compiler = Spirula.of(Options.defaults().withStepListener((step, elapsed, ir) -> {
            if (step.equals("link")) {
                leftovers.add(new WeakReference<>(Thread.currentThread()));
                leftovers.add(new WeakReference<>(ir));
            }
        }));
        List<Result> results = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            byte[] ir = ("target triple = \"spirv64\" define void @f" + i + "() { ret void }").getBytes(UTF_8);
            leftovers.add(new WeakReference<>(ir));
            results.add(compiler.compile("a.ll", ir));
        }
        // The last thread may still be on its way out.
        try {
            for (int attempt = 0; attempt < 100 && !leftovers.isEmpty(); attempt++) {
                System.gc();
                leftovers.removeIf(leftover -> leftover.refersTo(null));
            }
            assertThat(leftovers).isEmpty();
        } finally {
            Reference.reachabilityFence(List.of(compiler, results));
        }
    }

    @Test
    void anInterruptReachesTheCompilationAndStaysWithTheCaller() {
        Thread caller = Thread.currentThread();
        Spirula compiler = Spirula.of(Options.defaults().withStepListener((step, elapsed, ir) -> {
            caller.interrupt();
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
        }));
        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> compiler.compile("a.ll", EMPTY_MODULE));
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void resourcesThatTheFrontEndDroppedGetAWarning() throws IOException {
        Spirula compiler = Spirula.of(Options.defaults().withImplicitBindings("declared"));
        Path cases = Path.of("src/test/resources/cases/shader/resources");
        assertThat(compiler.compile(cases.resolve("declared-order.ll")).warnings())
                .isEmpty();
        assertThat(compiler.compile(cases.resolve("declared-order-with-gaps.ll"))
                        .warnings())
                .singleElement()
                .asString()
                .contains("dropped unused resources");
    }
}

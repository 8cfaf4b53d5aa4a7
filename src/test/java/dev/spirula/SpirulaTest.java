package dev.spirula;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.spirula.testing.Tools;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class SpirulaTest {
    private static final byte[] EMPTY_MODULE = "target triple = \"spirv64\"".getBytes(UTF_8);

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
}

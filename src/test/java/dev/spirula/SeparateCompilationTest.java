package dev.spirula;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.KernelArgument;
import dev.spirula.testing.OpenClDevice;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import dev.spirula.testing.WorkSize;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Modules that are compiled apart, for spirv-link to join. */
class SeparateCompilationTest {
    private static final String TRIPLE = "target triple = \"spirv64\"\n";

    @Test
    void anImportHasTheTypeOfItsExport(@TempDir Path folder) throws IOException {
        Path library = Files.write(folder.resolve("library.spv"), compile("""
                define spir_func void @fill(ptr addrspace(1) %to, i32 %value) {
                  %lanes = insertelement <2 x i32> <i32 1, i32 0>, i32 %value, i32 1
                  store <2 x i32> %lanes, ptr addrspace(1) %to
                  ret void
                }
                """).binary());
        Path kernel = Files.write(folder.resolve("kernel.spv"), compile("""
                declare spir_func void @fill(ptr addrspace(1), i32)
                define spir_kernel void @test(ptr addrspace(1) %out) {
                  call spir_func void @fill(ptr addrspace(1) %out, i32 7)
                  ret void
                }
                """).binary());

        ProcessResult linked =
                Tools.run("spirv-link", new byte[0], List.of(library.toString(), kernel.toString(), "-o", "-"));

        assertThat(linked.status()).withFailMessage(linked::errors).isZero();
        byte[] out = Tools.bytes(0, 0);
        OpenClDevice.shared().run(linked.output(), "test", WorkSize.of(1), new KernelArgument.Buffer(out));
        assertThat(Tools.words(out)).containsExactly(1, 7);
    }

    @Test
    void anExportThatMayTrapGetsAWarning() {
        Result library = compile("""
                define spir_func void @fail() {
                  call void @llvm.trap()
                  unreachable
                }
                """);
        assertThat(library.warnings()).singleElement().asString().contains("a caller in another module");
    }

    private static Result compile(String text) {
        return Spirula.of().compile("part.ll", TRIPLE + text);
    }
}

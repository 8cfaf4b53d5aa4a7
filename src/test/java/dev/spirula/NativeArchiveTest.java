package dev.spirula;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.cli.ReflectionJson;
import dev.spirula.testing.Command;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the native archive as a user would: unpacked elsewhere, and with no Java to be found. */
@Tag("native")
class NativeArchiveTest {
    private static final Path INPUT = Path.of("examples/particles.bc");

    @TempDir
    private static Path folder;

    @BeforeAll
    static void unpack() {
        String name = "spirula-" + Spirula.version() + "-linux-x86_64";
        succeed("tar -xzf \"$NATIVE/%s.tar.gz\" && mv %s unpacked".formatted(name, name));
    }

    @Test
    void needsOnlyGlibc() {
        String needed = succeed("readelf -d unpacked/bin/spirula unpacked/lib/libspirula.so | grep NEEDED")
                .text();
        assertThat(needed.lines()).hasSize(2).allMatch(line -> line.endsWith("[libc.so.6]"));
    }

    @Test
    void exportsJustWhatTheHeaderDeclares() {
        String exported = succeed("nm -D --defined-only --format=just-symbols unpacked/lib/libspirula.so")
                .text();
        String declared = succeed("grep -o 'spirula_[a-z_]*(' unpacked/include/spirula.h | tr -d '('")
                .text();
        assertThat(exported.lines())
                .containsExactlyInAnyOrderElementsOf(declared.lines().toList());
    }

    /** For OpenCL C, clang 22 has a back end of its own. */
    @Test
    void servesAsClangsTranslatorAndAsLlc() throws IOException {
        succeed("""
                echo '__attribute__((global)) void one(int *p) { *p = 1; }' >one.hip
                env -i PATH="$PWD/unpacked/bin" "$TOOLS/bin/clang-22" --no-default-config --offload=spirv64 -nogpulib \\
                  -nogpuinc --offload-device-only --no-offload-new-driver --no-gpu-bundle-output -v -c one.hip \\
                  -o clang.spv 2>clang.log || { cat clang.log; false; }
                grep -q unpacked/bin/llvm-spirv clang.log
                env -i unpacked/bin/llc -filetype=obj unpacked/examples/particles.bc -o llc.spv
                """);
        Tools.spirvVal(Files.readAllBytes(folder.resolve("clang.spv")));
        assertIsTheModule("llc.spv");
    }

    @Test
    void linksIntoTheCExampleByPkgConfig() throws IOException {
        ProcessResult result = succeed("""
                flags=$(PKG_CONFIG_PATH=unpacked/lib/pkgconfig "$TOOLS/bin/pkg-config" --cflags --libs spirula)
                gcc unpacked/examples/c/compile.c $flags -o compile
                env -i LD_LIBRARY_PATH=unpacked/lib ./compile unpacked/examples/particles.bc c.spv
                """);
        assertIsTheModule("c.spv");
        assertThat(result.text())
                .isEqualTo(ReflectionJson.write(Spirula.of().compile(INPUT).reflection()));
    }

    @Test
    void linksIntoTheCExampleByCMake() throws IOException {
        succeed("""
                "$TOOLS/bin/cmake" -S unpacked/examples/c -B build -DCMAKE_PREFIX_PATH="$PWD/unpacked" \\
                  -DCMAKE_MAKE_PROGRAM="$TOOLS/bin/make"
                "$TOOLS/bin/cmake" --build build
                env -i build/compile unpacked/examples/particles.bc cmake.spv
                """);
        assertIsTheModule("cmake.spv");
    }

    @Test
    void servesThePythonExample() throws IOException {
        String python =
                "env -i LD_LIBRARY_PATH=unpacked/lib \"$TOOLS/bin/python3\" unpacked/examples/python/compile.py ";
        assertThat(succeed(python + "unpacked/examples/particles.bc python.spv").text())
                .isEqualTo("compute "
                        + Spirula.of()
                                .compile(INPUT)
                                .reflection()
                                .entryPoints()
                                .getFirst()
                                .name() + "\n");
        assertIsTheModule("python.spv");
        assertThat(succeed("! " + python + "unpacked/LICENSE none.spv").errors())
                .matches("(?s)unpacked/LICENSE:\\d+:\\d+: error: .*\\^\n");
    }

    /** The program says what failed, and otherwise nothing may reach its streams. */
    @Test
    void keepsThePromisesOfTheHeader() {
        ProcessResult result = succeed("""
                gcc -D_GNU_SOURCE "$CHECKOUT/src/test/c/api.c" -Iunpacked/include -Lunpacked/lib -lspirula -o api
                env -i LD_LIBRARY_PATH=unpacked/lib ./api unpacked/examples/filters.bc %s
                """.formatted(Spirula.version()));
        assertThat(result.text() + result.errors()).isEmpty();
    }

    private static void assertIsTheModule(String file) throws IOException {
        assertThat(folder.resolve(file))
                .hasBinaryContent(Spirula.of().compile(INPUT).binary());
    }

    private static ProcessResult succeed(String script) {
        ProcessBuilder shell = new ProcessBuilder("sh", "-ec", script).directory(folder.toFile());
        shell.environment().remove("LD_PRELOAD");
        shell.environment().put("CHECKOUT", Path.of("").toAbsolutePath().toString());
        shell.environment().put("NATIVE", Command.nativeFolder().toString());
        shell.environment().put("TOOLS", Tools.file(".").toString());
        ProcessResult result = ProcessResult.run(shell, new byte[0]);
        assertThat(result.status())
                .withFailMessage(() -> result.text() + result.errors())
                .isZero();
        return result;
    }
}

package dev.spirula;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.Dispatch;
import dev.spirula.testing.KernelArgument;
import dev.spirula.testing.OpenClDevice;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.ShaderBuffer;
import dev.spirula.testing.Tools;
import dev.spirula.testing.VulkanDevice;
import dev.spirula.testing.WorkSize;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Does what a new user would: runs {@code mvn install} on a copy of the sources, with the machine's default Java and
 * without the test tools, then uses the archive and the library from elsewhere.
 */
class InstallationTest {
    private static final String NAME = "spirula-" + Spirula.version();

    @TempDir
    private static Path folder;

    @BeforeAll
    static void install() throws IOException {
        makeRepository();
        succeed("""
                mkdir sources "ünpacked here" work
                (cd "$CHECKOUT" && cp -R pom.xml .mvn CHANGELOG.md LICENSE bin docs examples scripts src "$OLDPWD/sources")
                # Maven runs on the default Java, and must find this JDK among any others.
                env -u JAVA_HOME JAVA_TESTED_HOME="$JAVA_HOME" mvn --batch-mode --quiet --file sources "$REPOSITORY" \\
                  -Dtoolchain.jdk.runtime.version="%s" -Dmaven.javadoc.failOnWarnings install
                tar -xzf "sources/target/$NAME.tar.gz" -C "ünpacked here"
                chmod -R a-w "ünpacked here/$NAME"
                ln -s "ünpacked here/$NAME" installed
                ln -s ../installed/bin/spirula work/spirula
                """.formatted(Runtime.version()));
    }

    @AfterAll
    static void unlink() {
        succeed("chmod -R u+w . && find . -type l -delete");
    }

    /** Makes a local repository that shares all with the user's but Spirula, which must not be installed there. */
    private static void makeRepository() throws IOException {
        Path own = Files.createDirectory(folder.resolve("repository"));
        Path users =
                Path.of(System.getProperty("localRepository", System.getProperty("user.home") + "/.m2/repository"));
        try (Stream<Path> groups = Files.list(users)) {
            for (Path group : groups.filter(path -> !path.endsWith("dev")).toList()) {
                Files.createSymbolicLink(own.resolve(group.getFileName()), group);
            }
        }
    }

    @Test
    void theArchiveHasOneFolderAndNothingOfItsBuilder() {
        assertThat(succeed("tar -tzf sources/target/$NAME.tar.gz").text().lines())
                .allMatch(entry -> entry.startsWith(NAME + "/"))
                .contains(NAME + "/bin/spirula", NAME + "/bin/spirula.cmd", NAME + "/LICENSE");
        assertThat(succeed("TZ=UTC tar --numeric-owner -tvzf sources/target/$NAME.tar.gz")
                        .text()
                        .lines())
                .allMatch(entry -> entry.matches("\\S+ 0/0 +\\d+ 2026-01-01 00:00 .*"));
    }

    @Test
    void theJarIsTheSameWhereverItIsBuilt() {
        succeed("""
                "$CHECKOUT/bin/spirula" --version
                cmp "$CHECKOUT/target/launcher/spirula.jar" installed/lib/spirula.jar
                """);
    }

    @Test
    void theCommandRunsFromAnywhereAndKeepsItsCacheElsewhere() throws IOException {
        ProcessResult result = succeed("""
                cd work
                cp ../installed/examples/filters.bc é.bc
                LC_ALL=C ./spirula é.bc -o é.spv
                SPIRULA_JAVA_OPTIONS=-Xlog:class+load:file=classes.log ./spirula é.bc -o again.spv
                cmp é.spv again.spv
                find ../installed/ -newer é.bc
                """);
        assertThat(result.text() + result.errors()).isEmpty();
        assertThat(folder.resolve("work/again.spv"))
                .hasBinaryContent(
                        Spirula.of().compile(Path.of("examples/filters.bc")).binary());
        assertThat(folder.resolve("work/classes.log"))
                .content()
                .contains("dev.spirula.pipeline.Pipeline source: "
                        + (Runtime.version().feature() >= 25 ? "shared" : "file"))
                .doesNotContain("com.google.gson", "dev.spirula.reflect");
    }

    @Test
    void theCommandFindsAJdkAndNeedsNoCache() {
        assertThat(succeed("""
                mkdir -p old/bin home/.jdks
                cp /bin/false old/bin/java
                echo 'JAVA_VERSION="17.0.1"' > old/release
                ln -s "$JAVA_HOME" home/.jdks/new
                export HOME="$PWD/home" JAVA_HOME="$PWD/old" PATH="$PWD/old/bin:$PATH" XDG_CACHE_HOME=/dev/null
                work/spirula --version 2>&1
                """).text()).isEqualTo("spirula " + Spirula.version() + "\n");
    }

    @Test
    void theLibraryComesWithSourcesAndJavadoc() {
        Path installed = folder.resolve("repository/dev/spirula/spirula/" + Spirula.version());
        ModuleDescriptor module = ModuleFinder.of(installed.resolve(NAME + ".jar"))
                .find("dev.spirula")
                .orElseThrow()
                .descriptor();
        assertThat(module.exports())
                .extracting(ModuleDescriptor.Exports::source)
                .containsOnly("dev.spirula", "dev.spirula.reflect");
        assertThat(entries(installed.resolve(NAME + "-sources.jar"))).contains("dev/spirula/Spirula.java");
        assertThat(entries(installed.resolve(NAME + "-javadoc.jar")))
                .contains("dev/spirula/Spirula.html", "dev/spirula/reflect/Reflection.html")
                .noneMatch(entry -> entry.startsWith("dev/spirula/cli"));
    }

    @Test
    void theMavenExampleRunsItsKernel() {
        assertThat(succeed("""
                cd sources/examples/lwjgl
                JDK_JAVA_OPTIONS=-Dorg.lwjgl.opencl.libname="%s" mvn --batch-mode --quiet "$REPOSITORY" compile exec:exec
                """.formatted(Tools.file("lib/libOpenCL.so.1"))).text())
                .contains("[1, 6, 17, 34, 57]");
    }

    @Test
    void theMavenExampleRunsAKernelOnVulkan() {
        assertThat(succeed("""
                cd sources/examples/lwjgl
                JDK_JAVA_OPTIONS=-Dorg.lwjgl.vulkan.libname="%s" mvn --batch-mode --quiet "$REPOSITORY" compile exec:exec -Dexample=Reverse
                """.formatted(Tools.file("lib/libvulkan.so.1"))).text())
                .contains("[41.0, 32.0, ");
    }

    @Test
    void theMakefileBuildsAKernelAndAShader() throws IOException {
        succeed("""
                "%s" -C sources/examples/make CLANG="%s" SPIRULA="$PWD/work/spirula"
                """.formatted(Tools.file("bin/make"), Tools.file("bin/clang-22")));
        Path built = folder.resolve("sources/examples/make/build");
        byte[] numbers = Tools.bytes(1, 2, 3, 4);
        byte[] results = new byte[numbers.length];

        byte[] kernel = Files.readAllBytes(built.resolve("square.spv"));
        Tools.spirvVal(kernel);
        OpenClDevice.shared()
                .run(
                        kernel,
                        "square",
                        WorkSize.of(4),
                        new KernelArgument.Buffer(results),
                        new KernelArgument.Buffer(numbers));
        assertThat(Tools.words(results)).containsExactly(1, 4, 9, 16);

        byte[] shader = Files.readAllBytes(built.resolve("cube.spv"));
        Tools.spirvVal(shader, "--target-env", "vulkan1.3");
        VulkanDevice.shared()
                .run(shader, Dispatch.of(ShaderBuffer.storage(0, 0, results), ShaderBuffer.storage(0, 1, numbers)));
        assertThat(Tools.words(results)).containsExactly(1, 8, 27, 64);
        assertThat(built.resolve("cube.json")).content().contains("\"name\": \"cubes\"");
    }

    private static List<String> entries(Path jar) {
        try (ZipFile file = new ZipFile(jar.toFile())) {
            return file.stream().map(ZipEntry::getName).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs a script in the scratch folder. It goes through standard input, where no locale can spoil its names. */
    private static ProcessResult succeed(String script) {
        ProcessBuilder shell = new ProcessBuilder("sh", "-eu").directory(folder.toFile());
        shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
        shell.environment().put("CHECKOUT", Path.of("").toAbsolutePath().toString());
        shell.environment().put("NAME", NAME);
        shell.environment().put("REPOSITORY", "-Dmaven.repo.local=" + folder.resolve("repository"));
        shell.environment().put("XDG_CACHE_HOME", folder.resolve("a cache").toString());
        shell.environment()
                .put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 " + System.getenv().getOrDefault("MAVEN_OPTS", ""));
        // The braces make the shell read all of the script before any command can.
        ProcessResult result = ProcessResult.run(shell, ("{\n" + script + "\n}").getBytes(UTF_8));
        assertThat(result.status())
                .withFailMessage(() -> result.text() + result.errors())
                .isZero();
        return result;
    }
}

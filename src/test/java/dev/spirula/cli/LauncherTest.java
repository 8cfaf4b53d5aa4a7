package dev.spirula.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.Command;
import dev.spirula.testing.ProcessResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests {@code bin/spirula}: once with the real build, and otherwise in a checkout whose build is instant. */
class LauncherTest extends ProcessContract {
    private static final Path LAUNCHER = Path.of("bin/spirula").toAbsolutePath();

    /** Makes a "JDK" that prints its arguments, one a line. */
    private static final String INSTANT_BUILD = """
            #!/bin/sh
            cd "$(dirname "$0")/../target/launcher"
            echo building
            sleep 0.1
            mkdir -p jdk/bin
            printf '#!/bin/sh\\nprintf "%%s\\\\n" "$@"\\n' > jdk/bin/java
            chmod +x jdk/bin/java
            touch jdk/release spirula.jar stamp
            touch -r jdk/release jdk-stamp
            """;

    private static final String BUILDING = "building\n";

    private Path checkout;

    @Override
    Path command() {
        return LAUNCHER;
    }

    @Override
    String littleMemory() {
        return "SPIRULA_JAVA_OPTIONS=-Xmx16m";
    }

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = folder.resolve("a checkout");
        write("bin/spirula", Files.readString(LAUNCHER));
        write("scripts/build-launcher", INSTANT_BUILD);
        write("pom.xml", "");
        write("bin/jvm.options", "");
        write("src/generated/Table.java", "");
        write("src/main/java/deep/Source.java", "");
    }

    @Test
    void theRealBuildCompilesAndKeepsTheJvmOffStandardOutput() {
        byte[] module = "target triple = \"spirv64\"".getBytes(UTF_8);
        ProcessBuilder command = new ProcessBuilder(LAUNCHER.toString(), "-filetype=obj").directory(folder.toFile());
        // Both options make the JVM speak: one through its log, where large pages are not set up, and one directly.
        command.environment().put("SPIRULA_JAVA_OPTIONS", "-XX:+UseLargePages -XX:+PrintCommandLineFlags");
        ProcessResult result = ProcessResult.run(command, module);
        assertThat(result.status()).withFailMessage(result::errors).isZero();
        assertThat(result.output())
                .isEqualTo(Command.run(module, List.of("-filetype=obj")).output());
        assertThat(run(LAUNCHER.toString(), "--version").text()).matches("spirula \\d+\\.\\d+\\.\\d+\\S*\n");
    }

    @Test
    void buildsOnceAndPassesArgumentsThroughLinks() throws IOException {
        Files.createSymbolicLink(folder.resolve("inner"), Path.of("a checkout/bin/spirula"));
        Files.createSymbolicLink(folder.resolve("outer"), Path.of("inner"));
        ProcessResult first = run("./outer", "two words", "*", "");
        assertThat(first.errors()).isEqualTo(BUILDING);
        assertThat(first.text().lines())
                .endsWith(Main.class.getName(), "two words", "*", "")
                .doesNotContain("building");
        assertThat(launch().errors()).isEmpty();
    }

    @Test
    void buildsAgainAfterAnyChange() throws IOException, InterruptedException {
        Path source = checkout.resolve("src/main/java/deep/Source.java");
        launch();
        awaitClockTick();
        Files.writeString(source, "edited");
        assertThat(launch().errors()).isEqualTo(BUILDING);
        awaitClockTick();
        Files.delete(source);
        assertThat(launch().errors()).isEqualTo(BUILDING);
        Files.delete(checkout.resolve("target/launcher/spirula.jar"));
        assertThat(launch().errors()).isEqualTo(BUILDING);
        Files.setLastModifiedTime(checkout.resolve("target/launcher/jdk/release"), FileTime.fromMillis(0));
        assertThat(launch().errors()).isEqualTo(BUILDING);
        assertThat(launch().errors()).isEmpty();
    }

    @Test
    void twoAtOnceBuildOnce() {
        CompletableFuture<ProcessResult> other =
                CompletableFuture.supplyAsync(this::launch, Thread::startVirtualThread);
        List<ProcessResult> results = List.of(launch(), other.join());
        assertThat(results).extracting(ProcessResult::status).containsOnly(0);
        assertThat(results).extracting(ProcessResult::errors).containsExactlyInAnyOrder(BUILDING, "");
    }

    @Test
    void aKilledBuildDoesNotBlockTheNext() throws IOException {
        String finishedProcess = run("sh", "-c", "echo $$").text().strip();
        Path built = Files.createDirectories(checkout.resolve("target/launcher"));
        Files.createSymbolicLink(built.resolve("lock"), Path.of(finishedProcess));
        assertThat(launch().status()).isZero();
    }

    @Test
    void aFailedBuildRunsNothing() throws IOException {
        write("scripts/build-launcher", "#!/bin/sh\necho broken\nexit 1\n");
        ProcessResult result = launch();
        assertThat(result.status()).isEqualTo(69);
        assertThat(result.output()).isEmpty();
        assertThat(result.errors()).isEqualTo("broken\n");
    }

    /** File times advance in steps of a few milliseconds. */
    private static void awaitClockTick() throws InterruptedException {
        Thread.sleep(20);
    }

    private ProcessResult launch() {
        return run(checkout.resolve("bin/spirula").toString());
    }

    private void write(String name, String contents) throws IOException {
        Path file = checkout.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, contents);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
    }
}

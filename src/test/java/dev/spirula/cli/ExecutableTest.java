package dev.spirula.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.diagnostic.Limits;
import dev.spirula.testing.Command;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The native executable is the same product as the command on a JVM. */
@Tag("native")
class ExecutableTest extends ProcessContract {
    private static final byte[] MODULE = "target triple = \"spirv64\"\n".getBytes(UTF_8);

    @Override
    Path command() {
        return Command.nativeFolder().resolve("spirula");
    }

    @Override
    String littleMemory() {
        return "SPIRULA_MEMORY=16m";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--version",
                "--help",
                "-Xmx1g",
                "-Dkey=value",
                "-XX:+PrintGC",
                "examples/particles.ll -o - --named-ids --print-after=all",
                "examples/particles.bc -filetype=null --reflect -",
                "examples/filters.bc/ -o -",
                "examples//filters.cl",
                "pom.xml/a.ll",
                "ünïcode.ll",
                "/proc/version",
                "-o pom.xml/a.spv",
                "-o /dev/null",
                "examples/filters.bc --output-dir pom.xml/out",
                "@examples"
            })
    void saysWhatTheJvmSays(String line) {
        ProcessResult result = Command.runAndCompare(MODULE, List.of(line.split(" ")));
        assertThat(result.status()).isIn(0, 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {Limits.NESTING - 2, 100_000})
    void deepInputFitsTheStackWhateverTheShellsLimit(int depth) throws IOException {
        String type = "[1 x ".repeat(depth) + "i8" + "]".repeat(depth);
        String sum = "add (i64 ".repeat(depth) + "ptrtoint (ptr addrspace(1) @g to i64)" + ", i64 1)".repeat(depth);
        String module = """
                target triple = "spirv64"
                @g = addrspace(1) global %s zeroinitializer
                define i64 @f() { ret i64 %s }
                """.formatted(type, sum);
        ProcessResult expected = Command.runAndCompare(module.getBytes(UTF_8), List.of());
        assertThat(expected.status()).isEqualTo(depth < Limits.NESTING ? 0 : 1);
        Files.writeString(folder.resolve("deep.ll"), module);
        assertThat(shell("ulimit -s 128 && \"$0\" <deep.ll").output()).isEqualTo(expected.output());
    }

    @Test
    void aLongInputFromAPipeSurvivesCollections() throws IOException {
        byte[] module = longModule(200_000).getBytes(UTF_8);
        Files.write(folder.resolve("long.ll"), module);
        ProcessResult expected = Command.runAndCompare(module, List.of("-filetype=obj"));
        ProcessResult piped = shell("cat long.ll | SPIRULA_MEMORY=128m \"$0\" -filetype=obj");
        assertThat(Arrays.equals(piped.output(), expected.output()))
                .withFailMessage(piped::errors)
                .isTrue();
    }

    @Test
    void runsWithinALimitOnAddresses() {
        assertThat(shell("ulimit -v 1000000 && \"$0\" \"$1\" -o -").text()).contains("OpEntryPoint");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lots", "8", "0g", "-1g", "8gb"})
    void aWrongLimitOnMemoryIsRefused(String limit) {
        ProcessResult result = shell("SPIRULA_MEMORY=" + limit + " \"$0\" --version");
        assertThat(result.status()).isOne();
        assertThat(result.errors()).isEqualTo("spirula: error: SPIRULA_MEMORY takes a size, such as 512m or 8g\n");
    }

    @Test
    void anIgnoredSignalStaysIgnored() {
        // Opening the pipe waits for the command, which by then has taken charge of signals.
        ProcessResult result = shell("""
                trap '' HUP
                mkfifo input
                "$0" input -o - &
                { kill -HUP $!; sleep 0.1; cat "$1"; } >input
                wait $!
                """);
        assertThat(result.status()).isZero();
        assertThat(result.text()).contains("OpEntryPoint");
    }

    @Test
    void aTerminalGetsColour() {
        String onTerminal = "import pty, sys; pty.spawn(sys.argv[1:])";
        String python = Tools.file("bin/python3").toString();
        assertThat(run(
                                "env",
                                "TERM=xterm",
                                "NO_COLOR=",
                                python,
                                "-c",
                                onTerminal,
                                command().toString(),
                                "absent.ll")
                        .text())
                .contains("\033[31merror:");
    }
}

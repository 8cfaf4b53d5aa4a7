package dev.spirula.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What holds of the command as a process, on either {@link Host}. */
abstract class ProcessContract {
    @TempDir
    Path folder;

    abstract Path command();

    /** A setting of the environment that leaves too little memory for a module of some megabytes. */
    abstract String littleMemory();

    @Test
    void aFullDiskLeavesTheEarlierOutputAndNoDraft() throws IOException {
        Path output =
                Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("a.spv"), "earlier");
        // The first run may have to build. A limit on the size of files then stands in for the disk.
        ProcessResult result = shell("\"$0\" --version && ulimit -f 1 && \"$0\" \"$1\" -o out/a.spv");
        assertThat(result.status()).isOne();
        assertThat(result.errors()).endsWith("spirula: error: cannot write 'out/a.spv': file too large\n");
        assertThat(output).hasContent("earlier");
        assertThat(folder.resolve("out").toFile().list()).hasSize(1);
    }

    @Test
    void aClosedPipeIsAnError() {
        // The input comes only when the reader has gone.
        ProcessResult result =
                shell("mkfifo input; { \"$0\" input -o -; echo $? >&2; } | { exec <&-; cat \"$1\" >input; }");
        assertThat(result.errors()).endsWith("spirula: error: cannot write standard output: broken pipe\n1\n");
    }

    @Test
    void aFileThatTheCallerHoldsOpenIsNotReplaced() {
        ProcessResult result = shell("exec 3>held 4<held; \"$0\" \"$1\" -o /dev/stdout >&3 && cat <&4");
        assertThat(result.text()).contains("OpEntryPoint");
    }

    @Test
    void theNameOfALinkChoosesTheDefaults() throws IOException {
        Files.createSymbolicLink(folder.resolve("llvm-spirv-19"), command());
        Files.writeString(folder.resolve("empty.ll"), "target triple = \"spirv64\"");
        assertThat(run("./llvm-spirv-19", "empty.ll").status()).isZero();
        Tools.spirvVal(Files.readAllBytes(folder.resolve("empty.spv")));
    }

    /** The script stops the command until it catches it with a draft, and only then sends the signal. */
    @ParameterizedTest
    @CsvSource({"TERM, 143", "HUP, 129"})
    void aSignalLeavesNoDraft(String signal, int status) throws IOException {
        Files.writeString(folder.resolve("long.ll"), longModule(2000));
        ProcessResult result = shell("""
                "$0" --version >/dev/null && mkdir in out || exit
                for i in $(seq 2000); do ln -s ../long.ll in/$i.ll; done
                "$0" --output-dir out in/*.ll &
                has_draft() { set -- out/.spirula-*; [ -e "$1" ]; }
                while kill -0 $!; do
                  has_draft || continue
                  kill -STOP $!
                  sleep 0.05
                  if has_draft; then kill -%s $!; kill -CONT $!; break; fi
                  kill -CONT $!
                done
                wait $!
                """.formatted(signal));
        assertThat(result.status()).withFailMessage(result::errors).isEqualTo(status);
        assertThat(folder.resolve("out").toFile().list()).allMatch(name -> name.endsWith(".spvasm"));
    }

    @Test
    void theRemedyForALackOfMemoryWorks() throws IOException {
        Files.writeString(folder.resolve("long.ll"), longModule(300_000));
        ProcessResult refused = shell("\"$0\" --version && " + littleMemory() + " \"$0\" long.ll -o long.spv");
        assertThat(refused.status()).isOne();
        assertThat(refused.errors()).contains("spirula: error: out of memory; allow more with, for example, ");
        String remedy =
                refused.errors().substring(refused.errors().lastIndexOf(' ')).strip();
        assertThat(remedy).startsWith(littleMemory().substring(0, littleMemory().indexOf('=')));
        assertThat(shell(remedy + " \"$0\" long.ll -o long.spv").status()).isZero();
    }

    static String longModule(int instructions) {
        StringBuilder text = new StringBuilder("target triple = \"spirv64\"\ndefine i32 @f(i32 %0) {\nentry:\n");
        for (int i = 1; i <= instructions; i++) {
            text.append("%").append(i).append(" = mul i32 %").append(i - 1).append(", %0\n");
        }
        return text + "ret i32 %" + instructions + "\n}\n";
    }

    /** Runs a script in which {@code $0} is the command, and {@code $1} an input. */
    ProcessResult shell(String script) {
        return run(
                "sh",
                "-c",
                script,
                command().toString(),
                Path.of("examples/filters.bc").toAbsolutePath().toString());
    }

    ProcessResult run(String... command) {
        return ProcessResult.run(new ProcessBuilder(command).directory(folder.toFile()), new byte[0]);
    }
}

package dev.spirula.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.Command;
import dev.spirula.testing.ProcessResult;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchTest {
    @TempDir
    private Path folder;

    @Test
    void eachInputGivesWhatItWouldAlone() {
        Path out = folder.resolve("new/out");
        for (String type : List.of("-filetype=obj", "-filetype=asm")) {
            ProcessResult result =
                    run(type, "--output-dir", out.toString(), "examples/filters.bc", "examples/particles.ll");
            assertThat(result.errors()).isEmpty();
            assertThat(result.status()).isZero();
        }
        assertThat(out.toFile().list())
                .containsOnly("filters.spv", "filters.spvasm", "particles.spv", "particles.spvasm");
        assertThat(out.resolve("filters.spv"))
                .hasBinaryContent(
                        run("-filetype=obj", "examples/filters.bc", "-o", "-").output());
        assertThat(out.resolve("particles.spvasm"))
                .hasBinaryContent(run("examples/particles.ll", "-o", "-").output());
    }

    @Test
    void eachInputGetsItsReflection() throws IOException {
        Path out = folder.resolve("out");
        Path again = folder.resolve("again");
        run("-filetype=obj", "--output-dir=" + out, "--reflect=" + out, "examples/filters.bc", "examples/particles.ll");
        assertThat(out.toFile().list()).containsOnly("filters.spv", "filters.json", "particles.spv", "particles.json");
        assertThat(out.resolve("filters.json"))
                .hasBinaryContent(run("-filetype=null", "examples/filters.bc", "--reflect", "-")
                        .output());

        run("--output-dir=" + again, "--reflect=" + again, out + "/filters.spv", out + "/particles.spv");
        assertThat(again.toFile().list()).containsOnly("filters.json", "particles.json");
        assertThat(again.resolve("particles.json")).hasContent(Files.readString(out.resolve("particles.json")));
    }

    @Test
    void aBadFileDoesNotStopTheRest() throws IOException {
        Path out = folder.resolve("out");
        ProcessResult result =
                run("--output-dir=" + out, write("bad.ll", "nonsense"), "absent.ll", "examples/filters.bc");
        assertThat(result.status()).isOne();
        assertThat(result.errors()).containsSubsequence("bad.ll:1:1: error", "cannot read 'absent.ll'");
        assertThat(out.toFile().list()).containsOnly("filters.spvasm");
    }

    @Test
    void aReportOnStepsSaysWhoseItIs() {
        ProcessResult result =
                run("--output-dir=" + folder, "--time-passes", "examples/filters.bc", "examples/particles.ll");
        assertThat(result.errors()).startsWith("; examples/filters.bc\n").contains("total\n; examples/particles.ll\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a/x.ll b/x.bc    | 'a/x.ll' and 'b/x.bc' would both be written to
            x.ll -o y        | -o names one file
            x.ll --reflect - | --reflect names a folder
            -O0              | needs input files
            x.ll -           | needs input files
            x.ll -O7         | unknown level
            x.ll --output-dir=pom.xml | cannot make the folder 'pom.xml': a file has that name
            """)
    void aWrongCommandLineWritesNothing(String line, String message) {
        List<String> arguments =
                new ArrayList<>(List.of("--output-dir", folder.resolve("out").toString()));
        arguments.addAll(List.of(line.split(" ")));
        ProcessResult result = Command.run(new byte[0], arguments);
        assertThat(result.status()).isOne();
        assertThat(result.errors()).contains(message).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"NONE, 'first;third;'", "PLAIN, '|1 of 3 files|first;2 of 3 files|third;'"})
    void messagesKeepTheInputsOrderAndATerminalShowsProgress(Terminal terminal, String shown) {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        BatchReport report = new BatchReport(3, new Messages(new PrintStream(errors, false, UTF_8), terminal, ""));
        report.finish(2, 70, "third;");
        report.finish(0, 1, "first;");
        report.finish(1, 0, "");
        assertThat(errors.toString(UTF_8).replace("\r\033[K", "|")).isEqualTo(shown);
        assertThat(report.status()).isEqualTo(70);
    }

    @Test
    void aFileHoldsArguments() throws IOException {
        String inner = write("inner", "\uFEFF'a \"b\"'\r\n\tC:\\dir\\c.ll d\\ e -o=\"f g\"");
        String outer = write("outer", "-O0 \"@" + inner + "\"\n");
        assertThat(run("@" + outer, "last").errors()).contains("got 'a \"b\"', 'C:\\dir\\c.ll', 'd e', 'last'");
        assertThat(run("@" + write("loop", "'@" + folder.resolve("loop") + "'")).errors())
                .contains("is nested in more than");
        assertThat(run("@" + write("open", "'a")).errors()).contains("ends inside quotes");
        assertThat(run("@absent").errors()).contains("cannot read 'absent'");
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static ProcessResult run(String... arguments) {
        return Command.run(new byte[0], List.of(arguments));
    }
}

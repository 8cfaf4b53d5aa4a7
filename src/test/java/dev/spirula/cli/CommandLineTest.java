package dev.spirula.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.Command;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CommandLineTest {
    private static final String MODULE = "target triple = \"spirv64\"\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -                                                      | Physical64
            -mtriple=spirv32 -o -                                  | Physical32
            --mtriple spirv32 --o=-                                | Physical32
            -mtriple=spirv32 -mtriple=spirv64                      | Physical64
            -march=spirv32 -O0 --O3 -O=1                           | Physical32
            -verify-machineinstrs - --verify-each=0 -spv-dump-deps | Physical64
            -spirv-ext=all --spirv-ext -SPV_EXT_optnone            | Physical64
            --spirv-ext= --avoid-spirv-capabilities=Shader         | Physical64
            """)
    void takesTheFlagsOfLlc(String line, String addressing) {
        ProcessResult result = run(line.split(" "));
        assertThat(result.errors()).isEmpty();
        assertThat(result.status()).isZero();
        assertThat(result.text()).contains("OpMemoryModel " + addressing);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            -mtripel=spirv64            | unknown flag '-mtripel'; did you mean '-mtriple'?
            --spirv-exts=all            | did you mean '--spirv-ext'?
            -opaque-pointers            | unknown flag '-opaque-pointers'; see --help
            -g                          | -g is not supported: give it to the front end
            -k                          | unknown flag '-k'; see --help
            -mtriple=spirv-vulcan1.1    | did you mean 'spirv-vulkan1.1'?
            --implicit-bindings=all     | --implicit-bindings takes used or declared
            -filetyp=obj                | did you mean '-filetype'?
            -o                          | -o needs a value
            --time-passes=yes           | --time-passes takes no value
            -O7                         | the levels are -O0 to -O3
            -filetype=exe               | asm, obj or null, not 'exe'
            -mtriple=aarch64            | 'aarch64' is not a SPIR-V triple
            -march=x86                  | unknown architecture 'x86'
            --spirv-ext=+SPV_EXT_optnon | did you mean 'SPV_EXT_optnone'?
            --print-after=reed          | did you mean 'read'?
            -fvk-t-shift 3              | -fvk-t-shift needs a number and a set
            -fvk-t-shift x all          | takes a number, and then a descriptor set
            --relax-floats=nan          | cannot be relaxed
            a.ll b.ll                   | expected one input file
            absent.ll                   | cannot read 'absent.ll': no such file or directory
            src                         | cannot read 'src': is a directory
            -o absent/out.spv           | cannot write 'absent/out.spv': no such file or directory
            -o src                      | cannot write 'src': is a directory
            -o /dev/full                | no space left on device
            """)
    void aWrongCommandLineIsExplainedInOneLine(String line, String message) {
        ProcessResult result = run(line.split(" "));
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.output()).isEmpty();
        assertThat(result.errors())
                .startsWith("spirula: error: ")
                .contains(message)
                .hasLineCount(1);
    }

    @Test
    void theOutputsNameAndTypeFollowFromEachOther(@TempDir Path folder) throws IOException {
        String input = Files.writeString(folder.resolve("a.b.ll"), MODULE).toString();
        run(input);
        run(input, "-filetype=obj");
        run(input, "-o", folder.resolve("binary.spv").toString());
        run(input, "-filetype=asm", "-o", folder.resolve("text.spv").toString());
        assertThat(run(input, "-filetype=null", "-o", folder.resolve("none").toString())
                        .status())
                .isZero();

        assertThat(folder.toFile().list()).containsOnly("a.b.ll", "a.b.s", "a.b.o", "binary.spv", "text.spv");
        assertThat(folder.resolve("a.b.s"))
                .hasSameBinaryContentAs(folder.resolve("text.spv"))
                .content()
                .contains("OpCapability");
        assertThat(folder.resolve("a.b.o")).hasSameBinaryContentAs(folder.resolve("binary.spv"));
        Tools.spirvVal(Files.readAllBytes(folder.resolve("binary.spv")));
    }

    @Test
    void aRefusalShowsItsLineAndLeavesTheOutputAlone(@TempDir Path folder) throws IOException {
        Path output = Files.writeString(folder.resolve("out.spv"), "earlier");
        byte[] input = (MODULE + "@g = global i32 nonsense\n").getBytes(UTF_8);
        ProcessResult result = Command.run(input, List.of("-o", output.toString()));
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.errors())
                .startsWith("<stdin>:2:17: error: ")
                .endsWith("\n@g = global i32 nonsense\n" + " ".repeat(16) + "^\n");
        assertThat(output).hasContent("earlier");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void anOutputIsReplacedWholeAndThroughLinks(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("file");
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));
        run("-o", link.toString());
        try (InputStream earlierReader = Files.newInputStream(file)) {
            run("-march=spirv32", "-o", link.toString());
            assertThat(earlierReader).asString(UTF_8).contains("Physical64");
        }
        assertThat(link).isSymbolicLink();
        assertThat(file).content().contains("Physical32");
    }

    @Test
    void aPipeIsWrittenToAndNotReplaced(@TempDir Path folder) throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(ProcessResult.run(new ProcessBuilder("mkfifo", pipe.toString()), new byte[0])
                        .status())
                .isZero();
        FutureTask<byte[]> reader = new FutureTask<>(() -> Files.readAllBytes(pipe));
        Thread.ofPlatform().daemon().start(reader);
        assertThat(run("-o", pipe.toString()).status()).isZero();
        assertThat(Files.isRegularFile(pipe)).isFalse();
        assertThat(reader.get()).isEqualTo(run("-o", "-").output());
    }

    @Test
    void stepsAreShownOnStandardError() {
        ProcessResult result = run("--print-after=read", "--time-passes");
        assertThat(result.errors())
                .startsWith("; IR after read\n")
                .contains(MODULE, " ms  read\n")
                .endsWith(" ms  total\n");
        assertThat(result.output()).isEqualTo(run().output());
    }

    @Test
    void theHelpFitsAScreenAndNamesEveryFlag() {
        String help = run("--help").text();
        String translators =
                Command.run(Dialect.LLVM_SPIRV, new byte[0], List.of("--help")).text();
        for (String page : List.of(help, translators)) {
            assertThat(page.lines())
                    .hasSizeLessThan(24)
                    .allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(80));
        }
        assertThat(Flag.values())
                .allSatisfy(flag -> assertThat(help + translators).contains("-" + flag.spelling()));
        assertThat(run("-h").text()).isEqualTo(help);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of(new OutOfMemoryError(), 1, "-Xmx"),
                Arguments.of(new StackOverflowError(), 70, "ran out of stack"),
                Arguments.of(new AssertionError("broken"), 70, "This is a bug in Spirula"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultThatIsNotTheInputsSaysSo(Error fault, int status, String message) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int value) {
                throw fault;
            }

            @Override
            public void write(byte[] values, int start, int length) {
                throw fault;
            }
        };
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        Main command =
                new Main(new JvmHost(InputStream.nullInputStream(), failing, new PrintStream(errors, true, UTF_8)));
        assertThat(command.run(List.of("--help"))).isEqualTo(status);
        assertThat(errors.toString(UTF_8)).contains(message);
    }

    private static ProcessResult run(String... arguments) {
        return Command.run(MODULE.getBytes(UTF_8), List.of(arguments));
    }
}

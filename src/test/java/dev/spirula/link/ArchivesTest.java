package dev.spirula.link;

import static dev.spirula.link.Programs.KERNEL;
import static dev.spirula.link.Programs.archive;
import static dev.spirula.link.Programs.bitcode;
import static dev.spirula.link.Programs.link;
import static dev.spirula.link.Programs.run;
import static dev.spirula.link.Programs.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spirula.CompileException;
import dev.spirula.Input;
import dev.spirula.Spirula;
import dev.spirula.testing.Command;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchivesTest {
    private static final String CALLER = "declare i32 @result()\n" + KERNEL;
    private static final Input MAIN = text("main.ll", CALLER);
    private static final String CLASH = "define void @clash() { ret void }\n";
    private static final String RESULT = "define i32 @result() { ret i32 42 }\n";

    /** {@code -Ddamages=N} makes a longer campaign. */
    private static final int DAMAGES = Integer.getInteger("damages", 3000);

    @ParameterizedTest
    @ValueSource(strings = {"gnu", "bsd", "darwin"})
    void onlyTheMembersThatAreNeededCount(String format, @TempDir Path folder) throws IOException {
        List<byte[]> members = List.of(bitcode(CLASH), "not IR".getBytes(UTF_8), bitcode(RESULT), bitcode(CLASH));
        assertThat(run(List.of(Input.of("lib.a", archive(folder, format, members)), MAIN)))
                .isEqualTo(42);
    }

    @Test
    void aMemberThatIsNeededMayClash(@TempDir Path folder) throws IOException {
        Input library = Input.of("lib.a", archive(folder, "gnu", List.of(bitcode(RESULT + CLASH))));
        assertThatThrownBy(() -> link(List.of(library, MAIN, text("other.ll", CLASH))))
                .hasMessageStartingWith("lib.a(a-rather-long-member-0.o)")
                .hasMessageContaining("'@clash' is defined twice: here, and in other.ll:2");
    }

    @Test
    void anArchiveAloneIsAProgramOrALibrary(@TempDir Path folder) throws IOException {
        byte[] program = archive(folder, "gnu", List.of(bitcode(CALLER), bitcode(RESULT)));
        assertThat(run(List.of(Input.of("program.a", program)))).isEqualTo(42);
        byte[] library = archive(folder, "gnu", List.of(bitcode(CLASH), bitcode(RESULT)));
        assertThat(link(List.of(Input.of("lib.a", library))).assembly())
                .contains("\"clash\" Export", "\"result\" Export");
    }

    /** This is the form of Rust's .rlib. */
    @Test
    void bitcodeIsFoundInsideNativeObjects(@TempDir Path folder) throws IOException {
        byte[] withBitcode = archive(folder, "gnu", List.of(object("-fembed-bitcode=off"), object("-fembed-bitcode")));
        assertThat(run(List.of(MAIN, Input.of("lib.rlib", withBitcode)))).isEqualTo(42);

        Input without = Input.of("lib.a", archive(folder, "gnu", List.of(object("-fembed-bitcode=off"))));
        assertThatThrownBy(() -> link(List.of(MAIN, without)))
                .hasMessageStartingWith("lib.a: error: no member of this archive has LLVM IR");
    }

    @Test
    void aDamagedArchiveLeavesTheEarlierOutput(@TempDir Path folder) throws IOException {
        byte[] whole = archive(folder, "gnu", List.of(bitcode(KERNEL + RESULT)));
        Path cut = Files.write(folder.resolve("cut.a"), Arrays.copyOf(whole, whole.length - 10));
        Path output = Files.writeString(folder.resolve("out.spv"), "earlier");

        ProcessResult result = Command.run(new byte[0], List.of("--link", cut.toString(), "-o", output.toString()));

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.errors())
                .startsWith(cut + ": error: the archive is truncated or damaged: the member at byte");
        assertThat(output).hasContent("earlier");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gnu", "bsd"})
    void anyDamageGivesAModuleOrARefusal(String format, @TempDir Path folder) throws IOException {
        byte[] whole = archive(folder, format, List.of(bitcode(CLASH), object("-fembed-bitcode")));
        Random random = new Random(format.hashCode());
        int refusals = 0;
        for (int round = 0; round < DAMAGES; round++) {
            try {
                Spirula.of().link(List.of(MAIN, Input.of("lib.a", damaged(whole, random))));
            } catch (CompileException refusal) {
                assertThat(refusal.diagnostics().getFirst().file()).matches("(?s)lib\\.a.*|main\\.ll");
                refusals++;
            }
        }
        assertThat(refusals).isBetween(DAMAGES / 10, DAMAGES - 1);
    }

    /** The archive's first headers are at its start, and the object's table of sections is at its end. */
    private static byte[] damaged(byte[] whole, Random random) {
        byte[] bytes = Arrays.copyOf(whole, random.nextInt(8) == 0 ? random.nextInt(1, whole.length) : whole.length);
        byte[] notable = "0123456789/#- \n\0".getBytes(UTF_8);
        for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
            int distance = random.nextInt(random.nextBoolean() ? bytes.length : Math.min(bytes.length, 512));
            bytes[random.nextBoolean() ? distance : bytes.length - 1 - distance] =
                    random.nextBoolean() ? notable[random.nextInt(notable.length)] : (byte) random.nextInt();
        }
        return bytes;
    }

    private static byte[] object(String embedding) {
        ProcessResult compiled = Tools.run(
                "clang-22",
                "int result(void) { return 42; }".getBytes(UTF_8),
                List.of("--target=x86_64-linux-gnu", "-O1", embedding, "-c", "-x", "c", "-", "-o", "-"));
        assertThat(compiled.status()).withFailMessage(compiled::errors).isZero();
        return compiled.output();
    }
}

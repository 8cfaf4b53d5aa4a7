package dev.spirula.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Input;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Spreads a random program over files, with rival definitions of most names, and compares with llvm-link and lli. */
class RandomLinksTest {
    private static final int FILES = 4;
    private static final int NAMES = 12;
    private static final List<String> YIELDING = List.of("weak", "weak_odr", "linkonce", "linkonce_odr", "internal");

    private static final String HOST = """
            @format = private constant [3 x i8] c"%d\\00"
            declare i32 @printf(ptr, ...)
            declare i32 @result()
            define i32 @main() {
              %result = call i32 @result()
              call i32 (ptr, ...) @printf(ptr @format, i32 %result)
              ret i32 0
            }
            """;

    /** {@code -Dlinks=N} tries more. */
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("links", 8));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aLinkedProgramComputesWhatLlvmLinksDoes(int seed, @TempDir Path folder) throws IOException {
        List<String> files = generate(new Random(seed * 7919L));
        List<Input> inputs = List.of(
                Programs.text("0.ll", files.get(0) + Programs.KERNEL),
                Input.of("1.bc", Programs.bitcode(files.get(1))),
                Programs.text("2.ll", files.get(2)),
                Input.of("3.a", Programs.archive(folder, "gnu", List.of(Programs.bitcode(files.get(3))))));

        assertThat(Programs.run(inputs)).as("%s", files).isEqualTo(onTheHost(files, folder));
    }

    private static int onTheHost(List<String> files, Path folder) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-S", "-"));
        for (String file : files) {
            arguments.add(Files.writeString(folder.resolve(arguments.size() + ".ll"), file)
                    .toString());
        }
        ProcessResult linked = Tools.run("llvm-link", HOST.getBytes(UTF_8), arguments);
        assertThat(linked.status()).withFailMessage(linked::errors).isZero();
        return Integer.parseInt(Tools.lli(new String(linked.output(), UTF_8)));
    }

    /** Each name is a function and a variable. A function calls only later ones, and changes the variables it reads. */
    private static List<String> generate(Random random) {
        List<StringBuilder> files =
                Stream.generate(StringBuilder::new).limit(FILES).toList();
        for (int name = 0; name < NAMES; name++) {
            boolean inComdat = random.nextInt(4) == 0;
            int certain = random.nextInt(FILES);
            for (int file = 0; file < FILES; file++) {
                if (file == certain || random.nextBoolean()) {
                    boolean mayBeStrong = file == certain && !inComdat;
                    List<String> linkages = mayBeStrong
                            ? List.of("", "weak", "linkonce_odr")
                            : inComdat ? YIELDING.subList(0, 4) : YIELDING;
                    files.get(file).append(define(name, file, linkages, inComdat, random));
                } else {
                    files.get(file)
                            .append("declare i32 @fN(i32)\n@vN = external addrspace(1) global i32\n"
                                    .replace("N", "" + name));
                }
            }
        }
        files.getFirst().append("define i32 @result() {\n  %x = call i32 @f0(i32 1)\n  ret i32 %x\n}\n");
        return files.stream().map(StringBuilder::toString).toList();
    }

    /** llvm-link drops a linkonce definition that nothing has used so far, so a variable lists each. */
    private static String define(int name, int file, List<String> linkages, boolean inComdat, Random random) {
        String comdat = inComdat ? "comdat($c" + name + ")" : "";
        StringBuilder text = new StringBuilder(inComdat ? "$c" + name + " = comdat any\n" : "");
        text.append("@keep%d.%d = addrspace(1) global { ptr, ptr addrspace(1) } { ptr @f%d, ptr addrspace(1) @v%d }\n"
                .formatted(name, file, name, name));
        text.append("@v%d = %s addrspace(1) global i32 %d%s\n"
                .formatted(name, pick(linkages, random), random.nextInt(), inComdat ? ", " + comdat : ""));
        text.append(
                """
                define %s i32 @f%d(i32 %%x) %s {
                  %%old = load i32, ptr addrspace(1) @v%d
                  %%scaled = mul i32 %%x, %d
                  %%r0 = add i32 %%scaled, %%old
                  store i32 %%r0, ptr addrspace(1) @v%d
                """.formatted(pick(linkages, random), name, comdat, name, random.nextInt() | 1, random.nextInt(NAMES)));
        int calls = name == NAMES - 1 ? 0 : 2;
        for (int call = 0; call < calls; call++) {
            int callee = call == 0 ? name + 1 : random.nextInt(name + 1, NAMES);
            text.append("  %%r%d = call i32 @f%d(i32 %%r%d)\n".formatted(call + 1, callee, call));
        }
        return text.append("  ret i32 %r").append(calls).append("\n}\n").toString();
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}

package dev.spirula.read.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.spirula.concurrent.DeepStack;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.diagnostic.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Malformed text is refused at the right place, and never causes any other exception. */
class RefusalTest {
    private static final int MUTANTS = 2000;

    @TestFactory
    List<DynamicTest> saysWhereAndWhy() throws IOException {
        return Samples.pairs("errors.txt").stream()
                .map(pair -> DynamicTest.dynamicTest(
                        pair.name(),
                        () -> assertThat(refusal(pair.input())).as(pair.name()).isEqualTo(pair.expected())))
                .toList();
    }

    private static String refusal(String text) {
        TextSource source = Samples.source(text);
        InputException refusal = assertThrows(InputException.class, () -> Samples.print(source));
        Location location = source.locate(refusal.position());
        assertThat(location.excerpt()).isEqualTo(text.split("\n", -1)[location.line() - 1]);
        return location.line() + ":" + location.column() + ": " + refusal.getMessage();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    @g = external global | [1 x                    | ] | types
                    @g = external global | void (                  | ) | types
                    @g = global ptr      | getelementptr (i8, ptr  | ) | constants
                    !0 =                 | !{                      | } | metadata nodes
                    """)
    void boundsNesting(String start, String opening, String closing, String what) {
        int depth = 100 * Limits.NESTING;
        String text = start + " " + (opening + " ").repeat(depth) + closing.repeat(depth);
        assertThat(DeepStack.call(() -> refusal(text))).endsWith(what + " nest more than " + Limits.NESTING + " deep");
    }

    @ParameterizedTest
    @ValueSource(strings = {"globals.ll", "instructions.ll", "debug.ll"})
    void survivesTruncation(String name) throws IOException {
        byte[] bytes = Samples.grammar(name).getBytes(UTF_8);
        for (int length = 0; length < bytes.length; length++) {
            assertReadOrRefused(Arrays.copyOf(bytes, length));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"globals.ll", "instructions.ll", "debug.ll"})
    void survivesMutation(String name) throws IOException {
        List<String> pieces = List.of(Samples.grammar(name).split("(?=[ ,()\\[\\]<>\n])|(?<=[(\\[<])", -1));
        Random random = new Random(name.hashCode());
        for (int i = 0; i < MUTANTS; i++) {
            assertReadOrRefused(mutant(pieces, random));
        }
    }

    /** Pieces are about a token long, so that many mutants get past the lexer. */
    private static byte[] mutant(List<String> original, Random random) {
        List<String> pieces = new ArrayList<>(original);
        int place = random.nextInt(pieces.size());
        String other = pieces.get(random.nextInt(pieces.size()));
        switch (random.nextInt(5)) {
            case 0 -> pieces.remove(place);
            case 1 -> pieces.add(place, other);
            case 2 -> Collections.replaceAll(pieces, pieces.get(place), other);
            case 3 -> pieces.set(place, other);
            default -> {
                byte[] bytes = String.join("", pieces).getBytes(UTF_8);
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
                return bytes;
            }
        }
        return String.join("", pieces).getBytes(UTF_8);
    }

    private static void assertReadOrRefused(byte[] bytes) {
        TextSource source = new TextSource("broken.ll", bytes);
        try {
            Samples.print(source);
        } catch (InputException e) {
            assertThat(source.locate(e.position()).line())
                    .as("the line of: %s", e.getMessage())
                    .isPositive();
        } catch (RuntimeException e) {
            throw new AssertionError("a crash on:\n" + new String(bytes, UTF_8), e);
        }
    }
}

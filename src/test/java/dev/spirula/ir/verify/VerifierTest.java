package dev.spirula.ir.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.read.text.TextSource;
import dev.spirula.testing.TextPair;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class VerifierTest {
    private static final String VALID = "valid";

    static List<TextPair> cases() throws IOException {
        return TextPair.readAll(Path.of("src/test/resources/dev/spirula/ir/verify/cases.txt"));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void agreesWithLlvm(TextPair pair) {
        byte[] text = pair.input().getBytes(UTF_8);
        assertThat(verdict(new TextSource("test.ll", text))).as(pair.name()).isEqualTo(pair.expected());
        assertThat(Tools.run("llvm-as", text, List.of("--disable-output")).status() == 0)
                .as("whether llvm-as accepts: %s", pair.name())
                .isEqualTo(pair.expected().equals(VALID));
    }

    /** Reading must succeed, so that each case is one for the verifier. */
    private static String verdict(TextSource source) {
        IrModule module = source.read(DataLayout.Chooser.AS_STATED, Workers.SERIAL);
        try {
            Verifier.verify(module, Workers.SERIAL);
            return VALID;
        } catch (InputException e) {
            return source.locate(e.position()).line() + ": " + e.getMessage();
        }
    }

    @Test
    void refusesAValueOfAnotherFunction() {
        IrModule module = twoFunctions();
        Function second = module.functions().getLast();
        second.entry()
                .terminator()
                .setOperand(0, module.functions().getFirst().parameters().getFirst());
        assertThatThrownBy(() -> Verifier.verify(module, second))
                .hasMessage("invalid 'ret': '%x' is not defined in this function");
    }

    @Test
    void refusesABlockWithoutATerminator() {
        IrModule module = twoFunctions();
        Function first = module.functions().getFirst();
        first.entry().instructions().removeLast();
        assertThatThrownBy(() -> Verifier.verify(module, first))
                .hasMessage("invalid 'add': a block must end in a terminator");
    }

    private static IrModule twoFunctions() {
        String text = """
                define i32 @first(i32 %x) {
                  %twice = add i32 %x, %x
                  ret i32 %twice
                }
                define i32 @second(i32 %y) {
                  ret i32 %y
                }
                """;
        return new TextSource("test.ll", text.getBytes(UTF_8)).read(DataLayout.Chooser.AS_STATED, Workers.SERIAL);
    }
}

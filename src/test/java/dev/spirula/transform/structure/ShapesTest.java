package dev.spirula.transform.structure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.print.Printer;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.verify.Verifier;
import dev.spirula.read.text.TextSource;
import dev.spirula.testing.TextPair;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Shows what common shapes become, so that a change of the output is a change of a file. */
class ShapesTest {
    static List<TextPair> shapes() throws IOException {
        return TextPair.readAll(Path.of("src/test/resources/dev/spirula/transform/structure/shapes.txt"));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void becomes(TextPair pair) {
        TextSource source = new TextSource("test.ll", pair.input().getBytes(UTF_8));
        IrModule module = source.read(DataLayout.Chooser.AS_STATED, Workers.SERIAL);
        Function function = module.definitions().getFirst();
        StructureControlFlow.run(module, function);
        Verifier.verify(module, function);
        assertThat(Printer.print(function).replace("\n\n", "\n").strip())
                .as(pair.name())
                .isEqualTo(pair.expected());
    }
}

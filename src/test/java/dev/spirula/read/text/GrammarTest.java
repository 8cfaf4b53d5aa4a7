package dev.spirula.read.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.metadata.DebugRecord;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.print.Printer;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.read.IrSource;
import dev.spirula.read.bitcode.BitcodeSource;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Well-formed text gives the module that it means. */
class GrammarTest {
    @ParameterizedTest
    @ValueSource(strings = {"globals.ll", "instructions.ll"})
    void agreesWithLlvm(String name) throws IOException {
        String text = Samples.grammar(name);
        assertThat(Samples.print(text)).isEqualTo(Samples.print(new BitcodeSource(name, Tools.llvmAs(text))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"globals.ll", "instructions.ll", "debug.ll"})
    void readsWhatWasPrinted(String name) throws IOException {
        String printed = Samples.print(Samples.grammar(name));
        assertThat(Samples.print(printed)).isEqualTo(printed);
    }

    @TestFactory
    List<DynamicTest> readsOtherSpellings() throws IOException {
        return Samples.pairs("spellings.txt").stream()
                .map(pair -> DynamicTest.dynamicTest(
                        pair.name(),
                        () -> assertThat(Samples.print(pair.input()))
                                .as(pair.name())
                                .isEqualTo(Samples.print(pair.expected()))))
                .toList();
    }

    @Test
    void ignoresHowTheFileWasSaved() throws IOException {
        String text = Samples.grammar("instructions.ll");
        String byteOrderMark = "\u00EF\u00BB\u00BF";
        String saved = byteOrderMark + text.strip().replace("  ", "\t").replace("\n", " ; caf\u00E9 \"{\r\n");
        assertThat(Samples.print(new TextSource("saved.ll", saved.getBytes(ISO_8859_1))))
                .isEqualTo(Samples.print(text));
    }

    @Test
    void keepsTheRecordsThatLocateAVariable() throws IOException {
        Function function = Samples.read(Samples.source(Samples.grammar("debug.ll")))
                .functions()
                .getFirst();
        Instruction slot = function.entry().instructions().get(0);
        Instruction sum = function.entry().instructions().get(1);
        assertThat(function.debugRecords())
                .map(record -> List.<Object>of(record.isAddress(), record.value(), record.before()))
                .containsExactly(List.of(true, slot, sum), List.of(false, sum, sum));
    }

    @Test
    void givesDebugFieldsTheValuesOfBitcode() throws IOException {
        String text = Samples.grammar("debug.ll");
        DebugRecord ours = firstRecord(Samples.source(text));
        DebugRecord llvms = firstRecord(new BitcodeSource("debug.bc", Tools.llvmAs(text)));
        assertThat(ours.expression().operands()).isEqualTo(llvms.expression().operands());
        assertSameFields(ours.variable(), llvms.variable());
        assertSameFields(ours.location(), llvms.location());
    }

    private static DebugRecord firstRecord(IrSource source) {
        return Samples.read(source).functions().getFirst().debugRecords().getFirst();
    }

    /** Follows the fields that bitcode has, in a graph without cycles. */
    private static void assertSameFields(MetadataNode ours, MetadataNode llvms) {
        assertThat(ours.kind()).isEqualTo(llvms.kind());
        for (String field : llvms.contents().fieldNames()) {
            if (ours.field(field) instanceof MetadataNode node && llvms.field(field) instanceof MetadataNode other) {
                assertSameFields(node, other);
            } else {
                assertThat(ours.field(field)).as("%s of %s", field, ours.kind()).isEqualTo(llvms.field(field));
            }
        }
    }

    @Test
    void givesOneModuleOnAnyNumberOfThreads() {
        StringBuilder text = new StringBuilder();
        for (int i = 3000; i > 0; i--) {
            text.append("define void @f%d(<%d x i8> %%x) {\n  call void @llvm.unknown(<%2$d x i8> %%x)\n  ret void\n}\n"
                    .formatted(i, i % 7 + 1));
        }
        try (Workers workers = new Workers(4)) {
            IrModule parallel = Samples.source(text.toString()).read(DataLayout.Chooser.AS_STATED, workers);
            assertThat(Printer.print(parallel)).isEqualTo(Samples.print(text.toString()));
        }
    }
}

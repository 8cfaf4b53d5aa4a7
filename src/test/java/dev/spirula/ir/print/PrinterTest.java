package dev.spirula.ir.print;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.read.IrSource;
import dev.spirula.read.bitcode.BitcodeSource;
import dev.spirula.read.text.TextSource;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrinterTest {
    @ParameterizedTest
    @ValueSource(strings = {"text/grammar/globals.ll", "text/grammar/instructions.ll", "bitcode/constants.ll"})
    void llvmReadsTheSameModule(String name) throws IOException {
        String printed = Printer.print(read(sample(name)));
        assertThat(Printer.print(read(new BitcodeSource(name, Tools.llvmAs(printed)))))
                .isEqualTo(printed);
    }

    /** LLVM drops debug information that it finds malformed, with only a warning. */
    @ParameterizedTest
    @ValueSource(strings = {"text/grammar/debug.ll", "bitcode/debug.ll"})
    void llvmKeepsDebugInformation(String name) throws IOException {
        String text = sample(name);
        for (IrModule module : List.of(read(text), read(new BitcodeSource(name, Tools.llvmAs(text))))) {
            assertThat(Tools.llvmDis(Tools.llvmAs(Printer.print(module)))).contains("#dbg_declare", "!DICompileUnit");
        }
    }

    @Test
    void namesAreUniqueAndQuoted() {
        Function function = read("""
                define i32 @f(i32 %a) {
                  %b = add i32 %a, 1
                  %c = add i32 %b, 1
                  ret i32 %c
                }
                """).functions().getFirst();
        List<Instruction> instructions = function.entry().instructions();
        instructions.get(0).setName("a");
        instructions.get(1).setName("1 \"é\"");
        assertThat(Printer.print(function, instructions.get(1))).isEqualTo("%\"1 \\22\\C3\\A9\\22\" = add i32 %a.1, 1");
    }

    @Test
    void theHighHalfOfAProductRunsUnderLli() {
        IrModule module = read("""
                @format = constant [6 x i8] c"%d %d\\00"
                declare i32 @printf(ptr, ...)
                define i32 @main() {
                  %unsigned = call i32 @llvm.spirula.umul.high(i32 -2, i32 3)
                  %signed = call i32 @llvm.spirula.smul.high(i32 -2, i32 3)
                  call i32 (ptr, ...) @printf(ptr @format, i32 %unsigned, i32 %signed)
                  ret i32 0
                }
                """);
        assertThat(Tools.lli(Printer.print(module))).isEqualTo("2 -1");
    }

    private static String sample(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/dev/spirula/read", name));
    }

    private static IrModule read(String text) {
        return read(new TextSource("test.ll", text.getBytes(UTF_8)));
    }

    private static IrModule read(IrSource source) {
        return source.read(DataLayout.Chooser.AS_STATED, Workers.SERIAL);
    }
}

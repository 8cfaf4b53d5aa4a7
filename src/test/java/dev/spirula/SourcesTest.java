package dev.spirula;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.testing.Tools;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class SourcesTest {
    private static final String TEXT = "; \1\n@g = global i32 0\n";

    @Test
    void tellsTextFromBitcodeByContent() {
        assertThat(read("misnamed.bc", TEXT.getBytes(UTF_8))
                        .variables()
                        .getFirst()
                        .name())
                .isEqualTo("g");
        assertThat(read("misnamed.ll", Tools.llvmAs(TEXT))
                        .variables()
                        .getFirst()
                        .name())
                .isEqualTo("g");
    }

    @Test
    void readsAnEmptyFileAsAnEmptyModule() {
        assertThat(read("empty", new byte[0]).functions()).isEqualTo(List.of());
    }

    @Test
    void saysWhatOtherFilesAre() {
        byte[] spirv = Tools.spirvAs("OpCapability Shader");
        assertThat(refusal(spirv)).isEqualTo("this is a SPIR-V module, not LLVM IR");
        assertThat(refusal(Tools.spirvDis(spirv).getBytes(UTF_8)))
                .isEqualTo("this is SPIR-V assembly, not LLVM IR; spirv-as assembles it");
        assertThat(refusal(new byte[] {0x7F, 'E', 'L', 'F', 2}))
                .isEqualTo("this is an ELF object, not LLVM IR; compile with -emit-llvm");
        assertThat(refusal(TEXT.getBytes(StandardCharsets.UTF_16)))
                .isEqualTo("this text is in UTF-16; save it as UTF-8");
        assertThat(refusal(new byte[] {'P', 'K', 3, 4})).isEqualTo("this is neither LLVM text nor LLVM bitcode");
    }

    private static IrModule read(String name, byte[] bytes) {
        return Sources.open(name, bytes).read(DataLayout.Chooser.AS_STATED, Workers.SERIAL);
    }

    private static String refusal(byte[] bytes) {
        return String.valueOf(catchThrowableOfType(InputException.class, () -> read("input", bytes))
                .getMessage());
    }
}

package dev.spirula.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** Other tests trust the tools to say no, so this one shows that they can. */
class ToolsTest {
    @Test
    void anInvalidModuleFails() {
        byte[] module = Tools.spirvAs("OpCapability Kernel");
        assertThat(Tools.spirvDis(module)).contains("OpCapability Kernel");
        assertThatThrownBy(() -> Tools.spirvVal(module)).hasMessageContaining("OpMemoryModel");
    }

    @Test
    void llvmToolsReadAndRunText() {
        String program = """
                declare i32 @putchar(i32)
                define i32 @main() {
                  %letter = add i32 60, 5
                  call i32 @putchar(i32 %letter)
                  ret i32 0
                }
                """;
        assertThat(Tools.llvmDis(Tools.llvmAs(program))).contains("add i32 60, 5");
        assertThat(Tools.opt(program, "-O1")).contains("@putchar(i32 65)");
        assertThat(Tools.lli(program)).isEqualTo("A");
    }

    @Test
    void aMissingToolFails() {
        assertThatThrownBy(() -> Tools.file("bin/no-such-tool")).hasMessageContaining("is missing");
    }
}

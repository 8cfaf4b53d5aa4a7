package dev.spirula;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.spirula.testing.Command;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeveralErrorsTest {
    private static final String KERNELS = "target triple = \"spirv64\"\n";
    private static final String ASSEMBLY = "define void @f#() { call void asm \"nop\", \"\"() ret void }";

    /** Each line has one fault, and {@code #} stands for its number. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "spirv64 | @g# = global nonsense 0",
                "spirv64 | @g# = global i32 1.5",
                "spirv64 | define void @f#() { nonsense }",
                "spirv64 | define void @f#() { %x = add i32 %x, 1 ret void }",
                "spirv64 | define spir_kernel i32 @f#() { ret i32 0 }",
                "spirv64 | define fp128 @f#(fp128 %x) { %y = fdiv fp128 %x, %x ret fp128 %y }",
                "spirv64 | @g# = thread_local addrspace(1) global i32 0",
                "spirv64 | " + ASSEMBLY,
                "spirv-unknown-vulkan1.3 | define void @f#() \"hlsl.shader\"=\"nonsense\" { ret void }",
                "spirv-unknown-vulkan1.3 | @g# = external addrspace(1) global i32"
                        + " define i32 @f#() { %x = load i32, ptr addrspace(1) @g# ret i32 %x }"
            })
    void eachFunctionOrGlobalHasItsOwnError(String triple, String line) {
        String ir = "target triple = \"" + triple + "\"\n" + repeated(line, 3);
        assertThat(errors(ir.getBytes(UTF_8), 1)).extracting(Diagnostic::line).containsExactly(2, 3, 4);
    }

    @Test
    void aRefusedVariableGivesItsUsersNoErrorAndHidesNone() {
        String ir = KERNELS + """
            @g = thread_local addrspace(1) global i32 0
            define void @user() { store i32 1, ptr addrspace(1) @g ret void }
            """ + repeated(ASSEMBLY, 1);
        assertThat(errors(ir.getBytes(UTF_8), 1)).extracting(Diagnostic::line).containsExactly(2, 4);
    }

    @Test
    void needsWithOneRemedyAreOneError() {
        String ir = """
            target triple = "spirv-unknown-vulkan1.0"
            define i1 @first() { %x = call i1 @llvm.spv.wave.is.first.lane() ret i1 %x }
            define i1 @any(i1 %b) { %x = call i1 @llvm.spv.wave.any(i1 %b) ret i1 %x }
            """;
        assertThat(errors(ir.getBytes(UTF_8), 1)).extracting(Diagnostic::line).containsExactly(2);
    }

    @Test
    void errorsInBitcodeNameTheirFunctions() {
        assertThat(errors(Tools.llvmAs(KERNELS + repeated(ASSEMBLY, 2)), 1))
                .extracting(Diagnostic::context)
                .containsExactly("in function 'f0'", "in function 'f1'");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {ASSEMBLY, "define void @f#() { nonsense }"})
    void theFirstTwentyAreReportedOnAnyNumberOfThreads(String line) {
        byte[] ir = (KERNELS + repeated(line + " ;" + "-".repeat(5000), 100)).getBytes(UTF_8);
        List<Diagnostic> serial = errors(ir, 1);
        assertThat(serial).hasSize(21);
        assertThat(serial.get(19).line()).isEqualTo(21);
        assertThat(serial.getLast().message()).isEqualTo("too many errors; these are the first 20");
        for (int threads = 2; threads <= 8; threads++) {
            assertThat(errors(ir, threads)).isEqualTo(serial);
        }
    }

    @Test
    void theCommandPrintsThemAll() {
        ProcessResult result = Command.runAndCompare((KERNELS + repeated(ASSEMBLY, 2)).getBytes(UTF_8), List.of());
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.errors()).containsSubsequence("<stdin>:2:", "<stdin>:3:");
    }

    private static String repeated(String line, int count) {
        StringBuilder lines = new StringBuilder();
        for (int i = 0; i < count; i++) {
            lines.append(line.replace("#", Integer.toString(i))).append('\n');
        }
        return lines.toString();
    }

    private static List<Diagnostic> errors(byte[] ir, int threads) {
        Spirula compiler = Spirula.of(Options.defaults().withThreads(threads));
        CompileException refusal = catchThrowableOfType(CompileException.class, () -> compiler.compile("in", ir));
        assertThat(refusal.getMessage())
                .endsWith(refusal.diagnostics().getLast().toString());
        return refusal.diagnostics();
    }
}

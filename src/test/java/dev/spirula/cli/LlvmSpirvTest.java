package dev.spirula.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.Command;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command under the name of llvm-spirv. */
class LlvmSpirvTest {
    private static final String MODULE = """
            target triple = "spirv64"
            define linkonce_odr spir_func float @square(float %x) {
              %y = fmul contract float %x, %x
              ret float %y
            }
            define spir_kernel void @k(ptr addrspace(1) %p, float %x) !kernel_arg_type !0 !kernel_arg_type_qual !1 {
              %y = call spir_func float @square(float %x)
              store float %y, ptr addrspace(1) %p
              ret void
            }
            !0 = !{!"float*", !"float"}
            !1 = !{!"restrict", !""}
            """;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({"llvm-spirv, LLVM_SPIRV", "llvm-spirv-19, LLVM_SPIRV", "spirula, LLC", "llvm-spirvx, LLC", "llc, LLC"})
    void theNameChoosesTheDialect(String name, Dialect dialect) {
        assertThat(Dialect.ofCommand(name)).isEqualTo(dialect);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -                                                                     | Version: 1.0
            --spirv-max-version=1.5                                               | Version: 1.0
            --spirv-max-version=1.5 -mtriple=spirv64v1.3                          | Version: 1.3
            --spirv-max-version=1.2 -mtriple=spirv64-amd-amdhsa                   | Version: 1.2
            --spirv-ext=+all                                                      | LinkOnceODR
            --spirv-ext=-all,+SPV_KHR_linkonce_odr                                | LinkOnceODR
            --spirv-ext=-SPV_KHR_linkonce_odr --spirv-ext=+all                    | LinkOnceODR
            --spirv-ext=-SPV_KHR_linkonce_odr,+SPV_KHR_linkonce_odr               | LinkOnceODR
            --spirv-fp-contract=off                                               | ContractionOff
            --preserve-ocl-kernel-arg-type-metadata-through-string                | "kernel_arg_type.k.float*,float,"
            --preserve-ocl-kernel-arg-type-metadata-through-string                | "kernel_arg_type_qual.k.restrict,,"
            --spirv-gen-kernel-arg-name-md --spirv-target-env=CL2.0               | OpEntryPoint
            --spirv-lower-const-expr --spirv-allow-extra-diexpressions            | OpEntryPoint
            """)
    void aFlagShows(String line, String expected) {
        assertThat(listing(MODULE, line)).contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -                                                 | OpExtension
            -                                                 | ContractionOff
            -                                                 | kernel_arg_type
            --spirv-ext=+all,-SPV_KHR_linkonce_odr            | LinkOnceODR
            --spirv-ext=+SPV_KHR_linkonce_odr,-all            | LinkOnceODR
            --spirv-debug-info-version=ocl-100                | NonSemantic
            --spirv-debug-info-version=nonsemantic-shader-200 | OpExtension
            """)
    void whatIsNotCalledForIsAbsent(String line, String absent) {
        assertThat(listing(MODULE, line)).doesNotContain(absent);
    }

    @Test
    void anUnmarkedOperationOrAnImportForbidsContraction() {
        String unmarked = MODULE.replace("fmul contract", "fmul");
        assertThat(listing(unmarked, "-")).contains("ContractionOff");
        assertThat(listing(unmarked, "--spirv-fp-contract=fast")).doesNotContain("ContractionOff");
        String importing = MODULE.replace("call spir_func float @square", "call spir_func float @other")
                + "declare spir_func float @other(float)";
        assertThat(listing(importing, "-")).contains("ContractionOff");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            -r                                           | -r is not supported: Spirula does not read SPIR-V
            -s                                           | -s is not supported
            --spirv-text                                 | --spirv-text is not supported
            --to-text                                    | --to-text is not supported
            --to-binary                                  | --to-binary is not supported
            --spec-const=1:i32:1                         | --spec-const is not supported
            --spec-const-info                            | --spec-const-info is not supported
            --spirv-print-report                         | --spirv-print-report is not supported
            --fnvar-spec-enable                          | --fnvar-spec-enable is not supported
            --spirv-mem2reg                              | --spirv-mem2reg is not supported
            --spirv-debug                                | --spirv-debug is not supported
            --spirv-emit-function-ptr-addr-space         | --spirv-emit-function-ptr-addr-space is not supported
            --spirv-erase-cl-md                          | --spirv-erase-cl-md is not supported
            --spirv-expand-step                          | --spirv-expand-step is not supported
            --spirv-replace-fmuladd-with-ocl-mad         | --spirv-replace-fmuladd-with-ocl-mad is not supported
            --enable-gvn-sink                            | unknown flag '--enable-gvn-sink'
            --spirv-ext-inst=none                        | --spirv-ext-inst is not supported
            --spirv-ext=all                              | 'all' needs a sign
            --spirv-ext=+SPV_NO_such                     | unknown extension 'SPV_NO_such'
            --spirv-max-version=2.0                      | takes 1.0 to 1.6
            --spirv-max-version=1.1 -mtriple=spirv64v1.2 | asks for SPIR-V 1.2, but --spirv-max-version is 1.1
            --spirv-fp-contract=maybe                    | on, off or fast, not 'maybe'
            --spirv-debug-info-version=dwarf             | not 'dwarf'
            """)
    void whatCannotBeDoneIsRefusedByName(String line, String message) {
        ProcessResult result = run(MODULE, line.split(" "));
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.output()).isEmpty();
        assertThat(result.errors()).contains(message).hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource({
        "--spirv-lower-const-expr",
        "--spirv-allow-extra-diexpressions",
        "--spirv-verify-regularize-passes",
        "--spirv-gen-kernel-arg-name-md",
        "--spirv-target-env=CL2.0",
        "--spirv-builtin-format=global"
    })
    void aHarmlessFlagChangesNothing(String flag) {
        ProcessResult result = run(MODULE, flag);
        assertThat(result.errors()).isEmpty();
        assertThat(result.output()).isEqualTo(run(MODULE).output());
    }

    @Test
    void whatMeansNothingToADriverIsLeftOutWithAWarning() {
        String flag = "--spirv-emit-op-names";
        ProcessResult result = run(MODULE, flag);
        assertThat(result.errors()).startsWith("spirula: warning: " + flag);
        Tools.spirvVal(result.output());
    }

    @ParameterizedTest
    @CsvSource({"a.bc, a.spv", "a.b.ir, a.b.spv", "dotted.folder/a, dotted.folder/a.spv", "a.spv, a.spv"})
    void theOutputTakesThePlaceOfTheSuffix(String input, String output) throws IOException {
        Files.createDirectories(folder.resolve("dotted.folder"));
        Path file = Files.write(folder.resolve(input), Tools.llvmAs(MODULE));
        assertThat(run("", file.toString()).errors()).isEmpty();
        Tools.spirvVal(Files.readAllBytes(folder.resolve(output)));
    }

    @Test
    void assemblyMayOverwriteTheInput() throws IOException {
        Path file = Files.writeString(folder.resolve("a.bc"), MODULE);
        assertThat(run("", file.toString(), "--spirv-tools-dis", "-o", file.toString())
                        .errors())
                .isEmpty();
        Tools.spirvVal(Tools.spirvAs(Files.readString(file)));
    }

    private static String listing(String module, String line) {
        ProcessResult result = run(module, line.split(" "));
        assertThat(result.errors()).isEmpty();
        Tools.spirvVal(result.output());
        return Tools.spirvDis(result.output());
    }

    private static ProcessResult run(String input, String... arguments) {
        return Command.run(Dialect.LLVM_SPIRV, input.getBytes(UTF_8), List.of(arguments));
    }
}

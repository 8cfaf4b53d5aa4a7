package dev.spirula;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.KernelArgument.Buffer;
import dev.spirula.testing.KernelArgument.Scalar;
import dev.spirula.testing.OpenClDevice;
import dev.spirula.testing.Tools;
import dev.spirula.testing.VulkanDevice;
import dev.spirula.testing.WorkSize;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Inputs that are treated differently for their length, and are too long to keep as files. */
class LongInputsTest {
    @Test
    void aTableMayHaveMoreElementsThanAnInstructionHasWords() {
        byte[] module = compile("""
                @table = internal addrspace(2) constant [70000 x i16] [%s]
                define spir_kernel void @test(ptr addrspace(1) %%out, i32 %%index) {
                  %%p = getelementptr [70000 x i16], ptr addrspace(2) @table, i32 0, i32 %%index
                  %%x = load i16, ptr addrspace(2) %%p
                  store i16 %%x, ptr addrspace(1) %%out
                  ret void
                }
                """, repeat(70_000, ", ", i -> "i16 " + i % 1000));
        assertThat(run(module, 16_385)).isEqualTo(385);
        assertThat(run(module, 69_999)).isEqualTo(999);
    }

    @Test
    void soMayAShadersTable() {
        String text = """
                target triple = "spirv-unknown-vulkan1.3-compute"
                @table = internal addrspace(10) constant [70000 x i32] [%s]
                define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
                  %%buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
                      @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
                  %%word = call ptr addrspace(11)
                      @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %%buffer, i32 0)
                  %%index = load i32, ptr addrspace(11) %%word
                  %%p = getelementptr [70000 x i32], ptr addrspace(10) @table, i32 0, i32 %%index
                  %%x = load i32, ptr addrspace(10) %%p
                  store i32 %%x, ptr addrspace(11) %%word
                  ret void
                }
                """.formatted(repeat(70_000, ", ", i -> "i32 " + i % 1000));
        byte[] module = Spirula.of().compile("long.ll", text.getBytes(UTF_8)).binary();
        Tools.spirvVal(module, "--target-env", "vulkan1.3");
        // lavapipe takes minutes over a table of this size, so the listing must do.
        assertThat(Tools.spirvDis(module))
                .containsPattern("(%\\w+) = OpUDiv %uint (%\\w+) %uint_16384\\s+(%\\w+) = OpUMod %uint \\2 %uint_16384"
                        + "\\s+%\\w+ = Op\\w*AccessChain %\\w+ %table \\1 \\3")
                .containsPattern("OpConstantComposite %_arr_uint_uint_16384 %uint_536 %uint_537 ");
    }

    @Test
    void aFunctionMayReturnEarlyMoreOftenThanADriverNests() {
        String text = """
                target triple = "spirv64-unknown-vulkan1.3"
                define spir_kernel void @test(ptr addrspace(1) %%out, i32 %%x) {
                %s
                  store i32 -1, ptr addrspace(1) %%out
                  ret void
                }
                """.formatted(repeat(200, "", i -> """
                  %is# = icmp eq i32 %x, #
                  br i1 %is#, label %found#, label %next#
                found#:
                  store i32 #, ptr addrspace(1) %out
                  ret void
                next#:
                """.replace("#", Integer.toString(i))));
        byte[] module = Spirula.of().compile("long.ll", text.getBytes(UTF_8)).binary();
        Tools.spirvVal(module, "--target-env", "vulkan1.3");
        for (int x : new int[] {3, 150, 200}) {
            byte[] out = new byte[Integer.BYTES];
            VulkanDevice.shared().run(module, "test", WorkSize.of(1), new Buffer(out), Scalar.of(x));
            assertThat(Tools.words(out)).containsExactly(x < 200 ? x : -1);
        }
    }

    @Test
    void aSwitchMayHaveMoreCasesThanSpirvAllows() {
        byte[] module = compile("""
                define spir_kernel void @test(ptr addrspace(1) %%out, i32 %%selector) {
                entry:
                  switch i32 %%selector, label %%join [ %s i32 20000, label %%join ]
                listed:
                  br label %%join
                join:
                  %%x = phi i32 [ 1, %%entry ], [ 2, %%listed ], [ 1, %%entry ]
                  store i32 %%x, ptr addrspace(1) %%out
                  ret void
                }
                """, repeat(17_000, " ", i -> "i32 " + i + ", label %listed"));
        assertThat(run(module, 16_999)).isEqualTo(2);
        assertThat(run(module, 17_000)).isEqualTo(1);
    }

    @Test
    void manyFunnelShiftsShareOneExpansion() {
        int count = 300;
        byte[] module = compile(
                """
                define spir_kernel void @test(ptr addrspace(1) %%out, i32 %%x0) {
                  %s
                  store i32 %%x300, ptr addrspace(1) %%out
                  ret void
                }
                """,
                repeat(
                        count,
                        "\n",
                        i -> "%%x%d = call i32 @llvm.fshl(i32 %%x%d, i32 %%x%d, i32 %d)".formatted(i + 1, i, i, i)));
        assertThat(Tools.spirvDis(module)).containsOnlyOnce("OpBitwiseOr");
        assertThat(run(module, 0x1234)).isEqualTo(Integer.rotateLeft(0x1234, count * (count - 1) / 2));
    }

    private static String repeat(int count, String separator, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(joining(separator));
    }

    private static byte[] compile(String template, String list) {
        Spirula compiler = Spirula.of(Options.defaults().withTriple("spirv64"));
        byte[] module = compiler.compile("long.ll", template.formatted(list).getBytes(UTF_8))
                .binary();
        Tools.spirvVal(module);
        return module;
    }

    private static int run(byte[] module, int argument) {
        byte[] out = new byte[Integer.BYTES];
        OpenClDevice.shared().run(module, "test", WorkSize.of(1), new Buffer(out), Scalar.of(argument));
        return Tools.words(out)[0];
    }
}

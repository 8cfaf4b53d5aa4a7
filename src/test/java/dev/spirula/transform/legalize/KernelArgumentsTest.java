package dev.spirula.transform.legalize;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Spirula;
import dev.spirula.testing.KernelArgument;
import dev.spirula.testing.OpenClDevice;
import dev.spirula.testing.Tools;
import dev.spirula.testing.WorkSize;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The host passes an argument of an illegal type as the bytes that LLVM's layout gives it. */
class KernelArgumentsTest {
    /** A type, its size with padding, and how many of its leading bytes hold data. */
    private record Argument(String type, int size, int dataBytes) {}

    private static final int SLOT_BYTES = 128;
    private static final List<Argument> ARGUMENTS = List.of(
            new Argument("i24", 4, 3),
            new Argument("i128", 16, 16),
            new Argument("bfloat", 2, 2),
            new Argument("<1 x float>", 4, 4),
            new Argument("<16 x i1>", 2, 2),
            new Argument("<5 x i32>", 32, 20),
            new Argument("<32 x i32>", 128, 128),
            new Argument("{ <8 x i1>, i8, i16, i24 }", 8, 7));

    @Test
    void keepTheirNumberAndSize() {
        Random random = new Random(1);
        byte[] actual = new byte[(ARGUMENTS.size() + 1) * SLOT_BYTES];
        byte[] expected = actual.clone();
        List<KernelArgument> values = new ArrayList<>(List.of(new KernelArgument.Buffer(actual)));
        values.add(new KernelArgument.Scalar(new byte[] {1}));
        expected[0] = 1;
        StringBuilder parameters = new StringBuilder();
        StringBuilder stores = new StringBuilder();
        int slot = SLOT_BYTES;
        for (Argument argument : ARGUMENTS) {
            byte[] bytes = new byte[argument.size()];
            random.nextBytes(bytes);
            values.add(new KernelArgument.Scalar(bytes));
            System.arraycopy(bytes, 0, expected, slot, argument.dataBytes());
            parameters.append(", %s %%v%d".formatted(argument.type(), slot));
            stores.append("""
                    %%p%2$d = getelementptr i8, ptr addrspace(1) %%out, i64 %2$d
                    store %1$s %%v%2$d, ptr addrspace(1) %%p%2$d, align 8
                    """.formatted(argument.type(), slot));
            slot += SLOT_BYTES;
        }
        String text = """
                target triple = "spirv64-unknown-unknown"
                define spir_kernel void @test(ptr addrspace(1) %%out, i1 %%flag%s) {
                  store i1 %%flag, ptr addrspace(1) %%out
                  %s
                  ret void
                }
                """.formatted(parameters, stores);
        byte[] module =
                Spirula.of().compile("arguments.ll", text.getBytes(UTF_8)).binary();
        Tools.spirvVal(module);
        OpenClDevice.shared().run(module, "test", WorkSize.of(1), values.toArray(new KernelArgument[0]));
        assertThat(actual).isEqualTo(expected);
    }
}

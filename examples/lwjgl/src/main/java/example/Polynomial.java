package example;

import dev.spirula.Result;
import dev.spirula.Spirula;
import java.util.Arrays;

/** Writes a kernel for a polynomial as LLVM IR, compiles it to SPIR-V, and runs it on an OpenCL device. */
public final class Polynomial {
    private Polynomial() {}

    public static void main(String[] arguments) {
        Result module = Spirula.of().compile("polynomial.ll", kernel(3, 2, 1));
        String name = module.reflection().entryPoints().getFirst().name();

        int[] numbers = {0, 1, 2, 3, 4};
        OpenCl.run(module.buffer(), name, numbers);
        System.out.println("3x^2 + 2x + 1 = " + Arrays.toString(numbers));
    }

    /** A kernel that replaces each number with the polynomial's value there, by Horner's rule. */
    private static String kernel(int... coefficients) {
        StringBuilder steps = new StringBuilder();
        String sum = "0";
        for (int i = 0; i < coefficients.length; i++) {
            steps.append("  %product" + i + " = mul i32 " + sum + ", %x\n");
            sum = "%sum" + i;
            steps.append("  " + sum + " = add i32 %product" + i + ", " + coefficients[i] + "\n");
        }
        return """
                target triple = "spirv64v1.0"

                declare spir_func i64 @_Z13get_global_idj(i32)

                define spir_kernel void @evaluate(ptr addrspace(1) %%numbers) {
                  %%index = call spir_func i64 @_Z13get_global_idj(i32 0)
                  %%place = getelementptr i32, ptr addrspace(1) %%numbers, i64 %%index
                  %%x = load i32, ptr addrspace(1) %%place
                %s
                  store i32 %s, ptr addrspace(1) %%place
                  ret void
                }
                """.formatted(steps, sum);
    }
}

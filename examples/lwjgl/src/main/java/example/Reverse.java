package example;

import static org.lwjgl.vulkan.VK13.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import dev.spirula.Options;
import dev.spirula.Result;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Runs the OpenCL C kernel of {@code reverse.cl} on Vulkan. Its IR is just what an OpenCL driver would be given. */
public final class Reverse {
    private static final int GROUP = 4;

    private Reverse() {}

    public static void main(String[] arguments) throws IOException {
        Result module = Shaders.compile("reverse.ll", Options.defaults().withTriple("spirv64-unknown-vulkan1.3"));
        float[] numbers = {1, 2, 3, 4, 5, 6, 7, 8};
        try (Gpu gpu = new Gpu(List.of(module.reflection()))) {
            Gpu.Buffer in = gpu.buffer(numbers, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
            Gpu.Buffer out = gpu.buffer(numbers, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);

            Kernel kernel = new Kernel(gpu, module, "reverse");
            kernel.setBuffer(0, out);
            kernel.setBuffer(1, in);
            kernel.setLocalMemory(2, GROUP * Float.BYTES);
            kernel.setFloat(3, 10);
            kernel.run(numbers.length, GROUP);

            out.bytes().asFloatBuffer().get(numbers);
        }
        System.out.println(Arrays.toString(numbers));
    }
}

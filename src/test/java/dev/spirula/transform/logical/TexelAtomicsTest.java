package dev.spirula.transform.logical;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Spirula;
import dev.spirula.spirv.ImageFormat;
import dev.spirula.testing.Dispatch;
import dev.spirula.testing.ShaderBuffer;
import dev.spirula.testing.Tools;
import dev.spirula.testing.VulkanDevice;
import org.junit.jupiter.api.Test;
import org.lwjgl.vulkan.VK10;

/** Four invocations that share one texel. */
class TexelAtomicsTest {
    @Test
    void storesOfDifferentBytesAllArrive() {
        String code = """
                %at = getelementptr i8, ptr addrspace(11) %texel, i32 %id
                %byte = trunc i32 %id to i8
                store i8 %byte, ptr addrspace(11) %at
                """;
        assertThat(run("Image", ImageFormat.R32ui, VK10.VK_FORMAT_R32_UINT, code))
                .containsExactly(0x03020100, -1);
        assertThat(run("SignedImage", ImageFormat.R32i, VK10.VK_FORMAT_R32_SINT, code))
                .containsExactly(0x03020100, -1);
    }

    @Test
    void anImageWithoutFormatGetsTheOneThatAtomicsNeed() {
        String code = "atomicrmw add ptr addrspace(11) %texel, i32 %id monotonic";
        assertThat(run("Image", ImageFormat.Unknown, VK10.VK_FORMAT_R32_UINT, code))
                .containsExactly(5, -1);
    }

    @Test
    void aSignedImageHasAtomicsBesideItsReadsAndWrites() {
        String code = """
                %next = getelementptr <4 x i32>, ptr addrspace(11) %texel, i32 1
                %minus = load i32, ptr addrspace(11) %next
                %negative = mul i32 %id, %minus
                atomicrmw min ptr addrspace(11) %texel, i32 %negative monotonic
                cmpxchg ptr addrspace(11) %texel, i32 7, i32 8 monotonic monotonic
                store i32 %minus, ptr addrspace(11) %next
                """;
        assertThat(run("SignedImage", ImageFormat.Unknown, VK10.VK_FORMAT_R32_SINT, code))
                .containsExactly(-3, -1);
    }

    /** Returns the two texels of the image, which both start as -1. */
    private static int[] run(String kind, int format, int vulkanFormat, String code) {
        String text = """
                target triple = "spirv-unknown-vulkan1.3-compute"
                define void @main() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
                  %id = call i32 @llvm.spv.thread.id.in.group.i32(i32 0)
                  %image = call IMAGE @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
                  %texel = call ptr addrspace(11) @llvm.spv.resource.getpointer(IMAGE %image, i32 0)
                  CODE
                  ret void
                }
                """.replace("IMAGE", "target(\"spirv.%s\", i32, 5, 2, 0, 0, 2, %d)".formatted(kind, format))
                .replace("CODE", code);
        byte[] module = Spirula.of().compile("texel.ll", text).binary();
        Tools.spirvVal(module, "--target-env", "vulkan1.3");
        // spirv-val does not hold an atomic's signedness to the format's.
        assertThat(Tools.spirvDis(module))
                .containsPattern(kind.equals("Image") ? "OpTypeImage %uint .* R32ui" : "OpTypeImage %int .* R32i");
        byte[] texels = Tools.bytes(-1, -1);
        ShaderBuffer image = new ShaderBuffer(0, 0, VK10.VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER, vulkanFormat, texels);
        VulkanDevice.shared().run(module, Dispatch.of(image));
        return Tools.words(texels);
    }
}

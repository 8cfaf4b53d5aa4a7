package dev.spirula.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lwjgl.opencl.CL10;

/** Runs modules that Spirula did not make, so that a fault of the drivers' wrappers shows as one. */
class DevicesTest {
    /** {@code out[id] = texel(image, id).x + addend} */
    private static final String KERNEL = """
            OpCapability Addresses
            OpCapability Kernel
            OpCapability Int64
            OpCapability ImageBasic
            OpMemoryModel Physical64 OpenCL
            OpEntryPoint Kernel %kernel "add" %globalId
            OpDecorate %globalId BuiltIn GlobalInvocationId
            %void = OpTypeVoid
            %int = OpTypeInt 32 0
            %long = OpTypeInt 64 0
            %int2 = OpTypeVector %int 2
            %int4 = OpTypeVector %int 4
            %long3 = OpTypeVector %long 3
            %imageType = OpTypeImage %void 2D 0 0 0 0 Unknown ReadOnly
            %input = OpTypePointer Input %long3
            %pointer = OpTypePointer CrossWorkgroup %int
            %signature = OpTypeFunction %void %pointer %imageType %int
            %zero = OpConstant %int 0
            %globalId = OpVariable %input Input
            %kernel = OpFunction %void None %signature
            %out = OpFunctionParameter %pointer
            %image = OpFunctionParameter %imageType
            %addend = OpFunctionParameter %int
            %entry = OpLabel
            %ids = OpLoad %long3 %globalId
            %id = OpCompositeExtract %long %ids 0
            %x = OpUConvert %int %id
            %place = OpCompositeConstruct %int2 %x %zero
            %texel = OpImageRead %int4 %image %place
            %red = OpCompositeExtract %int %texel 0
            %sum = OpIAdd %int %red %addend
            %element = OpPtrAccessChain %pointer %out %id
            OpStore %element %sum
            OpReturn
            OpFunctionEnd
            """;

    /** {@code out = in + pushed}, with the buffers in different sets. */
    private static final String SHADER = """
            OpCapability Shader
            OpMemoryModel Logical GLSL450
            OpEntryPoint GLCompute %main "main" %out %in %pushed
            OpExecutionMode %main LocalSize 1 1 1
            OpDecorate %block Block
            OpMemberDecorate %block 0 Offset 0
            OpDecorate %out DescriptorSet 0
            OpDecorate %out Binding 3
            OpDecorate %in DescriptorSet 2
            OpDecorate %in Binding 0
            %void = OpTypeVoid
            %int = OpTypeInt 32 0
            %block = OpTypeStruct %int
            %storage = OpTypePointer StorageBuffer %block
            %uniform = OpTypePointer Uniform %block
            %constants = OpTypePointer PushConstant %block
            %signature = OpTypeFunction %void
            %out = OpVariable %storage StorageBuffer
            %in = OpVariable %uniform Uniform
            %pushed = OpVariable %constants PushConstant
            %main = OpFunction %void None %signature
            %entry = OpLabel
            %inBlock = OpLoad %block %in
            %pushedBlock = OpLoad %block %pushed
            %left = OpCompositeExtract %int %inBlock 0
            %right = OpCompositeExtract %int %pushedBlock 0
            %sum = OpIAdd %int %left %right
            %result = OpCompositeConstruct %block %sum
            OpStore %out %result
            OpReturn
            OpFunctionEnd
            """;

    @Test
    void kernelsRunConcurrently() {
        byte[] module = Tools.spirvAs(KERNEL, "--target-env", "spv1.2");
        IntStream.range(0, 4).parallel().forEach(addend -> {
            byte[] out = new byte[3 * Integer.BYTES];
            OpenClDevice.shared()
                    .run(
                            module,
                            "add",
                            WorkSize.of(2).inGroupsOf(1).startingAt(1),
                            new KernelArgument.Buffer(out),
                            new KernelArgument.Image(Tools.bytes(10, 20, 30), CL10.CL_R, CL10.CL_UNSIGNED_INT32, 3, 1),
                            KernelArgument.Scalar.of(addend));
            assertThat(Tools.words(out)).containsExactly(0, 20 + addend, 30 + addend);
        });
    }

    @Test
    void aRefusedLaunchFails() {
        byte[] module = Tools.spirvAs(KERNEL, "--target-env", "spv1.2");
        assertThatThrownBy(() -> OpenClDevice.shared().run(module, "absent", WorkSize.of(1)))
                .hasMessageContaining("clCreateKernel");
    }

    @Test
    void shadersRunConcurrently() {
        byte[] module = Tools.spirvAs(SHADER, "--target-env", "vulkan1.3");
        IntStream.range(0, 4).parallel().forEach(addend -> {
            byte[] out = new byte[Integer.BYTES];
            Dispatch dispatch =
                    Dispatch.of(ShaderBuffer.storage(0, 3, out), ShaderBuffer.uniform(2, 0, Tools.bytes(40)));
            VulkanDevice.shared().run(module, dispatch.withPushConstants(Tools.bytes(addend)));
            assertThat(Tools.words(out)).containsExactly(40 + addend);
        });
    }
}

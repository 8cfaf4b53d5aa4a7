package dev.spirula.transform.vulkan;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.target.Target;
import dev.spirula.target.operation.SpirvBuilder;

/**
 * Replaces each of HLSL's intrinsics on an image by SPIR-V's image instructions, without adding blocks. Earlier steps
 * keep the intrinsics, since a single call is easier to repeat for each image that a handle may stand for.
 *
 * <pre>
 * %c = call @llvm.spv.resource.sample(%image, %sampler, %uv, zeroinitializer)
 *   becomes
 * %both = call @__spirv_SampledImage(%image, %sampler)
 * %c = call @__spirv_ImageSampleImplicitLod(%both, %uv)
 * </pre>
 */
public final class SelectImageInstructions {
    private SelectImageInstructions() {}

    public static void run(IrModule module, Function function, Target target) {
        Rewriter.rewrite(module, function, SelectImageInstructions::usesImage, (call, builder) -> {
            SpirvBuilder spirv =
                    new SpirvBuilder(builder, target, call.intrinsic().fullName());
            return switch (call.intrinsic().family()) {
                case SAMPLES -> new Sampling(spirv, call).sample();
                case DETAIL_LEVELS -> new Sampling(spirv, call).levelOfDetail();
                case TEXELS ->
                    call.type().isVoid() ? new TexelAccess(spirv, call).write() : new TexelAccess(spirv, call).read();
                case IMAGE_SIZES -> new TexelAccess(spirv, call).measure();
                default -> throw new IllegalStateException(call.intrinsic() + " uses no image");
            };
        });
    }

    private static boolean usesImage(Instruction instruction) {
        return instruction.opcode() == Opcode.INTRINSIC
                && instruction.intrinsic().usesImage();
    }
}

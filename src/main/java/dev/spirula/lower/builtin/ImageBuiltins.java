package dev.spirula.lower.builtin;

import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.SamplerFilterMode;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.Words;
import org.jspecify.annotations.Nullable;

/** Reads and writes of images, and sampler constants. */
final class ImageBuiltins {
    /** The fields of a {@code sampler_t} as an integer. */
    private static final int SAMPLER_NORMALIZED = 0x1;

    private static final int SAMPLER_ADDRESSING = 0xE;
    private static final int SAMPLER_LINEAR = 0x20;

    /** The image, the sampler and the coordinate. */
    private static final int SAMPLE_ARGUMENTS = 3;

    private ImageBuiltins() {}

    static @Nullable Builtin find(String name, FunctionType type) {
        return switch (name) {
            case "read_imagef", "read_imageh" -> read(type, ImageOperands.None);
            case "read_imagei" -> read(type, ImageOperands.SignExtend);
            case "read_imageui" -> read(type, ImageOperands.ZeroExtend);
            case "write_imagef", "write_imageh" -> write(type, ImageOperands.None);
            case "write_imagei" -> write(type, ImageOperands.SignExtend);
            case "write_imageui" -> write(type, ImageOperands.ZeroExtend);

            case "__translate_sampler_initializer" -> new Builtin("h(k)", ImageBuiltins::sampler);
            default -> null;
        };
    }

    private static Builtin read(FunctionType type, int extension) {
        boolean sampled = type.parameters().size() > 1 && type.parameters().get(1) instanceof TargetType;
        return sampled
                ? new Builtin("X(hhX*)", call -> sample(call, extension))
                : new Builtin("X(hX*)", call -> fetch(call, extension));
    }

    /** After the coordinate comes nothing, a level of detail, or two gradients. A depth image gives one channel. */
    private static int sample(BuiltinCall call, int extension) {
        FunctionEmitter out = call.out();
        int image = call.id(0);
        TargetType imageType = call.image();
        Type sampledType =
                out.irTypes().target("spirv.SampledImage", imageType.typeParameters(), imageType.intParameters());
        Words operands = new Words()
                .add(out.value(Op.SampledImage, sampledType, image, call.id(1)))
                .add(call.id(2));
        int extras = call.count() - SAMPLE_ARGUMENTS;
        operands.add((extras > 1 ? ImageOperands.Grad : ImageOperands.Lod) | ifExpressible(call, extension));
        if (extras == 0) {
            operands.add(out.id(Constant.zero(FloatType.FLOAT)));
        }
        for (int i = SAMPLE_ARGUMENTS; i < call.count(); i++) {
            operands.add(withoutPadding(call, i));
        }
        Type texel = out.irTypes().vector(call.type().scalar(), ImageType.TEXEL_LANES);
        int id = out.value(Op.ImageSampleExplicitLod, texel, operands.toArray());
        return call.type().isVector() ? id : call.result(Op.CompositeExtract, id, 0);
    }

    /** A gradient in three dimensions has four lanes in OpenCL C. */
    private static int withoutPadding(BuiltinCall call, int index) {
        int id = call.id(index);
        if (call.type(index).lanes() < ImageType.TEXEL_LANES) {
            return id;
        }
        Type gradient = call.out().irTypes().vector(call.type(index).scalar(), 3);
        return call.out().value(Op.VectorShuffle, gradient, id, id, 0, 1, 2);
    }

    /** After the coordinate may come the number of a sample. */
    private static int fetch(BuiltinCall call, int extension) {
        Words operands = new Words().add(call.id(0)).add(call.id(1));
        int extra = new ImageType(call.image()).isMultisampled() ? ImageOperands.Sample : ImageOperands.Lod;
        return call.result(Op.ImageRead, withImageOperands(operands, call, extension, call.count() > 2 ? extra : 0));
    }

    /** Before the colour may come a level of detail. */
    private static Builtin write(FunctionType type, int extension) {
        boolean hasLevel = type.parameters().size() > 3;
        return new Builtin(hasLevel ? "v(hXkX)" : "v(hXX)", call -> {
            Words operands = new Words().add(call.id(0)).add(call.id(1)).add(call.id(call.count() - 1));
            return call.statement(
                    Op.ImageWrite, withImageOperands(operands, call, extension, hasLevel ? ImageOperands.Lod : 0));
        });
    }

    /** {@code extra} is the image operand, if any, whose value is the third argument. */
    private static int[] withImageOperands(Words operands, BuiltinCall call, int extension, int extra) {
        int mask = extra | ifExpressible(call, extension);
        if (mask != 0) {
            operands.add(mask);
        }
        if (extra != 0) {
            operands.add(call.id(2));
        }
        return operands.toArray();
    }

    /** Before SPIR-V 1.4 a module cannot say whether a texel is signed, and the image's format decides. */
    static int ifExpressible(BuiltinCall call, int extension) {
        return call.out().environment().version().atLeast(Version.V1_4) ? extension : ImageOperands.None;
    }

    private static int sampler(BuiltinCall call) {
        int bits = call.literal(0);
        int filter = (bits & SAMPLER_LINEAR) != 0 ? SamplerFilterMode.Linear : SamplerFilterMode.Nearest;
        int addressing = (bits & SAMPLER_ADDRESSING) >> 1;
        FunctionEmitter out = call.out();
        return out.spirv()
                .constant(Op.ConstantSampler, out.type(call.type()), addressing, bits & SAMPLER_NORMALIZED, filter);
    }
}

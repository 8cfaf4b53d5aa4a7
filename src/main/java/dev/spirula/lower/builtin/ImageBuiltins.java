package dev.spirula.lower.builtin;

import dev.spirula.ir.Constant;
import dev.spirula.ir.FloatType;
import dev.spirula.ir.FunctionType;
import dev.spirula.ir.IntType;
import dev.spirula.ir.TargetType;
import dev.spirula.ir.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.SamplerFilterMode;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.Words;
import org.jspecify.annotations.Nullable;

/** Reads, writes and queries of images, and sampler constants. */
final class ImageBuiltins {
    /** OpenCL's enumerations are SPIR-V's, counted from {@code CLK_R} and {@code CLK_SNORM_INT8}. */
    private static final int FIRST_CHANNEL_ORDER = 0x10B0;

    private static final int FIRST_CHANNEL_TYPE = 0x10D0;

    private static final int SAMPLER_NORMALIZED = 0x1;
    private static final int SAMPLER_ADDRESSING = 0xE;
    private static final int SAMPLER_LINEAR = 0x20;
    private static final int CHANNELS = 4;

    private ImageBuiltins() {}

    static @Nullable Builtin find(String name, FunctionType type) {
        return switch (name) {
            case "read_imagef", "read_imageh" -> read(type, ImageOperands.None);
            case "read_imagei" -> read(type, ImageOperands.SignExtend);
            case "read_imageui" -> read(type, ImageOperands.ZeroExtend);
            case "write_imagef", "write_imageh" -> write(type, ImageOperands.None);
            case "write_imagei" -> write(type, ImageOperands.SignExtend);
            case "write_imageui" -> write(type, ImageOperands.ZeroExtend);
            case "get_image_width" -> new Builtin("k(h)", call -> size(call, 0));
            case "get_image_height" -> new Builtin("k(h)", call -> size(call, 1));
            case "get_image_depth" -> new Builtin("k(h)", call -> size(call, 2));
            case "get_image_array_size" ->
                new Builtin("k(h)", call -> size(call, ImageShape.of(call).dimensions()));
            case "get_image_dim" -> new Builtin("N(h)", ImageBuiltins::dimensions);
            case "get_image_channel_order" -> enumeration(Op.ImageQueryOrder, FIRST_CHANNEL_ORDER);
            case "get_image_channel_data_type" -> enumeration(Op.ImageQueryFormat, FIRST_CHANNEL_TYPE);
            case "get_image_num_samples" -> new Builtin("k(h)", call -> call.result(Op.ImageQuerySamples, call.id(0)));
            case "get_image_num_mip_levels" ->
                new Builtin("k(h)", call -> call.result(Op.ImageQueryLevels, call.id(0)));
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
        TargetType imageType = ImageShape.of(call).type();
        Type sampledType =
                out.irTypes().target("spirv.SampledImage", imageType.typeParameters(), imageType.intParameters());
        Words operands = new Words()
                .add(out.value(Op.SampledImage, sampledType, image, call.id(1)))
                .add(call.id(2));
        operands.add((call.count() > 4 ? ImageOperands.Grad : ImageOperands.Lod) | allowed(call, extension));
        if (call.count() == 3) {
            operands.add(out.id(Constant.zero(FloatType.FLOAT)));
        }
        for (int i = 3; i < call.count(); i++) {
            operands.add(withoutPadding(call, i));
        }
        Type texel = out.irTypes().vector(call.type().scalar(), CHANNELS);
        int id = out.value(Op.ImageSampleExplicitLod, texel, operands.toArray());
        return call.type().isVector() ? id : call.result(Op.CompositeExtract, id, 0);
    }

    /** A gradient in three dimensions has four lanes in OpenCL C. */
    private static int withoutPadding(BuiltinCall call, int index) {
        int id = call.id(index);
        if (call.type(index).lanes() < CHANNELS) {
            return id;
        }
        Type gradient = call.out().irTypes().vector(call.type(index).scalar(), 3);
        return call.out().value(Op.VectorShuffle, gradient, id, id, 0, 1, 2);
    }

    /** After the coordinate may come the number of a sample. */
    private static int fetch(BuiltinCall call, int extension) {
        Words operands = new Words().add(call.id(0)).add(call.id(1));
        int extra = ImageShape.of(call).multisampled() ? ImageOperands.Sample : ImageOperands.Lod;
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
        int mask = extra | allowed(call, extension);
        if (mask != 0) {
            operands.add(mask);
        }
        if (extra != 0) {
            operands.add(call.id(2));
        }
        return operands.toArray();
    }

    /** Before SPIR-V 1.4 a module cannot say whether a texel is signed, and the image's format decides. */
    static int allowed(BuiltinCall call, int extension) {
        return call.out().environment().version().atLeast(Version.V1_4) ? extension : ImageOperands.None;
    }

    private static int size(BuiltinCall call, int index) {
        int sizes = sizes(call);
        int count = ImageShape.of(call).sizeCount();
        if (index >= count) {
            throw call.refusal("does not apply to " + call.type(0));
        }
        int size = count == 1 ? sizes : call.out().value(Op.CompositeExtract, IntType.I32, sizes, index);
        return call.out().resize(size, IntType.I32, call.type());
    }

    /** The dimensions, without the length of an array, and with zero in a lane that is left over. */
    private static int dimensions(BuiltinCall call) {
        int sizes = sizes(call);
        ImageShape shape = ImageShape.of(call);
        if (shape.dimensions() == 1 || !call.type().isVector()) {
            throw call.refusal("does not apply to " + call.type(0));
        }
        Words operands = new Words().add(sizes).add(call.out().id(Constant.zero(call.type())));
        for (int lane = 0; lane < call.type().lanes(); lane++) {
            operands.add(lane < shape.dimensions() ? lane : shape.sizeCount());
        }
        return call.result(Op.VectorShuffle, operands.toArray());
    }

    private static int sizes(BuiltinCall call) {
        FunctionEmitter out = call.out();
        int image = call.id(0);
        ImageShape shape = ImageShape.of(call);
        Type type = out.irTypes().scalarOrVector(IntType.I32, shape.sizeCount());
        return shape.hasLevels()
                ? out.value(Op.ImageQuerySizeLod, type, image, out.i32(0))
                : out.value(Op.ImageQuerySize, type, image);
    }

    private static Builtin enumeration(int query, int first) {
        return new Builtin(
                "k(h)",
                call -> call.result(
                        Op.IAdd, call.result(query, call.id(0)), call.out().integer(call.type(), first)));
    }

    private static int sampler(BuiltinCall call) {
        int bits = call.literal(0);
        int filter = (bits & SAMPLER_LINEAR) != 0 ? SamplerFilterMode.Linear : SamplerFilterMode.Nearest;
        return call.out()
                .spirv()
                .constant(
                        Op.ConstantSampler,
                        call.out().type(call.type()),
                        (bits & SAMPLER_ADDRESSING) >> 1,
                        bits & SAMPLER_NORMALIZED,
                        filter);
    }
}

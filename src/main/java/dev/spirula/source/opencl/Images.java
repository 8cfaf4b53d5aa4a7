package dev.spirula.source.opencl;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.SamplerFilterMode;
import dev.spirula.spirv.Version;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** OpenCL C's reads, writes and queries of images. The first argument of each is the image. */
public final class Images {
    // The fields of a sampler_t as an integer.
    private static final int SAMPLER_NORMALIZED = 0x1;
    private static final int SAMPLER_ADDRESSING = 0xE;
    private static final int SAMPLER_LINEAR = 0x20;

    /** The image, the sampler and the coordinates. */
    private static final int SAMPLE_ARGUMENTS = 3;

    private final BuiltinCall call;
    private final Builder builder;
    private final Value handle;
    private final ImageType image;

    public Images(BuiltinCall call) {
        this.call = call;
        this.builder = call.builder;
        this.handle = call.argument(0);
        this.image = new ImageType(handle.type());
    }

    /** After the coordinates comes nothing, a level of detail, or two gradients. A depth image gives one channel. */
    public Value sample() {
        Value sampled =
                call.apply(Op.SampledImage, image.as(Handles.SAMPLED_IMAGE, builder.types()), handle, call.argument(1));
        int extras = call.count() - SAMPLE_ARGUMENTS;
        List<Value> operands = new ArrayList<>(List.of(sampled, call.argument(2)));
        operands.add(IntConstant.i32((extras > 1 ? ImageOperands.Grad : ImageOperands.Lod) | extension()));
        if (extras == 0) {
            operands.add(Constant.zero(FloatType.FLOAT));
        }
        for (int i = SAMPLE_ARGUMENTS; i < call.count(); i++) {
            // A gradient in three dimensions has four lanes in OpenCL C.
            Value extra = call.argument(i);
            operands.add(extra.type().lanes() < ImageType.TEXEL_LANES ? extra : builder.shuffle(extra, extra, 0, 1, 2));
        }
        Type texel = builder.types().vector(call.type.scalar(), ImageType.TEXEL_LANES);
        Value result = call.apply(Op.ImageSampleExplicitLod, texel, operands.toArray(new Value[0]));
        if (call.type.isVector() && call.type != texel) {
            throw call.refusal("has no form that returns " + call.type);
        }
        return call.type.isVector() ? result : builder.extract(result, 0);
    }

    /** After the coordinates may come a level of detail, or the number of a sample. */
    public Value read() {
        int extra = image.isMultisampled() ? ImageOperands.Sample : ImageOperands.Lod;
        return access(Op.ImageRead, List.of(handle, call.argument(1)), call.count() > 2 ? extra : ImageOperands.None);
    }

    /** Before the colour may come a level of detail. */
    public Value write() {
        List<Value> operands = List.of(handle, call.argument(1), call.argument(call.count() - 1));
        return access(Op.ImageWrite, operands, call.count() > 3 ? ImageOperands.Lod : ImageOperands.None);
    }

    /** {@code extra} is the image operand, if any, whose value is the third argument. */
    private Value access(int opcode, List<Value> leading, int extra) {
        List<Value> operands = new ArrayList<>(leading);
        if ((extra | extension()) != ImageOperands.None) {
            operands.add(IntConstant.i32(extra | extension()));
        }
        if (extra != ImageOperands.None) {
            operands.add(call.argument(2));
        }
        return call.result(opcode, operands.toArray(new Value[0]));
    }

    private int extension() {
        return call.name.key().endsWith("i") ? extension(call, call.name.key().endsWith("ui")) : ImageOperands.None;
    }

    /**
     * The image operand for integer texels. Before SPIR-V 1.4 there is none, and the image's format decides. For Vulkan, a
     * later step moves it into the image's type.
     */
    public static int extension(BuiltinCall call, boolean isUnsigned) {
        if (!call.target.runsOnVulkan() && !call.target.environment().version().atLeast(Version.V1_4)) {
            return ImageOperands.None;
        }
        return isUnsigned ? ImageOperands.ZeroExtend : ImageOperands.SignExtend;
    }

    public Value size(int index) {
        if (index >= image.sizeCount()) {
            throw call.refusal("does not apply to " + handle.type());
        }
        return builder.zextOrTrunc(image.sizeCount() == 1 ? sizes() : builder.extract(sizes(), index), call.type);
    }

    public Value layers() {
        return size(image.sizeCount() - image.layerAxes());
    }

    /** The size on each axis, without the number of layers, and with zero in a lane that is left over. */
    public Value dimensions() {
        int axes = image.sizeCount() - image.layerAxes();
        if (axes == 1 || !call.type.isVector()) {
            throw call.refusal("does not apply to " + handle.type());
        }
        int[] mask = new int[call.type.lanes()];
        Arrays.setAll(mask, lane -> lane < axes ? lane : image.sizeCount());
        Value sizes = sizes();
        return builder.shuffle(sizes, Constant.zero(sizes.type()), mask);
    }

    /** The size on each axis, and then the number of layers. */
    private Value sizes() {
        Type type = builder.types().scalarOrVector(IntType.I32, image.sizeCount());
        return image.hasLevels()
                ? call.apply(Op.ImageQuerySizeLod, type, handle, IntConstant.i32(0))
                : call.apply(Op.ImageQuerySize, type, handle);
    }

    /** The sampler that an integer constant describes. */
    public static Value sampler(BuiltinCall call) {
        int bits = call.literal(0);
        int filter = (bits & SAMPLER_LINEAR) != 0 ? SamplerFilterMode.Linear : SamplerFilterMode.Nearest;
        return call.result(
                Op.ConstantSampler,
                IntConstant.i32((bits & SAMPLER_ADDRESSING) >> 1),
                IntConstant.i32(bits & SAMPLER_NORMALIZED),
                IntConstant.i32(filter));
    }
}

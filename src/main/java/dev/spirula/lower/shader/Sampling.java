package dev.spirula.lower.shader;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;

/**
 * Lowers the calls that go through a sampler. Their arguments are the image, the sampler and the coordinates; then what
 * is particular to each; then an offset, and for some the least level of detail.
 */
public final class Sampling extends ImageCall {
    private static final int SAMPLER = 1;
    private static final int COORDINATES = 2;

    private int nextArgument = COORDINATES + 1;

    private Sampling(FunctionEmitter out, Instruction call) {
        super(out, call);
        require(!image.isStorage() && hasLevels(), "a sampled image that is no buffer and is not multisampled");
        require(Handles.isNamed(call.operand(SAMPLER).type(), "spirv.Sampler"), "a sampler as its second argument");
        operands.add(sampledImage()).add(out.id(call.operand(COORDINATES)));
    }

    public static int sample(FunctionEmitter out, Instruction call) {
        return new Sampling(out, call).sample();
    }

    /** The first lane of the query is the level that would be read, and the second the one that was computed. */
    public static int levelOfDetail(FunctionEmitter out, Instruction call) {
        Sampling query = new Sampling(out, call);
        query.requireCoordinates(query.axes());
        int both = out.value(Op.ImageQueryLod, out.irTypes().vector(call.type(), 2), query.operands.toArray());
        return out.value(Op.CompositeExtract, call.type(), both, call.is(Intrinsic.CALCULATE_LOD) ? 0 : 1);
    }

    private int sampledImage() {
        Value texture = call.operand(0);
        Value sampler = call.operand(SAMPLER);
        int type = out.spirv().type(Op.TypeSampledImage, out.type(texture.type()));
        int id = out.code().value(Op.SampledImage, type, out.id(texture), out.id(sampler));
        if (Resources.isNonUniformHandle(texture) || Resources.isNonUniformHandle(sampler)) {
            out.code().decorate(id, Decoration.NonUniform);
        }
        return id;
    }

    private void requireCoordinates(int count) {
        Type type = call.operand(COORDINATES).type();
        require(type.scalar() == FloatType.FLOAT && type.lanes() >= count, count + " float coordinates in this image");
    }

    private int sample() {
        requireCoordinates(axes() + layerAxes());
        int opcode = begin();
        boolean gathers = opcode == Op.ImageGather || opcode == Op.ImageDrefGather;
        require(!gathers || image.dimension() == Dim.Dim2D || image.dimension() == Dim.Cube, "a 2D image or a cube");
        Value offset = offset(nextArgument++);
        if (offset != null) {
            require(gathers || offset instanceof Constant, "a constant offset in Vulkan");
            option(offset instanceof Constant ? ImageOperands.ConstOffset : ImageOperands.Offset, out.id(offset));
        }
        if (nextArgument < call.argumentCount()) {
            option(ImageOperands.MinLod, next());
        }
        Type channel = image.vulkanChannel();
        int texel = opcode == Op.ImageSampleDrefImplicitLod || opcode == Op.ImageSampleDrefExplicitLod
                ? out.splat(texelType(), out.value(opcode, channel, finish()))
                : out.value(opcode, texelType(), finish());
        return convert(texel, texelType(), call.type());
    }

    /** Takes the arguments before the offset, and returns the opcode. */
    private int begin() {
        return switch (call.intrinsic()) {
            case SAMPLE_BIAS, SAMPLE_BIAS_CLAMP -> {
                option(ImageOperands.Bias, next());
                yield Op.ImageSampleImplicitLod;
            }
            case SAMPLE_LEVEL -> {
                option(ImageOperands.Lod, next());
                yield Op.ImageSampleExplicitLod;
            }
            case SAMPLE_GRADIENT, SAMPLE_GRADIENT_CLAMP -> {
                option(ImageOperands.Grad, gradient(), gradient());
                yield Op.ImageSampleExplicitLod;
            }
            case SAMPLE_COMPARE, SAMPLE_COMPARE_CLAMP -> compare(Op.ImageSampleDrefImplicitLod);
            case SAMPLE_COMPARE_LEVEL_ZERO -> {
                option(ImageOperands.Lod, out.id(Constant.real(FloatType.FLOAT, 0)));
                yield compare(Op.ImageSampleDrefExplicitLod);
            }
            case GATHER -> {
                require(call.operand(nextArgument) instanceof IntConstant, "a constant channel in Vulkan");
                operands.add(next());
                yield Op.ImageGather;
            }
            case GATHER_COMPARE -> compare(Op.ImageDrefGather);
            default -> Op.ImageSampleImplicitLod;
        };
    }

    private int compare(int opcode) {
        require(image.dimension() != Dim.Dim3D, "an image of fewer than three dimensions");
        operands.add(next());
        return opcode;
    }

    private int gradient() {
        Type expected = out.irTypes().scalarOrVector(FloatType.FLOAT, axes());
        require(call.operand(nextArgument).type() == expected, "gradients of type " + expected + " in this image");
        return next();
    }

    private int next() {
        return out.id(call.operand(nextArgument++));
    }
}

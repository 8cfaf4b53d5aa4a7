package dev.spirula.transform.vulkan;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;
import dev.spirula.target.operation.SpirvBuilder;

/**
 * Selects the instructions for a call with a sampler. Its arguments are the image, the sampler, the coordinates, any
 * that are particular to the intrinsic, an offset, and for some intrinsics the least level of detail.
 */
final class Sampling extends ImageCall {
    private static final int SAMPLER = 1;
    private static final int COORDINATES = 2;

    private int nextArgument = COORDINATES + 1;

    Sampling(SpirvBuilder spirv, Instruction call) {
        super(spirv, call);
        require(hasLevels(), "a sampled image that is no buffer and is not multisampled");
        require(Handles.isNamed(call.operand(SAMPLER).type(), "spirv.Sampler"), "a sampler as its second argument");
        operands.add(spirv.emit(
                Op.SampledImage,
                image.as(Handles.SAMPLED_IMAGE, builder.types()),
                call.operand(0),
                call.operand(SAMPLER)));
        operands.add(call.operand(COORDINATES));
    }

    /** The first lane of the query is the level that would be read, and the second the one that was computed. */
    Value levelOfDetail() {
        requireCoordinates(image.axes());
        Value both =
                spirv.emit(Op.ImageQueryLod, builder.types().vector(call.type(), 2), operands.toArray(new Value[0]));
        return builder.extract(both, call.is(Intrinsic.CALCULATE_LOD) ? 0 : 1);
    }

    private void requireCoordinates(int count) {
        Type type = call.operand(COORDINATES).type();
        require(type.scalar() == FloatType.FLOAT && type.lanes() >= count, count + " float coordinates in this image");
    }

    Value sample() {
        requireCoordinates(image.coordinateCount(true));
        int opcode = begin();
        boolean gathers = opcode == Op.ImageGather || opcode == Op.ImageDrefGather;
        require(!gathers || image.dimension() == Dim.Dim2D || image.dimension() == Dim.Cube, "a 2D image or a cube");
        Value offset = offset(nextArgument++);
        if (offset != null) {
            require(gathers || offset instanceof Constant, "a constant offset in Vulkan");
            option(offset instanceof Constant ? ImageOperands.ConstOffset : ImageOperands.Offset, offset);
        }
        if (nextArgument < call.argumentCount()) {
            option(ImageOperands.MinLod, next());
        }
        if (opcode != Op.ImageSampleDrefImplicitLod && opcode != Op.ImageSampleDrefExplicitLod) {
            return finishRead(opcode);
        }
        Value passed = finish(opcode, image.vulkanChannel());
        return convert(spirv.emit(Op.CompositeConstruct, texelType(), passed, passed, passed, passed), call.type());
    }

    /** Takes the arguments before the offset, and returns the opcode. */
    private int begin() {
        return switch (call.intrinsic()) {
            case SAMPLE, SAMPLE_CLAMP -> Op.ImageSampleImplicitLod;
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
                option(ImageOperands.Lod, Constant.real(FloatType.FLOAT, 0));
                yield compare(Op.ImageSampleDrefExplicitLod);
            }
            case GATHER -> {
                require(call.operand(nextArgument) instanceof IntConstant, "a constant channel in Vulkan");
                operands.add(next());
                yield Op.ImageGather;
            }
            case GATHER_COMPARE -> compare(Op.ImageDrefGather);
            default -> throw new IllegalStateException(call.intrinsic() + " is no sample");
        };
    }

    private int compare(int opcode) {
        require(image.dimension() != Dim.Dim3D, "an image of fewer than three dimensions");
        operands.add(next());
        return opcode;
    }

    private Value gradient() {
        Type expected = builder.types().scalarOrVector(FloatType.FLOAT, image.axes());
        require(call.operand(nextArgument).type() == expected, "gradients of type " + expected + " in this image");
        return next();
    }

    private Value next() {
        return call.operand(nextArgument++);
    }
}

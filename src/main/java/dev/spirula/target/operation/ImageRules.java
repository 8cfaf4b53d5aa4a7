package dev.spirula.target.operation;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;
import org.jspecify.annotations.Nullable;

/** The part of {@link OperandRules} that depends on the shape of an image. The operation already fits its signature. */
final class ImageRules {
    private final Instruction call;
    private final ImageType image;
    private @Nullable String unmet;

    private ImageRules(Instruction call) {
        this.call = call;
        this.image = new ImageType(call.operand(0).type());
    }

    /** The first need that {@code call} does not meet; null if it meets all. */
    static @Nullable String unmetNeed(Instruction call) {
        if (!(call.operand(0).type() instanceof TargetType)) {
            return "an image";
        }
        ImageRules rules = new ImageRules(call);
        rules.check(call.spirv().operation().number());
        return rules.unmet;
    }

    private void check(int opcode) {
        switch (opcode) {
            case Op.SampledImage -> {
                require(image.isLike(call.type()), "a result that is made of the same image");
                require(!image.isStorage() && image.hasLevels(), "an image that can be sampled");
            }
            case Op.ImageSampleExplicitLod -> {
                require(image.hasLevels(), "an image that can be sampled");
                require(call.type().lanes() == ImageType.TEXEL_LANES, "a result of four lanes");
                checkAccess(call.type(), 2, true);
            }
            case Op.ImageRead, Op.ImageWrite -> {
                require(!image.needsSampler(), "an image that is used without a sampler");
                checkAccess(
                        opcode == Op.ImageRead ? call.type() : call.operand(2).type(),
                        opcode == Op.ImageRead ? 2 : 3,
                        false);
            }
            case Op.ImageQuerySize, Op.ImageQuerySizeLod -> {
                require(
                        call.type().lanes() == image.sizeCount(),
                        "a result of " + image.sizeCount() + " lanes for this image");
                require(opcode == Op.ImageQuerySize || image.hasLevels(), "an image with levels of detail");
            }
            case Op.ImageQueryLevels -> require(image.hasLevels(), "an image with levels of detail");
            case Op.ImageQuerySamples ->
                require(image.isMultisampled() && image.axes() == 2, "a multisampled 2D image");
            default -> {}
        }
    }

    private void checkAccess(Type texel, int maskIndex, boolean samples) {
        Type coordinates = call.operand(1).type();
        int count = image.coordinateCount(samples);
        require(image.channel().isVoid() || image.channel() == texel.scalar(), "a texel of the image's own type");
        require(coordinates.lanes() >= count, count + " coordinates in this image");
        require(coordinates.scalarBits() == Integer.SIZE, "coordinates of 32 bits");

        long mask = maskIndex < call.argumentCount() ? call.immediate(maskIndex) : ImageOperands.None;
        Type lane = samples ? FloatType.FLOAT : IntType.I32;
        boolean hasLevel = (mask & ImageOperands.Lod) != 0;
        boolean hasGradients = (mask & ImageOperands.Grad) != 0;
        require((mask & ImageOperands.Bias) == 0, "no bias");
        require(samples ? hasLevel != hasGradients : !hasGradients, "a level of detail, or gradients if it samples");
        require(
                !hasLevel || (image.hasLevels() && is(maskIndex + 1, lane, 1)),
                "a scalar level of detail, in an image that has levels");
        require(
                !hasGradients || (is(maskIndex + 1, lane, image.axes()) && is(maskIndex + 2, lane, image.axes())),
                "gradients of " + image.axes() + " floats");
        require(
                image.isMultisampled() == ((mask & ImageOperands.Sample) != 0),
                "a sample's number just if the image has samples");
        require(
                !image.isMultisampled() || is(call.argumentCount() - 1, IntType.I32, 1),
                "an integer as the number of a sample");
    }

    private boolean is(int index, Type lane, int lanes) {
        return index < call.argumentCount()
                && call.operand(index).type().scalar() == lane
                && call.operand(index).type().lanes() == lanes;
    }

    private void require(boolean isMet, String need) {
        unmet = unmet != null || isMet ? unmet : need;
    }
}

package dev.spirula.target.operation;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;
import org.jspecify.annotations.Nullable;

/** The part of {@link OperandRules} that depends on the shape of an image. The operation already fits its signature. */
final class ImageRules {
    private static final int OFFSETS = ImageOperands.ConstOffset | ImageOperands.Offset | ImageOperands.ConstOffsets;
    private static final int ALWAYS_ALLOWED =
            ImageOperands.ConstOffset | ImageOperands.SignExtend | ImageOperands.ZeroExtend | ImageOperands.Nontemporal;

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
        if (ImageType.isSubpassInput(call.operand(0).type())) {
            require(opcode == Op.ImageRead, "an image that is no subpass input");
            require(
                    opcode != Op.ImageRead || (call.operand(1) instanceof Constant place && place.isZero()),
                    "coordinates of zero in a subpass input");
        }
        switch (opcode) {
            case Op.Image -> require(image.isLike(call.type()), "a result that is the same image");
            case Op.ImageSampleImplicitLod,
                    Op.ImageSampleProjImplicitLod,
                    Op.ImageSampleDrefImplicitLod,
                    Op.ImageSampleProjDrefImplicitLod -> checkSample(ImageOperands.Bias | ImageOperands.MinLod);
            case Op.ImageSampleProjExplicitLod, Op.ImageSampleDrefExplicitLod, Op.ImageSampleProjDrefExplicitLod ->
                checkExplicitSample();
            case Op.ImageGather, Op.ImageDrefGather -> {
                require(image.dimension() == Dim.Dim2D || image.dimension() == Dim.Cube, "a 2D image or a cube");
                require(
                        opcode != Op.ImageGather || (is(2, IntType.I32, 1) && call.operand(2) instanceof IntConstant),
                        "a constant channel");
                checkSample(ImageOperands.Offset | ImageOperands.ConstOffsets);
            }
            case Op.ImageFetch -> {
                require(image.needsSampler() && image.dimension() != Dim.Cube, "a sampled image that is no cube");
                require(call.type().lanes() == ImageType.TEXEL_LANES, "a result of four lanes");
                checkAccess(call.type(), 2, false);
                checkOptions(2, ImageOperands.Lod | ImageOperands.Sample);
            }
            case Op.ImageQueryLod -> {
                require(call.type().holdsFloats() && call.type().lanes() == 2, "a result of two floats");
                checkCoordinates(image.axes());
            }
            case Op.SampledImage -> {
                require(image.isLike(call.type()), "a result that is made of the same image");
                require(!image.isStorage() && image.hasLevels(), "an image that can be sampled");
            }
            case Op.ImageSampleExplicitLod -> {
                require(image.hasLevels(), "an image that can be sampled");
                require(call.type().lanes() == ImageType.TEXEL_LANES, "a result of four lanes");
                checkAccess(call.type(), 2, true);
                if (image.needsSampler()) {
                    checkExplicitSample();
                }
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

    private void checkExplicitSample() {
        long mask = checkSample(ImageOperands.Lod | ImageOperands.Grad | ImageOperands.MinLod);
        boolean hasGradients = (mask & ImageOperands.Grad) != 0;
        require(hasGradients != ((mask & ImageOperands.Lod) != 0), "a level of detail, or gradients");
        require(hasGradients || (mask & ImageOperands.MinLod) == 0, "gradients beside a least level of detail");
    }

    /** Checks one of Vulkan's samples or gathers, and returns the mask of its image operands. */
    private long checkSample(int allowed) {
        String name = call.spirv().operation().name();
        boolean gathers = name.endsWith("Gather");
        boolean compares = name.contains("Dref");
        boolean projects = name.contains("Proj");
        int lanes = compares && !gathers ? 1 : ImageType.TEXEL_LANES;
        require(image.hasLevels(), "an image that can be sampled");
        require(
                call.type().scalar() == image.channel() && call.type().lanes() == lanes,
                "a result of " + (lanes == 1 ? "" : "four lanes of ") + "the image's own type");
        require(
                !compares || (is(2, FloatType.FLOAT, 1) && image.dimension() != Dim.Dim3D),
                "a float to compare with, and an image that is not 3D");
        require(
                !projects || (image.layerAxes() == 0 && image.dimension() != Dim.Cube),
                "an image that is no array and no cube");
        checkCoordinates(image.coordinateCount(true) + (projects ? 1 : 0));
        return checkOptions(compares || gathers ? 3 : 2, allowed);
    }

    private void checkCoordinates(int count) {
        Type coordinates = call.operand(1).type();
        require(
                coordinates.scalar() == FloatType.FLOAT && coordinates.lanes() >= count,
                count + " float coordinates in this image");
    }

    /** Checks the image operands, of which those in {@code allowed} and {@link #ALWAYS_ALLOWED} may occur. Returns their mask. */
    private long checkOptions(int maskIndex, int allowed) {
        int mask = maskIndex < call.argumentCount() ? (int) call.immediate(maskIndex) : ImageOperands.None;
        require((mask & ~(allowed | ALWAYS_ALLOWED)) == 0, "only the image operands that Vulkan allows it");
        require(
                Integer.bitCount(mask & OFFSETS) <= (image.dimension() == Dim.Cube ? 0 : 1),
                "at most one offset, and none in a cube");
        int next = maskIndex + 1;
        for (int rest = mask; rest != 0 && unmet == null; rest &= rest - 1) {
            int bit = Integer.lowestOneBit(rest);
            switch (bit) {
                case ImageOperands.Bias, ImageOperands.Lod, ImageOperands.MinLod ->
                    require(
                            call.isSpirv(Op.ImageFetch) || is(next, FloatType.FLOAT, 1),
                            "a float as a bias or a level of detail");
                case ImageOperands.Grad -> {
                    require(
                            is(next, FloatType.FLOAT, image.axes()) && is(next + 1, FloatType.FLOAT, image.axes()),
                            "gradients of " + image.axes() + " floats");
                    next++;
                }
                case ImageOperands.ConstOffset, ImageOperands.Offset -> {
                    require(is(next, IntType.I32, image.axes()), "an integer offset on each axis");
                    require(bit == ImageOperands.Offset || call.operand(next) instanceof Constant, "a constant offset");
                }
                case ImageOperands.ConstOffsets ->
                    require(
                            call.operand(next) instanceof Constant offsets
                                    && offsets.type() instanceof ArrayType array
                                    && array.memberCount() == ImageType.TEXEL_LANES
                                    && array.element().scalar() == IntType.I32
                                    && array.element().lanes() == 2,
                            "a constant [4 x <2 x i32>] as its offsets");
                default -> {}
            }
            next++;
        }
        return mask;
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

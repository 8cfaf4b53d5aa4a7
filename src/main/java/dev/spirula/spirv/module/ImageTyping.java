package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.grammar.Syntax;

/** The part of {@link Typing} that depends on the shape of an image. The instruction already fits its row. */
final class ImageTyping {
    private final Values values;
    private final Syntax syntax;
    private final ImageShape image;
    private final int[] words;
    private final int start;
    private final int end;

    private ImageTyping(Values values, Syntax syntax, int[] words, int start, int end) {
        Global handle = values.global(values.typeOf(words[start]));
        this.values = values;
        this.syntax = syntax;
        this.image = new ImageShape(handle.opcode() == Op.TypeImage ? handle : values.global(handle.operand(0)));
        this.words = words;
        this.start = start;
        this.end = end;
    }

    /** The operands lie from {@code start} to before {@code end}. */
    static void check(Values values, Syntax syntax, int result, int[] words, int start, int end) {
        int opcode = syntax.opcode();
        if (opcode >= Op.SampledImage
                && opcode <= Op.ImageQuerySamples
                && !TypingRows.core(opcode).operands.isEmpty()) {
            new ImageTyping(values, syntax, words, start, end).check(result);
        }
    }

    private void check(int result) {
        switch (syntax.opcode()) {
            case Op.SampledImage -> {
                require(values.global(result).operand(0) == operand(0), "a result that is made of the same image");
                require(image.sampled() != ImageShape.WITHOUT_SAMPLER && hasLevels(), "an image that can be sampled");
            }
            case Op.ImageSampleExplicitLod -> {
                require(hasLevels(), "an image that can be sampled");
                access(result, 2);
            }
            case Op.ImageRead, Op.ImageWrite -> {
                require(image.sampled() != ImageShape.WITH_SAMPLER, "an image that is used without a sampler");
                access(result == 0 ? operand(2) : result, result == 0 ? 3 : 2);
            }
            case Op.ImageQuerySize, Op.ImageQuerySizeLod -> {
                int count = (image.dim() == Dim.Cube ? 2 : axes()) + image.arrayed();
                require(values.lanes(result) == count, "a result of " + count + " lanes for this image");
                require(syntax.opcode() == Op.ImageQuerySize || hasLevels(), "an image with levels of detail");
            }
            case Op.ImageQueryLevels -> require(hasLevels(), "an image with levels of detail");
            case Op.ImageQuerySamples -> require(isMultisampled() && axes() == 2, "a multisampled 2D image");
            default -> {}
        }
    }

    private void access(int texel, int maskIndex) {
        boolean samples = syntax.opcode() == Op.ImageSampleExplicitLod;
        Global channel = values.global(image.channel());
        require(channel.opcode() == Op.TypeVoid || channel == values.lane(texel), "a texel of the image's own type");
        int count = axes() + (image.dim() == Dim.Cube && !samples ? 0 : image.arrayed());
        require(values.lanes(operand(1)) >= count, count + " coordinates in this image");
        require(values.bits(operand(1)) == Integer.SIZE, "coordinates of 32 bits");

        int mask = start + maskIndex < end ? words[start + maskIndex] : ImageOperands.None;
        int next = maskIndex + 1;
        int lane = samples ? Op.TypeFloat : Op.TypeInt;
        boolean hasLevel = (mask & ImageOperands.Lod) != 0;
        boolean hasGradients = (mask & ImageOperands.Grad) != 0;
        require((mask & ImageOperands.Bias) == 0, "no bias");
        require(samples ? hasLevel != hasGradients : !hasGradients, "a level of detail, or gradients if it samples");
        require(
                !hasLevel || (hasLevels() && is(next, lane, 1)),
                "a scalar level of detail, in an image that has levels");
        require(
                !hasGradients || (is(next, lane, axes()) && is(next + 1, lane, axes())),
                "gradients of " + axes() + " floats");
        require(
                isMultisampled() == ((mask & ImageOperands.Sample) != 0),
                "a sample's number just if the image has samples");
        require(!isMultisampled() || is(end - start - 1, Op.TypeInt, 1), "an integer as the number of a sample");
    }

    private boolean is(int index, int lane, int lanes) {
        return start + index < end
                && values.lane(operand(index)).opcode() == lane
                && values.bits(operand(index)) == Integer.SIZE
                && values.lanes(operand(index)) == lanes;
    }

    private int operand(int index) {
        return values.typeOf(words[start + index]);
    }

    private int axes() {
        return switch (image.dim()) {
            case Dim.Dim1D, Dim.Buffer -> 1;
            case Dim.Dim3D, Dim.Cube -> 3;
            default -> 2;
        };
    }

    private boolean isMultisampled() {
        return image.multisampled() != 0;
    }

    private boolean hasLevels() {
        return image.dim() <= Dim.Cube && !isMultisampled();
    }

    private void require(boolean condition, String what) {
        if (!condition) {
            throw new InputException("Op" + syntax.name() + " needs " + what);
        }
    }
}

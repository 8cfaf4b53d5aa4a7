package dev.spirula.lower.shader;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import org.jspecify.annotations.Nullable;

/** A call whose first argument is an image: what the lowerings of reading, sampling and querying share. */
abstract class ImageCall {
    final FunctionEmitter out;
    final Instruction call;
    final ImageType image;

    /** The operands of the instruction that are not optional. */
    final Words operands = new Words();

    private final Words options = new Words();
    private int mask;

    ImageCall(FunctionEmitter out, Instruction call) {
        this.out = out;
        this.call = call;
        this.image = new ImageType(call.operand(0).type());
        require(out.target().isShader(), "a shader; kernels have OpenCL's image functions");
    }

    final void require(boolean condition, String what) {
        if (!condition) {
            throw new InputException(call.intrinsic().fullName() + " needs " + what);
        }
    }

    /** How many numbers give a place within one layer, or for a cube a direction. */
    final int axes() {
        return switch (image.dimension()) {
            case Dim.Dim1D, Dim.Buffer -> 1;
            case Dim.Dim3D, Dim.Cube -> 3;
            default -> 2;
        };
    }

    final int layerAxes() {
        return image.isArrayed() ? 1 : 0;
    }

    final boolean hasLevels() {
        return !image.isStorage() && !image.isMultisampled() && image.dimension() <= Dim.Cube;
    }

    /** Options must come in the order of their bits. */
    final void option(int bit, int... ids) {
        mask |= bit;
        options.addAll(ids);
    }

    /** The argument at {@code index}, unless it is an offset of zero. */
    final @Nullable Value offset(int index) {
        Value offset = call.operand(index);
        if (offset instanceof Constant constant && (constant.isZero() || constant instanceof UndefConstant)) {
            return null;
        }
        require(image.dimension() != Dim.Cube, "an offset of zero in a cube");
        require(offset.type().holdsIntegers() && offset.type().lanes() == axes(), "an integer offset on each axis");
        return offset;
    }

    /** All operands, once those that depend on the call are given. Vulkan wants the format's signedness stated. */
    final int[] finish() {
        if (image.isSigned()) {
            option(ImageOperands.SignExtend);
        }
        return (mask == 0 ? operands : operands.add(mask).addAll(options.toArray())).toArray();
    }

    final Type texelType() {
        return out.irTypes().vector(image.vulkanChannel(), ImageType.TEXEL_LANES);
    }

    /** Converts a texel between the type that Vulkan has and one that the program states. */
    final int convert(int texel, Type from, Type to) {
        if (from == to) {
            return texel;
        } else if (from.holdsFloats() != to.holdsFloats()) {
            require(from.scalarBits() == to.scalarBits(), "a texel of the image's own type, " + image.channel());
            return out.value(Op.Bitcast, to, texel);
        }
        int ofIntegers = image.isSigned() ? Op.SConvert : Op.UConvert;
        return out.value(to.holdsFloats() ? Op.FConvert : ofIntegers, to, texel);
    }
}

package dev.spirula.transform.vulkan;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;
import dev.spirula.target.operation.SpirvBuilder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the SPIR-V instruction for a call whose first argument is an image, and collects its image operands. */
abstract class ImageCall {
    final SpirvBuilder spirv;
    final Builder builder;
    final Instruction call;
    final ImageType image;

    /** The operands of the instruction that are not optional. */
    final List<Value> operands = new ArrayList<>();

    private final List<Value> options = new ArrayList<>();
    private int mask;

    ImageCall(SpirvBuilder spirv, Instruction call) {
        this.spirv = spirv;
        this.builder = spirv.builder;
        this.call = call;
        this.image = new ImageType(call.operand(0).type());
        require(
                Handles.isImage(call.operand(0).type()),
                "an image; a combined image sampler is for __spirv_ImageSample*, and __spirv_Image gives its image");
        for (int i = 1; i < call.argumentCount(); i++) {
            boolean isTexel = call.type().isVoid() && i == call.argumentCount() - 1;
            require(isTexel || !call.operand(i).type().holdsBools(), "numbers as its coordinates, and not i1");
        }
    }

    final void require(boolean condition, String what) {
        if (!condition) {
            throw spirv.refusal("needs " + what);
        }
    }

    /** Vulkan has levels of detail only in sampled images. */
    final boolean hasLevels() {
        return !image.isStorage() && image.hasLevels();
    }

    /** Adds one of the {@link ImageOperands}. They must come in the order of their bits. */
    final void option(int bit, Value... values) {
        mask |= bit;
        options.addAll(List.of(values));
    }

    /** The offset that is the argument at {@code index}; null if it is zero or undefined. */
    final @Nullable Value offset(int index) {
        Value offset = call.operand(index);
        if (offset instanceof Constant constant && (constant.isZero() || constant instanceof UndefConstant)) {
            return null;
        }
        require(image.dimension() != Dim.Cube, "an offset of zero in a cube");
        Type type = offset.type();
        require(type.holdsIntegers() && type.lanes() == image.axes(), "an integer offset on each axis");
        return offset;
    }

    /** Builds the instruction from the operands and options so far, with SignExtend where only that gives the sign. */
    final Value finish(int opcode, Type type) {
        if (image.isSigned() && !image.hasSignedChannel()) {
            option(ImageOperands.SignExtend);
        }
        if (mask != ImageOperands.None) {
            operands.add(IntConstant.i32(mask));
            operands.addAll(options);
        }
        return spirv.emit(opcode, type, operands.toArray(new Value[0]));
    }

    /** Builds an instruction that gives a whole texel, and converts that to the call's type. */
    final Value finishRead(int opcode) {
        Value texel = finish(opcode, storedType());
        return convert(image.hasSignedChannel() ? spirv.emit(Op.Bitcast, texelType(), texel) : texel, call.type());
    }

    /** The type of the texel in the instruction. LLVM has no signed integers, so a target type stands for them. */
    final Type storedType() {
        Type texel = texelType();
        return image.hasSignedChannel()
                ? builder.types().target(Handles.NUMBERS, List.of(texel), List.of(texel.scalarBits(), 1))
                : texel;
    }

    final Type texelType() {
        return builder.types().vector(image.vulkanChannel(), ImageType.TEXEL_LANES);
    }

    /** Converts a texel between the type that Vulkan has and one that the program states. */
    final Value convert(Value texel, Type to) {
        Type from = texel.type();
        if (from == to) {
            return texel;
        } else if (from.holdsFloats() != to.holdsFloats()) {
            require(from.scalarBits() == to.scalarBits(), "a texel of the image's own type, " + image.channel());
            return builder.bitcast(texel, to);
        }
        return spirv.emit(to.holdsFloats() ? Op.FConvert : image.isSigned() ? Op.SConvert : Op.UConvert, to, texel);
    }
}

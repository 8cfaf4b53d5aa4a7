package dev.spirula.source.vulkan;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Restates the accesses to OpenCL's images as a shader's. Vulkan's type of an image says what it holds, which in OpenCL
 * only each access does, so each goes through a <em>view</em>. A query has a view whose channel is void.
 *
 * <pre>
 * __spirv_ImageRead(%image, %xy, ZeroExtend)   becomes   load.typedbuffer(image.view(%image) of i32, %xy)
 * </pre>
 */
public final class RestateImages {
    private static final int COORDINATES = 1;

    private final Instruction call;
    private final Builder builder;
    private final Value handle;
    private final ImageType image;

    private RestateImages(Instruction call, Value handle, Builder builder) {
        this.call = call;
        this.builder = builder;
        this.handle = handle;
        this.image = new ImageType(handle.type());
    }

    public static void run(IrModule module, Function function) {
        Rewriter.rewrite(module, function, RestateImages::usesImage, RestateImages::restate);
    }

    private static boolean usesImage(Instruction instruction) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            Type type = instruction.operand(i).type();
            if (type instanceof TargetType
                    && ImageType.isOfOpenCl(type)
                    && (instruction.opcode() == Opcode.SPIRV || !Handles.isImage(type))) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Value restate(Instruction call, Builder builder) {
        Value first = call.operand(0);
        if (call.isSpirv(Op.SampledImage)) {
            // Each use takes the image and the sampler from it.
            return null;
        } else if (call.isSpirv(Op.ImageSampleExplicitLod)
                && first instanceof Instruction pair
                && pair.isSpirv(Op.SampledImage)) {
            return new RestateImages(call, pair.operand(0), builder).sample(pair.operand(1));
        } else if (call.opcode() != Opcode.SPIRV || !Handles.isImage(first.type())) {
            throw new InputException("on Vulkan, an image and a sampler can be joined only where they are read");
        }
        return new RestateImages(call, first, builder).withoutSampler();
    }

    private Value withoutSampler() {
        return switch (call.spirv().operation().number()) {
            case Op.ImageRead -> read();
            case Op.ImageWrite -> write();
            case Op.ImageQuerySize -> sizes(IntConstant.i32(0));
            case Op.ImageQuerySizeLod -> sizes(call.operand(1));
            case Op.ImageQueryLevels -> count(Intrinsic.GET_DIMENSIONS_AND_LEVELS, anyView(), IntConstant.i32(0));
            case Op.ImageQuerySamples -> count(Intrinsic.GET_DIMENSIONS_AND_SAMPLES, anyView());
            // Only the host can answer these.
            case Op.ImageQueryFormat, Op.ImageQueryOrder -> call;
            default -> throw call.spirv().refusal("has no form in Vulkan");
        };
    }

    private Value sample(Value sampler) {
        int options = optionsAt(2);
        Value view = view(call.type(), options);
        Value coordinates = realCoordinates();
        if ((options & ImageOperands.Grad) != 0) {
            return builder.intrinsic(
                    Intrinsic.SAMPLE_GRADIENT,
                    call.type(),
                    view,
                    sampler,
                    coordinates,
                    call.operand(3),
                    call.operand(4),
                    noOffset());
        } else if ((options & ImageOperands.Lod) == 0 || call.operand(3).type() != FloatType.FLOAT) {
            throw call.spirv().refusal("needs gradients, or a float as its level of detail");
        }
        return builder.intrinsic(
                Intrinsic.SAMPLE_LEVEL, call.type(), view, sampler, coordinates, call.operand(3), noOffset());
    }

    /** Vulkan samples only at real coordinates, so integers become those of the texel's centre. */
    private Value realCoordinates() {
        Value stated = call.operand(COORDINATES);
        if (stated.type().holdsFloats()) {
            return stated;
        }
        Type reals = builder.types().withScalar(stated.type(), FloatType.FLOAT);
        List<Constant> centre = new ArrayList<>();
        for (int lane = 0; lane < reals.lanes(); lane++) {
            centre.add(Constant.real(FloatType.FLOAT, lane < image.axes() ? 0.5 : 0));
        }
        return builder.binary(
                Opcode.FADD,
                builder.cast(Opcode.SI_TO_FP, stated, reals),
                reals.isVector() ? Constant.aggregate(reals, centre) : centre.getFirst());
    }

    private Value read() {
        int options = optionsAt(2);
        Value view = view(call.type(), options);
        if ((options & (ImageOperands.Lod | ImageOperands.Sample)) == 0) {
            return builder.intrinsic(Intrinsic.LOAD_TYPED_BUFFER, call.type(), view, call.operand(COORDINATES));
        }
        refuseWritableLevels(options);
        Intrinsic load = image.isMultisampled() ? Intrinsic.LOAD_SAMPLE : Intrinsic.LOAD_LEVEL;
        return builder.intrinsic(load, call.type(), view, call.operand(COORDINATES), call.operand(3), noOffset());
    }

    private Value write() {
        int options = optionsAt(3);
        refuseWritableLevels(options);
        Value texel = call.operand(2);
        return builder.intrinsic(
                Intrinsic.STORE_TYPED_BUFFER,
                MarkerType.VOID,
                view(texel.type(), options),
                call.operand(COORDINATES),
                texel);
    }

    private void refuseWritableLevels(int options) {
        if ((options & ImageOperands.Lod) != 0 && !image.isReadOnly()) {
            throw call.spirv().refusal("names a mip level, and in Vulkan an image that can be written has only one");
        }
    }

    private Value sizes(Value level) {
        Type words = builder.types().scalarOrVector(IntType.I32, image.sizeCount());
        if (level instanceof Constant known && known.isZero()) {
            return builder.zextOrTrunc(builder.intrinsic(Intrinsic.GET_DIMENSIONS, words, anyView()), call.type());
        }
        Value all = sizesAndCount(Intrinsic.GET_DIMENSIONS_AND_LEVELS, anyView(), level);
        Value sizes = words.isVector()
                ? builder.shuffle(all, all, IntStream.range(0, words.lanes()).toArray())
                : builder.extract(all, 0);
        return builder.zextOrTrunc(sizes, call.type());
    }

    private Value count(Intrinsic query, Value... arguments) {
        return builder.zextOrTrunc(builder.extract(sizesAndCount(query, arguments), image.sizeCount()), call.type());
    }

    private Value sizesAndCount(Intrinsic query, Value... arguments) {
        return builder.intrinsic(query, builder.types().vector(IntType.I32, image.sizeCount() + 1), arguments);
    }

    private int optionsAt(int index) {
        return index < call.argumentCount() ? (int) call.immediate(index) : ImageOperands.None;
    }

    private Value noOffset() {
        return Constant.zero(builder.types().scalarOrVector(IntType.I32, image.axes()));
    }

    private Value view(Type texel, int options) {
        boolean isSigned = texel.holdsIntegers() && (options & ImageOperands.SignExtend) != 0;
        Type type = image.viewedAs(texel.holdsFloats() ? FloatType.FLOAT : IntType.I32, isSigned, builder.types());
        return builder.intrinsic(Intrinsic.IMAGE_VIEW, type, handle);
    }

    private Value anyView() {
        return builder.intrinsic(Intrinsic.IMAGE_VIEW, image.viewedAs(MarkerType.VOID, false, builder.types()), handle);
    }
}

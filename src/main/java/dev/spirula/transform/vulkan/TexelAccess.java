package dev.spirula.transform.vulkan;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;
import dev.spirula.target.operation.SpirvBuilder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads and writes a texel by its integer coordinates, and answers the questions about an image's size. */
final class TexelAccess extends ImageCall {
    private static final Value ZERO = IntConstant.i32(0);
    private static final int COORDINATES = 1;

    /** The argument that is the texel of a write, or the level or the sample of a read. */
    private static final int DETAIL = 2;

    private static final int OFFSET = 3;

    TexelAccess(SpirvBuilder spirv, Instruction call) {
        super(spirv, call);
        require(
                !isSubpassInput()
                        || (call.intrinsic().family() == Intrinsic.Family.TEXELS
                                && !call.type().isVoid()),
                "an image that is no subpass input");
        operands.add(call.operand(0));
    }

    private boolean isSubpassInput() {
        return image.dimension() == Dim.SubpassData;
    }

    Value read() {
        require(image.isStorage() || image.dimension() != Dim.Cube, "an image that is not a sampled cube");
        operands.add(coordinates(call.is(Intrinsic.LOAD_TYPED_BUFFER) ? null : offset(OFFSET)));
        require(
                !isSubpassInput() || (operands.getLast() instanceof Constant place && place.isZero()),
                "coordinates of zero in a subpass input");
        if (image.isMultisampled()) {
            option(ImageOperands.Sample, call.is(Intrinsic.LOAD_SAMPLE) ? call.operand(DETAIL) : ZERO);
        } else if (hasLevels()) {
            option(ImageOperands.Lod, call.is(Intrinsic.LOAD_LEVEL) ? call.operand(DETAIL) : ZERO);
        }
        return finishRead(image.isStorage() ? Op.ImageRead : Op.ImageFetch);
    }

    Value write() {
        require(image.isStorage(), "a storage image");
        operands.add(coordinates(null));
        Value texel = convert(call.operand(DETAIL), texelType());
        operands.add(image.hasSignedChannel() ? spirv.emit(Op.Bitcast, storedType(), texel) : texel);
        if (image.isMultisampled()) {
            option(ImageOperands.Sample, ZERO);
        }
        return finish(Op.ImageWrite, MarkerType.VOID);
    }

    /** Adds the offset to the coordinates, since Vulkan's operand for it must be constant and needs a sampled image. */
    private Value coordinates(@Nullable Value offset) {
        Value coordinates = call.operand(COORDINATES);
        Type type = coordinates.type();
        int count = image.coordinateCount(false);
        require(type.lanes() >= count, count + " coordinates in this image");
        if (offset == null) {
            return coordinates;
        }
        require(offset.type().scalar() == type.scalar(), "an offset of the same type as the coordinates");
        Value[] lanes = new Value[1 + type.lanes() - image.axes()];
        Arrays.fill(lanes, Constant.zero(type.scalar()));
        lanes[0] = offset;
        return builder.add(
                coordinates, offset.type() == type ? offset : spirv.emit(Op.CompositeConstruct, type, lanes));
    }

    /** Returns the size on each axis, the number of layers, and for some intrinsics the count of levels or samples. */
    Value measure() {
        boolean levels = call.is(Intrinsic.GET_DIMENSIONS_AND_LEVELS);
        boolean samples = call.is(Intrinsic.GET_DIMENSIONS_AND_SAMPLES);
        Type sizes = builder.types().scalarOrVector(IntType.I32, image.sizeCount());
        Type all = levels || samples ? builder.types().vector(IntType.I32, image.sizeCount() + 1) : sizes;
        require(call.type() == all, "a result of type " + all + " for this image");
        require(!samples || image.isMultisampled(), "a multisampled image");

        Value handle = call.operand(0);
        Value size = hasLevels()
                ? spirv.emit(Op.ImageQuerySizeLod, sizes, handle, levels ? call.operand(1) : ZERO)
                : spirv.emit(Op.ImageQuerySize, sizes, handle);
        if (all == sizes) {
            return size;
        }
        Value last = samples || hasLevels()
                ? spirv.emit(samples ? Op.ImageQuerySamples : Op.ImageQueryLevels, IntType.I32, handle)
                : IntConstant.i32(1);
        return spirv.emit(Op.CompositeConstruct, all, size, last);
    }
}

package dev.spirula.lower.shader;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import org.jspecify.annotations.Nullable;

/** Lowers the reads and writes of a texel by its integer coordinates, and the questions about an image's size. */
public final class TexelAccess extends ImageCall {
    private static final int COORDINATES = 1;

    /** The texel of a write, or the level or the sample of a read. */
    private static final int DETAIL = 2;

    private static final int OFFSET = 3;

    private TexelAccess(FunctionEmitter out, Instruction call) {
        super(out, call);
        operands.add(out.id(call.operand(0)));
    }

    public static int read(FunctionEmitter out, Instruction call) {
        return new TexelAccess(out, call).read();
    }

    public static int write(FunctionEmitter out, Instruction call) {
        new TexelAccess(out, call).write();
        return 0;
    }

    public static int measure(FunctionEmitter out, Instruction call) {
        return new TexelAccess(out, call).measure();
    }

    private int read() {
        boolean plain = call.is(Intrinsic.LOAD_TYPED_BUFFER);
        require(image.isStorage() || image.dimension() != Dim.Cube, "an image that is not a sampled cube");
        operands.add(coordinates(plain ? null : offset(OFFSET)));
        if (image.isMultisampled()) {
            option(ImageOperands.Sample, call.is(Intrinsic.LOAD_SAMPLE) ? detail() : out.i32(0));
        } else if (hasLevels()) {
            option(ImageOperands.Lod, call.is(Intrinsic.LOAD_LEVEL) ? detail() : out.i32(0));
        }
        int texel = image.hasSignedChannel()
                ? out.value(
                        Op.Bitcast,
                        texelType(),
                        out.code().value(Op.ImageRead, out.types().signed(texelType()), finish()))
                : out.value(image.isStorage() ? Op.ImageRead : Op.ImageFetch, texelType(), finish());
        return convert(texel, texelType(), call.type());
    }

    private void write() {
        require(image.isStorage(), "a storage image");
        operands.add(coordinates(null));
        int texel = convert(detail(), call.operand(DETAIL).type(), texelType());
        operands.add(
                image.hasSignedChannel()
                        ? out.code().value(Op.Bitcast, out.types().signed(texelType()), texel)
                        : texel);
        if (image.isMultisampled()) {
            option(ImageOperands.Sample, out.i32(0));
        }
        out.code().emit(Op.ImageWrite, finish());
    }

    private int detail() {
        return out.id(call.operand(DETAIL));
    }

    /** The offset is added here, since Vulkan takes only constant ones, and those only in sampled images. */
    private int coordinates(@Nullable Value offset) {
        Type type = call.operand(COORDINATES).type();
        int count = axes() + (image.dimension() == Dim.Cube ? 0 : layerAxes());
        require(type.lanes() >= count, count + " coordinates in this image");
        int coordinates = out.id(call.operand(COORDINATES));
        if (offset == null) {
            return coordinates;
        }
        require(offset.type().scalar() == type.scalar(), "an offset of the same type as the coordinates");
        Words lanes = new Words().add(out.id(offset));
        for (int lane = axes(); lane < type.lanes(); lane++) {
            lanes.add(out.integer(type.scalar(), 0));
        }
        int padded = offset.type() == type ? out.id(offset) : out.value(Op.CompositeConstruct, type, lanes.toArray());
        return out.value(Op.IAdd, type, coordinates, padded);
    }

    /** The size on each axis, then the number of layers, then for some intrinsics that of levels or samples. */
    private int measure() {
        boolean levels = call.is(Intrinsic.GET_DIMENSIONS_AND_LEVELS);
        boolean samples = call.is(Intrinsic.GET_DIMENSIONS_AND_SAMPLES);
        int count = (image.dimension() == Dim.Cube ? 2 : axes()) + layerAxes();
        int total = levels || samples ? count + 1 : count;
        require(call.type() == words(total), "a result of type " + words(total) + " for this image");
        require(!samples || image.isMultisampled(), "a multisampled image");

        int handle = out.id(call.operand(0));
        int size = hasLevels()
                ? out.value(Op.ImageQuerySizeLod, words(count), handle, levels ? out.id(call.operand(1)) : out.i32(0))
                : out.value(Op.ImageQuerySize, words(count), handle);
        if (total == count) {
            return size;
        }
        int last = samples || hasLevels()
                ? out.value(samples ? Op.ImageQuerySamples : Op.ImageQueryLevels, IntType.I32, handle)
                : out.i32(1);
        return out.value(Op.CompositeConstruct, call.type(), size, last);
    }

    private Type words(int count) {
        return out.irTypes().scalarOrVector(IntType.I32, count);
    }
}

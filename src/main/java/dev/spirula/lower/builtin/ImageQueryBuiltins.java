package dev.spirula.lower.builtin;

import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import org.jspecify.annotations.Nullable;

/** The {@code get_image_*} functions. A query of the size gives the dimensions, and then the length of an array. */
final class ImageQueryBuiltins {
    /** OpenCL's enumerations are SPIR-V's, counted from {@code CLK_R} and {@code CLK_SNORM_INT8}. */
    private static final int FIRST_CHANNEL_ORDER = 0x10B0;

    private static final int FIRST_CHANNEL_TYPE = 0x10D0;

    private ImageQueryBuiltins() {}

    static @Nullable Builtin find(String name) {
        return switch (name) {
            case "get_image_width" -> new Builtin("k(h)", call -> size(call, 0));
            case "get_image_height" -> new Builtin("k(h)", call -> size(call, 1));
            case "get_image_depth" -> new Builtin("k(h)", call -> size(call, 2));
            case "get_image_array_size" -> new Builtin("k(h)", call -> size(call, dimensionCount(call)));
            case "get_image_dim" -> new Builtin("N(h)", ImageQueryBuiltins::dimensions);
            case "get_image_channel_order" -> enumeration(Op.ImageQueryOrder, FIRST_CHANNEL_ORDER);
            case "get_image_channel_data_type" -> enumeration(Op.ImageQueryFormat, FIRST_CHANNEL_TYPE);
            case "get_image_num_samples" -> new Builtin("k(h)", call -> call.result(Op.ImageQuerySamples, call.id(0)));
            case "get_image_num_mip_levels" ->
                new Builtin("k(h)", call -> call.result(Op.ImageQueryLevels, call.id(0)));
            default -> null;
        };
    }

    private static int size(BuiltinCall call, int index) {
        int sizes = sizes(call);
        int count = sizeCount(call);
        if (index >= count) {
            throw call.refusal("does not apply to " + call.type(0));
        }
        int size = count == 1 ? sizes : call.out().value(Op.CompositeExtract, IntType.I32, sizes, index);
        return call.out().resize(size, IntType.I32, call.type());
    }

    /** The dimensions, without the length of an array, and with zero in a lane that is left over. */
    private static int dimensions(BuiltinCall call) {
        int sizes = sizes(call);
        if (dimensionCount(call) == 1 || !call.type().isVector()) {
            throw call.refusal("does not apply to " + call.type(0));
        }
        Words operands = new Words().add(sizes).add(call.out().id(Constant.zero(call.type())));
        for (int lane = 0; lane < call.type().lanes(); lane++) {
            operands.add(lane < dimensionCount(call) ? lane : sizeCount(call));
        }
        return call.result(Op.VectorShuffle, operands.toArray());
    }

    private static int sizes(BuiltinCall call) {
        FunctionEmitter out = call.out();
        int image = call.id(0);
        ImageType shape = new ImageType(call.image());
        Type type = out.irTypes().scalarOrVector(IntType.I32, sizeCount(call));
        return shape.dimension() != Dim.Buffer && !shape.isMultisampled()
                ? out.value(Op.ImageQuerySizeLod, type, image, out.i32(0))
                : out.value(Op.ImageQuerySize, type, image);
    }

    private static Builtin enumeration(int query, int first) {
        return new Builtin(
                "k(h)",
                call -> call.result(
                        Op.IAdd, call.result(query, call.id(0)), call.out().integer(call.type(), first)));
    }

    private static int dimensionCount(BuiltinCall call) {
        return switch (new ImageType(call.image()).dimension()) {
            case Dim.Dim1D, Dim.Buffer -> 1;
            case Dim.Dim3D -> 3;
            default -> 2;
        };
    }

    private static int sizeCount(BuiltinCall call) {
        return dimensionCount(call) + (new ImageType(call.image()).isArrayed() ? 1 : 0);
    }
}

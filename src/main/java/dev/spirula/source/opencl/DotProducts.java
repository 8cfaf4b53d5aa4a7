package dev.spirula.source.opencl;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.spirv.Op;
import java.util.ArrayList;
import java.util.List;

/**
 * Dot products of integer vectors, or of four bytes that are packed in a word. Where the target lacks the instructions,
 * they are sums of products.
 */
public final class DotProducts {
    /** The one {@code PackedVectorFormat} that there is: four bytes in a word. */
    private static final int PACKED_BYTES = 0;

    private final BuiltinCall call;
    private final Builder builder;
    private final Value left;
    private final Value right;
    private final boolean isLeftSigned;
    private final boolean isRightSigned;

    /** The factors are the arguments from {@code first} on. The name says which are signed, or else the mangling does. */
    public DotProducts(BuiltinCall call, int first) {
        this.call = call;
        this.builder = call.builder;
        String name = call.name.key();
        boolean isUnsigned = name.contains("_UDot") || name.contains("_uu_") || name.contains(".u8");
        boolean isMangled = name.equals("dot") || name.equals("dot_acc_sat");
        boolean firstSigned = isMangled ? !call.isUnsigned(0) : !isUnsigned && !name.contains("_us_");
        boolean secondSigned =
                isMangled ? !call.isUnsigned(1) : !isUnsigned && !name.contains("_su_") && !name.contains("_SUDot");
        // The one instruction for mixed signs takes the signed factor first.
        int swap = secondSigned && !firstSigned ? 1 : 0;
        this.left = call.argument(first + swap);
        this.right = call.argument(first + 1 - swap);
        this.isLeftSigned = firstSigned || secondSigned;
        this.isRightSigned = firstSigned && secondSigned;
    }

    public Value sum() {
        int opcode = isRightSigned ? Op.SDot : isLeftSigned ? Op.SUDot : Op.UDot;
        if (call.allows(opcode)) {
            return instruction(opcode, List.of(left, right));
        }
        Value products = builder.mul(widened(left, isLeftSigned), widened(right, isRightSigned));
        return builder.intrinsic(Intrinsic.REDUCE_ADD, call.type, products);
    }

    /** Adds the third argument. Only that addition saturates; the result is undefined if an earlier one overflows. */
    public Value saturatedSum() {
        int opcode = isRightSigned ? Op.SDotAccSat : isLeftSigned ? Op.SUDotAccSat : Op.UDotAccSat;
        return call.allows(opcode)
                ? instruction(opcode, List.of(left, right, call.argument(2)))
                : call.apply(
                        isLeftSigned ? Intrinsic.SADD_SAT : Intrinsic.UADD_SAT, call.type, sum(), call.argument(2));
    }

    private Value instruction(int opcode, List<Value> values) {
        List<Value> operands = new ArrayList<>(values);
        if (!left.type().isVector()) {
            operands.add(IntConstant.i32(PACKED_BYTES));
        }
        return call.result(opcode, operands.toArray(new Value[0]));
    }

    /** A word is unpacked by shifts, since a device may lack bytes. The order of the lanes does not matter. */
    private Value widened(Value factor, boolean isSigned) {
        Value lanes = factor;
        if (!factor.type().isVector()) {
            List<Constant> places = new ArrayList<>();
            for (int place = 0; place < Integer.SIZE; place += Byte.SIZE) {
                places.add(IntConstant.i32(place));
            }
            Type words = builder.types().vector(IntType.I32, Integer.BYTES);
            Value high = builder.shl(
                    call.splat(words, builder.zextOrTrunc(factor, IntType.I32)), Constant.aggregate(words, places));
            lanes = builder.binary(isSigned ? Opcode.ASHR : Opcode.LSHR, high, Integer.SIZE - Byte.SIZE);
        }
        Type wide = builder.types().withScalar(lanes.type(), call.type);
        return isSigned ? builder.sextOrTrunc(lanes, wide) : builder.zextOrTrunc(lanes, wide);
    }
}

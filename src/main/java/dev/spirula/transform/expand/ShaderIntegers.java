package dev.spirula.transform.expand;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The functions of shading languages on integers, truth values and packed words. */
final class ShaderIntegers extends Expansion {
    private final Value value;

    ShaderIntegers(Site site) {
        super(site);
        value = argument(0);
    }

    Value expand() {
        return switch (call.intrinsic()) {
            case ALL -> truthOfLanes(Intrinsic.REDUCE_AND);
            case ANY -> truthOfLanes(Intrinsic.REDUCE_OR);
            case SIGN ->
                value.type().holdsFloats()
                        ? builder.cast(Opcode.FP_TO_SI, apply(Intrinsic.FLOAT_SIGN, value), type)
                        : builder.intrinsic(Intrinsic.SCMP, type, value, Constant.zero(value.type()));
            case SCLAMP -> clamp(value, argument(1), argument(2));
            case UCLAMP -> apply(Intrinsic.UMIN, apply(Intrinsic.UMAX, value, argument(1)), argument(2));
            case FIRST_BIT_UNSIGNED_HIGH, FIRST_BIT_SIGNED_HIGH, FIRST_BIT_LOW -> firstBit();
            case SDOT, UDOT -> reduce(Intrinsic.REDUCE_ADD, builder.mul(value, argument(1)));
            case PACK_BYTES -> packBytes(value);
            case PACK_SIGNED_BYTES -> packClamped(Byte.MIN_VALUE, Byte.MAX_VALUE);
            case PACK_UNSIGNED_BYTES -> packClamped(0, Byte.toUnsignedInt((byte) -1));
            case UNPACK_HALVES -> builder.cast(Opcode.FP_EXT, builder.bitcast(value, halves()), type);
            case PACK_HALVES -> builder.bitcast(builder.cast(Opcode.FP_TRUNC, value, halves()), type);
            default -> throw notInFamily();
        };
    }

    private Value truthOfLanes(Intrinsic reduction) {
        if (value.type().holdsBools()) {
            return reduce(reduction, value);
        }
        Predicate differs = value.type().holdsFloats() ? Predicate.F_UNE : Predicate.NE;
        return builder.intrinsic(call.intrinsic(), type, builder.compare(differs, value, Constant.zero(value.type())));
    }

    private Value reduce(Intrinsic reduction, Value lanes) {
        return lanes.type().isVector()
                ? builder.intrinsic(reduction, lanes.type().scalar(), lanes)
                : lanes;
    }

    private Value firstBit() {
        int width = value.type().scalarBits();
        boolean signed = call.is(Intrinsic.FIRST_BIT_SIGNED_HIGH);
        if (width < Integer.SIZE) {
            return builder.intrinsic(call.intrinsic(), type, resize(value, Integer.SIZE, signed));
        }
        if (call.is(Intrinsic.FIRST_BIT_LOW)) {
            return highestBit(builder.and(value, builder.negate(value)));
        }
        return highestBit(signed ? builder.xor(value, builder.ashr(value, width - 1)) : value);
    }

    /** Gives -1 for zero, all of whose bits count as leading zeros. */
    private Value highestBit(Value bits) {
        Value zeros = builder.zextOrTrunc(countLeadingZeros(bits), type);
        return builder.sub(Constant.integer(type, bits.type().scalarBits() - 1), zeros);
    }

    private Value packClamped(int least, int greatest) {
        Value wide = inWordOrMore(value);
        return packBytes(clamp(wide, Constant.integer(wide.type(), least), Constant.integer(wide.type(), greatest)));
    }

    private Value packBytes(Value lanes) {
        Value words = resize(lanes, Integer.SIZE, false);
        Value bytes = builder.and(words, lowBits(words.type(), Byte.SIZE));
        List<Constant> places = new ArrayList<>();
        for (int place = 0; place < Integer.SIZE; place += Byte.SIZE) {
            places.add(IntConstant.i32(place));
        }
        Constant shifts = Constant.aggregate(builder.types().vector(IntType.I32, Integer.BYTES), places);
        return reduce(Intrinsic.REDUCE_OR, builder.shl(bytes, shifts));
    }

    private Type halves() {
        return builder.types().vector(FloatType.HALF, 2);
    }
}

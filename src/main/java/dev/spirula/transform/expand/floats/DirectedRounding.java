package dev.spirula.transform.expand.floats;

import dev.spirula.ir.Value;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.expand.Site;

/**
 * Arithmetic that rounds up, down, towards zero, or with ties away from zero. SPIR-V lets only a conversion choose its
 * rounding, so the result is computed exactly in integers.
 */
final class DirectedRounding extends UnpackedFloats {
    private final Rounding rounding;
    private final FloatLayout layout;

    /** The integers have room for a product, a carry and two guard bits. */
    DirectedRounding(Site site, Rounding rounding) {
        super(site, 2 * site.call().type().scalarBits());
        this.rounding = rounding;
        layout = layoutOf(call);
    }

    /** {@code nearest} is the plain operation. It serves where an infinity, a NaN or a zero makes the result exact. */
    Value expand(Value nearest) {
        Value ordinary = isFinite(value);
        // The float arguments end at the rounding mode, which is metadata.
        for (int i = 1; argument(i).type() == type; i++) {
            ordinary = builder.and(ordinary, isFinite(argument(i)));
        }
        Unpacked result = switch (call.intrinsic()) {
            case CONSTRAINED_FADD -> sum(unpack(value), unpack(argument(1)));
            case CONSTRAINED_FSUB -> sum(unpack(value), opposite(unpack(argument(1))));
            case CONSTRAINED_FMUL -> product(unpack(value), unpack(argument(1)));
            case CONSTRAINED_FMA -> sum(product(unpack(value), unpack(argument(1))), unpack(argument(2)));
            case CONSTRAINED_FDIV -> {
                ordinary = builder.and(ordinary, builder.compare(Predicate.NE, magnitudeBits(argument(1)), 0));
                yield quotient(unpack(value), unpack(argument(1)));
            }
            case CONSTRAINED_SQRT -> {
                ordinary = builder.and(ordinary, builder.compare(Predicate.SGT, bitsOf(value), 0));
                yield root(unpack(value));
            }
            default -> throw notInFamily();
        };
        return builder.select(ordinary, pack(result), nearest);
    }

    private Value isFinite(Value real) {
        return builder.compare(Predicate.ULE, magnitudeBits(real), layout.greatest());
    }

    private Unpacked unpack(Value real) {
        Value magnitude = builder.zextOrTrunc(magnitudeBits(real), wide);
        return normalized(unpack(hasSign(real), magnitude, layout), layout.precision());
    }

    private Unpacked opposite(Unpacked number) {
        return new Unpacked(builder.not(number.negative()), number.digits(), number.exponent());
    }

    private Unpacked product(Unpacked left, Unpacked right) {
        return new Unpacked(
                builder.xor(left.negative(), right.negative()),
                builder.mul(left.digits(), right.digits()),
                builder.add(left.exponent(), right.exponent()));
    }

    private Unpacked sum(Unpacked first, Unpacked second) {
        Unpacked left = normalized(first, width - 2);
        Unpacked right = normalized(second, width - 2);
        Value exponent = apply(Intrinsic.SMAX, left.exponent(), right.exponent());
        Value total = builder.add(signedDigits(left, exponent), signedDigits(right, exponent));
        Value zeroSign = rounding == Rounding.DOWNWARD
                ? builder.or(left.negative(), right.negative())
                : builder.and(left.negative(), right.negative());
        return new Unpacked(
                builder.select(builder.compare(Predicate.EQ, total, 0), zeroSign, isNegative(total)),
                absolute(total),
                exponent);
    }

    private Value signedDigits(Unpacked number, Value exponent) {
        Value digits = digitsAt(number, exponent);
        return builder.select(number.negative(), builder.negate(digits), digits);
    }

    private Unpacked quotient(Unpacked dividend, Unpacked divisor) {
        int scale = layout.precision() + 1;
        Value scaled = builder.shl(dividend.digits(), scale);
        Value digits = divide(scaled, divisor.digits());
        return new Unpacked(
                builder.xor(dividend.negative(), divisor.negative()),
                marked(digits, builder.mul(digits, divisor.digits()), scaled),
                builder.add(builder.sub(dividend.exponent(), divisor.exponent()), -scale));
    }

    /** One Newton step from the driver's estimate gives the integer square root, or one more than that. */
    private Unpacked root(Unpacked number) {
        int leastScale = layout.precision() + 1;
        Value scale = builder.add(builder.and(builder.add(number.exponent(), leastScale), 1), leastScale);
        Value scaled = builder.shl(number.digits(), scale);
        Type real = formatOf(call) == FloatType.DOUBLE ? type : singles();
        Value approximate = approximately(Intrinsic.SQRT, builder.cast(Opcode.UI_TO_FP, scaled, real));
        Value estimate = builder.cast(Opcode.FP_TO_UI, approximate, wide);
        Value near = builder.lshr(builder.add(estimate, divide(scaled, estimate)), 1);
        Value isAbove = builder.compare(Predicate.UGT, builder.mul(near, near), scaled);
        Value digits = builder.sub(near, builder.zextOrTrunc(isAbove, wide));
        return new Unpacked(
                number.negative(),
                marked(digits, builder.mul(digits, digits), scaled),
                builder.ashr(builder.sub(number.exponent(), scale), 1));
    }

    /** Divides by 1 in place of 0. The quotient is unused in that case, but the division must be defined. */
    private Value divide(Value dividend, Value divisor) {
        return builder.binary(Opcode.UDIV, dividend, apply(Intrinsic.UMAX, divisor, constant(1)));
    }

    private Value pack(Unpacked exact) {
        long infinity = layout.greatest() + 1;
        Value limit =
                ifOutwards(exact.negative(), rounding, infinity, rounding.isDirected() ? layout.greatest() : infinity);
        Value magnitude = apply(Intrinsic.UMIN, rounded(exact, layout, rounding), limit);
        return builder.bitcast(resize(withSign(exact.negative(), magnitude, layout), layout.bits(), false), type);
    }
}

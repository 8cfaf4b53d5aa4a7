package dev.spirula.transform.expand.floats;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.expand.Site;

/**
 * Arithmetic that rounds up, down, towards zero, or with ties away from it. SPIR-V lets only a conversion choose its rounding, so the result is
 * computed exactly in integers.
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

    /** {@code nearest} is the plain operation, which is right wherever the result is special, and so exact. */
    Value expand(Value nearest) {
        Value first = argument(0);
        Value ordinary = isFinite(first);
        // The numbers end where the rounding mode follows.
        for (int i = 1; argument(i).type() == type; i++) {
            ordinary = builder.and(ordinary, isFinite(argument(i)));
        }
        Unpacked result = switch (call.intrinsic()) {
            case CONSTRAINED_FADD -> sum(unpack(first), unpack(argument(1)));
            case CONSTRAINED_FSUB -> sum(unpack(first), opposite(unpack(argument(1))));
            case CONSTRAINED_FMUL -> product(unpack(first), unpack(argument(1)));
            case CONSTRAINED_FMA -> sum(product(unpack(first), unpack(argument(1))), unpack(argument(2)));
            case CONSTRAINED_FDIV -> {
                ordinary = builder.and(ordinary, builder.compare(Predicate.NE, magnitudeBits(argument(1)), 0));
                yield quotient(unpack(first), unpack(argument(1)));
            }
            case CONSTRAINED_SQRT -> {
                ordinary = builder.and(ordinary, builder.compare(Predicate.SGT, bitsOf(first), 0));
                yield root(unpack(first));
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
                apply(Intrinsic.ABS, total, IntConstant.FALSE),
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

    /** One step of Newton's from the driver's estimate gives the integer root, or one more. */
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

    /** A zero divisor comes only with a result that is not used, but must do no harm. */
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

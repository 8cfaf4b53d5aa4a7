package dev.spirula.transform.intrinsic;

import dev.spirula.ir.Constant;
import dev.spirula.ir.FloatType;
import dev.spirula.ir.IntConstant;
import dev.spirula.ir.Intrinsic;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.Predicate;
import dev.spirula.ir.Type;
import dev.spirula.ir.Value;
import dev.spirula.spirv.FPRoundingMode;

/**
 * Arithmetic that rounds up, down or towards zero. SPIR-V lets only a conversion choose its rounding, and drivers may
 * fuse, flush and approximate, so the result is computed exactly in integers and then rounded by hand.
 */
final class DirectedRounding extends FloatExpansion {
    /** The exponent of zero: so low that, even in a product, it is below that of any other number. */
    private static final int ZERO_EXPONENT = -(1 << 20);

    /**
     * The number {@code digits * 2^exponent}. If nonzero digits were lost at the low end, the lowest one is set, which
     * is all that rounding needs to know of them.
     */
    private record Unpacked(Value negative, Value digits, Value exponent) {}

    private final int mode;
    private final FloatType format;
    private final int precision;

    /** The width of the integers, which have room for a product, a carry and two guard bits. */
    private final int width;

    private final Type wide;

    DirectedRounding(Site site, int mode) {
        super(site);
        this.mode = mode;
        format = formatOf(call);
        precision = format.fractionBits() + 1;
        width = 2 * format.scalarBits();
        wide = integers(type, width);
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
        return builder.select(ordinary, round(result), nearest);
    }

    private Value isFinite(Value real) {
        return builder.compare(Predicate.ULT, magnitudeBits(real), infinityBits(format));
    }

    /** The exponent of the subnormals' unit. */
    private int leastExponent() {
        return 1 - format.exponentBias() - format.fractionBits();
    }

    private Unpacked unpack(Value real) {
        Value bits = builder.zextOrTrunc(magnitudeBits(real), wide);
        Value steps = scaleOf(bits, format);
        Value digits = builder.sub(bits, builder.shl(steps, format.fractionBits()));
        return normalized(new Unpacked(hasSign(real), digits, builder.add(steps, leastExponent())), precision);
    }

    /** The same number with exactly {@code length} digits, unless it is zero. It must have no more already. */
    private Unpacked normalized(Unpacked number, int length) {
        Value zeros = apply(Intrinsic.CTLZ, number.digits(), IntConstant.FALSE);
        Value shift = builder.add(zeros, length - width);
        Value isZero = builder.compare(Predicate.EQ, number.digits(), 0);
        Value exponent = builder.select(isZero, constant(ZERO_EXPONENT), builder.sub(number.exponent(), shift));
        return new Unpacked(number.negative(), builder.shl(number.digits(), shift), exponent);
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
        Value zeroSign = mode == FPRoundingMode.RTN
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

    /** The digits in units of {@code 2^exponent}, which is no less than their own. */
    private Value digitsAt(Unpacked number, Value exponent) {
        Value shift = apply(Intrinsic.UMIN, builder.sub(exponent, number.exponent()), constant(width - 1));
        Value kept = builder.lshr(number.digits(), shift);
        return marked(kept, builder.shl(kept, shift), number.digits());
    }

    /** Sets the lowest digit unless {@code restored}, which was computed back from them, is {@code exact}. */
    private Value marked(Value digits, Value restored, Value exact) {
        return builder.or(digits, builder.zextOrTrunc(builder.compare(Predicate.NE, restored, exact), wide));
    }

    private Unpacked quotient(Unpacked dividend, Unpacked divisor) {
        int scale = precision + 1;
        Value scaled = builder.shl(dividend.digits(), scale);
        Value digits = divide(scaled, divisor.digits());
        return new Unpacked(
                builder.xor(dividend.negative(), divisor.negative()),
                marked(digits, builder.mul(digits, divisor.digits()), scaled),
                builder.add(builder.sub(dividend.exponent(), divisor.exponent()), -scale));
    }

    /** One step of Newton's from the driver's estimate gives the integer root, or one more. */
    private Unpacked root(Unpacked number) {
        Value scale = builder.add(builder.and(builder.add(number.exponent(), precision + 1), 1), precision + 1);
        Value scaled = builder.shl(number.digits(), scale);
        Type real = format == FloatType.DOUBLE ? type : singles();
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

    private Value round(Unpacked exact) {
        Unpacked number = normalized(exact, width - 1);
        Value unit =
                apply(Intrinsic.SMAX, builder.add(number.exponent(), width - 1 - precision), constant(leastExponent()));
        Value guarded = digitsAt(number, builder.add(unit, -1));
        // The leading digit carries into the exponent's field, which is why that counts from the subnormals.
        Value steps = builder.add(unit, -leastExponent());
        Value bits = builder.add(builder.shl(steps, format.fractionBits()), builder.lshr(guarded, 1));
        Value truncated = apply(Intrinsic.UMIN, bits, constant(infinityBits(format) - 1));
        if (mode != FPRoundingMode.RTZ) {
            Value inexact = builder.or(
                    builder.compare(Predicate.NE, builder.and(guarded, 1), 0),
                    builder.compare(Predicate.NE, bits, truncated));
            Value outwards = mode == FPRoundingMode.RTN ? number.negative() : builder.not(number.negative());
            truncated = builder.add(truncated, builder.zextOrTrunc(builder.and(inexact, outwards), wide));
        }
        Value size = resize(truncated, format.scalarBits(), false);
        Value negative = builder.or(size, signedMinimum(size.type()));
        return builder.bitcast(builder.select(number.negative(), negative, size), type);
    }

    private Constant constant(long value) {
        return Constant.integer(wide, value);
    }
}

package dev.spirula.transform.expand.floats;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.expand.Site;

/**
 * The helpers for taking floats apart and rounding them in integers, where no driver can fuse, flush or approximate.
 */
abstract class UnpackedFloats extends FloatExpansion {
    /** The exponent of zero: so low that, even in a product, it is below that of any other number. */
    private static final int ZERO_EXPONENT = -(1 << 20);

    /** Rounding needs two bits below the last digit: the guard bit, worth a half, and the sticky bit for the rest. */
    private static final int GUARD_DIGITS = 2;

    private static final int HALF_UNIT = 0b10;
    private static final int NEARLY_A_UNIT = 0b11;

    /** The number {@code digits * 2^exponent}. The lowest digit is sticky: it is set if any lost digit was. */
    record Unpacked(Value negative, Value digits, Value exponent) {}

    /** The width of the integers that hold digits, exponents and magnitudes. */
    final int width;

    final Type wide;

    UnpackedFloats(Site site, int width) {
        super(site);
        this.width = width;
        wide = integers(type, width);
    }

    final Constant constant(long number) {
        return Constant.integer(wide, number);
    }

    /** Takes a finite number apart. */
    final Unpacked unpack(Value negative, Value magnitude, FloatLayout layout) {
        Value fromZero = builder.add(magnitude, layout.hasZero() ? 0 : 1);
        Value steps = scaleOf(fromZero, layout.fractionBits());
        Value digits = builder.sub(fromZero, builder.shl(steps, layout.fractionBits()));
        return new Unpacked(negative, digits, builder.add(steps, layout.leastExponent()));
    }

    /** Shifts a nonzero number of at most {@code length} digits left until it has exactly that many. */
    final Unpacked normalized(Unpacked number, int length) {
        Value zeros = countLeadingZeros(number.digits());
        Value shift = builder.add(zeros, length - width);
        Value isZero = builder.compare(Predicate.EQ, number.digits(), 0);
        Value exponent = builder.select(isZero, constant(ZERO_EXPONENT), builder.sub(number.exponent(), shift));
        return new Unpacked(number.negative(), builder.shl(number.digits(), shift), exponent);
    }

    /** Shifts the digits right into units of {@code 2^exponent}, which must be at least the number's own. */
    final Value digitsAt(Unpacked number, Value exponent) {
        Value shift = apply(Intrinsic.UMIN, builder.sub(exponent, number.exponent()), constant(width - 1));
        Value kept = builder.lshr(number.digits(), shift);
        return marked(kept, builder.shl(kept, shift), number.digits());
    }

    /** Sets the sticky bit unless {@code restored}, which was computed back from the digits, equals {@code exact}. */
    final Value marked(Value digits, Value restored, Value exact) {
        return builder.or(digits, builder.zextOrTrunc(builder.compare(Predicate.NE, restored, exact), wide));
    }

    /** The magnitude of the rounded number, as if exponents had no upper limit. */
    final Value rounded(Unpacked exact, FloatLayout layout, Rounding rounding) {
        Unpacked number = normalized(exact, width - 1);
        Value lastDigit = builder.add(number.exponent(), width - 1 - layout.precision());
        Value unit = apply(Intrinsic.SMAX, lastDigit, constant(layout.leastExponent()));
        Value guarded = digitsAt(number, builder.add(unit, -GUARD_DIGITS));
        Value digits = builder.lshr(nudged(guarded, number.negative(), rounding), GUARD_DIGITS);
        // Adding the leading digit raises the exponent field by one, so the steps count from the subnormals.
        Value steps = builder.add(unit, -layout.leastExponent());
        Value fromZero = builder.add(builder.shl(steps, layout.fractionBits()), digits);
        return layout.hasZero() ? fromZero : apply(Intrinsic.USUB_SAT, fromZero, constant(1));
    }

    /** Adds what makes the guard digits carry if, and only if, the number rounds away from zero. */
    private Value nudged(Value guarded, Value negative, Rounding rounding) {
        return switch (rounding) {
            case TOWARD_ZERO -> guarded;
            case TIES_AWAY -> builder.add(guarded, HALF_UNIT);
            case TIES_TO_EVEN -> {
                Value odd = builder.and(builder.lshr(guarded, GUARD_DIGITS), 1);
                yield builder.add(builder.add(guarded, HALF_UNIT - 1), odd);
            }
            case UPWARD, DOWNWARD -> builder.add(guarded, ifOutwards(negative, rounding, NEARLY_A_UNIT, 0));
        };
    }

    /** {@code outwards} where a directed rounding leads away from zero, and elsewhere {@code inwards}. */
    final Value ifOutwards(Value negative, Rounding rounding, long outwards, long inwards) {
        return switch (rounding) {
            case UPWARD -> builder.select(negative, constant(inwards), constant(outwards));
            case DOWNWARD -> builder.select(negative, constant(outwards), constant(inwards));
            case TOWARD_ZERO, TIES_TO_EVEN, TIES_AWAY -> constant(inwards);
        };
    }

    final Value withSign(Value negative, Value magnitude, FloatLayout layout) {
        return builder.select(negative, builder.or(magnitude, constant(layout.signBit())), magnitude);
    }
}

package dev.spirula.transform.expand.floats;

import dev.spirula.ir.type.FloatType;
import org.jspecify.annotations.Nullable;

/**
 * How a binary float lies in its bits: a sign if there is room for one, an exponent and a fraction. The last two are
 * the <em>magnitude</em>, which counts the finite numbers from zero upwards.
 */
record FloatLayout(int bits, int exponentBits, int fractionBits, int bias, Specials specials) {
    /** Which bit patterns are not finite numbers. */
    enum Specials {
        /** Those with the greatest exponent: the infinities, and above them NaNs. */
        IEEE,
        ALL_ONES_IS_NAN,
        NEGATIVE_ZERO_IS_NAN,
        NONE
    }

    static FloatLayout of(FloatType type) {
        return new FloatLayout(
                type.scalarBits(), type.exponentBits(), type.fractionBits(), type.exponentBias(), Specials.IEEE);
    }

    /** A format for which LLVM has no type, by the name that {@code llvm.convert.*.arbitrary.fp} has for it. */
    static @Nullable FloatLayout named(String name) {
        return switch (name) {
            case "Float8E5M2" -> new FloatLayout(8, 5, 2, 15, Specials.IEEE);
            case "Float8E4M3" -> new FloatLayout(8, 4, 3, 7, Specials.IEEE);
            case "Float8E3M4" -> new FloatLayout(8, 3, 4, 3, Specials.IEEE);
            case "Float8E4M3FN" -> new FloatLayout(8, 4, 3, 7, Specials.ALL_ONES_IS_NAN);
            case "Float8E5M3FNU" -> new FloatLayout(8, 5, 3, 15, Specials.ALL_ONES_IS_NAN);
            case "Float8E8M0FNU" -> new FloatLayout(8, 8, 0, 127, Specials.ALL_ONES_IS_NAN);
            case "Float8E5M2FNUZ" -> new FloatLayout(8, 5, 2, 16, Specials.NEGATIVE_ZERO_IS_NAN);
            case "Float8E4M3FNUZ" -> new FloatLayout(8, 4, 3, 8, Specials.NEGATIVE_ZERO_IS_NAN);
            case "Float8E4M3B11FNUZ" -> new FloatLayout(8, 4, 3, 11, Specials.NEGATIVE_ZERO_IS_NAN);
            case "Float6E3M2FN" -> new FloatLayout(6, 3, 2, 3, Specials.NONE);
            case "Float6E2M3FN" -> new FloatLayout(6, 2, 3, 1, Specials.NONE);
            case "Float4E2M1FN" -> new FloatLayout(4, 2, 1, 1, Specials.NONE);
            default -> null;
        };
    }

    boolean isSigned() {
        return bits > exponentBits + fractionBits;
    }

    /** A format without a fraction has only powers of two, and its magnitude counts from the least of them. */
    boolean hasZero() {
        return fractionBits > 0;
    }

    boolean hasInfinity() {
        return specials == Specials.IEEE;
    }

    int precision() {
        return fractionBits + 1;
    }

    /** The exponent of the least positive number. */
    int leastExponent() {
        return (hasZero() ? 1 : 0) - bias - fractionBits;
    }

    long magnitudeMask() {
        return (1L << (exponentBits + fractionBits)) - 1;
    }

    long signBit() {
        return magnitudeMask() + 1;
    }

    /** The magnitude of the greatest finite number. That of an infinity is the next. */
    long greatest() {
        return switch (specials) {
            case IEEE -> magnitudeMask() - (1L << fractionBits);
            case ALL_ONES_IS_NAN -> magnitudeMask() - 1;
            case NEGATIVE_ZERO_IS_NAN, NONE -> magnitudeMask();
        };
    }
}

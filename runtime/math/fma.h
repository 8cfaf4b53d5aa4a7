// a b + c with one rounding, computed in integers.
#pragma once

#include "wide.h"

// Where the leading digit of a term is, within two words. The bits above it hold two carries and a sign.
enum { LEADING_BIT = 2 * WIDTH - 4 };

INLINE bool is_zero_by_bits(real x) { return bits_of(x) << 1 == 0; }

// The bits of a magnitude, given its digits from the top of a word down.
INLINE word rounded(word digits, int exponent, bool to_odd) {
    if (exponent > BIAS) {
        return bits_of(INFINITY);
    }
    int field = greatest(exponent + BIAS, 1);
    word guarded = sticky_shift(digits, EXPONENT_BITS - 2 + (field - exponent - BIAS));
    word bits = ((word)(unsigned)(field - 1) << FRACTION_BITS) + (guarded >> 2);
    return to_odd ? bits | ((guarded & 3) != 0) : bits + ((guarded & 3) + (bits & 1) > 2);
}

INLINE real fused(real a, real b, real c, bool to_odd) {
    if (!is_finite(a) || !is_finite(b) || is_zero_by_bits(a) || is_zero_by_bits(b)) {
        return a * b + c;
    }
    if (!is_finite(c)) {
        return c + c;
    }
    unpacked first = unpack(a);
    unpacked second = unpack(b);
    unpacked third = is_zero_by_bits(c) ? (unpacked){0, -4 * BIAS} : unpack(c);
    int exponent = greatest(first.exponent + second.exponent, third.exponent);
    wide term = wide_product(first.digits << (EXPONENT_BITS - 1), second.digits << (EXPONENT_BITS - 1));
    term = wide_sticky_shift(term, exponent - first.exponent - second.exponent);
    wide addend = wide_sticky_shift((wide){0, third.digits << (EXPONENT_BITS - 3)}, exponent - third.exponent);

    bool is_negative = has_sign(a) != has_sign(b);
    wide total = wide_sum(term, is_negative == has_sign(c) ? addend : wide_negation(addend));
    if ((signed_word)total.hi < 0) {
        total = wide_negation(total);
        is_negative = !is_negative;
    }
    if (total.hi == 0) {
        if (total.lo == 0) {
            return 0;
        }
        total = (wide){0, total.lo};
        exponent -= WIDTH;
    }
    int zeros = __builtin_clzg(total.hi);
    word digits = window(total.hi, total.lo, zeros) | (total.lo << zeros != 0);
    word bits = rounded(digits, exponent + (2 * WIDTH - 1 - zeros) - LEADING_BIT, to_odd);
    return from_bits(bits | (word)is_negative << (WIDTH - 1));
}

FUNCTION real NAMED(fma)(real a, real b, real c) { return fused(a, b, c, false); }

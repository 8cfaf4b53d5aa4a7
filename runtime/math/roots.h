// Square roots, which improve on the driver's estimate.
#pragma once

#include "pair.h"

// The significand, doubled if that makes the exponent even.
INLINE real even_significand(unpacked x) { return significand(x) * ((x.exponent & 1) != 0 ? 2.0F : 1.0F); }

// Rounds correctly. The square of the digits needs two words, but its distance from the argument fits in the lower.
FUNCTION real NAMED(sqrt)(real x) {
    if (!(x > 0 && x < INFINITY)) {
        return is_below_zero(x) ? NAN : x;
    }
    unpacked parts = unpack(x);
    word square = parts.digits << (FRACTION_BITS + (parts.exponent & 1));
    real estimate = rough_root(even_significand(parts)) * power_of_two(FRACTION_BITS);
    word digits = (word)estimate;
    digits += (word)(signed_word)nearest_whole((real)(signed_word)(square - digits * digits) / (2 * estimate));

    signed_word rest = (signed_word)(square - digits * digits);
    digits += (word)(rest > (signed_word)digits) - (word)(rest <= -(signed_word)digits);
    return from_bits(bits_of(power_of_two((parts.exponent >> 1) - 1)) + digits);
}

FUNCTION real NAMED(rsqrt)(real x) {
    if (!(x > 0 && x < INFINITY)) {
        return x == 0 ? with_sign_of(x, INFINITY) : x > 0 ? 0 : NAN;
    }
    unpacked parts = unpack(x);
    return quotient(exactly(1), root(exactly(even_significand(parts)))).hi * power_of_two(-(parts.exponent >> 1));
}

FUNCTION real NAMED(hypot)(real x, real y) {
    if (magnitude(x) == INFINITY || magnitude(y) == INFINITY) {
        return INFINITY;
    }
    if (x == 0 || y == 0 || is_nan(x) || is_nan(y)) {
        return magnitude(x) + magnitude(y);
    }
    unpacked first = unpack(x);
    unpacked second = unpack(y);
    int exponent = greatest(first.exponent, second.exponent);
    real a = significand(first) * power_of_two(greatest(first.exponent - exponent, -PRECISION));
    real b = significand(second) * power_of_two(greatest(second.exponent - exponent, -PRECISION));
    return scaled(root(sum(exact_product(a, a), exact_product(b, b))).hi, exponent);
}

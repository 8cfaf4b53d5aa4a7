// Sine, cosine and tangent, of radians and of half turns.
#pragma once

#include "wide.h"
#include CONSTANTS

// Some quarter turns, and at most pi / 4 radians more or less.
typedef struct {
    int quarters;
    pair rest;
} reduced_angle;

// Payne and Hanek's reduction, for a finite x of at least 1/2. Earlier bits of 2 / pi than the three words that it
// takes would add only whole turns.
INLINE reduced_angle reduced_exactly(real x) {
    unpacked parts = unpack(x);
    unsigned first_bit = (unsigned)(parts.exponent - FRACTION_BITS - 2 + WIDTH);
    unsigned at = first_bit / WIDTH;
    int shift = (int)(first_bit % WIDTH);
    word upper = parts.digits * window(TWO_OVER_PI[at], TWO_OVER_PI[at + 1], shift);
    wide middle = wide_product(parts.digits, window(TWO_OVER_PI[at + 1], TWO_OVER_PI[at + 2], shift));
    wide lower = wide_product(parts.digits, window(TWO_OVER_PI[at + 2], TWO_OVER_PI[at + 3], shift));
    wide turns = wide_sum(middle, (wide){lower.hi, upper});

    // The top two bits count quarters. The others are a signed fraction of one, which converts by half words.
    word hi = window(turns.hi, turns.lo, 2);
    word lo = turns.lo << 2;
    real unit = power_of_two(-HALF_WIDTH);
    pair leading = exact_sum((real)(int)((signed_word)hi >> HALF_WIDTH), (real)(unsigned)lower_half(hi) * unit);
    pair trailing = exact_sum((real)(unsigned)(lo >> HALF_WIDTH), (real)(unsigned)lower_half(lo) * unit);
    pair fraction = sum(leading, trailing * (unit * unit));
    return (reduced_angle){(int)(turns.hi >> (WIDTH - 2)) + (int)(hi >> (WIDTH - 1)), product(fraction, PI * unit / 2)};
}

// Cody and Waite's reduction serves unless the count of quarters is large, or nearly all digits cancel.
INLINE reduced_angle reduced(real x) {
    real k = nearest_whole(x * (2 * INVERSE_PI.hi));
    pair rest = plus(exact_sum(x - k * HALF_PI_PART_1, -k * HALF_PI_PART_2), -k * HALF_PI_PART_3);
    bool serves = k < power_of_two(PRECISION / 2) && magnitude(rest.hi) >= k * power_of_two(5 - PRECISION);
    return serves ? (reduced_angle){(int)k, rest} : reduced_exactly(x);
}

INLINE both sine_and_cosine(reduced_angle angle) {
    pair r = angle.rest;
    real square = r.hi * r.hi;
    pair leading = ordered_sum(1, -0.5F * square);
    real sine = r.hi + (r.lo * leading.hi + r.hi * square * sin_series(square));
    real cosine = leading.hi + (leading.lo + (square * square * cos_series(square) - r.hi * r.lo));
    both turned = (angle.quarters & 1) != 0 ? (both){cosine, -sine} : (both){sine, cosine};
    return (angle.quarters & 2) != 0 ? -turned : turned;
}

FUNCTION both NAMED(sincos)(real x) {
    if (!is_finite(x)) {
        return (both){NAN, NAN};
    }
    both result = sine_and_cosine(reduced(magnitude(x)));
    return (both){is_tiny(x) ? x : has_sign(x) ? -result.x : result.x, result.y};
}

FUNCTION both NAMED(sincospi)(real x) {
    if (!is_finite(x)) {
        return (both){NAN, NAN};
    }
    if (magnitude(x) < power_of_two(-PRECISION)) {
        return (both){x * PI.hi, 1};
    }
    real within_turn = x - 2 * nearest_whole(0.5F * x);
    real k = nearest_whole(2 * within_turn);
    both result = sine_and_cosine((reduced_angle){(int)k, times(PI, within_turn - 0.5F * k)});
    // A zero sine has the argument's sign, and a zero cosine is positive.
    return (both){result.x == 0 ? with_sign_of(x, 0) : result.x, result.y == 0 ? 0 : result.y};
}

INLINE real tangent(both point) {
    if (point.y == 0) {
        return point.x * INFINITY;
    }
    return is_tiny(point.x) ? point.x * point.y : quotient(exactly(point.x), exactly(point.y)).hi;
}

FUNCTION real NAMED(sin)(real x) { return NAMED(sincos)(x).x; }

FUNCTION real NAMED(cos)(real x) { return NAMED(sincos)(x).y; }

FUNCTION real NAMED(tan)(real x) { return tangent(NAMED(sincos)(x)); }

FUNCTION real NAMED(sinpi)(real x) { return NAMED(sincospi)(x).x; }

FUNCTION real NAMED(cospi)(real x) { return NAMED(sincospi)(x).y; }

FUNCTION real NAMED(tanpi)(real x) { return tangent(NAMED(sincospi)(x)); }

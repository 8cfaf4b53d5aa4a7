// The inverse trigonometric functions. Each is the angle of a point, in radians or in half turns.
#pragma once

#include CONSTANTS

// For a point of moderate size with y >= 0. It is mirrored and turned until its slope is at most tan(pi / 8).
FUNCTION static real NAMED(angle)(pair y, pair x, bool in_half_turns) {
    bool is_left = x.hi < 0;
    pair width = is_left ? -x : x;
    bool is_steep = y.hi > width.hi;
    pair shorter = is_steep ? width : y;
    pair longer = is_steep ? y : width;
    bool is_turned = shorter.hi > 0.41421356F * longer.hi;
    pair slope = quotient(is_turned ? sum(shorter, -longer) : shorter, is_turned ? sum(shorter, longer) : longer);
    real square = slope.hi * slope.hi;
    pair rest = ordered_sum(slope.hi, slope.lo + square * (slope.hi * atan_series(square) - slope.lo));

    real half_turns = is_turned ? 0.25F : 0;
    half_turns = is_steep ? 0.5F - half_turns : half_turns;
    half_turns = is_left ? 1 - half_turns : half_turns;
    rest = is_steep == is_left ? rest : -rest;
    return (in_half_turns ? plus(product(rest, INVERSE_PI), half_turns) : sum(times(PI, half_turns), rest)).hi;
}

// Zero and infinity count as powers of two far beyond the range.
INLINE int extended_exponent(real x) { return x == 0 ? -8 * BIAS : is_finite(x) ? unpack(x).exponent : 8 * BIAS; }

FUNCTION static real NAMED(arctangent)(real y, real x, bool in_half_turns) {
    if (is_nan(x) || is_nan(y)) {
        return NAN;
    }
    // Beyond this gap between the exponents, an angle is a multiple of pi / 2, or else proportional to y.
    int widest = PRECISION + 8;
    int gap = y == 0 ? -8 * BIAS : extended_exponent(y) - extended_exponent(x);
    int bounded = greatest(least(gap, widest), -widest);
    pair height = exactly(significand(unpack(y)) * power_of_two(bounded));
    real angle = NAMED(angle)(height, exactly(with_sign_of(x, significand(unpack(x)))), in_half_turns);
    return with_sign_of(y, has_sign(x) ? angle : scaled(angle, least(gap - bounded, 0)));
}

// sqrt(1 - x^2).
INLINE pair other_leg(real x) { return root(plus(-exact_product(x, x), 1)); }

INLINE real arcsine(real x, bool in_half_turns) {
    if (is_tiny(x)) {
        return in_half_turns ? x * INVERSE_PI.hi : x;
    }
    return magnitude(x) <= 1 ? with_sign_of(x, NAMED(angle)(exactly(magnitude(x)), other_leg(x), in_half_turns)) : NAN;
}

INLINE real arccosine(real x, bool in_half_turns) {
    return magnitude(x) <= 1 ? NAMED(angle)(other_leg(x), exactly(x), in_half_turns) : NAN;
}

FUNCTION real NAMED(asin)(real x) { return arcsine(x, false); }

FUNCTION real NAMED(acos)(real x) { return arccosine(x, false); }

FUNCTION real NAMED(atan)(real x) { return NAMED(arctangent)(x, 1, false); }

FUNCTION real NAMED(atan2)(real y, real x) { return NAMED(arctangent)(y, x, false); }

FUNCTION real NAMED(asinpi)(real x) { return arcsine(x, true); }

FUNCTION real NAMED(acospi)(real x) { return arccosine(x, true); }

FUNCTION real NAMED(atanpi)(real x) { return NAMED(arctangent)(x, 1, true); }

FUNCTION real NAMED(atan2pi)(real y, real x) { return NAMED(arctangent)(y, x, true); }

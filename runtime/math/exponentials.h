// Exponentials, from exp(x) = 2^k exp(r), where r is at most half of log(2).
#pragma once

#include CONSTANTS

// Beyond this every exponential overflows or vanishes, even of base 2.
static const real EXPONENT_LIMIT = BIAS + PRECISION + 8;

// The number 2^doublings (1 + excess).
typedef struct {
    int doublings;
    pair excess;
} exponential;

INLINE exponential exponential_of(pair x) {
    real k = nearest_whole(x.hi * LOG2_E.hi);
    pair r = exact_sum(x.hi - k * LN_2_PART_1, x.lo - k * LN_2_PART_2);
    return (exponential){(int)k, ordered_sum(r.hi, r.lo + r.hi * (r.lo + r.hi * exp_series(r.hi)))};
}

// exp(x) 2^doublings.
FUNCTION static real NAMED(scaled_exp)(pair x, int doublings) {
    if (!(magnitude(x.hi) < EXPONENT_LIMIT)) {
        return x.hi < 0 ? 0 : x.hi * INFINITY;
    }
    exponential e = exponential_of(x);
    pair leading = ordered_sum(1, e.excess.hi);
    return scaled(leading.hi + (leading.lo + e.excess.lo), e.doublings + doublings);
}

FUNCTION real NAMED(exp)(real x) { return NAMED(scaled_exp)(exactly(x), 0); }

FUNCTION real NAMED(exp2)(real x) { return NAMED(scaled_exp)(times(LN_2, limited(x, EXPONENT_LIMIT)), 0); }

FUNCTION real NAMED(exp10)(real x) { return NAMED(scaled_exp)(times(LN_10, limited(x, EXPONENT_LIMIT)), 0); }

FUNCTION real NAMED(expm1)(real x) {
    if (!(magnitude(x) >= power_of_two(-PRECISION))) {
        return x;
    }
    if (x < -PRECISION) {
        return -1;
    }
    exponential e = exponential_of(exactly(limited(x, EXPONENT_LIMIT)));
    real one = power_of_two(-least(e.doublings, 2 * PRECISION));
    return scaled(sum(exact_sum(1, -one), e.excess).hi, e.doublings);
}

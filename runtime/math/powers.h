// Powers, from exp(y log(x)).
#pragma once

#include "exponentials.h"
#include "logarithms.h"

// |x|^y, for a finite y.
FUNCTION static real NAMED(power_of_magnitude)(real x, pair y) {
    real size = magnitude(x);
    if (y.hi == 0) {
        return 1;
    }
    if (!has_finite_log(size)) {
        return is_nan(x) ? x : (size == 0) == (y.hi > 0) ? 0 : INFINITY;
    }
    return NAMED(scaled_exp)(product(NAMED(fine_log)(exactly(size)), y), 0);
}

// A float does not hold every int.
INLINE pair pair_of_int(int n) { return exact_sum((real)(n & ~0xffff), (real)(n & 0xffff)); }

FUNCTION real NAMED(pow)(real x, real y) {
    if (x == 1) {
        return 1;
    }
    if (is_nan(y) || (is_below_zero(x) && is_finite(x) && !is_whole(y))) {
        return NAN;
    }
    // With an exponent this large, even the neighbours of 1 overflow or vanish.
    real size = NAMED(power_of_magnitude)(x, exactly(limited(y, power_of_two(PRECISION + 16))));
    return is_odd(y) ? with_sign_of(x, size) : size;
}

FUNCTION real NAMED(powr)(real x, real y) {
    bool is_indeterminate = (y == 0 && !has_finite_log(x)) || (x == 1 && !is_finite(y));
    return is_below_zero(x) || is_indeterminate ? NAN : NAMED(pow)(magnitude(x), y);
}

FUNCTION real NAMED(pown)(real x, int n) {
    real size = NAMED(power_of_magnitude)(x, pair_of_int(n));
    return (n & 1) != 0 ? with_sign_of(x, size) : size;
}

FUNCTION real NAMED(rootn)(real x, int n) {
    if (n == 0 || (is_below_zero(x) && (n & 1) == 0)) {
        return NAN;
    }
    real size = NAMED(power_of_magnitude)(x, quotient(exactly(1), pair_of_int(n)));
    return (n & 1) != 0 ? with_sign_of(x, size) : size;
}

FUNCTION real NAMED(cbrt)(real x) { return with_sign_of(x, NAMED(power_of_magnitude)(x, THIRD)); }

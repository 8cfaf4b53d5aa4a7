// The hyperbolic functions and their inverses.
#pragma once

#include "exponentials.h"
#include "logarithms.h"

// From here on, exp(-x) is nothing beside exp(x).
static const real ONE_SIDED = 20;

FUNCTION real NAMED(sinh)(real x) {
    real size = magnitude(x);
    if (is_tiny(x)) {
        return x;
    }
    if (!(size < ONE_SIDED)) {
        return with_sign_of(x, NAMED(scaled_exp)(exactly(size), -1));
    }
    real t = NAMED(expm1)(size);
    return with_sign_of(x, 0.5F * plus(quotient(exactly(t), exact_sum(t, 1)), t).hi);
}

FUNCTION real NAMED(cosh)(real x) {
    real half = NAMED(scaled_exp)(exactly(magnitude(x)), -1);
    return magnitude(x) < ONE_SIDED ? plus(quotient(exactly(0.25F), exactly(half)), half).hi : half;
}

FUNCTION real NAMED(tanh)(real x) {
    if (is_tiny(x)) {
        return x;
    }
    real t = NAMED(expm1)(2 * magnitude(limited(x, ONE_SIDED)));
    return with_sign_of(x, quotient(exactly(t), exact_sum(t, 2)).hi);
}

// log(x + sqrt(x^2 + offset)), for a finite x.
INLINE real area(real x, real offset) {
    pair inner = is_huge(x) ? exactly(x) : plus(root(plus(exact_product(x, x), offset)), x);
    pair result = NAMED(pair_log)(inner);
    return (is_huge(x) ? sum(result, LN_2) : result).hi;
}

FUNCTION real NAMED(asinh)(real x) { return is_tiny(x) || !is_finite(x) ? x : with_sign_of(x, area(magnitude(x), 1)); }

FUNCTION real NAMED(acosh)(real x) { return x < 1 ? NAN : is_finite(x) ? area(x, -1) : x; }

FUNCTION real NAMED(atanh)(real x) {
    real size = magnitude(x);
    if (is_tiny(x)) {
        return x;
    }
    if (!(size < 1)) {
        return size == 1 ? x * INFINITY : NAN;
    }
    return with_sign_of(x, 0.5F * NAMED(pair_log)(quotient(exact_sum(1, size), exact_sum(1, -size))).hi);
}

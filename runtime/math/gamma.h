// The gamma function and its logarithm, from Stirling's series.
#pragma once

#include "exponentials.h"
#include "logarithms.h"
#include "trigonometry.h"

// From here on, every real is whole.
INLINE real whole_limit(void) { return power_of_two(PRECISION); }

INLINE bool is_pole(real x) { return x <= 0 && is_whole(x); }

// The sign changes at each pole. It is negative just below an even one.
INLINE bool has_negative_gamma(real x) {
    real pole = nearest_whole(x);
    return has_sign(x) && (x <= pole) != is_odd(pole);
}

// log |gamma(x)|, for an x below the whole limit that is no pole.
FUNCTION static pair NAMED(log_gamma)(real x) {
    // gamma(|x|) is gamma(z) / divisor, where z is large enough for the series.
    real size = magnitude(x);
    pair z = exactly(size);
    pair divisor = exactly(1);
    bool is_near_zero = size < power_of_two(-PRECISION - 2);
    while (z.hi < 8) {
        divisor = product(divisor, z);
        z = plus(z, 1);
    }
    real inverse = rough_quotient(1, z.hi);
    pair result = sum(product(plus(z, -0.5F), NAMED(fine_log)(z)), -z);
    result = sum(result, plus(LN_ROOT_TWO_PI, inverse * stirling_series(inverse * inverse)));

    // gamma(x) gamma(-x) = -pi / (x sin(pi x)).
    if (x < 0) {
        divisor = quotient(divisor, exact_product(size, magnitude(NAMED(sinpi)(x))));
    }
    pair of_divisor = NAMED(fine_log)(is_near_zero ? exactly(size) : divisor);
    result = sum(result, -of_divisor);
    return is_near_zero ? -of_divisor : x < 0 ? sum(LN_PI, -result) : result;
}

FUNCTION real NAMED(tgamma)(real x) {
    if (x == 0 || !(x < whole_limit())) {
        return with_sign_of(x, is_nan(x) ? x : INFINITY);
    }
    if (is_pole(x)) {
        return NAN;
    }
    real size = NAMED(scaled_exp)(NAMED(log_gamma)(x), 0);
    return has_negative_gamma(x) ? -size : size;
}

FUNCTION real NAMED(lgamma)(real x) {
    if (is_pole(x)) {
        return INFINITY;
    }
    if (!(x < whole_limit())) {
        return x * (NAMED(log)(x) - 1);
    }
    if (x < 0.5F || x > 2.5F) {
        return NAMED(log_gamma)(x).hi;
    }
    // Near the roots 1 and 2, the terms of Stirling's series would cancel.
    real t = x < 1.5F ? x - 1 : x - 2;
    pair above = exact_product(t, lgamma_series(t));
    return t == 0 ? 0 : x < 1.5F ? sum(above, -NAMED(pair_log)(exactly(x))).hi : above.hi;
}

// The second result is the sign of gamma(x). Where there is none, it is 1 as in glibc.
FUNCTION both NAMED(lgamma_r)(real x) {
    bool is_signless = is_nan(x) || (x < 0 && is_whole(x));
    return (both){NAMED(lgamma)(x), has_negative_gamma(x) && !is_signless ? -1.0F : 1.0F};
}

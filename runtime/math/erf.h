// The error function and its complement.
#pragma once

#include "exponentials.h"

// For x from -1 to 1. The product of a tiny x must not pass through the subnormals.
INLINE real central_erf(real x) {
    real excess = erf_series(x * x);
    return is_tiny(x) ? x * (1 + excess) : x + x * excess;
}

// For x of at least 1/2. It vanishes before 28.
FUNCTION static real NAMED(tail_erfc)(real x) {
    real bounded = limited(x, 28);
    pair factor = quotient(exactly(erfc_series(rough_quotient(bounded - 4, bounded + 4))), exact_sum(1, 2 * bounded));
    return NAMED(scaled_exp)(-exact_product(bounded, bounded), 0) * factor.hi;
}

FUNCTION real NAMED(erf)(real x) {
    return magnitude(x) < 1 ? central_erf(x) : with_sign_of(x, 1 - NAMED(tail_erfc)(magnitude(x)));
}

FUNCTION real NAMED(erfc)(real x) {
    if (magnitude(x) < 0.5F) {
        return 1 - central_erf(x);
    }
    real tail = NAMED(tail_erfc)(magnitude(x));
    return x < 0 ? 2 - tail : tail;
}

// Logarithms, from log(2^k m) = k log(2) + 2 atanh((m - 1) / (m + 1)), where m is near 1.
#pragma once

#include CONSTANTS

// For a positive, finite x. A fine result has about ten more bits than a real, and any other about four.
INLINE pair logarithm(pair x, bool is_fine) {
    unpacked parts = unpack(x.hi);
    bool is_high = significand(parts) > 1.4142135F;
    real m = significand(parts) * (is_high ? 0.5F : 1);
    int k = parts.exponent + is_high;
    real rest = scaled(x.lo, -k);
    pair s = quotient(exact_sum(m - 1, rest), plus(exact_sum(m, 1), rest));

    real square = s.hi * s.hi;
    real higher = square * log_series(square);
    pair of_m = is_fine ? sum(2 * s, product(product(product(s, s), s), plus(2 * THIRD, higher)))
                        : ordered_sum(2 * s.hi, 2 * s.lo + s.hi * square * (2 * THIRD.hi + higher));
    return sum(is_fine ? times(LN_2, (real)k) : ordered_sum((real)k * LN_2_PART_1, (real)k * LN_2_PART_2), of_m);
}

FUNCTION static pair NAMED(pair_log)(pair x) { return logarithm(x, false); }

// For a result that is multiplied and then raised again, which magnifies its error.
FUNCTION static pair NAMED(fine_log)(pair x) { return logarithm(x, true); }

INLINE bool has_finite_log(real x) { return x > 0 && x < INFINITY; }

INLINE real special_log(real x) { return x == 0 ? -INFINITY : x < 0 ? NAN : x; }

FUNCTION real NAMED(log)(real x) { return has_finite_log(x) ? NAMED(pair_log)(exactly(x)).hi : special_log(x); }

FUNCTION real NAMED(log2)(real x) {
    return has_finite_log(x) ? product(NAMED(pair_log)(exactly(x)), LOG2_E).hi : special_log(x);
}

FUNCTION real NAMED(log10)(real x) {
    return has_finite_log(x) ? product(NAMED(pair_log)(exactly(x)), LOG10_E).hi : special_log(x);
}

FUNCTION real NAMED(log1p)(real x) {
    if (magnitude(x) < power_of_two(-PRECISION)) {
        return x;
    }
    return has_finite_log(1 + x) ? NAMED(pair_log)(exact_sum(1, x)).hi : special_log(1 + x);
}

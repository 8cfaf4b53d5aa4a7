// Arithmetic of about twice the precision, after Dekker. No part of a product may overflow or underflow.
#pragma once

#include "real.h"

// The number hi + lo, where hi is that sum rounded. An initializer lists lo first.
typedef real pair __attribute__((ext_vector_type(2)));

INLINE pair exactly(real x) { return (pair){0, x}; }

// The exact sum, where a is zero or at least as large as b.
INLINE pair ordered_sum(real a, real b) {
    real hi = a + b;
    return (pair){b - (hi - a), hi};
}

INLINE pair exact_sum(real a, real b) {
    real hi = a + b;
    real from_b = hi - a;
    return (pair){(a - (hi - from_b)) + (b - from_b), hi};
}

INLINE real upper_digits(real x) { return from_bits(bits_of(x) & (~(word)0 << ((PRECISION + 1) / 2))); }

INLINE pair exact_product(real a, real b) {
    real a_upper = upper_digits(a);
    real b_upper = upper_digits(b);
    real a_lower = a - a_upper;
    real b_lower = b - b_upper;
    real hi = a * b;
    return (pair){(a_upper * b_upper - hi) + a_upper * b_lower + a_lower * b_upper + a_lower * b_lower, hi};
}

INLINE pair plus(pair a, real b) {
    pair leading = exact_sum(a.hi, b);
    return ordered_sum(leading.hi, leading.lo + a.lo);
}

INLINE pair sum(pair a, pair b) {
    pair leading = exact_sum(a.hi, b.hi);
    return ordered_sum(leading.hi, leading.lo + (a.lo + b.lo));
}

INLINE pair times(pair a, real b) {
    pair leading = exact_product(a.hi, b);
    return ordered_sum(leading.hi, leading.lo + a.lo * b);
}

INLINE pair product(pair a, pair b) {
    pair leading = exact_product(a.hi, b.hi);
    return ordered_sum(leading.hi, leading.lo + (a.hi * b.lo + a.lo * b.hi));
}

INLINE pair quotient(pair a, pair b) {
    real inverse = rough_quotient(1, b.hi);
    real estimate = a.hi * inverse;
    pair back = exact_product(estimate, b.hi);
    return ordered_sum(estimate, (((a.hi - back.hi) - back.lo) + (a.lo - estimate * b.lo)) * inverse);
}

INLINE pair root(pair x) {
    real estimate = rough_root(x.hi);
    pair back = exact_product(estimate, estimate);
    return x.hi == 0 ? x : ordered_sum(estimate, rough_quotient(((x.hi - back.hi) - back.lo) + x.lo, 2 * estimate));
}

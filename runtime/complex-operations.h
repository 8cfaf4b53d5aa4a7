// (a + bi)(c + di) and (a + bi)/(c + di) for the type REAL. As C's Annex G has it, a number with an infinite part is
// infinite even if its other part is NaN.

#define PAIR REAL __attribute__((ext_vector_type(2)))
#define INFINITE ((REAL)__builtin_inf())
#define HELPER [[clang::overloadable]] static

HELPER bool is_infinite(REAL x, REAL y) { return __builtin_isinf(x) || __builtin_isinf(y); }

HELPER bool is_finite(REAL x, REAL y) { return __builtin_isfinite(x) && __builtin_isfinite(y); }

HELPER bool is_lost(PAIR z) { return __builtin_isnan(z.x) && __builtin_isnan(z.y); }

// One part of the finite number that points the way of an infinite one.
HELPER REAL direction(REAL x) { return __builtin_elementwise_copysign((REAL)(__builtin_isinf(x) ? 1 : 0), x); }

HELPER REAL without_nan(REAL x) { return __builtin_isnan(x) ? __builtin_elementwise_copysign((REAL)0, x) : x; }

HELPER PAIR product(REAL a, REAL b, REAL c, REAL d) { return (PAIR){a * c - b * d, a * d + b * c}; }

// The exponent of the greater part, or 0 where scaling would not help.
HELPER int exponent_of(REAL x, REAL y) {
    int exponent = 0;
    if (is_finite(x, y)) {
        REAL first = __builtin_elementwise_abs(x);
        REAL second = __builtin_elementwise_abs(y);
        FREXP(first > second ? first : second, &exponent);
    }
    return exponent;
}

HELPER REAL scaled(REAL x, int exponent) { return __builtin_elementwise_ldexp(x, exponent); }

PAIR NAME(mul)(REAL a, REAL b, REAL c, REAL d) {
    PAIR plain = product(a, b, c, d);
    bool left = is_infinite(a, b);
    bool right = is_infinite(c, d);
    if (!is_lost(plain) || !(left || right || is_infinite(a * c, b * d) || is_infinite(a * d, b * c))) {
        return plain;
    }
    return INFINITE * product(left ? direction(a) : without_nan(a), left ? direction(b) : without_nan(b),
                              right ? direction(c) : without_nan(c), right ? direction(d) : without_nan(d));
}

PAIR NAME(div)(REAL a, REAL b, REAL c, REAL d) {
    // The divisor is brought near 1. The dividend is made smaller only as far as it must be, since that can lose bits.
    int below = exponent_of(c, d);
    int above = exponent_of(a, b);
    above = above < 0 ? above : above > MAX_EXPONENT - 3 ? 3 : 0;
    REAL x = scaled(c, -below);
    REAL y = scaled(d, -below);
    PAIR ratio = product(scaled(a, -above), scaled(b, -above), x, -y) / (x * x + y * y);
    PAIR plain = {scaled(ratio.x, above - below), scaled(ratio.y, above - below)};
    if (!is_lost(plain)) {
        return plain;
    }
    if (c == 0 && d == 0) {
        return __builtin_elementwise_copysign(INFINITE, c) * (PAIR){a, b};
    }
    if (is_infinite(a, b) && is_finite(c, d)) {
        return INFINITE * product(direction(a), direction(b), x, -y);
    }
    if (is_infinite(c, d) && is_finite(a, b)) {
        return 0 * product(scaled(a, -above), scaled(b, -above), direction(c), -direction(d));
    }
    return plain;
}

#undef REAL
#undef NAME
#undef FREXP
#undef MAX_EXPONENT

// The parts of a real, and the operations that Vulkan has.
#pragma once

#define INLINE [[gnu::always_inline, maybe_unused]] static inline

// A function that stays one, so that a module holds its code once.
#define FUNCTION [[gnu::noinline]]

// The address space of a shader's private variables.
#define TABLE [[clang::address_space(10)]]

#define INFINITY ((real)__builtin_inff())
#define NAN ((real)__builtin_nanf(""))

enum { FRACTION_BITS = PRECISION - 1, EXPONENT_BITS = WIDTH - PRECISION, BIAS = (1 << (EXPONENT_BITS - 1)) - 1 };

// Two results of one function.
typedef real both __attribute__((ext_vector_type(2)));

INLINE word bits_of(real x) { return __builtin_bit_cast(word, x); }

INLINE real from_bits(word bits) { return __builtin_bit_cast(real, bits); }

INLINE real magnitude(real x) { return __builtin_elementwise_abs(x); }

INLINE real with_sign_of(real sign, real x) { return __builtin_elementwise_copysign(x, sign); }

// A double is rounded by a sum that leaves no room for a fraction, since lavapipe's RoundEven leaves large ones as they
// are.
INLINE real nearest_whole(real x) {
    if (WIDTH == 32) {
        return __builtin_elementwise_roundeven(x);
    }
    real all_whole = (real)((word)1 << FRACTION_BITS);
    return magnitude(x) < all_whole ? with_sign_of(x, (magnitude(x) + all_whole) - all_whole) : x;
}

INLINE bool has_sign(real x) { return (signed_word)bits_of(x) < 0; }

// Whether x is below zero, even where comparisons flush subnormals. It may hold for a NaN.
INLINE bool is_below_zero(real x) { return bits_of(x) > bits_of(-0.0F); }

INLINE bool is_nan(real x) { return __builtin_isnan(x); }

INLINE bool is_finite(real x) { return magnitude(x) < INFINITY; }

INLINE bool is_whole(real x) { return nearest_whole(x) == x; }

INLINE bool is_odd(real x) { return is_whole(x) && !is_whole(x * 0.5F); }

INLINE int least(int a, int b) { return a < b ? a : b; }

INLINE int greatest(int a, int b) { return a > b ? a : b; }

// Clamps to plus or minus `limit`. A NaN stays.
INLINE real limited(real x, real limit) { return magnitude(x) > limit ? with_sign_of(x, limit) : x; }

// For the exponent of a normal number.
INLINE real power_of_two(int exponent) { return from_bits((word)(unsigned)(exponent + BIAS) << FRACTION_BITS); }

// Whether 1 + x^2 rounds to 1. Many functions are then just x, and arithmetic on pairs might underflow.
INLINE bool is_tiny(real x) { return magnitude(x) < power_of_two(-PRECISION / 2 - 1); }

// Whether 1 + x^2 rounds to x^2.
INLINE bool is_huge(real x) { return magnitude(x) > power_of_two(PRECISION / 2 + 2); }

// x 2^exponent, for an x of moderate size and any exponent.
INLINE real scaled(real x, int exponent) {
    int bounded = greatest(least(exponent, 2 * BIAS), 2 - 2 * BIAS);
    int half = bounded >> 1;
    return x * power_of_two(half) * power_of_two(bounded - half);
}

// A magnitude as digits 2^(exponent - FRACTION_BITS), where the digits have PRECISION bits.
typedef struct {
    word digits;
    int exponent;
} unpacked;

// For a finite x other than zero. It works on the bits, so subnormals count even where arithmetic flushes them.
INLINE unpacked unpack(real x) {
    word bits = bits_of(x) << 1 >> 1;
    int field = (int)(bits >> FRACTION_BITS);
    int shift = greatest(__builtin_clzg(bits | 1) - EXPONENT_BITS, 0);
    word one = (word)1 << FRACTION_BITS;
    return (unpacked){((bits << shift) & (one - 1)) | one, greatest(field, 1) - shift - BIAS};
}

// The digits as a number from 1 to 2.
INLINE real significand(unpacked x) { return from_bits(x.digits + ((word)(BIAS - 1) << FRACTION_BITS)); }

// a / b within a few ulp, for a b of moderate size. A double takes two of Newton's steps from the driver's estimate.
INLINE real rough_quotient(real a, real b) {
    if (WIDTH == 32) {
        return a / b;
    }
    real inverse = 1 / b;
    inverse += inverse * (1 - b * inverse);
    inverse += inverse * (1 - b * inverse);
    return a * inverse;
}

// The square root within a few ulp, for a positive x of moderate size.
INLINE real rough_root(real x) {
    real root = __builtin_elementwise_sqrt(x);
    if (WIDTH == 32) {
        return root;
    }
    real slope = 0.5F / root;
    root += slope * (x - root * root);
    return root + slope * (x - root * root);
}

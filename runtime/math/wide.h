// Unsigned integers of two words.
#pragma once

#include "real.h"

// An initializer lists lo first.
typedef word wide __attribute__((ext_vector_type(2)));

enum { HALF_WIDTH = WIDTH / 2 };

INLINE word lower_half(word x) { return x << HALF_WIDTH >> HALF_WIDTH; }

INLINE wide wide_product(word a, word b) {
    word a_upper = a >> HALF_WIDTH;
    word b_upper = b >> HALF_WIDTH;
    word first = lower_half(a) * b_upper;
    word second = a_upper * lower_half(b) + (lower_half(a) * lower_half(b) >> HALF_WIDTH) + lower_half(first);
    return (wide){a * b, a_upper * b_upper + (first >> HALF_WIDTH) + (second >> HALF_WIDTH)};
}

INLINE wide wide_sum(wide a, wide b) {
    word lo = a.lo + b.lo;
    return (wide){lo, a.hi + b.hi + (lo < a.lo)};
}

INLINE wide wide_negation(wide x) { return (wide){-x.lo, -x.hi - (x.lo != 0)}; }

// The word that starts `count` bits into hi, and goes on in lo. The count is less than WIDTH.
INLINE word window(word hi, word lo, int count) { return hi << count | lo >> 1 >> (WIDTH - 1 - count); }

// Shifts right by any count. The lowest bit is set if a set bit was lost, which is all that rounding needs of them.
INLINE word sticky_shift(word x, int count) {
    int bounded = least(count, WIDTH - 1);
    return x >> bounded | (x >> bounded << bounded != x);
}

INLINE wide wide_sticky_shift(wide x, int count) {
    if (count >= WIDTH) {
        return (wide){sticky_shift(x.hi, count - WIDTH) | (x.lo != 0), 0};
    }
    return (wide){x.hi << 1 << (WIDTH - 1 - count) | sticky_shift(x.lo, count), x.hi >> count};
}

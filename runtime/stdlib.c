// The parsing of integers, searching and sorting of <stdlib.h>. There is no errno.
#include "characters.h"
#include "pointers.h"

typedef __INT64_TYPE__ int64_t;
typedef __UINT64_TYPE__ uint64_t;

// Parsing

// The index after any spaces and a sign.
static size_t skip_sign(const FIRST byte *text) {
    size_t i = 0;
    while (IS_SPACE(text[i])) {
        i++;
    }
    return i + (text[i] == '-' || text[i] == '+');
}

static bool is_negative(const FIRST byte *text, size_t start) { return start > 0 && text[start - 1] == '-'; }

// Apart from the others, so that it needs no 64-bit integers.
int atoi(const FIRST byte *text) {
    size_t start = skip_sign(text);
    unsigned value = 0;
    for (size_t i = start; IS_DIGIT(text[i]); i++) {
        value = value * 10 + (text[i] - '0');
    }
    return (int)(is_negative(text, start) ? -value : value);
}

enum { HIGHEST_BASE = 36 };

static int digit_of(byte c) { return IS_DIGIT(c) ? c - '0' : IS_ALPHA(c) ? TO_LOWER(c) - 'a' + 10 : HIGHEST_BASE; }

// A prefix such as 0x counts only in front of a digit.
static bool has_prefix(const FIRST byte *text, byte letter, int base) {
    return text[0] == '0' && TO_LOWER(text[1]) == letter && digit_of(text[2]) < base;
}

typedef const FIRST byte * SECOND * End;

// `highest` is the result's greatest value, which is INT64_MAX for a signed one. C23 added the prefix 0b.
[[clang::noinline]] static uint64_t parse(const FIRST byte *text, End end, int base, uint64_t highest, bool is_c23) {
    if (base < 0 || base == 1 || base > HIGHEST_BASE) {
        return 0;
    }
    size_t start = skip_sign(text);
    bool negative = is_negative(text, start);
    if ((base == 0 || base == 16) && has_prefix(text + start, 'x', 16)) {
        base = 16;
        start += 2;
    } else if (is_c23 && (base == 0 || base == 2) && has_prefix(text + start, 'b', 2)) {
        base = 2;
        start += 2;
    } else if (base == 0) {
        base = text[start] == '0' ? 8 : 10;
    }
    uint64_t value = 0;
    bool overflows = false;
    size_t i = start;
    for (; digit_of(text[i]) < base; i++) {
        overflows |= __builtin_mul_overflow(value, (uint64_t)base, &value);
        overflows |= __builtin_add_overflow(value, (uint64_t)digit_of(text[i]), &value);
    }
    if ((size_t)end != 0) {
        *end = text + (i == start ? 0 : i);
    }
    uint64_t limit = highest + (negative && highest == __INT64_MAX__);
    return overflows || value > limit ? limit : negative ? -value : value;
}

int64_t strtoll(const FIRST byte *text, End end, int base) {
    return (int64_t)parse(text, end, base, __INT64_MAX__, false);
}

int64_t __isoc23_strtoll(const FIRST byte *text, End end, int base) {
    return (int64_t)parse(text, end, base, __INT64_MAX__, true);
}

uint64_t strtoull(const FIRST byte *text, End end, int base) { return parse(text, end, base, __UINT64_MAX__, false); }

uint64_t __isoc23_strtoull(const FIRST byte *text, End end, int base) {
    return parse(text, end, base, __UINT64_MAX__, true);
}

int64_t atoll(const FIRST byte *text) {
    size_t start = skip_sign(text);
    uint64_t value = 0;
    for (size_t i = start; IS_DIGIT(text[i]); i++) {
        value = value * 10 + (text[i] - '0');
    }
    return (int64_t)(is_negative(text, start) ? -value : value);
}

// Searching and sorting

const SECOND byte *bsearch(const FIRST void *key, const SECOND byte *items, size_t count, size_t size,
                           int (*compare)(const FIRST void *, const SECOND void *)) {
    size_t low = 0;
    size_t high = count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        int order = compare(key, items + middle * size);
        if (order == 0) {
            return items + middle * size;
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return NULL_IN(SECOND);
}

typedef int (*Comparison)(const FIRST void *, const FIRST void *);

static void swap(FIRST byte *one, FIRST byte *other, size_t size) {
    for (size_t i = 0; i < size; i++) {
        byte kept = one[i];
        one[i] = other[i];
        other[i] = kept;
    }
}

// Moves an item down a heap of `count` items, until no child of it is greater.
static void sink(FIRST byte *items, size_t parent, size_t count, size_t size, Comparison compare) {
    while (parent < count / 2) {
        size_t child = 2 * parent + 1;
        if (child + 1 < count && compare(items + child * size, items + (child + 1) * size) < 0) {
            child++;
        }
        if (compare(items + parent * size, items + child * size) >= 0) {
            return;
        }
        swap(items + parent * size, items + child * size, size);
        parent = child;
    }
}

// Heapsort needs neither recursion nor memory.
void qsort(FIRST byte *items, size_t count, size_t size, Comparison compare) {
    for (size_t parent = count / 2; parent-- > 0;) {
        sink(items, parent, count, size, compare);
    }
    while (count-- > 1) {
        swap(items, items + count * size, size);
        sink(items, 0, count, size, compare);
    }
}

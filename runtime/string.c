// <string.h> and <strings.h>, but for the functions that are intrinsics of LLVM.
#include "characters.h"
#include "pointers.h"

#define UNLIMITED ((size_t)-1)

// Measuring

size_t strnlen(const FIRST byte *text, size_t limit) {
    size_t length = 0;
    while (length < limit && text[length] != 0) {
        length++;
    }
    return length;
}

size_t strlen(const FIRST byte *text) {
    size_t length = 0;
    while (text[length] != 0) {
        length++;
    }
    return length;
}

static size_t second_length(const SECOND byte *text, size_t limit) {
    size_t length = 0;
    while (length < limit && text[length] != 0) {
        length++;
    }
    return length;
}

// Comparing

int memcmp(const FIRST byte *left, const SECOND byte *right, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (left[i] != right[i]) {
            return left[i] - right[i];
        }
    }
    return 0;
}

[[clang::always_inline]] static int compare(const FIRST byte *left, const SECOND byte *right, size_t limit,
                                            bool ignores_case) {
    for (size_t i = 0; i < limit; i++) {
        int difference = ignores_case ? TO_LOWER(left[i]) - TO_LOWER(right[i]) : left[i] - right[i];
        if (difference != 0 || left[i] == 0) {
            return difference;
        }
    }
    return 0;
}

int strcmp(const FIRST byte *left, const SECOND byte *right) { return compare(left, right, UNLIMITED, false); }

int strncmp(const FIRST byte *left, const SECOND byte *right, size_t limit) {
    return compare(left, right, limit, false);
}

int strcasecmp(const FIRST byte *left, const SECOND byte *right) { return compare(left, right, UNLIMITED, true); }

int strncasecmp(const FIRST byte *left, const SECOND byte *right, size_t limit) {
    return compare(left, right, limit, true);
}

// Searching

const FIRST byte *memchr(const FIRST byte *bytes, int wanted, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] == (byte)wanted) {
            return bytes + i;
        }
    }
    return NULL_IN(FIRST);
}

const FIRST byte *memrchr(const FIRST byte *bytes, int wanted, size_t count) {
    while (count-- > 0) {
        if (bytes[count] == (byte)wanted) {
            return bytes + count;
        }
    }
    return NULL_IN(FIRST);
}

const FIRST byte *strchrnul(const FIRST byte *text, int wanted) {
    size_t i = 0;
    while (text[i] != 0 && text[i] != (byte)wanted) {
        i++;
    }
    return text + i;
}

const FIRST byte *strchr(const FIRST byte *text, int wanted) {
    const FIRST byte *found = strchrnul(text, wanted);
    return *found == (byte)wanted ? found : NULL_IN(FIRST);
}

const FIRST byte *strrchr(const FIRST byte *text, int wanted) { return memrchr(text, wanted, strlen(text) + 1); }

const FIRST byte *memmem(const FIRST byte *bytes, size_t count, const SECOND byte *part, size_t length) {
    for (size_t i = 0; length <= count - i; i++) {
        if (memcmp(bytes + i, part, length) == 0) {
            return bytes + i;
        }
    }
    return NULL_IN(FIRST);
}

const FIRST byte *strstr(const FIRST byte *text, const SECOND byte *part) {
    size_t length = second_length(part, UNLIMITED);
    for (size_t i = 0;; i++) {
        if (strncmp(text + i, part, length) == 0) {
            return text + i;
        }
        if (text[i] == 0) {
            return NULL_IN(FIRST);
        }
    }
}

// The length of the start of `text` whose bytes are all in `set`, or all outside it.
static size_t span(const FIRST byte *text, const SECOND byte *set, bool inside) {
    size_t length = 0;
    for (; text[length] != 0; length++) {
        size_t i = 0;
        while (set[i] != 0 && set[i] != text[length]) {
            i++;
        }
        if ((set[i] != 0) != inside) {
            break;
        }
    }
    return length;
}

size_t strspn(const FIRST byte *text, const SECOND byte *set) { return span(text, set, true); }

size_t strcspn(const FIRST byte *text, const SECOND byte *set) { return span(text, set, false); }

const FIRST byte *strpbrk(const FIRST byte *text, const SECOND byte *set) {
    const FIRST byte *found = text + strcspn(text, set);
    return *found != 0 ? found : NULL_IN(FIRST);
}

// Copying

// Copies at most `limit` bytes, up to the terminator and without it. Returns how many.
static size_t copy(FIRST byte *to, const SECOND byte *from, size_t limit) {
    size_t length = 0;
    for (; length < limit && from[length] != 0; length++) {
        to[length] = from[length];
    }
    return length;
}

FIRST byte *memccpy(FIRST byte *to, const SECOND byte *from, int last, size_t count) {
    for (size_t i = 0; i < count; i++) {
        to[i] = from[i];
        if (from[i] == (byte)last) {
            return to + i + 1;
        }
    }
    return NULL_IN(FIRST);
}

FIRST byte *stpcpy(FIRST byte *to, const SECOND byte *from) {
    size_t length = copy(to, from, UNLIMITED);
    to[length] = 0;
    return to + length;
}

FIRST byte *strcpy(FIRST byte *to, const SECOND byte *from) {
    stpcpy(to, from);
    return to;
}

FIRST byte *stpncpy(FIRST byte *to, const SECOND byte *from, size_t count) {
    size_t length = copy(to, from, count);
    for (size_t i = length; i < count; i++) {
        to[i] = 0;
    }
    return to + length;
}

FIRST byte *strncpy(FIRST byte *to, const SECOND byte *from, size_t count) {
    stpncpy(to, from, count);
    return to;
}

FIRST byte *strncat(FIRST byte *to, const SECOND byte *from, size_t limit) {
    FIRST byte *end = to + strlen(to);
    end[copy(end, from, limit)] = 0;
    return to;
}

FIRST byte *strcat(FIRST byte *to, const SECOND byte *from) { return strncat(to, from, UNLIMITED); }

// The fortified forms, whose last parameter is the room at `to`. They trap before they write anything.

static void require(size_t needed, size_t room) {
    if (needed > room) {
        __builtin_trap();
    }
}

FIRST byte *__stpcpy_chk(FIRST byte *to, const SECOND byte *from, size_t room) {
    require(second_length(from, UNLIMITED) + 1, room);
    return stpcpy(to, from);
}

FIRST byte *__strcpy_chk(FIRST byte *to, const SECOND byte *from, size_t room) {
    __stpcpy_chk(to, from, room);
    return to;
}

FIRST byte *__stpncpy_chk(FIRST byte *to, const SECOND byte *from, size_t count, size_t room) {
    require(count, room);
    return stpncpy(to, from, count);
}

FIRST byte *__strncpy_chk(FIRST byte *to, const SECOND byte *from, size_t count, size_t room) {
    __stpncpy_chk(to, from, count, room);
    return to;
}

FIRST byte *__strncat_chk(FIRST byte *to, const SECOND byte *from, size_t limit, size_t room) {
    require(strnlen(to, room) + second_length(from, limit) + 1, room);
    return strncat(to, from, limit);
}

FIRST byte *__strcat_chk(FIRST byte *to, const SECOND byte *from, size_t room) {
    return __strncat_chk(to, from, UNLIMITED, room);
}

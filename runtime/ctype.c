// <ctype.h> in the C locale.
#include "characters.h"

int isalnum(int c) { return IS_ALNUM(c); }
int isalpha(int c) { return IS_ALPHA(c); }
int isascii(int c) { return BETWEEN(c, 0, 0x7f); }
int isblank(int c) { return IS_BLANK(c); }
int iscntrl(int c) { return IS_CNTRL(c); }
int isdigit(int c) { return IS_DIGIT(c); }
int isgraph(int c) { return IS_GRAPH(c); }
int islower(int c) { return IS_LOWER(c); }
int isprint(int c) { return IS_PRINT(c); }
int ispunct(int c) { return IS_PUNCT(c); }
int isspace(int c) { return IS_SPACE(c); }
int isupper(int c) { return IS_UPPER(c); }
int isxdigit(int c) { return IS_XDIGIT(c); }
int toascii(int c) { return c & 0x7f; }
int tolower(int c) { return TO_LOWER(c); }
int toupper(int c) { return TO_UPPER(c); }

// glibc's header turns the functions above into reads of three tables, which run from -128 to 255.
#define EACH_4(f, c) f(c), f((c) + 1), f((c) + 2), f((c) + 3)
#define EACH_16(f, c) EACH_4(f, c), EACH_4(f, (c) + 4), EACH_4(f, (c) + 8), EACH_4(f, (c) + 12)
#define EACH_64(f, c) EACH_16(f, c), EACH_16(f, (c) + 16), EACH_16(f, (c) + 32), EACH_16(f, (c) + 48)
#define EACH_128(f, c) EACH_64(f, c), EACH_64(f, (c) + 64)
#define TABLE(name, type, f)                                                                                           \
    const type *const *name(void) {                                                                                    \
        static const type table[] = {EACH_128(f, -128), EACH_128(f, 0), EACH_128(f, 128)};                             \
        static const type *const origin = table + 128;                                                                 \
        return &origin;                                                                                                \
    }

#define CLASSES(c)                                                                                                     \
    (IS_BLANK(c) | IS_CNTRL(c) << 1 | IS_PUNCT(c) << 2 | IS_ALNUM(c) << 3 | IS_UPPER(c) << 8 | IS_LOWER(c) << 9 |      \
     IS_ALPHA(c) << 10 | IS_DIGIT(c) << 11 | IS_XDIGIT(c) << 12 | IS_SPACE(c) << 13 | IS_PRINT(c) << 14 |              \
     IS_GRAPH(c) << 15)

// A negative char other than EOF is converted to its unsigned value.
#define LOWER_CASE(c) ((c) < -1 ? (c) + 256 : TO_LOWER(c))
#define UPPER_CASE(c) ((c) < -1 ? (c) + 256 : TO_UPPER(c))

TABLE(__ctype_b_loc, unsigned short, CLASSES)
TABLE(__ctype_tolower_loc, int, LOWER_CASE)
TABLE(__ctype_toupper_loc, int, UPPER_CASE)

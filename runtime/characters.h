// The classes of characters in the C locale. They are macros so that tables can be made of them.
#pragma once

#define BETWEEN(c, low, high) ((c) >= (low) && (c) <= (high))

#define IS_UPPER(c) BETWEEN(c, 'A', 'Z')
#define IS_LOWER(c) BETWEEN(c, 'a', 'z')
#define IS_DIGIT(c) BETWEEN(c, '0', '9')
#define IS_PRINT(c) BETWEEN(c, ' ', '~')
#define IS_GRAPH(c) BETWEEN(c, '!', '~')
#define IS_ALPHA(c) (IS_UPPER(c) || IS_LOWER(c))
#define IS_ALNUM(c) (IS_ALPHA(c) || IS_DIGIT(c))
#define IS_XDIGIT(c) (IS_DIGIT(c) || BETWEEN(c, 'A', 'F') || BETWEEN(c, 'a', 'f'))
#define IS_PUNCT(c) (IS_GRAPH(c) && !IS_ALNUM(c))
#define IS_SPACE(c) ((c) == ' ' || BETWEEN(c, '\t', '\r'))
#define IS_BLANK(c) ((c) == ' ' || (c) == '\t')
#define IS_CNTRL(c) (BETWEEN(c, 0, 0x1f) || (c) == 0x7f)

#define TO_LOWER(c) (IS_UPPER(c) ? (c) + ('a' - 'A') : (c))
#define TO_UPPER(c) (IS_LOWER(c) ? (c) - ('a' - 'A') : (c))

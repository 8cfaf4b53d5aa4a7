// The math library of shaders, on double.
typedef double real;
typedef __UINT64_TYPE__ word;
typedef __INT64_TYPE__ signed_word;

enum { WIDTH = 64, PRECISION = 53 };

#define NAMED(name) spirula_##name##_double
#define CONSTANTS "double-constants.h"

#include "math/all.h"

// The math library of shaders, on float. It uses no type of another width, since many devices have none.
typedef float real;
typedef __UINT32_TYPE__ word;
typedef __INT32_TYPE__ signed_word;

enum { WIDTH = 32, PRECISION = 24 };

#define NAMED(name) spirula_##name##_float
#define CONSTANTS "float-constants.h"

#include "math/all.h"

// An inexact result is odd, so that converting it to a narrower type rounds as if only once.
FUNCTION real NAMED(fma_to_odd)(real a, real b, real c) { return fused(a, b, c, true); }

// The product and the quotient of complex numbers, for which compilers call their support library.

#define REAL float
#define NAME(operation) __##operation##sc3
#define FREXP __builtin_frexpf
#define MAX_EXPONENT __FLT_MAX_EXP__
#include "complex-operations.h"

#define REAL double
#define NAME(operation) __##operation##dc3
#define FREXP __builtin_frexp
#define MAX_EXPONENT __DBL_MAX_EXP__
#include "complex-operations.h"

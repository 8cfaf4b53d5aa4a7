// A power with an integer exponent. Unlike OpenCL's pown, repeated squaring is exact wherever the result can be.

#define POWER(name, type)                                                                                              \
    type name(type base, int exponent) {                                                                               \
        type power = 1;                                                                                                \
        for (unsigned rest = exponent < 0 ? -(unsigned)exponent : (unsigned)exponent; rest != 0; rest >>= 1) {         \
            power = rest & 1 ? power * base : power;                                                                   \
            base *= base;                                                                                              \
        }                                                                                                              \
        return exponent < 0 ? 1 / power : power;                                                                       \
    }

POWER(__powisf2, float)
POWER(__powidf2, double)

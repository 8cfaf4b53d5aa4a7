// Measures results against the host's libm in long double. It uses no header, so that any clang can compile it.
//
// A line of input is: function, precision, greatest exponent, three arguments, result. A line of output is that
// result's error in ulps. The error is infinite for a wrong NaN, infinity or sign of zero.
typedef long double real;

int scanf(const char *format, ...);
int printf(const char *format, ...);

#define PI 3.14159265358979323846264338327950288L
#define INFINITY __builtin_infl()
#define NAN __builtin_nanl("")
#define LIBM(name) __builtin_##name##l

typedef struct {
    const char *name;
    int precision;
    int greatest_exponent;
    real x, y, z;
} call;

static real sine_of_half_turns(real x) {
    real rest = LIBM(remainder)(x, 2);
    real folded = LIBM(fabs)(rest) > 0.5L ? LIBM(copysign)(1, rest) - rest : rest;
    return folded == 0 ? LIBM(copysign)(0, x) : LIBM(sin)(PI * folded);
}

static real cosine_of_half_turns(real x) { return LIBM(sin)(PI * (0.5L - LIBM(fabs)(LIBM(remainder)(x, 2)))); }

static real positive_power(real x, real y) {
    int is_extreme = x == 0 || x == INFINITY;
    int is_undefined = !(x >= 0) || y != y || (is_extreme && y == 0) || (x == 1 && LIBM(fabs)(y) == INFINITY);
    return is_undefined ? NAN : LIBM(pow)(LIBM(fabs)(x), y);
}

static real root(real x, real n) {
    int is_odd = LIBM(fmod)(n, 2) != 0;
    return n == 0 || (x < 0 && !is_odd) ? NAN : LIBM(copysign)(LIBM(pow)(LIBM(fabs)(x), 1 / n), is_odd ? x : 1);
}

static real quotient_bits(real x, real y) {
    real count = LIBM(rint)((LIBM(fmod)(x, 128 * y) - LIBM(remainder)(x, y)) / y);
    return count != count ? 0 : LIBM(fmod)(count, 128) + 0;
}

static real sign_of_gamma(real x) {
    return (x == 0 && __builtin_signbit(x)) || (x < 0 && x != LIBM(floor)(x) && sine_of_half_turns(x) < 0) ? -1 : 1;
}

static real larger_magnitude(real x, real y, int sign) {
    if (x == y) {
        return (sign < 0) == (__builtin_signbit(x) != 0) ? x : y;
    }
    real excess = sign * (LIBM(fabs)(x) - LIBM(fabs)(y));
    return excess > 0 ? x : excess < 0 ? y : sign > 0 ? LIBM(fmax)(x, y) : LIBM(fmin)(x, y);
}

static real ulp(const call *c, real x) {
    int least = 1 - c->greatest_exponent;
    return LIBM(ldexp)(1, (x == 0 || LIBM(ilogb)(x) < least ? least : LIBM(ilogb)(x)) + 1 - c->precision);
}

static real rounded(const call *c, real x) { return __builtin_isfinite(x) ? LIBM(rint)(x / ulp(c, x)) * ulp(c, x) : x; }

// Rounding a long double again could hide a second rounding of the product's own.
static real fused(const call *c) {
    if (c->precision == 53) {
        return __builtin_fma((double)c->x, (double)c->y, (double)c->z);
    }
    return c->precision == 24 ? __builtin_fmaf((float)c->x, (float)c->y, (float)c->z) : rounded(c, c->x * c->y + c->z);
}

#define IS(wanted, value)                                                                                              \
    if (__builtin_strcmp(c->name, #wanted) == 0) {                                                                     \
        return value;                                                                                                  \
    }
#define UNARY(name) IS(name, LIBM(name)(x))
#define BINARY(name) IS(name, LIBM(name)(x, y))

static real exact(const call *c) {
    real x = c->x;
    real y = c->y;
    UNARY(acos);
    UNARY(acosh);
    UNARY(asin);
    UNARY(asinh);
    UNARY(atan);
    UNARY(atanh);
    UNARY(cbrt);
    UNARY(cos);
    UNARY(cosh);
    UNARY(erf);
    UNARY(erfc);
    UNARY(exp);
    UNARY(exp2);
    UNARY(exp10);
    UNARY(expm1);
    UNARY(lgamma);
    UNARY(log);
    UNARY(log2);
    UNARY(log10);
    UNARY(log1p);
    UNARY(logb);
    UNARY(sin);
    UNARY(sinh);
    UNARY(sqrt);
    UNARY(tan);
    UNARY(tanh);
    UNARY(tgamma);
    BINARY(atan2);
    BINARY(fdim);
    BINARY(fmod);
    BINARY(hypot);
    BINARY(pow);
    BINARY(remainder);
    IS(acospi, LIBM(acos)(x) / PI);
    IS(asinpi, LIBM(asin)(x) / PI);
    IS(atanpi, LIBM(atan)(x) / PI);
    IS(atan2pi, LIBM(atan2)(x, y) / PI);
    IS(sinpi, sine_of_half_turns(x));
    IS(cospi, cosine_of_half_turns(x));
    IS(tanpi, sine_of_half_turns(x) / cosine_of_half_turns(x));
    IS(pown, LIBM(pow)(x, y));
    IS(powr, positive_power(x, y));
    IS(rootn, root(x, y));
    IS(rsqrt, 1 / LIBM(sqrt)(x));
    IS(fma, fused(c));
    IS(maxmag, larger_magnitude(x, y, 1));
    IS(minmag, larger_magnitude(x, y, -1));
    IS(remquo, quotient_bits(x, y));
    IS(lgamma_r, sign_of_gamma(x));
    __builtin_abort();
}

static real distance(const call *c, real got) {
    real want = exact(c);
    real beyond = LIBM(ldexp)(2, c->greatest_exponent);
    if (want != want || got != got) {
        return want != want && got != got ? 0 : INFINITY;
    }
    if (!__builtin_signbit(want) != !__builtin_signbit(got) || (want == 0 && got != 0)) {
        return INFINITY;
    }
    if (LIBM(fabs)(got) == INFINITY) {
        return LIBM(fabs)(rounded(c, want)) >= beyond ? 0 : (beyond - LIBM(fabs)(want)) / ulp(c, want);
    }
    int is_flushed = got == 0 && LIBM(fabs)(want) < LIBM(ldexp)(2, -c->greatest_exponent);
    return is_flushed ? 0 : LIBM(fabs)(want) == INFINITY ? INFINITY : LIBM(fabs)(got - want) / ulp(c, want);
}

static real flushed(const call *c, real x, int flushes) {
    return flushes && LIBM(fabs)(x) < LIBM(ldexp)(2, -c->greatest_exponent) ? LIBM(copysign)(0, x) : x;
}

// As in OpenCL, a device may take any subnormal argument or result for zero.
static real error(const call *c, real got) {
    real best = INFINITY;
    for (int mask = 0; mask < 8; mask++) {
        call taken = *c;
        taken.x = flushed(c, c->x, mask & 1);
        taken.y = flushed(c, c->y, mask & 2);
        taken.z = flushed(c, c->z, mask & 4);
        if (mask == 0 || taken.x - c->x != 0 || taken.y - c->y != 0 || taken.z - c->z != 0) {
            best = LIBM(fmin)(best, LIBM(fmin)(distance(&taken, got), distance(&taken, flushed(c, got, mask))));
        }
    }
    return best;
}

int main(void) {
    char name[16];
    call c = {.name = name};
    real got = 0;
    // NOLINTNEXTLINE(cert-err34-c,bugprone-unchecked-string-to-number-conversion): the test wrote these numbers.
    while (scanf("%15s %d %d %La %La %La %La", name, &c.precision, &c.greatest_exponent, &c.x, &c.y, &c.z, &got) == 7) {
        printf("%g\n", (double)LIBM(fmin)(error(&c, got), 1e9L));
    }
    return 0;
}

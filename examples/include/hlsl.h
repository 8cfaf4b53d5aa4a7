// Clang includes hlsl.h in every shader, but conda-forge's packages have only the two files that clang 23 generates for
// it. This supplies the rest, for SPIR-V: the names of types, and the intrinsics that those files lack or rest on.
#pragma once
#pragma clang system_header

// The macros go one to a line, which clang-format would run together.
// clang-format off
namespace hlsl {

typedef unsigned int uint;
typedef unsigned int dword;
typedef int int32_t;
typedef unsigned int uint32_t;
typedef long int64_t;
typedef unsigned long uint64_t;
typedef float float32_t;
typedef double float64_t;

#define _HLSL_ROWS(T, N)                                                  \
    typedef vector<T, N> T##N;                                            \
    typedef matrix<T, N, 1> T##N##x1; typedef matrix<T, N, 2> T##N##x2;   \
    typedef matrix<T, N, 3> T##N##x3; typedef matrix<T, N, 4> T##N##x4;
#define _HLSL_SHAPES(T) _HLSL_ROWS(T, 1) _HLSL_ROWS(T, 2) _HLSL_ROWS(T, 3) _HLSL_ROWS(T, 4)
_HLSL_SHAPES(bool) _HLSL_SHAPES(int) _HLSL_SHAPES(uint) _HLSL_SHAPES(half) _HLSL_SHAPES(float) _HLSL_SHAPES(double)
_HLSL_SHAPES(int32_t) _HLSL_SHAPES(uint32_t) _HLSL_SHAPES(int64_t) _HLSL_SHAPES(uint64_t)
_HLSL_SHAPES(float32_t) _HLSL_SHAPES(float64_t)
#ifdef __HLSL_ENABLE_16_BIT
typedef short int16_t;
typedef unsigned short uint16_t;
typedef half float16_t;
_HLSL_SHAPES(int16_t) _HLSL_SHAPES(uint16_t) _HLSL_SHAPES(float16_t)
#endif

#define _HLSL_BUILTIN_ALIAS(builtin) __attribute__((clang_builtin_alias(builtin)))
#define _HLSL_AVAILABILITY(...)
#define _HLSL_16BIT_AVAILABILITY(...)
#include "hlsl_alias_intrinsics_gen.inc"

// What the other generated file calls.
namespace __detail {
template <typename T> T ddx_impl(T x) { return __builtin_spirv_ddx(x); }
template <typename T> T ddy_impl(T x) { return __builtin_spirv_ddy(x); }
template <typename T> T fwidth_impl(T x) { return __builtin_spirv_fwidth(x); }
inline float dot2add_impl(half2 a, half2 b, float c) { return dot(a, b) + c; }
template <typename T> T faceforward_impl(T n, T i, T ng) { return __builtin_spirv_faceforward(n, i, ng); }
template <typename T> T fmod_impl(T x, T y) { return __builtin_elementwise_fmod(x, y); }
template <typename T> T fmod_vec_impl(T x, T y) { return __builtin_elementwise_fmod(x, y); }
template <typename T> T length_impl(T x) { return abs(x); }
template <typename T, int N> T length_impl(vector<T, N> x) { return __builtin_spirv_length(x); }
template <typename T> T reflect_impl(T i, T n) { return i - 2 * n * i * n; }
template <typename T, int N> vector<T, N> reflect_impl(vector<T, N> i, vector<T, N> n) {
    return __builtin_spirv_reflect(i, n);
}
template <typename T, typename U> T refract_impl(T i, T n, U eta) { return __builtin_spirv_refract(i, n, eta); }
template <typename T> T smoothstep_impl(T low, T high, T x) { return __builtin_spirv_smoothstep(low, high, x); }
template <typename T> vector<T, 4> lit_impl(T diffuse, T specular, T power) {
    T highlight = diffuse < 0 || specular < 0 ? (T)0 : exp(log(specular) * power);
    return vector<T, 4>(1, max(diffuse, (T)0), highlight, 1);
}
} // namespace __detail
#include "hlsl_inline_intrinsics_gen.inc"

// Each applies a form F(type, lanes) to the widths of a type.
#define _HLSL_VECTORS(F, T) F(T, 2) F(T, 3) F(T, 4)
#define _HLSL_WIDTHS(F, T) F(T, ) _HLSL_VECTORS(F, T)

#define _HLSL_CASTS(T, N)                                                 \
    inline int##N asint(T##N x) { return __builtin_bit_cast(int##N, x); }     \
    inline uint##N asuint(T##N x) { return __builtin_bit_cast(uint##N, x); }  \
    inline float##N asfloat(T##N x) { return __builtin_bit_cast(float##N, x); }
_HLSL_WIDTHS(_HLSL_CASTS, int) _HLSL_WIDTHS(_HLSL_CASTS, uint) _HLSL_WIDTHS(_HLSL_CASTS, float)

#define _HLSL_FIRST_BIT(T, N) _HLSL_BUILTIN_ALIAS(__builtin_hlsl_elementwise_firstbithigh) uint##N firstbithigh(T##N);
_HLSL_WIDTHS(_HLSL_FIRST_BIT, int) _HLSL_WIDTHS(_HLSL_FIRST_BIT, uint)
_HLSL_WIDTHS(_HLSL_FIRST_BIT, int64_t) _HLSL_WIDTHS(_HLSL_FIRST_BIT, uint64_t)
#ifdef __HLSL_ENABLE_16_BIT
_HLSL_WIDTHS(_HLSL_FIRST_BIT, int16_t) _HLSL_WIDTHS(_HLSL_FIRST_BIT, uint16_t)
#endif

#define _HLSL_LERP(T, N) inline T##N lerp(T##N x, T##N y, T s) { return lerp(x, y, (T##N)s); }
_HLSL_VECTORS(_HLSL_LERP, half) _HLSL_VECTORS(_HLSL_LERP, float)

template <typename T> _HLSL_BUILTIN_ALIAS(__builtin_hlsl_select) T select(bool, T, T);
#define _HLSL_SELECT(Condition, N)                                        \
    template <typename T> _HLSL_BUILTIN_ALIAS(__builtin_hlsl_select)      \
    vector<T, N> select(Condition##N, vector<T, N>, vector<T, N>);        \
    template <typename T> _HLSL_BUILTIN_ALIAS(__builtin_hlsl_select)      \
    vector<T, N> select(Condition##N, T, vector<T, N>);                   \
    template <typename T> _HLSL_BUILTIN_ALIAS(__builtin_hlsl_select)      \
    vector<T, N> select(Condition##N, vector<T, N>, T);                   \
    template <typename T> _HLSL_BUILTIN_ALIAS(__builtin_hlsl_select)      \
    vector<T, N> select(Condition##N, T, T);
_HLSL_VECTORS(_HLSL_SELECT, bool)

template <typename T, int R, int C> _HLSL_BUILTIN_ALIAS(__builtin_hlsl_mul)
vector<T, C> mul(vector<T, R>, matrix<T, R, C>);
template <typename T, int R, int C> _HLSL_BUILTIN_ALIAS(__builtin_hlsl_mul)
vector<T, R> mul(matrix<T, R, C>, vector<T, C>);
template <typename T, int R, int K, int C> _HLSL_BUILTIN_ALIAS(__builtin_hlsl_mul)
matrix<T, R, C> mul(matrix<T, R, K>, matrix<T, K, C>);
template <typename T> T mul(T x, T y) { return x * y; }
template <typename T, int N> vector<T, N> mul(T x, vector<T, N> y) { return x * y; }
template <typename T, int N> vector<T, N> mul(vector<T, N> x, T y) { return x * y; }
template <typename T, int R, int C> matrix<T, R, C> mul(T x, matrix<T, R, C> y) { return x * y; }
template <typename T, int R, int C> matrix<T, R, C> mul(matrix<T, R, C> x, T y) { return x * y; }
template <typename T, int N> T mul(vector<T, N> x, vector<T, N> y) { return dot(x, y); }
template <typename T, int R, int C> _HLSL_BUILTIN_ALIAS(__builtin_hlsl_transpose)
matrix<T, C, R> transpose(matrix<T, R, C>);

// Without these, clang would cut a matrix down to its first element and call the scalar form.
#define _HLSL_EACH_ELEMENT(Result, name, parameters, arguments)           \
    template <typename T, int R, int C> matrix<Result, R, C> name parameters { \
        matrix<Result, R, C> result;                                      \
        for (int r = 0; r < R; ++r)                                       \
            for (int c = 0; c < C; ++c)                                   \
                result[r][c] = name arguments;                            \
        return result;                                                    \
    }
#define _HLSL_UNARY(Result, name) _HLSL_EACH_ELEMENT(Result, name, (matrix<T, R, C> x), (x[r][c]))
#define _HLSL_BINARY(name) _HLSL_EACH_ELEMENT(T, name, (matrix<T, R, C> x, matrix<T, R, C> y), (x[r][c], y[r][c]))
_HLSL_UNARY(int, asint) _HLSL_UNARY(uint, asuint) _HLSL_UNARY(float, asfloat)
_HLSL_BINARY(and) _HLSL_BINARY(or) _HLSL_BINARY(step) _HLSL_BINARY(atan2) _HLSL_BINARY(pow)

} // namespace hlsl

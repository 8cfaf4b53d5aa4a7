// Written by derive.py. Do not edit.
#pragma once

#include "pair.h"

static const pair PI = {0x1.1a62633145c07p-53, 0x1.921fb54442d18p+1};
static const pair INVERSE_PI = {-0x1.6b01ec5417056p-56, 0x1.45f306dc9c883p-2};
static const pair LN_2 = {0x1.abc9e3b39803fp-56, 0x1.62e42fefa39efp-1};
static const pair LN_10 = {-0x1.f48ad494ea3e9p-53, 0x1.26bb1bbb55516p+1};
static const pair LOG2_E = {0x1.777d0ffda0d24p-56, 0x1.71547652b82fep+0};
static const pair LOG10_E = {0x1.95355baaafad3p-57, 0x1.bcb7b1526e50ep-2};
static const pair LN_PI = {0x1.7abf2ad8d5088p-57, 0x1.250d048e7a1bdp+0};
static const pair LN_ROOT_TWO_PI = {-0x1.65b5a1b7ff5dfp-55, 0x1.d67f1c864beb5p-1};
static const pair THIRD = {0x1.5555555555555p-56, 0x1.5555555555555p-2};

// Each constant is the sum of its parts. All but the last are so short that their multiples are exact.
static const real LN_2_PART_1 = 0x1.62e42fefa4p-1;
static const real LN_2_PART_2 = -0x1.8432a1b0e2634p-43;
static const real HALF_PI_PART_1 = 0x1.921fb58p+0;
static const real HALF_PI_PART_2 = -0x1.dde974p-27;
static const real HALF_PI_PART_3 = 0x1.1a62633145c07p-54;

// The bits of 2 / pi, after a word of zeros.
static const TABLE word TWO_OVER_PI[] = {
    0x0000000000000000, // Word 0
    0xa2f9836e4e441529, // Word 1
    0xfc2757d1f534ddc0, // Word 2
    0xdb6295993c439041, // Word 3
    0xfe5163abdebbc561, // Word 4
    0xb7246e3a424dd2e0, // Word 5
    0x06492eea09d1921c, // Word 6
    0xfe1deb1cb129a73e, // Word 7
    0xe88235f52ebb4484, // Word 8
    0xe99c7026b45f7e41, // Word 9
    0x3991d639835339f4, // Word 10
    0x9c845f8bbdf9283b, // Word 11
    0x1ff897ffde05980f, // Word 12
    0xef2f118b5a0a6d1f, // Word 13
    0x6d367ecf27cb09b7, // Word 14
    0x4f463f669e5fea2d, // Word 15
    0x7527bac7ebe5f17b, // Word 16
    0x3d0739f78a5292ea, // Word 17
    0x6bfb5fb11f8d5d08, // Word 18
    0x56033046fc7b6bab, // Word 19
};

// (exp(t) - 1 - t) / t^2, for t from -0.35 to 0.35.
INLINE real exp_series(real t) {
    real sum = 0x1.1f82059a3ccc6p-29;
    sum = sum * t + 0x1.af528379e0abp-26;
    sum = sum * t + 0x1.27e4d28896fe2p-22;
    sum = sum * t + 0x1.71ddfff5e5177p-19;
    sum = sum * t + 0x1.a01a01aa80dd7p-16;
    sum = sum * t + 0x1.a01a01ac9e13dp-13;
    sum = sum * t + 0x1.6c16c16c158f9p-10;
    sum = sum * t + 0x1.111111110ff8bp-7;
    sum = sum * t + 0x1.5555555555557p-5;
    sum = sum * t + 0x1.5555555555557p-3;
    sum = sum * t + 0x1p-1;
    return sum;
}

// (2 atanh(s) - 2 s - 2 s^3 / 3) / s^5, where t = s^2, for t from 0 to 0.0295.
INLINE real log_series(real t) {
    real sum = 0x1.e04f4fc7be266p-4;
    sum = sum * t + 0x1.df7998651ab3ep-4;
    sum = sum * t + 0x1.1118d76442769p-3;
    sum = sum * t + 0x1.3b139587c063ap-3;
    sum = sum * t + 0x1.745d177b4c229p-3;
    sum = sum * t + 0x1.c71c71c6e9cdep-3;
    sum = sum * t + 0x1.2492492492524p-2;
    sum = sum * t + 0x1.999999999999ap-2;
    return sum;
}

// (sin(x) - x) / x^3, where t = x^2, for t from 0 to 0.62.
INLINE real sin_series(real t) {
    real sum = 0x1.5e071b1c42825p-33;
    sum = sum * t - 0x1.ae5fffe70fe87p-26;
    sum = sum * t + 0x1.71de378bddf32p-19;
    sum = sum * t - 0x1.a01a019e7b6e5p-13;
    sum = sum * t + 0x1.1111111110b8fp-7;
    sum = sum * t - 0x1.5555555555555p-3;
    return sum;
}

// (cos(x) - 1 + x^2 / 2) / x^4, where t = x^2, for t from 0 to 0.62.
INLINE real cos_series(real t) {
    real sum = -0x1.9079a27f3875p-37;
    sum = sum * t + 0x1.1eeb6358665fap-29;
    sum = sum * t - 0x1.27e4fa1280e5cp-22;
    sum = sum * t + 0x1.a01a019f4a8f3p-16;
    sum = sum * t - 0x1.6c16c16c16955p-10;
    sum = sum * t + 0x1.5555555555555p-5;
    return sum;
}

// (atan(x) - x) / x^3, where t = x^2, for t from 0 to 0.172.
INLINE real atan_series(real t) {
    real sum = -0x1.3a02e8f02e255p-6;
    sum = sum * t + 0x1.41520002c28bep-5;
    sum = sum * t - 0x1.a094b840bc0cbp-5;
    sum = sum * t + 0x1.dfe58bf8f2408p-5;
    sum = sum * t - 0x1.10fa700484decp-4;
    sum = sum * t + 0x1.3b1262bd94453p-4;
    sum = sum * t - 0x1.745d0b28d1fe6p-4;
    sum = sum * t + 0x1.c71c718556905p-4;
    sum = sum * t - 0x1.249249243674bp-3;
    sum = sum * t + 0x1.9999999999356p-3;
    sum = sum * t - 0x1.5555555555555p-2;
    return sum;
}

// erf(x) / x - 1, where t = x^2, for t from 0 to 1.
INLINE real erf_series(real t) {
    real sum = -0x1.acbabf57ef501p-31;
    sum = sum * t + 0x1.d777c51831224p-27;
    sum = sum * t - 0x1.5c14fc0842667p-23;
    sum = sum * t + 0x1.b982295083cfcp-20;
    sum = sum * t - 0x1.f4ca8c11f4161p-17;
    sum = sum * t + 0x1.f9a2bee1b1f05p-14;
    sum = sum * t - 0x1.c02db06ca928fp-11;
    sum = sum * t + 0x1.565bccfa6f4bep-8;
    sum = sum * t - 0x1.b82ce31204d17p-6;
    sum = sum * t + 0x1.ce2f21a040fbfp-4;
    sum = sum * t - 0x1.812746b0379c1p-2;
    sum = sum * t + 0x1.06eba8214db68p-3;
    return sum;
}

// (1 + 2 x) exp(x^2) erfc(x), where t = (x - 4) / (x + 4), for t from -0.78 to 0.75.
INLINE real erfc_series(real t) {
    real sum = -0x1.329ccbf5a1f2dp-27;
    sum = sum * t + 0x1.3dc11c4daba3dp-24;
    sum = sum * t + 0x1.f154d26270fa3p-25;
    sum = sum * t - 0x1.a382e7a2f2c1cp-21;
    sum = sum * t + 0x1.4d24117fc765fp-22;
    sum = sum * t + 0x1.7d171be759b14p-18;
    sum = sum * t - 0x1.78df4144414d7p-17;
    sum = sum * t - 0x1.991f5794e6bf8p-16;
    sum = sum * t + 0x1.3be249c5d235p-13;
    sum = sum * t - 0x1.a1e12a22ee801p-13;
    sum = sum * t - 0x1.8d4ab7cc92b57p-11;
    sum = sum * t + 0x1.49c6755cceep-8;
    sum = sum * t - 0x1.096238639265ep-6;
    sum = sum * t + 0x1.3079edecde7dep-5;
    sum = sum * t - 0x1.0fb06dfef6825p-4;
    sum = sum * t + 0x1.7fee004e5a992p-4;
    sum = sum * t - 0x1.9ddb23c3e1f02p-4;
    sum = sum * t + 0x1.16ecefcfa347p-4;
    sum = sum * t + 0x1.f7f5df66fc941p-7;
    sum = sum * t - 0x1.1df1ad154a26fp-3;
    sum = sum * t + 0x1.3ba5916e9fd7fp+0;
    return sum;
}

// x (lgamma(x) - (x - 1/2) log(x) + x - log(2 pi) / 2), where t = 1 / x^2, for t from 0 to 0.015625.
INLINE real stirling_series(real t) {
    real sum = 0x1.4c1bf975f0773p-8;
    sum = sum * t - 0x1.ef92c057f9c65p-10;
    sum = sum * t + 0x1.b92c63c3424dcp-11;
    sum = sum * t - 0x1.38134db2f9c9ep-11;
    sum = sum * t + 0x1.a01a017e2d3d3p-11;
    sum = sum * t - 0x1.6c16c16c14a76p-9;
    sum = sum * t + 0x1.5555555555555p-4;
    return sum;
}

// lgamma(2 + t) / t, for t from -0.5 to 0.5.
INLINE real lgamma_series(real t) {
    real sum = 0x1.2b5bff4d053adp-22;
    sum = sum * t - 0x1.380e68ad42041p-21;
    sum = sum * t + 0x1.edea6fb5168a4p-21;
    sum = sum * t - 0x1.08f899474c9b8p-19;
    sum = sum * t + 0x1.26411ef9939a3p-18;
    sum = sum * t - 0x1.3d4d5370889dp-17;
    sum = sum * t + 0x1.5806d073ccafbp-16;
    sum = sum * t - 0x1.78d8f2a5f3ab8p-15;
    sum = sum * t + 0x1.a127dd5e6d56p-14;
    sum = sum * t - 0x1.d3fd6abbae2e2p-13;
    sum = sum * t + 0x1.0b36af3396a97p-11;
    sum = sum * t - 0x1.38ac5bfc8c74fp-10;
    sum = sum * t + 0x1.7add6eae5cf8dp-9;
    sum = sum * t - 0x1.e404fc21d9ad8p-8;
    sum = sum * t + 0x1.51322ac7d7fc5p-6;
    sum = sum * t - 0x1.13e001a557553p-4;
    sum = sum * t + 0x1.4a34cc4a60fa7p-2;
    sum = sum * t + 0x1.b0ee6072093cep-2;
    return sum;
}

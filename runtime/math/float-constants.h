// Written by derive.py. Do not edit.
#pragma once

#include "pair.h"

static const pair PI = {-0x1.777a5cp-24F, 0x1.921fb6p+1F};
static const pair INVERSE_PI = {0x1.b9391p-27F, 0x1.45f306p-2F};
static const pair LN_2 = {-0x1.05c61p-29F, 0x1.62e43p-1F};
static const pair LN_10 = {-0x1.12aabap-25F, 0x1.26bb1cp+1F};
static const pair LOG2_E = {0x1.4ae0cp-26F, 0x1.715476p+0F};
static const pair LOG10_E = {-0x1.5b235ep-27F, 0x1.bcb7b2p-2F};
static const pair LN_PI = {0x1.1cf438p-25F, 0x1.250d04p+0F};
static const pair LN_ROOT_TWO_PI = {0x1.0c97d6p-26F, 0x1.d67f1cp-1F};
static const pair THIRD = {-0x1.555556p-27F, 0x1.555556p-2F};

// Each constant is the sum of its parts. All but the last are so short that their multiples are exact.
static const real LN_2_PART_1 = 0x1.62e4p-1F;
static const real LN_2_PART_2 = 0x1.7f7d1cp-20F;
static const real HALF_PI_PART_1 = 0x1.922p+0F;
static const real HALF_PI_PART_2 = -0x1.2aep-18F;
static const real HALF_PI_PART_3 = -0x1.de973ep-31F;

// The bits of 2 / pi, after a word of zeros.
static const TABLE word TWO_OVER_PI[] = {
    0x00000000, // Word 0
    0xa2f9836e, // Word 1
    0x4e441529, // Word 2
    0xfc2757d1, // Word 3
    0xf534ddc0, // Word 4
    0xdb629599, // Word 5
    0x3c439041, // Word 6
    0xfe5163ab, // Word 7
};

// (exp(t) - 1 - t) / t^2, for t from -0.35 to 0.35.
INLINE real exp_series(real t) {
    real sum = 0x1.a157ap-13F;
    sum = sum * t + 0x1.6d4914p-10F;
    sum = sum * t + 0x1.1110c4p-7F;
    sum = sum * t + 0x1.5554e4p-5F;
    sum = sum * t + 0x1.555556p-3F;
    sum = sum * t + 0x1p-1F;
    return sum;
}

// (2 atanh(s) - 2 s - 2 s^3 / 3) / s^5, where t = s^2, for t from 0 to 0.0295.
INLINE real log_series(real t) {
    real sum = 0x1.87a4b8p-3F;
    sum = sum * t + 0x1.c6c058p-3F;
    sum = sum * t + 0x1.24929p-2F;
    sum = sum * t + 0x1.99999ap-2F;
    return sum;
}

// (sin(x) - x) / x^3, where t = x^2, for t from 0 to 0.62.
INLINE real sin_series(real t) {
    real sum = -0x1.9ac31cp-13F;
    sum = sum * t + 0x1.110c1cp-7F;
    sum = sum * t - 0x1.555552p-3F;
    return sum;
}

// (cos(x) - 1 + x^2 / 2) / x^4, where t = x^2, for t from 0 to 0.62.
INLINE real cos_series(real t) {
    real sum = 0x1.9bd34ap-16F;
    sum = sum * t - 0x1.6c12cap-10F;
    sum = sum * t + 0x1.555554p-5F;
    return sum;
}

// (atan(x) - x) / x^3, where t = x^2, for t from 0 to 0.172.
INLINE real atan_series(real t) {
    real sum = -0x1.085d26p-4F;
    sum = sum * t + 0x1.b81ac6p-4F;
    sum = sum * t - 0x1.2420e8p-3F;
    sum = sum * t + 0x1.999738p-3F;
    sum = sum * t - 0x1.555554p-2F;
    return sum;
}

// erf(x) / x - 1, where t = x^2, for t from 0 to 1.
INLINE real erf_series(real t) {
    real sum = 0x1.4a9dacp-14F;
    sum = sum * t - 0x1.a46b4p-11F;
    sum = sum * t + 0x1.541636p-8F;
    sum = sum * t - 0x1.b7fb38p-6F;
    sum = sum * t + 0x1.ce2d18p-4F;
    sum = sum * t - 0x1.81273ep-2F;
    sum = sum * t + 0x1.06eba8p-3F;
    return sum;
}

// (1 + 2 x) exp(x^2) erfc(x), where t = (x - 4) / (x + 4), for t from -0.78 to 0.75.
INLINE real erfc_series(real t) {
    real sum = -0x1.f0acecp-12F;
    sum = sum * t + 0x1.328d5ep-8F;
    sum = sum * t - 0x1.0cd0dcp-6F;
    sum = sum * t + 0x1.323a2cp-5F;
    sum = sum * t - 0x1.0f65dcp-4F;
    sum = sum * t + 0x1.7fb3a6p-4F;
    sum = sum * t - 0x1.9de68p-4F;
    sum = sum * t + 0x1.16f31cp-4F;
    sum = sum * t + 0x1.f7fae6p-7F;
    sum = sum * t - 0x1.1df1c4p-3F;
    sum = sum * t + 0x1.3ba592p+0F;
    return sum;
}

// x (lgamma(x) - (x - 1/2) log(x) + x - log(2 pi) / 2), where t = 1 / x^2, for t from 0 to 0.015625.
INLINE real stirling_series(real t) {
    real sum = 0x1.98f812p-11F;
    sum = sum * t - 0x1.6c141ap-9F;
    sum = sum * t + 0x1.555556p-4F;
    return sum;
}

// lgamma(2 + t) / t, for t from -0.5 to 0.5.
INLINE real lgamma_series(real t) {
    real sum = -0x1.0a3186p-12F;
    sum = sum * t + 0x1.2b06aap-11F;
    sum = sum * t - 0x1.36dc38p-10F;
    sum = sum * t + 0x1.795566p-9F;
    sum = sum * t - 0x1.e40f8p-8F;
    sum = sum * t + 0x1.51359ep-6F;
    sum = sum * t - 0x1.13dffcp-4F;
    sum = sum * t + 0x1.4a34ccp-2F;
    sum = sum * t + 0x1.b0ee6p-2F;
    return sum;
}

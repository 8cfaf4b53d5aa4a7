// The remainder of the nearest quotient, by long division of the digits.
#pragma once

#include "real.h"

// The second result has the quotient's sign and its lowest seven bits.
FUNCTION both NAMED(remquo)(real x, real y) {
    if (!is_finite(x) || is_nan(y) || y == 0) {
        return (both){NAN, 0};
    }
    unpacked dividend = unpack(x);
    unpacked divisor = unpack(y);
    int places = dividend.exponent - divisor.exponent + 1;
    if (x == 0 || !is_finite(y) || places < 0) {
        return (both){x, 0};
    }
    // The unit is half an ulp of y. Each round brings down as many zeros as there is room for.
    word modulus = 2 * divisor.digits;
    word rest = dividend.digits;
    word count = 0;
    while (places > 0) {
        int step = least(places, EXPONENT_BITS - 1);
        word digits = (rest << step) / modulus;
        rest = (rest << step) - digits * modulus;
        count = (count << step) + digits;
        places -= step;
    }
    bool rounds_up = rest + (count & 1) > divisor.digits;
    real size = (real)(rounds_up ? modulus - rest : rest) * power_of_two(-PRECISION);
    real result = scaled(size, divisor.exponent);
    real low_bits = (real)(int)((count + rounds_up) & 127);
    return (both){rounds_up == has_sign(x) ? result : -result, has_sign(x) == has_sign(y) ? low_bits : -low_bits};
}

FUNCTION real NAMED(remainder)(real x, real y) { return NAMED(remquo)(x, y).x; }

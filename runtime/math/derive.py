#!/usr/bin/env python3
"""Write the constants and polynomials of the math library, as float-constants.h and double-constants.h.

Usage: derive.py [FOLDER], by default the folder of this script.

A polynomial is its function's Chebyshev series, cut off where the rest is below a tolerance. That is within a small
factor of the best polynomial of its degree.
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal, getcontext
from fractions import Fraction
from functools import cache
from itertools import count
from math import comb, factorial
from pathlib import Path

# The table of 2/pi has 1,216 bits, and erfc(28) cancels 340 digits.
getcontext().prec = 420
NEGLIGIBLE = Decimal(10) ** -410
NODES = 40
ONE = Decimal(1)
HALF = ONE / 2


def total(terms: Iterator[Decimal]) -> Decimal:
    result = Decimal(0)
    while abs(term := next(terms)) > NEGLIGIBLE:
        result += term
    return result


def arctangent(x: Decimal) -> Decimal:
    return total((-1) ** n * x ** (2 * n + 1) / (2 * n + 1) for n in count())


def cosine(x: Decimal) -> Decimal:
    return total((-x * x) ** n / factorial(2 * n) for n in count())


PI = 16 * arctangent(ONE / 5) - 4 * arctangent(ONE / 239)
LN_2 = Decimal(2).ln()
LN_10 = Decimal(10).ln()
LN_ROOT_TWO_PI = (2 * PI).ln() / 2


@cache
def bernoulli(n: int) -> Fraction:
    return -sum(comb(n + 1, k) * bernoulli(k) for k in range(n)) / (n + 1) if n else Fraction(1)


def stirling(x: Decimal) -> Decimal:
    return (x - HALF) * x.ln() - x + LN_ROOT_TWO_PI


def log_gamma(x: Decimal) -> Decimal:
    """Good to 50 digits: Stirling's series, after the argument has been raised to 60 or more."""
    product = ONE
    while x < 60:
        product, x = product * x, x + 1
    terms = ((n, bernoulli(n) / (n * (n - 1))) for n in range(2, 42, 2))
    return stirling(x) + sum(c.numerator / (c.denominator * x ** (n - 1)) for n, c in terms) - product.ln()


def scaled_erf(x: Decimal) -> Decimal:
    """exp(x^2) erf(x)."""

    def terms() -> Iterator[Decimal]:
        term = 2 * x / PI.sqrt()
        for n in count(3, 2):
            yield term
            term *= 2 * x * x / n

    return total(terms())


def scaled_erfc(t: Decimal) -> Decimal:
    x = 4 * (1 + t) / (1 - t)
    return (1 + 2 * x) * ((x * x).exp() - scaled_erf(x))


def of_root(function: Callable[[Decimal], Decimal]) -> Callable[[Decimal], Decimal]:
    return lambda square: function(square.sqrt())


@dataclass(frozen=True)
class Series:
    """`spare_bits` is how far the error may exceed half an ulp of 1, since the caller multiplies by something small."""

    name: str
    meaning: str
    function: Callable[[Decimal], Decimal]
    low: str
    high: str
    spare_bits: int


SERIES = [
    Series("exp", "(exp(t) - 1 - t) / t^2", lambda t: (t.exp() - 1 - t) / t**2, "-0.35", "0.35", -1),
    Series("log", "(2 atanh(s) - 2 s - 2 s^3 / 3) / s^5, where t = s^2",
           of_root(lambda s: (((1 + s) / (1 - s)).ln() - 2 * s - 2 * s**3 / 3) / s**5), "0", "0.0295", 0),
    Series("sin", "(sin(x) - x) / x^3, where t = x^2",
           of_root(lambda x: (cosine(PI / 2 - x) - x) / x**3), "0", "0.62", -1),
    Series("cos", "(cos(x) - 1 + x^2 / 2) / x^4, where t = x^2",
           of_root(lambda x: (cosine(x) - 1 + x * x / 2) / x**4), "0", "0.62", -1),
    Series("atan", "(atan(x) - x) / x^3, where t = x^2",
           of_root(lambda x: (arctangent(x) - x) / x**3), "0", "0.172", 0),
    Series("erf", "erf(x) / x - 1, where t = x^2",
           of_root(lambda x: scaled_erf(x) / (x * x).exp() / x - 1), "0", "1", -1),
    Series("erfc", "(1 + 2 x) exp(x^2) erfc(x), where t = (x - 4) / (x + 4)", scaled_erfc, "-0.78", "0.75", 0),
    Series("stirling", "x (lgamma(x) - (x - 1/2) log(x) + x - log(2 pi) / 2), where t = 1 / x^2",
           of_root(lambda r: (log_gamma(1 / r) - stirling(1 / r)) / r), "0", "0.015625", -2),
    Series("lgamma", "lgamma(2 + t) / t", lambda t: log_gamma(2 + t) / t, "-0.5", "0.5", -3),
]

PAIRS = {
    "PI": PI,
    "INVERSE_PI": 1 / PI,
    "LN_2": LN_2,
    "LN_10": LN_10,
    "LOG2_E": 1 / LN_2,
    "LOG10_E": 1 / LN_10,
    "LN_PI": PI.ln(),
    "LN_ROOT_TWO_PI": LN_ROOT_TWO_PI,
    "THIRD": ONE / 3,
}


@cache
def nodes() -> list[Decimal]:
    return [cosine(PI * (2 * k + 1) / (2 * NODES)) for k in range(NODES)]


@cache
def chebyshev_weights(series: Series) -> list[Decimal]:
    low, high = Decimal(series.low), Decimal(series.high)
    weights = [Decimal(0)] * NODES
    for node in nodes():
        value = series.function((low + high + node * (high - low)) / 2)
        previous, current = node, ONE
        for degree in range(NODES):
            weights[degree] += value * current * (2 if degree else 1) / NODES
            previous, current = current, 2 * node * current - previous
    return weights


def coefficients(series: Series, precision: int) -> list[Decimal]:
    """Those of the powers of t, lowest first."""
    weights = chebyshev_weights(series)
    tolerance = Decimal(2) ** (series.spare_bits - precision)
    length = next(n for n in range(NODES) if sum(map(abs, weights[n:])) < tolerance)
    low, high = Decimal(series.low), Decimal(series.high)
    offset, slope = (low + high) / (low - high), 2 / (high - low)
    zeros = [Decimal(0)] * length
    result, previous, current = zeros, [offset, slope, *zeros], [ONE, *zeros]
    for weight in weights[:length]:
        result = [sum_so_far + weight * c for sum_so_far, c in zip(result, current)]
        following = [2 * (offset * c + slope * lower) - p for c, lower, p in zip(current, [0, *current], previous)]
        previous, current = current, following
    return result


def rounded(number: Decimal, bits: int) -> Decimal:
    exact = Fraction(number)
    unit = Fraction(1)
    while abs(exact) / unit < 2 ** (bits - 1):
        unit /= 2
    return Decimal(float(round(exact / unit) * unit))


@dataclass(frozen=True)
class Format:
    name: str
    width: int
    precision: int
    suffix: str

    def literal(self, number: Decimal) -> str:
        digits, exponent = float(rounded(number, self.precision)).hex().split("p")
        return f"{digits.rstrip('0').rstrip('.')}p{exponent}{self.suffix}"

    def parts(self, name: str, number: Decimal, widths: list[int]) -> Iterator[str]:
        for index, bits in enumerate([*widths, self.precision], 1):
            part = rounded(number, bits)
            yield f"static const real {name}_PART_{index} = {self.literal(part)};"
            number -= part

    def lines(self) -> Iterator[str]:
        exponent_bits = self.width - self.precision
        yield "// Written by derive.py. Do not edit.\n#pragma once\n\n#include \"pair.h\"\n"
        for name, number in PAIRS.items():
            low = number - rounded(number, self.precision)
            yield f"static const pair {name} = {{{self.literal(low)}, {self.literal(number)}}};"
        yield "\n// Each constant is the sum of its parts. All but the last are so short that their multiples are exact."
        yield from self.parts("LN_2", LN_2, [self.precision - exponent_bits - 1])
        yield from self.parts("HALF_PI", PI / 2, [self.precision // 2] * 2)
        yield "\n// The bits of 2 / pi, after a word of zeros.\nstatic const TABLE word TWO_OVER_PI[] = {"
        for index in range(2 ** (exponent_bits - 1) // self.width + 4):
            bits = int(2 / PI * 2 ** (index * self.width)) % 2**self.width
            yield f"    0x{bits:0{self.width // 4}x}, // Word {index}"
        yield "};"
        for series in SERIES:
            highest, *others = reversed(coefficients(series, self.precision))
            yield f"\n// {series.meaning}, for t from {series.low} to {series.high}."
            yield f"INLINE real {series.name}_series(real t) {{\n    real sum = {self.literal(highest)};"
            for c in others:
                yield f"    sum = sum * t {'-' if c < 0 else '+'} {self.literal(abs(c))};"
            yield "    return sum;\n}"


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    for form in (Format("float", 32, 24, "F"), Format("double", 64, 53, "")):
        (folder / f"{form.name}-constants.h").write_text("\n".join(form.lines()) + "\n")


if __name__ == "__main__":
    main()

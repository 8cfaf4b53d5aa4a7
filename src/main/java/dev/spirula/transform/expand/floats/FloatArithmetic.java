package dev.spirula.transform.expand.floats;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Loop;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.expand.Site;

/** Float intrinsics whose results are exact. It hands the elementary functions on to {@link ElementaryFunctions}. */
public final class FloatArithmetic extends FloatExpansion {
    private final FloatType format;

    public FloatArithmetic(Site site) {
        super(site);
        format = formatOf(value);
    }

    public Value expand() {
        return switch (call.intrinsic()) {
            case FABS -> fromBits(magnitudeBits(value));
            case COPYSIGN -> {
                Value sign = bitsOf(argument(1));
                yield fromBits(builder.or(magnitudeBits(value), builder.and(sign, signedMinimum(sign.type()))));
            }
            case IS_FPCLASS -> new FloatClasses(site).test();
            case ARITHMETIC_FENCE -> value;
            case CANONICALIZE -> canonical();
            case MINIMUM, MINIMUMNUM -> extremum(Predicate.SLT, Intrinsic.MINNUM);
            case MAXIMUM, MAXIMUMNUM -> extremum(Predicate.SGT, Intrinsic.MAXNUM);
            case MINNUM, MAXNUM -> format == FloatType.BFLOAT ? inSinglePrecision() : withOrderedZeros();
            case FREXP -> fractionAndExponent();
            case MODF -> fractionAndWhole();
            case SINCOS -> pair(withCallFlags(apply(Intrinsic.SIN, value)), withCallFlags(apply(Intrinsic.COS, value)));
            case SINCOSPI -> new ElementaryFunctions(site).sineAndCosineOfHalfTurns();
            // Out of range these must give some number, whereas a plain conversion gives poison.
            case LROUND, LLROUND -> builder.intrinsic(Intrinsic.FPTOSI_SAT, type, apply(Intrinsic.ROUND, value));
            case LRINT, LLRINT -> builder.intrinsic(Intrinsic.FPTOSI_SAT, type, apply(Intrinsic.ROUNDEVEN, value));
            case POWI -> integerPower();
            case LDEXP -> format.scalarBits() < Float.SIZE ? inSinglePrecision() : scaled();
            case ROUND -> format == FloatType.BFLOAT ? inSinglePrecision() : roundTiesAway();
            case TRUNC ->
                format == FloatType.BFLOAT
                        ? inSinglePrecision()
                        : withSignOf(value, apply(Intrinsic.FLOOR, magnitude(value)));
            case ROUNDEVEN, RINT, NEARBYINT -> format == FloatType.BFLOAT ? inSinglePrecision() : roundTiesToEven();
            default -> format == FloatType.BFLOAT ? inSinglePrecision() : new ElementaryFunctions(site).expand();
        };
    }

    private Value fromBits(Value bits) {
        return builder.bitcast(bits, value.type());
    }

    /** Multiplies by 1 to flush subnormals. Drivers may fold that product away, so a NaN is made quiet by its bits. */
    private Value canonical() {
        Value quiet = fromBits(builder.binary(Opcode.OR, bitsOf(value), 1L << (format.fractionBits() - 1)));
        return builder.select(isNan(value), quiet, times(value, 1));
    }

    private Value inSinglePrecision() {
        Value[] arguments = new Value[call.argumentCount()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = argument(i).type() == type ? resized(argument(i), singles()) : argument(i);
        }
        return resized(withCallFlags(apply(call.intrinsic(), arguments)), type);
    }

    /** Orders -0 below +0. {@code relaxed} is the intrinsic that does the same but for zeros and NaNs. */
    private Value extremum(Predicate prefer, Intrinsic relaxed) {
        Value other = argument(1);
        if (call.has(Flags.NO_NANS) && call.has(Flags.NO_SIGNED_ZEROS)) {
            return withCallFlags(apply(relaxed, value, other));
        }
        Value preferred = builder.compare(prefer, orderedBits(value), orderedBits(other));
        if (call.is(Intrinsic.MINIMUM) || call.is(Intrinsic.MAXIMUM)) {
            Value anyNan = builder.compare(Predicate.F_UNO, value, other);
            return except(builder.select(preferred, value, other), anyNan, Double.NaN);
        }
        Value wins = builder.or(isNan(other), builder.and(preferred, builder.not(isNan(value))));
        Value number = builder.select(wins, value, other);
        return except(number, isNan(number), Double.NaN);
    }

    /** Equal numbers differ at most in the sign of zero, so OR of their bits is the minimum and AND the maximum. */
    private Value withOrderedZeros() {
        Value other = argument(1);
        Value merged = builder.binary(call.is(Intrinsic.MINNUM) ? Opcode.OR : Opcode.AND, bitsOf(value), bitsOf(other));
        Value unordered = withCallFlags(withEitherZero(call.intrinsic(), value, other));
        return builder.select(builder.compare(Predicate.F_OEQ, value, other), fromBits(merged), unordered);
    }

    /** An integer that, read as signed, is ordered as {@code real} is. */
    private Value orderedBits(Value real) {
        Value bits = bitsOf(real);
        return builder.xor(bits, builder.lshr(builder.ashr(bits, format.scalarBits() - 1), 1));
    }

    /** GLSL.std.450's Round may break ties either way. */
    private Value roundTiesAway() {
        Value size = magnitude(value);
        Value whole = apply(Intrinsic.TRUNC, size);
        Value up = is(minus(size, whole), Predicate.F_OGE, 0.5);
        return withSignOf(value, builder.select(up, plus(whole, like(value, 1)), whole));
    }

    private Value roundTiesToEven() {
        Value size = magnitude(value);
        Value whole = apply(Intrinsic.FLOOR, size);
        Value half = times(whole, 0.5);
        Value isOdd = builder.compare(Predicate.F_ONE, half, apply(Intrinsic.FLOOR, half));
        Value fraction = minus(size, whole);
        Value up =
                builder.or(is(fraction, Predicate.F_OGT, 0.5), builder.and(isOdd, is(fraction, Predicate.F_OEQ, 0.5)));
        return withSignOf(value, builder.select(up, plus(whole, like(value, 1)), whole));
    }

    private Value fractionAndWhole() {
        Value whole = apply(Intrinsic.TRUNC, value);
        Value fraction = except(minus(value, whole), builder.compare(Predicate.F_OEQ, value, whole), 0);
        return pair(withSignOf(value, fraction), whole);
    }

    /** Works on the bits, so that subnormals come out right where arithmetic flushes them. */
    private Value fractionAndExponent() {
        Value size = magnitudeBits(value);
        Type bits = size.type();
        int fractionBits = format.fractionBits();
        long exponentOfHalf = format.exponentBias() - 1L;
        Value zeros = countLeadingZeros(size);
        Value shift = apply(Intrinsic.USUB_SAT, zeros, Constant.integer(bits, format.exponentBits()));
        Value normal = builder.shl(size, shift);
        Value exponent = builder.add(builder.sub(builder.lshr(normal, fractionBits), shift), -exponentOfHalf);
        Value fraction = builder.or(
                builder.and(normal, lowBits(bits, fractionBits)),
                Constant.integer(bits, exponentOfHalf << fractionBits));
        long greatest = infinityBits(format) - 1;
        Value ordinary = builder.compare(Predicate.ULT, builder.add(size, -1), greatest);
        return pair(
                builder.select(ordinary, withSignOf(value, fromBits(fraction)), value),
                builder.sextOrTrunc(builder.select(ordinary, exponent, Constant.zero(bits)), type.member(1)));
    }

    /**
     * Multiplies by three powers of two. A step down stops short of the subnormals by a whole significand, so that only
     * the last product rounds.
     */
    private Value scaled() {
        int greatest = format.exponentBias();
        int least = 1 - greatest;
        int stepDown = least + format.fractionBits() + 1;
        Value wide = inWordOrMore(argument(1));
        Value limited = clamp(
                wide,
                Constant.integer(wide.type(), least + 2L * stepDown),
                Constant.integer(wide.type(), 3L * greatest));
        Value exponent = resize(limited, Integer.SIZE, true);
        if (!target.runsOnVulkan()) {
            return withCallFlags(apply(Intrinsic.LDEXP, value, exponent));
        }
        Type integers = exponent.type();
        Value result = value;
        for (int i = 0; i < 2; i++) {
            Value down = builder.select(
                    builder.compare(Predicate.SLT, exponent, least),
                    Constant.integer(integers, stepDown),
                    Constant.zero(integers));
            Value step = builder.select(
                    builder.compare(Predicate.SGT, exponent, greatest), Constant.integer(integers, greatest), down);
            result = times(result, powerOfTwo(step));
            exponent = builder.sub(exponent, step);
        }
        return times(result, powerOfTwo(exponent));
    }

    private Value powerOfTwo(Value exponent) {
        Value biased = resize(builder.add(exponent, format.exponentBias()), format.scalarBits(), false);
        return fromBits(builder.shl(biased, format.fractionBits()));
    }

    /** Squares and multiplies, once for each bit of the exponent. */
    private Value integerPower() {
        Value exponent = inWordOrMore(argument(1));
        Value size = absolute(exponent);
        Loop loop = new Loop(builder);
        Instruction bits = loop.variable(size);
        Instruction square = loop.variable(value);
        Instruction product = loop.variable(like(value, 1));
        Value odd = builder.compare(Predicate.NE, builder.and(bits, 1), 0);
        Value power = loop.next(product, builder.select(odd, times(product, square), product));
        loop.next(square, times(square, square));
        loop.repeatWhile(builder.compare(Predicate.NE, loop.next(bits, builder.lshr(bits, 1)), 0));
        return builder.select(isNegative(exponent), over(like(value, 1), power), power);
    }
}

package dev.spirula.transform.expand.floats;

import dev.spirula.ir.Value;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.expand.Site;
import java.util.Arrays;
import java.util.List;

/**
 * The elementary functions on {@code double}, which GLSL.std.450 lacks: a reduction of the argument, then a Taylor
 * series. The error is a few units in the last place, except that it grows with the exponent of {@code pow}'s result,
 * and with a trigonometric argument beyond a million.
 */
final class DoubleSeries extends FloatExpansion {
    // Each constant is the sum of its parts. The leading parts have so few bits that their multiples are exact.
    private static final double[] LN_2 = {0.6931471803691238, 1.9082149292705877e-10};
    private static final double[] LOG10_OF_2 = {0.30102999566361177, 3.694239077158931e-13};
    private static final double[] ONE = {1};
    private static final double[] HALF_PI = {1.5707963267341256, 6.077100506303966e-11, 2.0222662487959506e-21};

    /** Every exponential overflows or vanishes before its argument is this large. */
    private static final double EXPONENT_LIMIT = 1100;

    /** From here on, tanh rounds to 1. */
    private static final double TANH_LIMIT = 20;

    private static final int EXPONENTIAL_TERMS = 14;
    private static final int SINE_TERMS = 10;
    private static final int ARCTANGENT_TERMS = 12;

    DoubleSeries(Site site) {
        super(site);
    }

    Value expand() {
        return switch (call.intrinsic()) {
            case EXP -> exponential(LN_2, 1);
            case EXP2 -> exponential(ONE, Math.log(2));
            case EXP10 -> exponential(LOG10_OF_2, Math.log(10));
            case LOG -> logarithm(Math.log(2), 1);
            case LOG2 -> logarithm(1, 1 / Math.log(2));
            case POW -> apply(Intrinsic.EXP2, times(approximately(Intrinsic.LOG2, value), argument(1)));
            case SIN -> builder.select(is(value, Predicate.F_OEQ, 0), value, sine(0));
            case COS -> sine(1);
            case TAN -> over(apply(Intrinsic.SIN, value), apply(Intrinsic.COS, value));
            case ATAN -> arctangent();
            case ASIN -> apply(Intrinsic.ATAN2, value, otherLeg());
            case ACOS -> apply(Intrinsic.ATAN2, otherLeg(), value);
            case SINH -> {
                Value small = times(value, factorialSeries(times(value, value), 1, 2, SINE_TERMS));
                Value large = withSignOf(value, hyperbolic(Opcode.FSUB));
                yield builder.select(is(magnitude(value), Predicate.F_OLT, 1), small, large);
            }
            case COSH -> hyperbolic(Opcode.FADD);
            case TANH -> {
                Value limited = limited(TANH_LIMIT);
                yield over(apply(Intrinsic.SINH, limited), apply(Intrinsic.COSH, limited));
            }
            default -> throw notInFamily();
        };
    }

    /** Clamps the argument to plus or minus {@code limit}. A NaN stays. */
    private Value limited(double limit) {
        return except(
                except(value, is(value, Predicate.F_OGT, limit), limit), is(value, Predicate.F_OLT, -limit), -limit);
    }

    private Value nearestMultiple(Value number, double[] period) {
        double whole = 0;
        for (double part : period) {
            whole += part;
        }
        return apply(Intrinsic.ROUNDEVEN, times(number, 1 / whole));
    }

    private Value remainder(Value number, Value multiple, double[] period) {
        Value remainder = number;
        for (double part : period) {
            remainder = minus(remainder, times(multiple, part));
        }
        return remainder;
    }

    /** Raises a base to the argument. {@code doubling} is the logarithm of 2 in that base. */
    private Value exponential(double[] doubling, double logarithmOfBase) {
        Value limited = limited(EXPONENT_LIMIT);
        Value doublings = nearestMultiple(limited, doubling);
        Value rest = times(remainder(limited, doublings, doubling), logarithmOfBase);
        Value count = builder.intrinsic(Intrinsic.FPTOSI_SAT, integers(type, Integer.SIZE), doublings);
        return apply(Intrinsic.LDEXP, factorialSeries(rest, 0, 1, EXPONENTIAL_TERMS), count);
    }

    /** For a positive argument, from ln m = 2 artanh((m - 1) / (m + 1)), with m near 1. */
    private Value logarithm(double logarithmOfTwo, double logarithmOfE) {
        Type parts = builder.types().struct(List.of(type, integers(type, Integer.SIZE)), false);
        Value split = builder.intrinsic(Intrinsic.FREXP, parts, value);
        Value fraction = builder.extract(split, 0);
        Value exponent = builder.cast(Opcode.SI_TO_FP, builder.extract(split, 1), type);
        Value low = is(fraction, Predicate.F_OLT, Math.sqrt(0.5));
        fraction = builder.select(low, times(fraction, 2), fraction);
        exponent = builder.select(low, minus(exponent, like(value, 1)), exponent);
        Value ratio = over(minus(fraction, like(value, 1)), plus(fraction, like(value, 1)));
        Value ofFraction = times(times(ratio, oddReciprocalSeries(times(ratio, ratio))), 2 * logarithmOfE);
        Value result = plus(times(exponent, logarithmOfTwo), ofFraction);
        return builder.select(is(value, Predicate.F_OEQ, Double.POSITIVE_INFINITY), value, result);
    }

    /** The sine of the argument plus some quarter turns. */
    private Value sine(int quarterTurns) {
        Value quarters = nearestMultiple(value, HALF_PI);
        Value rest = remainder(value, quarters, HALF_PI);
        // Rounding errors can leave a huge argument a remainder above 1, for which the series would leave [-1, 1].
        rest = except(rest, is(magnitude(rest), Predicate.F_OGT, 1), 1);
        Value square = negated(times(rest, rest));
        Value halves = times(plus(quarters, like(value, quarterTurns)), 0.5);
        Value even = is(fractionOf(halves), Predicate.F_OEQ, 0);
        Value result = builder.select(
                even,
                times(rest, factorialSeries(square, 1, 2, SINE_TERMS)),
                factorialSeries(square, 0, 2, SINE_TERMS));
        return builder.select(is(fractionOf(times(halves, 0.5)), Predicate.F_OGE, 0.5), negated(result), result);
    }

    private Value fractionOf(Value number) {
        return minus(number, apply(Intrinsic.FLOOR, number));
    }

    /** Halves the angle twice, so that the series converges quickly. */
    private Value arctangent() {
        Value one = like(value, 1);
        Value size = magnitude(value);
        Value steep = is(size, Predicate.F_OGT, 1);
        Value slope = builder.select(steep, over(one, size), size);
        for (int i = 0; i < 2; i++) {
            slope = over(slope, plus(one, approximately(Intrinsic.SQRT, plus(one, times(slope, slope)))));
        }
        Value angle = times(times(slope, oddReciprocalSeries(negated(times(slope, slope)))), 4);
        return withSignOf(value, builder.select(steep, minus(Math.PI / 2, angle), angle));
    }

    private Value otherLeg() {
        return approximately(Intrinsic.SQRT, times(minus(1, value), plus(like(value, 1), value)));
    }

    /** Half the sum or difference of e^x and e^-x, computed from e^(x/2) so that it does not overflow early. */
    private Value hyperbolic(Opcode combine) {
        Value root = apply(Intrinsic.EXP, times(magnitude(value), 0.5));
        return builder.binary(combine, times(times(root, 0.5), root), over(like(value, 0.5), times(root, root)));
    }

    /** The sum over k of variable^k / (first + k step)!, where {@code first} is 0 or 1. */
    private Value factorialSeries(Value variable, int first, int step, int terms) {
        double[] coefficients = new double[terms];
        double factorial = 1;
        int reached = first;
        for (int k = 0; k < terms; k++) {
            coefficients[k] = 1 / factorial;
            for (int i = 0; i < step; i++) {
                factorial *= ++reached;
            }
        }
        return polynomial(variable, coefficients);
    }

    /** The sum over k of variable^k / (2k + 1). */
    private Value oddReciprocalSeries(Value variable) {
        double[] coefficients = new double[ARCTANGENT_TERMS];
        Arrays.setAll(coefficients, k -> 1.0 / (2 * k + 1));
        return polynomial(variable, coefficients);
    }

    private Value polynomial(Value variable, double[] coefficients) {
        Value sum = like(variable, coefficients[coefficients.length - 1]);
        for (int k = coefficients.length - 2; k >= 0; k--) {
            sum = plus(times(sum, variable), like(variable, coefficients[k]));
        }
        return sum;
    }
}

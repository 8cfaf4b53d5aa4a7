package dev.spirula.transform.expand.floats;

import dev.spirula.ir.Value;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.transform.expand.Site;

/**
 * The elementary functions of shaders that the runtime library leaves to the driver, where GLSL.std.450 lacks them or
 * leaves their edge cases undefined. Ordinary arguments go to a call with the {@code afn} flag, which is one instruction.
 */
final class ElementaryFunctions extends FloatExpansion {
    private static final double LOG2_OF_10 = 3.321928094887362;
    private static final double LOG10_OF_2 = 0.3010299956639812;

    ElementaryFunctions(Site site) {
        super(site);
    }

    Value expand() {
        Intrinsic function = call.intrinsic();
        return switch (function) {
            case SQRT -> except(approximately(function, value), is(value, Predicate.F_ULT, 0), Double.NaN);
            case LOG10 -> times(withCallFlags(apply(Intrinsic.LOG2, value)), LOG10_OF_2);
            case EXP10 -> apply(Intrinsic.EXP2, times(value, LOG2_OF_10));
            case LOG, LOG2 -> logarithm();
            case POW -> power(argument(1));
            case ASIN, ACOS ->
                except(approximately(function, value), is(magnitude(value), Predicate.F_UGT, 1), Double.NaN);
            case ATAN2 -> angle(argument(1));
            default -> throw notInFamily();
        };
    }

    private Value logarithm() {
        Value result = approximately(call.intrinsic(), value);
        result = except(result, is(value, Predicate.F_OEQ, 0), Double.NEGATIVE_INFINITY);
        return except(result, is(value, Predicate.F_ULT, 0), Double.NaN);
    }

    private Value power(Value exponent) {
        double infinity = Double.POSITIVE_INFINITY;
        Value size = magnitude(value);
        Value huge = is(size, Predicate.F_OEQ, infinity);
        Value extreme = builder.or(
                builder.or(is(size, Predicate.F_OEQ, 0), huge), is(magnitude(exponent), Predicate.F_OEQ, infinity));
        Value vanishes = builder.xor(is(size, Predicate.F_OGT, 1), is(exponent, Predicate.F_OGT, 0));
        Value limit = except(like(value, infinity), vanishes, 0);
        Value result = builder.select(extreme, limit, approximately(Intrinsic.POW, size, exponent));
        result = except(result, is(size, Predicate.F_OEQ, 1), 1);

        Value whole = isWhole(exponent);
        Value odd = builder.and(whole, builder.not(isWhole(times(exponent, 0.5))));
        result = builder.select(odd, withSignOf(value, result), result);
        Value complex = builder.and(is(value, Predicate.F_OLT, 0), builder.not(builder.or(whole, huge)));
        result = except(result, builder.or(complex, builder.compare(Predicate.F_UNO, value, exponent)), Double.NaN);
        return except(result, builder.or(is(exponent, Predicate.F_OEQ, 0), is(value, Predicate.F_OEQ, 1)), 1);
    }

    private Value isWhole(Value number) {
        return builder.compare(Predicate.F_OEQ, apply(Intrinsic.TRUNC, number), number);
    }

    /** The angle of the point ({@code across}, value), from that of its mirror image in the first octant. */
    private Value angle(Value across) {
        Value height = magnitude(value);
        Value width = magnitude(across);
        Value steep = builder.compare(Predicate.F_OGT, height, width);
        Value shorter = builder.select(steep, width, height);
        Value slope = over(shorter, builder.select(steep, height, width));
        slope = except(slope, builder.compare(Predicate.F_OEQ, height, width), 1);
        Value angle = apply(Intrinsic.ATAN, except(slope, is(shorter, Predicate.F_OEQ, 0), 0));
        angle = builder.select(steep, minus(Math.PI / 2, angle), angle);
        angle = builder.select(hasSign(across), minus(Math.PI, angle), angle);
        return except(withSignOf(value, angle), builder.compare(Predicate.F_UNO, value, across), Double.NaN);
    }

    /** {@code llvm.sincospi}, in kernels too. The argument is reduced exactly before it is multiplied by pi. */
    Value sineAndCosineOfHalfTurns() {
        Value size = magnitude(value);
        Value reduced = minus(size, times(apply(Intrinsic.ROUNDEVEN, times(size, 0.5)), 2));
        Value distance = magnitude(reduced);
        Value folded = builder.select(is(distance, Predicate.F_OGT, 0.5), minus(1, distance), distance);
        Value sine = apply(Intrinsic.SIN, times(folded, Math.PI));
        Value belowAxis = builder.and(is(reduced, Predicate.F_OLT, 0), is(folded, Predicate.F_OGT, 0));
        return pair(
                builder.select(builder.xor(belowAxis, hasSign(value)), negated(sine), sine),
                apply(Intrinsic.SIN, times(minus(0.5, distance), Math.PI)));
    }
}

package dev.spirula.transform.expand.floats;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.transform.expand.Site;

/** The float functions of shading languages, by the formulas that define them in GLSL.std.450. */
public final class ShaderFloats extends FloatExpansion {
    public ShaderFloats(Site site) {
        super(site);
    }

    public Value expand() {
        return switch (call.intrinsic()) {
            case DEGREES -> times(value, Math.toDegrees(1));
            case RADIANS -> times(value, Math.toRadians(1));
            case FRAC -> minus(value, apply(Intrinsic.FLOOR, value));
            case RSQRT -> over(like(value, 1), root(value));
            case LERP -> plus(times(value, minus(1, argument(2))), times(argument(1), argument(2)));
            case STEP -> except(like(value, 1), builder.compare(Predicate.F_OLT, argument(1), value), 0);
            case SMOOTHSTEP -> smoothStep();
            case SATURATE -> withCallFlags(apply(Intrinsic.NCLAMP, value, like(value, 0), like(value, 1)));
            case NCLAMP ->
                withEitherZero(Intrinsic.MINNUM, withEitherZero(Intrinsic.MAXNUM, value, argument(1)), argument(2));
            case FLOAT_SIGN -> except(withSignOf(value, like(value, 1)), is(value, Predicate.F_UEQ, 0), 0);
            case IS_INF -> isOfClass(FloatClasses.INFINITE);
            case IS_NAN -> isOfClass(FloatClasses.NAN);
            case IS_FINITE -> isOfClass(FloatClasses.FINITE);
            case IS_NORMAL -> isOfClass(FloatClasses.NORMAL);
            case FDOT -> sumOfLanes(times(value, argument(1)));
            case LENGTH -> root(dot(value, value));
            case DISTANCE -> length(minus(value, argument(1)));
            case NORMALIZE -> over(value, builder.splat(type, length(value)));
            case CROSS -> rotated(minus(times(value, rotated(argument(1))), times(rotated(value), argument(1))));
            case FACEFORWARD ->
                builder.select(is(dot(argument(2), argument(1)), Predicate.F_OLT, 0), value, negated(value));
            case REFLECT -> minus(value, scaled(argument(1), times(dot(argument(1), value), 2)));
            case REFRACT -> refraction(argument(1));
            case DDX, DDY, DDX_COARSE, DDY_COARSE, DDX_FINE, DDY_FINE, FWIDTH -> derivative();
            default -> throw notInFamily();
        };
    }

    /** Vulkan takes derivatives in single precision only. */
    private Value derivative() {
        Value[] operands = call.copyOperands();
        operands[0] = resized(value, singles());
        return resized(builder.emitLike(call, operands[0].type(), operands), type);
    }

    private Value isOfClass(int mask) {
        return builder.intrinsic(Intrinsic.IS_FPCLASS, type, value, IntConstant.i32(mask));
    }

    private Value root(Value square) {
        return withCallFlags(apply(Intrinsic.SQRT, square));
    }

    private Value smoothStep() {
        Value part = apply(Intrinsic.SATURATE, over(minus(argument(2), value), minus(argument(1), value)));
        return times(times(part, part), minus(3, times(part, 2)));
    }

    private Value sumOfLanes(Value lanes) {
        Value sum = lanes.type().isVector() ? builder.extract(lanes, 0) : lanes;
        for (int i = 1; i < lanes.type().lanes(); i++) {
            sum = plus(sum, builder.extract(lanes, i));
        }
        return sum;
    }

    private Value dot(Value left, Value right) {
        return withCallFlags(builder.intrinsic(Intrinsic.FDOT, left.type().scalar(), left, right));
    }

    private Value length(Value vector) {
        return withCallFlags(builder.intrinsic(Intrinsic.LENGTH, vector.type().scalar(), vector));
    }

    private Value scaled(Value vector, Value factor) {
        return times(vector, builder.splat(type, factor));
    }

    private Value rotated(Value vector) {
        return builder.shuffle(vector, vector, 1, 2, 0);
    }

    private Value refraction(Value normal) {
        Value stated = argument(2).type().isVector() ? builder.extract(argument(2), 0) : argument(2);
        Value ratio = resized(stated, type.scalar());
        Value cosine = dot(normal, value);
        Value square = minus(1, times(times(ratio, ratio), minus(1, times(cosine, cosine))));
        Value refracted = minus(scaled(value, ratio), scaled(normal, plus(times(ratio, cosine), root(square))));
        return except(refracted, is(square, Predicate.F_OLT, 0), 0);
    }
}

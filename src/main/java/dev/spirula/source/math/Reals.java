package dev.spirula.source.math;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import java.util.List;

/** Builds the math functions that are a few exact operations. Each operation on floats gets the given fast-math flags. */
record Reals(Builder builder, int flags) {
    // The masks of llvm.is.fpclass.
    private static final int NAN = 0x3;
    private static final int INFINITE = 0x204;
    private static final int ZERO = 0x60;

    Reals with(int moreFlags) {
        return new Reals(builder, flags | moreFlags);
    }

    private Value flagged(Value operation) {
        ((Instruction) operation).setFlags(flags);
        return operation;
    }

    Value apply(Intrinsic intrinsic, Type result, Value... arguments) {
        return flagged(builder.intrinsic(intrinsic, result, arguments));
    }

    /** Calls an intrinsic whose result has the type of its first argument. */
    Value apply(Intrinsic intrinsic, Value... arguments) {
        return apply(intrinsic, arguments[0].type(), arguments);
    }

    /** Calls an intrinsic that returns a value of its argument's type, and a {@code second}. */
    Value applyForTwo(Intrinsic intrinsic, Value x, Type second) {
        return apply(intrinsic, builder.types().struct(List.of(x.type(), second), false), x);
    }

    Value binary(Opcode opcode, Value left, Value right) {
        return flagged(builder.binary(opcode, left, right));
    }

    private Value compare(Value left, Predicate predicate, Value right) {
        return flagged(builder.compare(predicate, left, right));
    }

    static Constant like(Value model, double number) {
        return Constant.real(model.type(), number);
    }

    private Value isOfClass(Value x, int mask) {
        Type bools = builder.types().withScalar(x.type(), IntType.I1);
        return builder.intrinsic(Intrinsic.IS_FPCLASS, bools, x, IntConstant.i32(mask));
    }

    Type wordsLike(Value model) {
        return builder.types().withScalar(model.type(), IntType.I32);
    }

    /** The exponent that {@code frexp} gives. */
    private Value frexpExponent(Value x) {
        return builder.extract(applyForTwo(Intrinsic.FREXP, x, wordsLike(x)), 1);
    }

    /** {@code ilogb}. Zero gives the least integer of {@code type}, and an infinity the greatest. */
    Value exponent(Value x, Type type, long ofNan) {
        long least = -1L << (type.scalarBits() - 1);
        Value result = builder.sextOrTrunc(builder.add(frexpExponent(x), -1), type);
        result = builder.select(isOfClass(x, ZERO), Constant.integer(type, least), result);
        result = builder.select(isOfClass(x, INFINITE), Constant.integer(type, ~least), result);
        return builder.select(isOfClass(x, NAN), Constant.integer(type, ofNan), result);
    }

    /** {@code logb}. */
    Value realExponent(Value x) {
        Value result = builder.cast(Opcode.SI_TO_FP, builder.add(frexpExponent(x), -1), x.type());
        result = builder.select(isOfClass(x, ZERO), like(x, Double.NEGATIVE_INFINITY), result);
        return builder.select(isOfClass(x, INFINITE | NAN), apply(Intrinsic.FABS, x), result);
    }

    /** {@code nextafter}. It compares bits, so it steps through subnormals even where arithmetic flushes them. */
    Value next(Value x, Value goal) {
        Type integers = builder.types().bitsOf(x.type());
        Value bits = builder.bitcast(x, integers);
        Value goalBits = builder.bitcast(goal, integers);
        Value keepsSign = builder.compare(Predicate.SGE, builder.xor(bits, goalBits), 0);
        Value grows = builder.and(keepsSign, builder.compare(Predicate.ULT, bits, goalBits));
        Value stepped = builder.select(grows, builder.add(bits, 1), builder.add(bits, -1));
        Value least = apply(Intrinsic.COPYSIGN, builder.bitcast(Constant.integer(integers, 1), x.type()), goal);
        Value isZero = isOfClass(x, ZERO);
        Value result = builder.select(isZero, least, builder.bitcast(stepped, x.type()));
        Value isThere =
                builder.or(builder.compare(Predicate.EQ, bits, goalBits), builder.and(isZero, isOfClass(goal, ZERO)));
        result = builder.select(builder.or(isThere, isOfClass(goal, NAN)), goal, result);
        return builder.select(isOfClass(x, NAN), x, result);
    }

    /** {@code fdim}. */
    Value positiveDifference(Value x, Value y) {
        return builder.select(compare(x, Predicate.F_OLE, y), like(x, 0), binary(Opcode.FSUB, x, y));
    }

    /** {@code maxmag} and {@code minmag}. */
    Value byMagnitude(Value x, Value y, Predicate prefers, Intrinsic ofTie) {
        Value sizeOfX = apply(Intrinsic.FABS, x);
        Value sizeOfY = apply(Intrinsic.FABS, y);
        Value other = builder.select(compare(sizeOfY, prefers, sizeOfX), y, apply(ofTie, x, y));
        return builder.select(compare(sizeOfX, prefers, sizeOfY), x, other);
    }

    /** OpenCL's {@code sign}, which keeps a zero and makes a NaN zero. */
    Value sign(Value x) {
        Value size = builder.select(compare(x, Predicate.F_OEQ, like(x, 0)), like(x, 0), like(x, 1));
        return builder.select(isOfClass(x, NAN), like(x, 0), apply(Intrinsic.COPYSIGN, size, x));
    }

    /** {@code fract}, which stays below 1 even where the difference rounds up to it. */
    Value fraction(Value x, Value floor) {
        Constant belowOne = like(x, 1 - Math.scalb(0.5, -((FloatType) x.type().scalar()).fractionBits()));
        Value difference = binary(Opcode.FSUB, x, floor);
        Value result = builder.select(compare(difference, Predicate.F_OGT, belowOne), belowOne, difference);
        return builder.select(isOfClass(x, ZERO | INFINITE), apply(Intrinsic.COPYSIGN, like(x, 0), x), result);
    }

    /** Of four lanes, the last is ignored and comes out zero. */
    Value cross(Value a, Value b) {
        if (a.type().lanes() == 3) {
            return apply(Intrinsic.CROSS, a, b);
        }
        Value three = apply(Intrinsic.CROSS, builder.shuffle(a, a, 0, 1, 2), builder.shuffle(b, b, 0, 1, 2));
        return builder.shuffle(three, like(three, 0), 0, 1, 2, 3);
    }

    /** OpenCL's {@code length}, whose squares neither overflow nor vanish. */
    Value length(Value vector) {
        Value exponent = frexpExponent(largestMagnitude(vector));
        return apply(Intrinsic.LDEXP, plainLength(scaledDown(vector, exponent)), exponent);
    }

    /** OpenCL's {@code normalize}. Zeros stay, and infinite lanes count as 1 and make the others 0. */
    Value direction(Value vector) {
        Value largest = largestMagnitude(vector);
        Value ofInfinite = builder.select(
                isOfClass(vector, INFINITE),
                apply(Intrinsic.COPYSIGN, like(vector, 1), vector),
                binary(Opcode.FMUL, vector, like(vector, 0)));
        Value moderate =
                builder.select(isOfClass(largest, INFINITE), ofInfinite, scaledDown(vector, frexpExponent(largest)));
        Value length = plainLength(moderate);
        Value unit = binary(Opcode.FDIV, moderate, builder.splat(vector.type(), length));
        return builder.select(compare(length, Predicate.F_OEQ, like(length, 0)), vector, unit);
    }

    /** {@code fast_normalize}. Vulkan's instruction is undefined for zeros, which must stay. */
    Value roughDirection(Value vector) {
        Value square = apply(Intrinsic.FDOT, vector.type().scalar(), vector, vector);
        return builder.select(
                compare(square, Predicate.F_OEQ, like(square, 0)), vector, apply(Intrinsic.NORMALIZE, vector));
    }

    private Value largestMagnitude(Value vector) {
        Value sizes = apply(Intrinsic.FABS, vector);
        return vector.type().isVector()
                ? with(Flags.NO_SIGNED_ZEROS)
                        .apply(Intrinsic.REDUCE_FMAX, vector.type().scalar(), sizes)
                : sizes;
    }

    private Value scaledDown(Value vector, Value exponent) {
        return apply(Intrinsic.LDEXP, vector, builder.splat(wordsLike(vector), builder.negate(exponent)));
    }

    private Value plainLength(Value vector) {
        return apply(Intrinsic.SQRT, apply(Intrinsic.FDOT, vector.type().scalar(), vector, vector));
    }
}

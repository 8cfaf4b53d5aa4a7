package dev.spirula.transform.expand.floats;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.expand.Expansion;
import dev.spirula.transform.expand.Site;

/** The helpers for expansions on floats. A Java {@code double} becomes a constant of the other operand's type. */
abstract class FloatExpansion extends Expansion {
    /** The call's first argument. */
    final Value value;

    FloatExpansion(Site site) {
        super(site);
        value = argument(0);
        checkFormat(type);
        checkFormat(value.type());
    }

    private static void checkFormat(Type type) {
        if (type.holdsFloats() && type.scalarBits() > Long.SIZE) {
            throw new InputException("SPIR-V has no type for " + type.scalar());
        }
    }

    static FloatType formatOf(Value real) {
        return (FloatType) real.type().scalar();
    }

    static FloatLayout layoutOf(Value real) {
        return FloatLayout.of(formatOf(real));
    }

    /** The bits of positive infinity. Those of a finite magnitude are less, and those of a NaN greater. */
    static long infinityBits(FloatType format) {
        return FloatConstant.of(format, Double.POSITIVE_INFINITY).bits();
    }

    /** {@code float} in the shape of the call's result. */
    final Type singles() {
        return builder.types().withScalar(type, FloatType.FLOAT);
    }

    /** Converts a float to the type {@code to}. No cast joins half and bfloat, but a float holds either exactly. */
    final Value resized(Value real, Type to) {
        if (real.type() != to && real.type().scalarBits() == to.scalarBits()) {
            return resized(resized(real, builder.types().withScalar(to, FloatType.FLOAT)), to);
        }
        return builder.cast(real.type().scalarBits() < to.scalarBits() ? Opcode.FP_EXT : Opcode.FP_TRUNC, real, to);
    }

    static Constant like(Value model, double number) {
        return Constant.real(model.type(), number);
    }

    final Value plus(Value left, Value right) {
        return builder.binary(Opcode.FADD, left, right);
    }

    final Value minus(Value left, Value right) {
        return builder.binary(Opcode.FSUB, left, right);
    }

    final Value minus(double left, Value right) {
        return minus(like(right, left), right);
    }

    final Value times(Value left, Value right) {
        return builder.binary(Opcode.FMUL, left, right);
    }

    final Value times(Value left, double right) {
        return times(left, like(left, right));
    }

    final Value over(Value left, Value right) {
        return builder.binary(Opcode.FDIV, left, right);
    }

    final Value negated(Value real) {
        return builder.emit(Opcode.FNEG, real.type(), null, real);
    }

    final Value magnitude(Value real) {
        return apply(Intrinsic.FABS, real);
    }

    final Value withSignOf(Value sign, Value real) {
        return apply(Intrinsic.COPYSIGN, real, sign);
    }

    final Value is(Value left, Predicate predicate, double right) {
        return builder.compare(predicate, left, like(left, right));
    }

    final Value isNan(Value real) {
        return builder.compare(Predicate.F_UNO, real, real);
    }

    final Value hasSign(Value real) {
        return isNegative(bitsOf(real));
    }

    /** {@code number} where {@code condition} holds, and elsewhere {@code otherwise}. */
    final Value except(Value otherwise, Value condition, double number) {
        return builder.select(condition, like(otherwise, number), otherwise);
    }

    final Value bitsOf(Value real) {
        return builder.bitcast(real, builder.types().bitsOf(real.type()));
    }

    final Value magnitudeBits(Value real) {
        Value bits = bitsOf(real);
        return builder.and(bits, signedMaximum(bits.type()));
    }

    /** How far a magnitude's significand is shifted left, compared with a subnormal's. */
    final Value scaleOf(Value bits, int fractionBits) {
        return apply(Intrinsic.USUB_SAT, builder.lshr(bits, fractionBits), Constant.integer(bits.type(), 1));
    }

    /** A {@code minnum} or a {@code maxnum} that need not order zeros, and so is one instruction. */
    final Instruction withEitherZero(Intrinsic extremum, Value left, Value right) {
        Instruction result = apply(extremum, left, right);
        result.setFlags(Flags.NO_SIGNED_ZEROS);
        return result;
    }

    /** A call with the {@code afn} flag, so that GLSL.std.450 may serve. The caller handles the edge cases. */
    final Value approximately(Intrinsic intrinsic, Value... arguments) {
        Instruction result = apply(intrinsic, arguments);
        result.setFlags(Flags.APPROXIMATE_FUNCTIONS);
        return result;
    }
}

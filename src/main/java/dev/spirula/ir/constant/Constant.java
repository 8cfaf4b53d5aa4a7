package dev.spirula.ir.constant;

import dev.spirula.diagnostic.Limits;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.Value;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;

/** A value that is known before the program runs. */
public abstract sealed class Constant extends Value
        permits IntConstant,
                FloatConstant,
                ZeroConstant,
                UndefConstant,
                AggregateConstant,
                ConstantExpression,
                GlobalValue {
    protected Constant(Type type) {
        super(type);
    }

    /** Zero, null or {@code zeroinitializer}. */
    public static Constant zero(Type type) {
        if (type instanceof IntType integer) {
            return IntConstant.of(integer, 0);
        }
        return type instanceof FloatType real ? FloatConstant.ofBits(real, 0) : new ZeroConstant(type);
    }

    public static Constant undef(Type type) {
        return new UndefConstant(type, false);
    }

    public static Constant poison(Type type) {
        return new UndefConstant(type, true);
    }

    /** {@code value}, truncated or sign-extended, in each lane of a type that holds integers. */
    public static Constant integer(Type type, long value) {
        return splat(type, IntConstant.of((IntType) type.scalar(), value));
    }

    /** {@code value}, truncated, in each lane of a type that holds integers. */
    public static Constant integer(Type type, BigInteger value) {
        return splat(type, IntConstant.of((IntType) type.scalar(), value));
    }

    /** {@code value}, rounded, in each lane of a type that holds floats. */
    public static Constant real(Type type, double value) {
        return splat(type, FloatConstant.of((FloatType) type.scalar(), value));
    }

    /** {@code lane} in each lane of a vector type, or just {@code lane} for a scalar type. */
    public static Constant splat(Type type, Constant lane) {
        return type.isVector() ? aggregate(type, Collections.nCopies(type.lanes(), lane)) : lane;
    }

    /** A vector, array or structure. As in LLVM, one that is all zero, all undef or all poison takes that short form. */
    public static Constant aggregate(Type type, List<Constant> members) {
        boolean allZero = true;
        boolean allUndef = true;
        boolean allPoison = true;
        for (Constant member : members) {
            allZero &= member.isZero();
            allUndef &= member instanceof UndefConstant undef && !undef.isPoison();
            allPoison &= member instanceof UndefConstant undef && undef.isPoison();
        }
        if (allZero) {
            return zero(type);
        }
        return allUndef || allPoison ? new UndefConstant(type, allPoison) : new AggregateConstant(type, members);
    }

    /** Whether every bit is known to be zero. */
    public boolean isZero() {
        return false;
    }

    /** A lane, element or member. A {@link ConstantExpression} has none until it is evaluated. */
    public Constant member(int index) {
        throw new IllegalStateException("a constant of type " + type() + " has no members");
    }

    /** The constants that this one is made of: members or operands. A global is made of none. */
    public List<Constant> parts() {
        return List.of();
    }

    /** Whether this constant is or contains a global or a constant expression, so that its bits are not known. */
    public boolean isSymbolic() {
        return false;
    }

    int depth() {
        return 0;
    }

    static int depthAbove(List<Constant> parts) {
        int deepest = 0;
        for (Constant part : parts) {
            deepest = Math.max(deepest, part.depth());
        }
        return Limits.checkNesting(deepest + 1, "constants");
    }
}

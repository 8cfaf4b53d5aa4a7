package dev.spirula.transform.expand;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;
import java.math.BigInteger;
import java.util.List;

/** The base of each family's expansion, with the helpers that they share. An instance expands one call. */
public abstract class Expansion {
    protected final Site site;
    protected final Instruction call;
    protected final Builder builder;
    protected final Target target;

    /** The type of the call's result. */
    protected final Type type;

    protected Expansion(Site site) {
        this.site = site;
        this.call = site.call();
        this.builder = site.builder();
        this.target = site.target();
        this.type = call.type();
    }

    protected final Value argument(int index) {
        return call.operand(index);
    }

    /** The alignment that the call states for a pointer argument. */
    final long alignmentOf(int index) {
        return Math.max(1, call.callAttributes().parameter(index).alignment());
    }

    protected final Value pair(Value first, Value second) {
        return builder.compose(type, List.of(first, second));
    }

    /** Calls an intrinsic whose result has the type of its first argument. */
    protected final Instruction apply(Intrinsic intrinsic, Value... arguments) {
        return builder.intrinsic(intrinsic, arguments[0].type(), arguments);
    }

    /** Gives the call's fast-math flags to an {@code instruction} that does the call's work. */
    protected final Instruction withCallFlags(Instruction instruction) {
        instruction.setFlags(instruction.flags() | (call.flags() & Flags.FAST_MATH));
        return instruction;
    }

    protected final InputException refusal(String reason) {
        return new InputException(call.position(), call.intrinsic().fullName() + " " + reason);
    }

    protected final IllegalStateException notInFamily() {
        return new IllegalStateException(call.intrinsic() + " has no expansion on " + type);
    }

    // Integers

    /** The integer type of {@code bits} bits in the shape of {@code shape}. */
    protected final Type integers(Type shape, int bits) {
        return builder.types().withScalar(shape, builder.types().integer(bits));
    }

    protected final Value resize(Value value, int bits, boolean signed) {
        Type resized = integers(value.type(), bits);
        return signed ? builder.sextOrTrunc(value, resized) : builder.zextOrTrunc(value, resized);
    }

    /** Sign-extends a value that has fewer than 32 bits. */
    protected final Value inWordOrMore(Value value) {
        return resize(value, Math.max(Integer.SIZE, value.type().scalarBits()), true);
    }

    protected final Value absolute(Value integer) {
        return apply(Intrinsic.ABS, integer, IntConstant.FALSE);
    }

    protected final Value countLeadingZeros(Value integer) {
        return apply(Intrinsic.CTLZ, integer, IntConstant.FALSE);
    }

    protected final Value isNegative(Value integer) {
        return builder.compare(Predicate.SLT, integer, 0);
    }

    /** Clamps a signed integer. */
    protected final Value clamp(Value value, Value least, Value greatest) {
        return apply(Intrinsic.SMIN, apply(Intrinsic.SMAX, value, least), greatest);
    }

    /** A mask of the lowest {@code count} bits. */
    protected static Constant lowBits(Type type, int count) {
        return Constant.integer(type, BigInteger.ONE.shiftLeft(count).subtract(BigInteger.ONE));
    }

    /** The greatest signed value, which is also the mask of all but the sign. */
    protected static Constant signedMaximum(Type type) {
        return lowBits(type, type.scalarBits() - 1);
    }

    /** The least signed value, which is also the mask of the sign. */
    protected static Constant signedMinimum(Type type) {
        return Constant.integer(type, BigInteger.ONE.shiftLeft(type.scalarBits() - 1));
    }

    /** The least power of two that is at least {@code bits} and a byte. */
    static int roundedWidth(int bits) {
        return Math.max(Byte.SIZE, Integer.highestOneBit(2 * bits - 1));
    }
}

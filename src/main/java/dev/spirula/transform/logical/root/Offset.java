package dev.spirula.transform.logical.root;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import java.util.ArrayList;
import java.util.List;

/** A number of bytes, or an index: a constant plus a few multiples of values. It is computed in 32 bits. */
public record Offset(long constant, List<Term> terms) {
    public static final Offset ZERO = of(0);

    /** Stands for a bound that is not known. Sums of a few of these still fit a {@code long}. */
    static final long FAR = 1L << 56;

    /**
     * The number {@code (value >> shift) * scale}. The bits that are shifted out are known to be zero.
     *
     * @param signed whether {@code value} is read as signed
     * @param greatest an upper bound on {@code value >> shift} if that cannot be negative; otherwise {@link #UNKNOWN}
     */
    public record Term(Value value, boolean signed, int shift, long scale, long greatest) {
        static final long UNKNOWN = -1;

        Value build(Builder builder) {
            if (scale % (1L << shift) == 0) {
                return builder.mul(builder.sextOrTrunc(value, IntType.I32), scale >> shift);
            }
            Value quotient = value instanceof Instruction earlier
                            && earlier.opcode() == (signed ? Opcode.ASHR : Opcode.LSHR)
                            && earlier.operand(1) instanceof IntConstant amount
                            && amount.signed() >= 0
                            && amount.signed() + shift < value.type().scalarBits()
                    ? builder.binary(earlier.opcode(), earlier.operand(0), amount.signed() + shift)
                    : signed ? builder.ashr(value, shift) : builder.lshr(value, shift);
            return builder.mul(builder.sextOrTrunc(quotient, IntType.I32), scale);
        }
    }

    public static Offset of(long constant) {
        return new Offset(constant, List.of());
    }

    /** {@code constant + value * scale}, for an {@code i32} value of which nothing is known. */
    public static Offset of(long constant, Value value, long scale) {
        return of(constant, new Term(value, true, 0, scale, Term.UNKNOWN));
    }

    static Offset of(long constant, Term term) {
        return new Offset(constant, term.scale() == 0 ? List.of() : List.of(term));
    }

    public boolean isConstant() {
        return terms.isEmpty();
    }

    public Offset plus(long distance) {
        return distance == 0 ? this : new Offset(constant + distance, terms);
    }

    public Offset plus(Offset other) {
        if (other.isConstant() || isConstant()) {
            return other.isConstant() ? plus(other.constant) : other.plus(constant);
        }
        List<Term> sum = new ArrayList<>(terms);
        sum.addAll(other.terms);
        return new Offset(constant + other.constant, sum);
    }

    /** The gcd of the scales, or 0 for a constant. The offset is {@link #constant} plus a multiple of this step. */
    public long step() {
        long step = 0;
        for (Term term : terms) {
            step = Span.gcd(step, term.scale());
        }
        return step;
    }

    /** The values that this offset may have from {@code low} to {@code high}. */
    public Span within(long low, long high) {
        return Span.of(Math.max(low, bound(-1)), Math.min(high, bound(1)), step(), constant);
    }

    /** The least value for a {@code direction} of -1, and the greatest for 1; {@link #FAR} if it is not known. */
    long bound(int direction) {
        long bound = constant;
        for (Term term : terms) {
            if (term.greatest() == Term.UNKNOWN || term.greatest() > Root.UNBOUNDED / Math.abs(term.scale())) {
                return direction * FAR;
            }
            bound += Long.signum(term.scale()) == direction ? term.scale() * term.greatest() : 0;
        }
        return bound;
    }

    /** The terms that are multiples of {@code stride}, divided by it. */
    Offset wholeStrides(long stride) {
        List<Term> whole = new ArrayList<>(terms.size());
        for (Term term : terms) {
            if (term.scale() % stride == 0) {
                whole.add(new Term(term.value, term.signed, term.shift, term.scale / stride, term.greatest));
            }
        }
        return new Offset(0, whole);
    }

    /** The constant, and the terms that are not multiples of {@code stride}. */
    Offset besideStrides(long stride) {
        List<Term> others = new ArrayList<>(terms);
        others.removeIf(term -> term.scale() % stride == 0);
        return new Offset(constant, others);
    }

    /** The same offset with at most one term, which is computed now. */
    public Offset collapsed(Builder builder) {
        long step = step();
        return step == 0 ? this : of(constant, wholeStrides(step).build(builder), step);
    }

    /** Computes the offset divided by {@code divisor}, rounded down. Only an exact division may be negative. */
    public Value quotient(long divisor, Builder builder) {
        if (step() % divisor == 0) {
            return wholeStrides(divisor).plus(Math.floorDiv(constant, divisor)).build(builder);
        }
        return divide(build(builder), divisor, builder);
    }

    static Value divide(Value dividend, long divisor, Builder builder) {
        return Long.bitCount(divisor) == 1
                ? builder.lshr(dividend, Long.numberOfTrailingZeros(divisor))
                : builder.binary(Opcode.UDIV, dividend, divisor);
    }

    public static Value remainder(Value dividend, long divisor, Builder builder) {
        return Long.bitCount(divisor) == 1
                ? builder.and(dividend, divisor - 1)
                : builder.binary(Opcode.UREM, dividend, divisor);
    }

    /** Computes the offset as an {@code i32}. */
    public Value build(Builder builder) {
        if (isConstant()) {
            return IntConstant.i32((int) constant);
        }
        Value sum = terms.getFirst().build(builder);
        for (Term term : terms.subList(1, terms.size())) {
            sum = builder.add(sum, term.build(builder));
        }
        return builder.add(sum, constant);
    }
}

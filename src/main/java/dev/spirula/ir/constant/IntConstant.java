package dev.spirula.ir.constant;

import dev.spirula.ir.type.IntType;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An integer of any width. Equal values of one type are {@code equals}. */
public final class IntConstant extends Constant {
    public static final IntConstant FALSE = of(IntType.I1, 0);
    public static final IntConstant TRUE = of(IntType.I1, 1);

    private final long low;

    /** The unsigned value, only when the type is wider than 64 bits. */
    private final @Nullable BigInteger wide;

    private IntConstant(IntType type, long low, @Nullable BigInteger wide) {
        super(type);
        this.low = low;
        this.wide = wide;
    }

    /** {@code value}, truncated or sign-extended to {@code type}. */
    public static IntConstant of(IntType type, long value) {
        int bits = type.scalarBits();
        if (bits > Long.SIZE) {
            return of(type, BigInteger.valueOf(value));
        }
        return new IntConstant(type, value & (-1L >>> (Long.SIZE - bits)), null);
    }

    /** {@code value}, in two's complement, truncated to {@code type}. */
    public static IntConstant of(IntType type, BigInteger value) {
        if (type.scalarBits() <= Long.SIZE) {
            return of(type, value.longValue());
        }
        BigInteger unsigned = value.mod(BigInteger.ONE.shiftLeft(type.scalarBits()));
        return new IntConstant(type, unsigned.longValue(), unsigned);
    }

    public static IntConstant i32(int value) {
        return of(IntType.I32, value);
    }

    /** The low 64 bits, zero-extended. */
    public long unsigned() {
        return low;
    }

    /** The low 64 bits, sign-extended. */
    public long signed() {
        int spare = Math.max(0, Long.SIZE - type().scalarBits());
        return low << spare >> spare;
    }

    /** The whole value, read as unsigned. */
    public BigInteger toUnsignedBig() {
        return wide != null ? wide : new BigInteger(Long.toUnsignedString(low));
    }

    /** The whole value, read as signed. */
    public BigInteger toSignedBig() {
        if (wide == null) {
            return BigInteger.valueOf(signed());
        }
        int bits = type().scalarBits();
        return wide.testBit(bits - 1) ? wide.subtract(BigInteger.ONE.shiftLeft(bits)) : wide;
    }

    @Override
    public boolean isZero() {
        return wide == null ? low == 0 : wide.signum() == 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IntConstant that
                && type() == that.type()
                && low == that.low
                && Objects.equals(wide, that.wide);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(low);
    }
}

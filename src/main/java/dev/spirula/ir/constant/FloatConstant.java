package dev.spirula.ir.constant;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.type.FloatType;
import org.jspecify.annotations.Nullable;

/** A floating-point number, held as its bits so that NaN payloads survive. Equal bits of one type are {@code equals}. */
public final class FloatConstant extends Constant {
    private final long bits;
    private final long highBits;

    private FloatConstant(FloatType type, long bits, long highBits) {
        super(type);
        this.bits = bits;
        this.highBits = highBits;
    }

    public static FloatConstant ofBits(FloatType type, long bits) {
        return new FloatConstant(type, bits & (-1L >>> Math.max(0, Long.SIZE - type.scalarBits())), 0);
    }

    /** A constant of a type that is wider than 64 bits. */
    public static FloatConstant ofWideBits(FloatType type, long lowBits, long highBits) {
        return new FloatConstant(type, lowBits, highBits);
    }

    /** {@code value}, rounded to nearest even in a type of at most 64 bits. A NaN keeps the top of its payload. */
    public static FloatConstant of(FloatType type, double value) {
        long raw = Double.doubleToRawLongBits(value);
        if (type.scalarBits() > Long.SIZE) {
            throw new InputException("SPIR-V has no type for " + type);
        }
        return ofBits(type, type == FloatType.DOUBLE ? raw : narrow(type, value, raw));
    }

    private static long narrow(FloatType type, double value, long raw) {
        int fractionBits = type.fractionBits();
        long sign = raw < 0 ? 1L << (type.scalarBits() - 1) : 0;
        long infinity = ((1L << type.exponentBits()) - 1) << fractionBits;
        if (Double.isNaN(value)) {
            long payload = (raw >>> (FloatType.DOUBLE.fractionBits() - fractionBits)) & ((1L << fractionBits) - 1);
            return sign | infinity | Math.max(1, payload);
        }
        // Subnormals share the least exponent, and a significand that rounds up carries into the exponent.
        int least = 1 - type.exponentBias();
        int exponent = Math.min(Math.max(Math.getExponent(value), least), type.exponentBias() + 1);
        double significand = Math.rint(Math.scalb(Math.abs(value), fractionBits - exponent));
        return sign | (long) Math.min(((long) (exponent - least) << fractionBits) + significand, (double) infinity);
    }

    /** The low 64 bits, zero-extended. */
    public long bits() {
        return bits;
    }

    public long highBits() {
        return highBits;
    }

    /** The exact value, for a type of at most 64 bits. */
    public double toDouble() {
        FloatType type = (FloatType) type();
        if (type == FloatType.DOUBLE) {
            return Double.longBitsToDouble(bits);
        }
        int fractionBits = type.fractionBits();
        long fraction = bits & ((1L << fractionBits) - 1);
        int exponentMask = (1 << type.exponentBits()) - 1;
        int exponent = (int) (bits >>> fractionBits) & exponentMask;
        long sign = bits >>> (type.scalarBits() - 1) << (Long.SIZE - 1);
        if (exponent == exponentMask) {
            long payload = fraction << (FloatType.DOUBLE.fractionBits() - fractionBits);
            return Double.longBitsToDouble(sign | Double.doubleToRawLongBits(Double.POSITIVE_INFINITY) | payload);
        }
        long significand = exponent == 0 ? fraction : fraction | 1L << fractionBits;
        double magnitude = Math.scalb((double) significand, Math.max(exponent, 1) - type.exponentBias() - fractionBits);
        return sign == 0 ? magnitude : -magnitude;
    }

    @Override
    public boolean isZero() {
        return bits == 0 && highBits == 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FloatConstant that
                && type() == that.type()
                && bits == that.bits
                && highBits == that.highBits;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(bits);
    }
}

package dev.spirula.lower.emit;

import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.type.Type;
import java.math.BigInteger;

/** Numbers as the words of an instruction, lowest first. */
public final class Literals {
    private static final long GREATEST_ALIGNMENT = 1L << 31;

    private Literals() {}

    /** A number of at most 64 bits. */
    public static int[] of(Type type, long bits) {
        return type.scalarBits() <= Integer.SIZE
                ? new int[] {(int) bits}
                : new int[] {(int) bits, (int) (bits >>> Integer.SIZE)};
    }

    public static int[] of(IntConstant integer) {
        int width = integer.type().scalarBits();
        if (width <= Long.SIZE) {
            return of(integer.type(), integer.unsigned());
        }
        BigInteger value = integer.toUnsignedBig();
        int[] words = new int[Math.ceilDiv(width, Integer.SIZE)];
        for (int i = 0; i < words.length; i++) {
            words[i] = value.shiftRight(i * Integer.SIZE).intValue();
        }
        return words;
    }

    /** LLVM's greatest alignment, 2^32, does not fit in a word. */
    public static int alignment(long alignment) {
        return (int) Math.min(alignment, GREATEST_ALIGNMENT);
    }
}

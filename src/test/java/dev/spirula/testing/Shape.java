package dev.spirula.testing;

import java.math.BigInteger;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/**
 * The type of a number or a vector in a test, whose values are their bits as unsigned integers, lane 0 lowest.
 *
 * @param length the number of lanes, or 0 for a scalar
 */
public record Shape(String laneName, int laneBits, int length) {
    public static final Shape BOOL = integer(1);
    public static final Shape HALF = new Shape("half", 16, 0);
    public static final Shape BFLOAT = new Shape("bfloat", 16, 0);
    public static final Shape FLOAT = new Shape("float", 32, 0);
    public static final Shape DOUBLE = new Shape("double", 64, 0);

    public static Shape integer(int bits) {
        return new Shape("i" + bits, bits, 0);
    }

    public Shape times(int newLength) {
        return new Shape(laneName, laneBits, newLength);
    }

    public Shape lane() {
        return times(0);
    }

    public int lanes() {
        return Math.max(1, length);
    }

    public int bits() {
        return laneBits * lanes();
    }

    public int bytes() {
        return Math.ceilDiv(bits(), Byte.SIZE);
    }

    public BigInteger wrap(BigInteger value) {
        return value.mod(BigInteger.ONE.shiftLeft(bits()));
    }

    public BigInteger signed(BigInteger value) {
        return value.testBit(bits() - 1) ? value.subtract(BigInteger.ONE.shiftLeft(bits())) : value;
    }

    public BigInteger laneOf(BigInteger value, int index) {
        return lane().wrap(value.shiftRight(index * laneBits));
    }

    public BigInteger fromLanes(IntFunction<BigInteger> lanes) {
        BigInteger value = BigInteger.ZERO;
        for (int i = 0; i < lanes(); i++) {
            value = value.or(lane().wrap(lanes.apply(i)).shiftLeft(i * laneBits));
        }
        return value;
    }

    /** Favours what carries, borrows and rounding find hard: runs of ones, and values near powers of two. */
    public BigInteger sample(Random random) {
        return fromLanes(lane -> {
            BigInteger power = BigInteger.ONE.shiftLeft(random.nextInt(laneBits));
            BigInteger value = switch (random.nextInt(5)) {
                case 0 -> power;
                case 1 -> power.subtract(BigInteger.ONE.shiftLeft(random.nextInt(laneBits)));
                case 2 -> new BigInteger(random.nextInt(laneBits + 1), random);
                default -> new BigInteger(laneBits, random);
            };
            return random.nextInt(4) == 0 ? value.negate() : value;
        });
    }

    /** A constant of a shape that holds integers. */
    public String literal(BigInteger value) {
        if (length == 0) {
            return signed(value).toString();
        }
        StringJoiner lanes = new StringJoiner(", ", "<", ">");
        for (int i = 0; i < length; i++) {
            lanes.add(laneName + " " + lane().literal(laneOf(value, i)));
        }
        return lanes.toString();
    }

    @Override
    public String toString() {
        return length == 0 ? laneName : "<" + length + " x " + laneName + ">";
    }
}

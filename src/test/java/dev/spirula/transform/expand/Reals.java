package dev.spirula.transform.expand;

import dev.spirula.testing.Batch;
import dev.spirula.testing.Shape;
import java.math.BigInteger;
import java.util.Random;

/** The values of one float type, as Java's doubles and as bits. */
record Reals(Shape lane, int fractionBits) {
    private static final double[] EDGES = {
        0,
        Double.POSITIVE_INFINITY,
        Double.NaN,
        0.5,
        1,
        1.5,
        2,
        2.5,
        3,
        0.49999997,
        127,
        128,
        255.5,
        0x1p31,
        0x1p32,
        0x1p63
    };

    static Reals named(String name) {
        return switch (name) {
            case "half" -> new Reals(Shape.HALF, 10);
            case "float" -> new Reals(Shape.FLOAT, 23);
            default -> new Reals(Shape.DOUBLE, 52);
        };
    }

    BigInteger bits(double value) {
        long bits = switch (lane.bits()) {
            case Short.SIZE -> Float.floatToFloat16((float) value);
            case Float.SIZE -> Float.floatToRawIntBits((float) value);
            default -> Double.doubleToRawLongBits(value);
        };
        return lane.wrap(BigInteger.valueOf(bits));
    }

    double value(BigInteger bits) {
        return switch (lane.bits()) {
            case Short.SIZE -> Float.float16ToFloat(bits.shortValue());
            case Float.SIZE -> Float.intBitsToFloat(bits.intValue());
            default -> Double.longBitsToDouble(bits.longValue());
        };
    }

    double leastNormal() {
        return value(BigInteger.ONE.shiftLeft(fractionBits));
    }

    /** An edge case, or else a number of moderate size. Never subnormal, as a driver's arithmetic may flush those. */
    double moderate(Random random) {
        double size = random.nextBoolean()
                ? EDGES[random.nextInt(EDGES.length)]
                : Math.scalb(1 + random.nextDouble(), random.nextInt(-6, 6));
        return value(bits(random.nextBoolean() ? size : -size));
    }

    /** Any bits, and often those of a subnormal, an infinity or a NaN. */
    BigInteger anyBits(Random random) {
        BigInteger fraction = random.nextBoolean()
                ? BigInteger.ZERO
                : Shape.integer(fractionBits).sample(random);
        BigInteger sign = BigInteger.valueOf(random.nextInt(2)).shiftLeft(lane.bits() - 1);
        return switch (random.nextInt(3)) {
            case 0 -> sign.or(fraction);
            case 1 -> sign.or(fraction).or(bits(Double.POSITIVE_INFINITY));
            default -> lane.sample(random);
        };
    }

    /** Lets any NaN stand for another, and a finite result be off by {@code error} of itself or of 1. */
    Batch.Agreement within(double error) {
        return (shape, actual, expected) -> {
            if (!shape.equals(lane) || actual.equals(expected)) {
                return actual.equals(expected);
            }
            double wanted = value(expected);
            return Double.isNaN(wanted)
                    ? Double.isNaN(value(actual))
                    : Math.abs(value(actual) - wanted) < error * Math.max(1, Math.abs(wanted));
        };
    }
}

package dev.spirula.transform.legalize;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.spirula.testing.Batch;
import dev.spirula.testing.Batch.Sample;
import dev.spirula.testing.Shape;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Conversions between floats and illegal integers, and arithmetic on bfloat, against exact arithmetic. */
@Execution(ExecutionMode.CONCURRENT)
class FloatsTest {
    /** An IEEE format. */
    private record Format(Shape shape, int fractionBits, int bias) {
        /** The bits of the number nearest to {@code value} times two to the {@code scale}, which is not subnormal. */
        BigInteger round(BigInteger value, int scale) {
            if (value.signum() == 0) {
                return ZERO;
            }
            BigInteger magnitude = value.abs();
            int dropped = magnitude.bitLength() - fractionBits - 1;
            BigInteger significand = magnitude.shiftRight(dropped);
            if (dropped > 0 && magnitude.testBit(dropped - 1)) {
                boolean isTie = magnitude.getLowestSetBit() == dropped - 1;
                significand = isTie && !significand.testBit(0) ? significand : significand.add(ONE);
            }
            BigInteger exponent = BigInteger.valueOf((long) dropped + scale + fractionBits + bias - 1);
            BigInteger infinity = BigInteger.valueOf(2L * bias + 1).shiftLeft(fractionBits);
            BigInteger bits = exponent.shiftLeft(fractionBits).add(significand).min(infinity);
            return value.signum() < 0 ? bits.setBit(shape.bits() - 1) : bits;
        }

        BigInteger round(double value) {
            int scale = Math.getExponent(value) - DOUBLE.fractionBits();
            return round(new BigDecimal(Math.scalb(value, -scale)).toBigIntegerExact(), scale);
        }
    }

    private static final Format HALF = new Format(Shape.HALF, 10, 15);
    private static final Format BFLOAT = new Format(Shape.BFLOAT, 7, 127);
    private static final Format FLOAT = new Format(Shape.FLOAT, 23, 127);
    private static final Format DOUBLE = new Format(Shape.DOUBLE, 52, 1023);

    @ParameterizedTest(name = "i{0}")
    @ValueSource(ints = {1, 41, 128, 200, 1088})
    void convertsIntegers(int bits) {
        Batch batch = new Batch(bits);
        for (Format format : bits > DOUBLE.bias() ? List.of(DOUBLE) : List.of(HALF, BFLOAT, FLOAT, DOUBLE)) {
            for (boolean signed : List.of(false, true)) {
                addToFloat(batch, Shape.integer(bits), signed, format);
                addToInteger(batch, Shape.integer(bits), signed, format);
            }
        }
        batch.run();
    }

    private static void addToFloat(Batch batch, Shape integer, boolean signed, Format format) {
        String code = "%s %s %%a to %s".formatted(signed ? "sitofp" : "uitofp", integer, format.shape());
        batch.addLaneWise(code, format.shape(), List.of(integer), random -> {
            BigInteger value = integer.wrap(nearTie(integer.sample(random), format, random));
            return new Sample(format.round(signed ? integer.signed(value) : value, 0), value);
        });
    }

    /** Often moves {@code value} to halfway between two floats, or as little as it can be from there. */
    private static BigInteger nearTie(BigInteger value, Format format, Random random) {
        int half = value.bitLength() - format.fractionBits() - 2;
        if (half < 0 || random.nextBoolean()) {
            return value;
        }
        BigInteger tie = value.shiftRight(half).setBit(0).shiftLeft(half);
        BigInteger near = tie.add(BigInteger.valueOf(random.nextInt(3) - 1L));
        return random.nextInt(4) == 0 ? near.negate() : near;
    }

    private static void addToInteger(Batch batch, Shape integer, boolean signed, Format format) {
        String code = "%s %s %%a to %s".formatted(signed ? "fptosi" : "fptoui", format.shape(), integer);
        int wholeBits = Math.min(integer.bits() - (signed ? 1 : 0), format.bias() + 1);
        batch.addLaneWise(code, integer, List.of(format.shape()), random -> {
            BigInteger significand = new BigInteger(format.fractionBits(), random).setBit(format.fractionBits());
            int scale = random.nextInt(-3, wholeBits) - format.fractionBits();
            BigInteger sign = signed && random.nextBoolean() ? ONE.negate() : ONE;
            return new Sample(
                    significand.shiftLeft(scale).multiply(sign), format.round(significand.multiply(sign), scale));
        });
    }

    @Test
    void computesInBfloat() {
        Batch batch = new Batch(16);
        for (Shape shape : List.of(Shape.BFLOAT, Shape.BFLOAT.times(5))) {
            addArithmetic(batch, "fadd", shape, (left, right) -> left + right);
            addArithmetic(batch, "fsub", shape, (left, right) -> left - right);
            addArithmetic(batch, "fmul", shape, (left, right) -> left * right);
            addArithmetic(batch, "fdiv", shape, (left, right) -> left / right);
            String less = "fcmp olt %s %%a, %%b".formatted(shape);
            batch.addLaneWise(less, Shape.BOOL.times(shape.length()), List.of(shape, shape), random -> {
                double left = bfloat(random);
                double right = bfloat(random);
                return new Sample(left < right ? ONE : ZERO, BFLOAT.round(left), BFLOAT.round(right));
            });
            batch.addLaneWise("fneg %s %%a".formatted(shape), shape, List.of(shape), random -> {
                double value = bfloat(random);
                return new Sample(BFLOAT.round(-value), BFLOAT.round(value));
            });
            addConversions(batch, shape, FLOAT);
            addConversions(batch, shape, DOUBLE);
        }
        batch.run();
    }

    private static double bfloat(Random random) {
        return Math.scalb(random.nextInt(128, 256) * (random.nextBoolean() ? 1.0 : -1.0), random.nextInt(-12, 0));
    }

    private static void addArithmetic(Batch batch, String operation, Shape shape, DoubleBinaryOperator meaning) {
        batch.addLaneWise("%s %s %%a, %%b".formatted(operation, shape), shape, List.of(shape, shape), random -> {
            double left = bfloat(random);
            double right = bfloat(random);
            return new Sample(
                    BFLOAT.round(meaning.applyAsDouble(left, right)), BFLOAT.round(left), BFLOAT.round(right));
        });
    }

    private static void addConversions(Batch batch, Shape shape, Format format) {
        Shape wide = format.shape().times(shape.length());
        batch.addLaneWise("fpext %s %%a to %s".formatted(shape, wide), wide, List.of(shape), random -> {
            double value = bfloat(random);
            return new Sample(format.round(value), BFLOAT.round(value));
        });
        batch.addLaneWise("fptrunc %s %%a to %s".formatted(wide, shape), shape, List.of(wide), random -> {
            BigInteger significand = new BigInteger(format.fractionBits(), random).setBit(format.fractionBits());
            BigInteger value = nearTie(significand, BFLOAT, random);
            int scale = random.nextInt(-100, 50);
            return new Sample(BFLOAT.round(value, scale), format.round(value, scale));
        });
    }
}

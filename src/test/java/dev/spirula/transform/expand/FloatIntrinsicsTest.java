package dev.spirula.transform.expand;

import dev.spirula.testing.Batch;
import dev.spirula.testing.Batch.Sample;
import dev.spirula.testing.Shape;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloatIntrinsicsTest {
    private static final int CLASS_COUNT = 10;

    @ParameterizedTest(name = "{0}: {1}, {2} lanes")
    @CsvSource({"KERNEL, half, 0", "KERNEL, float, 3", "KERNEL, double, 0", "SHADER, float, 2", "SHADER, double, 0"})
    void exactFunctions(Batch.Stage stage, String type, int length) {
        Checks checks = new Checks(stage, type, length);
        checks.unary("round", x -> Math.copySign(Math.floor(Math.abs(x)) + (Math.abs(x) % 1 >= 0.5 ? 1 : 0), x));
        checks.binary("copysign", (x, y) -> Math.copySign(x, y));
        checks.binary("minimum", Math::min);
        checks.binary("maximum", Math::max);
        checks.binary("minnum", (x, y) -> Double.isNaN(x) ? y : Double.isNaN(y) ? x : Math.min(x, y));
        checks.binary("maxnum", (x, y) -> Double.isNaN(x) ? y : Double.isNaN(y) ? x : Math.max(x, y));
        checks.binary("minimumnum", (x, y) -> Double.isNaN(x) ? y : Double.isNaN(y) ? x : Math.min(x, y));
        checks.binary("maximumnum", (x, y) -> Double.isNaN(x) ? y : Double.isNaN(y) ? x : Math.max(x, y));
        checks.member(0, "modf", x -> Double.isInfinite(x) ? Math.copySign(0, x) : x % 1);
        checks.member(1, "modf", x -> x < 0 ? Math.ceil(x) : Math.floor(x));
        checks.exponents(stage == Batch.Stage.KERNEL);
        for (int bits : List.of(1, 8, 13, 32, 64, 70)) {
            checks.saturation(
                    "fptosi.sat", bits, BigInteger.ONE.shiftLeft(bits - 1).negate());
            checks.saturation("fptoui.sat", bits, BigInteger.ZERO);
        }
        for (int bits : List.of(32, 40)) {
            checks.directedRounding(bits, "upward", x -> 1);
            checks.directedRounding(bits, "downward", x -> -1);
            checks.directedRounding(bits, "towardzero", x -> -x);
        }
        for (int i = 0; i < 2 * CLASS_COUNT; i++) {
            checks.classes(i < CLASS_COUNT ? 1 << i : checks.batch.random().nextInt(1 << CLASS_COUNT));
        }
        checks.batch.run(checks.reals.within(0));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource({"KERNEL, double, 1e-13", "SHADER, float, 1e-3", "SHADER, double, 1e-13"})
    void elementaryFunctions(Batch.Stage stage, String type, double error) {
        Checks checks = new Checks(stage, type, 2);
        checks.unary("sqrt", Math::sqrt);
        checks.unary("exp", Math::exp);
        checks.unary("exp2", x -> Math.pow(2, x));
        checks.unary("exp10", x -> Math.pow(10, x));
        checks.unary("log", Math::log);
        checks.unary("log2", x -> Math.log(x) / Math.log(2));
        checks.unary("log10", Math::log10);
        checks.unary("asin", Math::asin);
        checks.unary("acos", Math::acos);
        checks.unary("atan", Math::atan);
        checks.unary("sinh", Math::sinh);
        checks.unary("cosh", Math::cosh);
        checks.unary("tanh", Math::tanh);
        checks.binary("atan2", Math::atan2);
        checks.binary("pow", (x, y) -> x == 1 || (x == -1 && Double.isInfinite(y)) ? 1 : Math.pow(x, y));
        checks.member(0, "sincospi", x -> Math.sin(x % 2 * Math.PI));
        checks.member(1, "sincospi", x -> Math.cos(x % 2 * Math.PI));
        checks.angle("sin", Math::sin);
        checks.angle("cos", Math::cos);
        checks.integerPower();
        checks.batch.run(checks.reals.within(error));
    }

    private static final class Checks {
        final Batch batch;
        final Reals reals;
        private final Shape shape;

        Checks(Batch.Stage stage, String type, int length) {
            batch = new Batch(length, stage);
            reals = Reals.named(type);
            shape = reals.lane().times(length);
        }

        void unary(String name, DoubleUnaryOperator meaning) {
            add(Calls.call(shape, name, List.of(shape)), meaning);
        }

        void member(int index, String name, DoubleUnaryOperator meaning) {
            add(Calls.member(index, shape, shape, name, List.of(shape)), meaning);
        }

        private void add(String code, DoubleUnaryOperator meaning) {
            batch.addLaneWise(code, shape, List.of(shape), random -> sample(meaning, reals.moderate(random)));
        }

        private Sample sample(DoubleUnaryOperator meaning, double x) {
            return new Sample(reals.bits(meaning.applyAsDouble(reals.value(reals.bits(x)))), reals.bits(x));
        }

        void angle(String name, DoubleUnaryOperator meaning) {
            String code = Calls.call(shape, name, List.of(shape));
            batch.addLaneWise(code, shape, List.of(shape), random -> sample(meaning, random.nextDouble(-50, 50)));
        }

        void binary(String name, DoubleBinaryOperator meaning) {
            List<Shape> two = List.of(shape, shape);
            batch.addLaneWise(Calls.call(shape, name, two), shape, two, random -> {
                double x = reals.moderate(random);
                double y = random.nextInt(4) == 0 ? -x : reals.moderate(random);
                return new Sample(reals.bits(meaning.applyAsDouble(x, y)), reals.bits(x), reals.bits(y));
            });
        }

        void integerPower() {
            List<Shape> operands = List.of(shape, Shape.integer(16));
            batch.add("%result = " + Calls.call(shape, "powi", operands), shape, operands, random -> {
                double x = reals.value(reals.bits(random.nextDouble(-3, 3)));
                int power = random.nextInt(-9, 10);
                return new Sample(
                        shape.fromLanes(lane -> reals.bits(Math.pow(x, power))),
                        shape.fromLanes(lane -> reals.bits(x)),
                        BigInteger.valueOf(power));
            });
        }

        void exponents(boolean keepsSubnormals) {
            Shape words = Shape.integer(32).times(shape.length());
            batch.addLaneWise(Calls.member(0, shape, words, "frexp", List.of(shape)), shape, List.of(shape), random -> {
                BigInteger bits = reals.anyBits(random);
                return new Sample(reals.bits(Math.scalb(reals.value(bits), -exponentOf(reals.value(bits)))), bits);
            });
            batch.addLaneWise(Calls.member(1, shape, words, "frexp", List.of(shape)), words, List.of(shape), random -> {
                BigInteger bits = reals.anyBits(random);
                return new Sample(BigInteger.valueOf(exponentOf(reals.value(bits))), bits);
            });
            List<Shape> operands = List.of(shape, Shape.integer(64).times(shape.length()));
            int range = -3 * exponentOf(reals.leastNormal());
            batch.addLaneWise(Calls.call(shape, "ldexp", operands), shape, operands, random -> {
                double x = reals.moderate(random);
                long power = random.nextInt(8) == 0 ? random.nextLong() : random.nextInt(-range, range) / 2;
                double result = Math.scalb(x, Math.clamp(power, Short.MIN_VALUE, Short.MAX_VALUE));
                boolean flushed = !keepsSubnormals && result != 0 && Math.abs(result) < reals.leastNormal();
                return new Sample(
                        reals.bits(flushed ? x : result), reals.bits(x), BigInteger.valueOf(flushed ? 0 : power));
            });
        }

        private static int exponentOf(double x) {
            int exponent = 0;
            for (double size = Math.abs(x); Double.isFinite(size) && size != 0 && (size < 0.5 || size >= 1); ) {
                exponent += size < 0.5 ? -1 : 1;
                size *= size < 0.5 ? 2 : 0.5;
            }
            return exponent;
        }

        void saturation(String name, int bits, BigInteger least) {
            Shape result = Shape.integer(bits).times(shape.length());
            BigInteger greatest = least.add(BigInteger.ONE.shiftLeft(bits)).subtract(BigInteger.ONE);
            batch.addLaneWise(Calls.call(result, name, List.of(shape)), result, List.of(shape), random -> {
                double x = reals.moderate(random);
                double finite = Double.isNaN(x) ? 0 : Math.clamp(x, -Double.MAX_VALUE, Double.MAX_VALUE);
                return new Sample(
                        new BigDecimal(finite).toBigInteger().max(least).min(greatest), reals.bits(x));
            });
        }

        /** {@code direction} is positive for a number that rounds up, and negative for one that rounds down. */
        void directedRounding(int bits, String mode, DoubleUnaryOperator direction) {
            List<Shape> operand = List.of(Shape.integer(bits).times(shape.length()));
            String[] constraints = {"metadata !\"round." + mode + '"', "metadata !\"fpexcept.ignore\""};
            String code = Calls.call(shape, "experimental.constrained.sitofp", operand, constraints);
            batch.addLaneWise(code, shape, operand, random -> {
                BigInteger integer = Shape.integer(bits).sample(random);
                double exact = Shape.integer(bits).signed(integer).doubleValue();
                double wanted = direction.applyAsDouble(exact);
                BigInteger nearest = reals.bits(exact);
                boolean wrongWay = (reals.value(nearest) - exact) * wanted < 0;
                int outwards = wrongWay ? (int) Math.signum(exact * wanted) : 0;
                return new Sample(nearest.add(BigInteger.valueOf(outwards)), integer);
            });
        }

        void classes(int mask) {
            Shape flags = Shape.BOOL.times(shape.length());
            String code = Calls.call(flags, "is.fpclass", List.of(shape), "i32 " + mask);
            batch.addLaneWise(code, flags, List.of(shape), random -> {
                BigInteger bits = reals.anyBits(random);
                return new Sample(BigInteger.valueOf(mask >> classOf(bits) & 1), bits);
            });
        }

        /** The bit that LangRef gives a value's class. */
        private int classOf(BigInteger bits) {
            double size = Math.abs(reals.value(bits));
            if (Double.isNaN(size)) {
                return bits.testBit(reals.fractionBits() - 1) ? 1 : 0;
            }
            int rank = size == 0 ? 0 : size < reals.leastNormal() ? 1 : Double.isFinite(size) ? 2 : 3;
            return bits.testBit(shape.laneBits() - 1) ? 5 - rank : 6 + rank;
        }
    }
}

package dev.spirula.transform.expand;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.spirula.testing.Batch;
import dev.spirula.testing.Batch.Sample;
import dev.spirula.testing.Shape;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntegerIntrinsicsTest {
    @ParameterizedTest(name = "{0}: i{1}, {2} lanes")
    @CsvSource({
        "KERNEL, 1, 0",
        "KERNEL, 5, 3",
        "KERNEL, 32, 0",
        "KERNEL, 80, 0",
        "SHADER, 16, 2",
        "SHADER, 32, 0",
        "SHADER, 64, 0"
    })
    void computes(Batch.Stage stage, int bits, int length) {
        Batch batch = new Batch(31L * bits + length, stage);
        Checks checks = new Checks(batch, Shape.integer(bits).times(length));
        checks.addBitOperations();
        checks.addArithmetic("s", checks.shape.lane()::signed);
        checks.addArithmetic("u", UnaryOperator.identity());
        batch.run();
    }

    private record Checks(Batch batch, Shape shape) {
        private int width() {
            return shape.laneBits();
        }

        private BigInteger any(Random random) {
            return shape.lane().sample(random);
        }

        void addBitOperations() {
            int width = width();
            unary("abs", value -> shape.lane().signed(value).abs(), "i1 false");
            unary("ctpop", value -> BigInteger.valueOf(value.bitCount()));
            unary("ctlz", value -> BigInteger.valueOf(width - value.bitLength()), "i1 false");
            unary("cttz", value -> BigInteger.valueOf(value.setBit(width).getLowestSetBit()), "i1 false");
            unary("bitreverse", value -> gather(value, bit -> width - 1 - bit));
            if (width % 16 == 0) {
                unary("bswap", value -> gather(value, bit -> width - 8 - bit / 8 * 8 + bit % 8));
            }
            binary(
                    "clmul",
                    this::any,
                    (a, b) -> IntStream.range(0, width)
                            .filter(b::testBit)
                            .mapToObj(a::shiftLeft)
                            .reduce(ZERO, BigInteger::xor));
            for (String name : List.of("fshl", "fshr")) {
                List<Shape> three = List.of(shape, shape, shape);
                batch.addLaneWise(Calls.call(shape, name, three), shape, three, random -> {
                    BigInteger a = any(random);
                    BigInteger b = any(random);
                    BigInteger amount = any(random);
                    return new Sample(funnel(name, a, b, amount), a, b, amount);
                });
                BigInteger amount = any(batch.random());
                String constant = shape + " " + shape.literal(shape.fromLanes(lane -> amount));
                binary(name, this::any, (a, b) -> funnel(name, a, b, amount), constant);
            }
        }

        private BigInteger gather(BigInteger value, IntUnaryOperator source) {
            return IntStream.range(0, width())
                    .filter(bit -> value.testBit(source.applyAsInt(bit)))
                    .mapToObj(ONE::shiftLeft)
                    .reduce(ZERO, BigInteger::or);
        }

        private BigInteger funnel(String name, BigInteger high, BigInteger low, BigInteger amount) {
            int distance = amount.mod(BigInteger.valueOf(width())).intValue();
            return high.shiftLeft(width()).or(low).shiftRight(name.equals("fshr") ? distance : width() - distance);
        }

        /** {@code read} gives the number that some bits stand for. */
        void addArithmetic(String sign, UnaryOperator<BigInteger> read) {
            BigInteger least = sign.equals("s") ? ONE.shiftLeft(width() - 1).negate() : ZERO;
            BigInteger greatest = least.add(ONE.shiftLeft(width())).subtract(ONE);
            UnaryOperator<BigInteger> saturate = exact -> exact.max(least).min(greatest);
            binary(sign + "min", this::any, (a, b) -> read.apply(a).min(read.apply(b)));
            binary(sign + "max", this::any, (a, b) -> read.apply(a).max(read.apply(b)));
            binary(
                    sign + "add.sat",
                    this::any,
                    (a, b) -> saturate.apply(read.apply(a).add(read.apply(b))));
            binary(
                    sign + "sub.sat",
                    this::any,
                    (a, b) -> saturate.apply(read.apply(a).subtract(read.apply(b))));
            binary(
                    sign + "shl.sat",
                    random -> BigInteger.valueOf(random.nextInt(width())),
                    (a, b) -> saturate.apply(read.apply(a).shiftLeft(b.intValue())));
            Shape bytes = Shape.integer(8).times(shape.length());
            String comparison = Calls.call(bytes, sign + "cmp", List.of(shape, shape));
            add(
                    comparison,
                    bytes,
                    this::any,
                    (a, b) -> BigInteger.valueOf(read.apply(a).compareTo(read.apply(b))));

            overflow(sign + "add", saturate, (a, b) -> read.apply(a).add(read.apply(b)));
            overflow(sign + "sub", saturate, (a, b) -> read.apply(a).subtract(read.apply(b)));
            overflow(sign + "mul", saturate, (a, b) -> read.apply(a).multiply(read.apply(b)));

            int scale = width() / 3;
            BinaryOperator<BigInteger> product =
                    (a, b) -> read.apply(a).multiply(read.apply(b)).shiftRight(scale);
            binary(sign + "mul.fix.sat", this::any, (a, b) -> saturate.apply(product.apply(a, b)), "i32 " + scale);
            binary(
                    sign + "div.fix.sat",
                    random -> any(random).max(ONE),
                    (a, b) -> saturate.apply(floorDivide(read.apply(a).shiftLeft(scale), read.apply(b))),
                    "i32 " + scale);
        }

        private static BigInteger floorDivide(BigInteger dividend, BigInteger divisor) {
            return divisor.signum() < 0
                    ? floorDivide(dividend.negate(), divisor.negate())
                    : dividend.subtract(dividend.mod(divisor)).divide(divisor);
        }

        private void overflow(String name, UnaryOperator<BigInteger> saturate, BinaryOperator<BigInteger> exact) {
            Shape flags = Shape.BOOL.times(shape.length());
            List<Shape> two = List.of(shape, shape);
            add(Calls.member(0, shape, flags, name + ".with.overflow", two), shape, this::any, exact);
            add(Calls.member(1, shape, flags, name + ".with.overflow", two), flags, this::any, (a, b) -> {
                BigInteger result = exact.apply(a, b);
                return saturate.apply(result).equals(result) ? ZERO : ONE;
            });
        }

        private void unary(String name, UnaryOperator<BigInteger> meaning, String... constants) {
            batch.addLaneWise(Calls.call(shape, name, List.of(shape), constants), shape, List.of(shape), random -> {
                BigInteger value = any(random);
                return new Sample(meaning.apply(value), value);
            });
        }

        private void binary(String name, Source right, BinaryOperator<BigInteger> meaning, String... constants) {
            add(Calls.call(shape, name, List.of(shape, shape), constants), shape, right, meaning);
        }

        private void add(String code, Shape result, Source right, BinaryOperator<BigInteger> meaning) {
            batch.addLaneWise(code, result, List.of(shape, shape), random -> {
                BigInteger a = any(random);
                BigInteger b = right.next(random);
                return new Sample(meaning.apply(a, b), a, b);
            });
        }
    }

    @FunctionalInterface
    private interface Source {
        BigInteger next(Random random);
    }
}

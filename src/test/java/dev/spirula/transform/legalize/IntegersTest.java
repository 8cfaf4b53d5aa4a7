package dev.spirula.transform.legalize;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.spirula.testing.Batch;
import dev.spirula.testing.Batch.Sample;
import dev.spirula.testing.Shape;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every integer operation, at illegal widths and lengths, against {@link BigInteger}. */
@Execution(ExecutionMode.CONCURRENT)
class IntegersTest {
    private static final List<String> OPERATIONS =
            List.of("add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr", "and", "or", "xor");
    private static final List<String> PREDICATES =
            List.of("eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge");

    @ParameterizedTest(name = "i{0}, {1} lanes")
    @CsvSource({"1, 0", "1, 5", "3, 0", "24, 3", "33, 1", "65, 0", "128, 0", "100, 2", "300, 0"})
    void computes(int bits, int length) {
        Shape shape = Shape.integer(bits).times(length);
        Batch batch = new Batch(31L * bits + length);
        for (String operation : OPERATIONS) {
            addBinary(batch, operation, shape);
        }
        for (String predicate : PREDICATES) {
            addComparison(batch, predicate, shape);
        }
        for (int otherBits : List.of(1, 7, 32, 64, 129)) {
            addResizes(batch, shape, Shape.integer(otherBits).times(length));
        }
        if (length == 0) {
            addSwitch(batch, shape);
        }
        batch.run();
    }

    private static void addBinary(Batch batch, String operation, Shape shape) {
        Shape lane = shape.lane();
        batch.addLaneWise("%s %s %%a, %%b".formatted(operation, shape), shape, List.of(shape, shape), random -> {
            BigInteger right = rightOperand(operation, lane, random);
            BigInteger left = leftOperand(operation, lane, right, random);
            return new Sample(apply(operation, lane, left, right), left, right);
        });
        BigInteger constant = rightOperand(operation, lane, batch.random());
        String code = "%s %s %%a, %s".formatted(operation, shape, shape.literal(shape.fromLanes(index -> constant)));
        batch.addLaneWise(code, shape, List.of(shape), random -> {
            BigInteger left = leftOperand(operation, lane, constant, random);
            return new Sample(apply(operation, lane, left, constant), left);
        });
    }

    private static BigInteger rightOperand(String operation, Shape lane, Random random) {
        return switch (operation) {
            case "shl", "lshr", "ashr" -> BigInteger.valueOf(random.nextInt(lane.bits()));
            case "udiv", "sdiv", "urem", "srem" -> lane.sample(random).max(ONE);
            default -> lane.sample(random);
        };
    }

    private static BigInteger leftOperand(String operation, Shape lane, BigInteger right, Random random) {
        BigInteger left = lane.sample(random);
        boolean overflows = (operation.equals("sdiv") || operation.equals("srem"))
                && lane.signed(right).equals(ONE.negate())
                && left.getLowestSetBit() == lane.bits() - 1;
        return overflows ? ZERO : left;
    }

    private static BigInteger apply(String operation, Shape lane, BigInteger left, BigInteger right) {
        return switch (operation) {
            case "add" -> left.add(right);
            case "sub" -> left.subtract(right);
            case "mul" -> left.multiply(right);
            case "udiv" -> left.divide(right);
            case "sdiv" -> lane.signed(left).divide(lane.signed(right));
            case "urem" -> left.remainder(right);
            case "srem" -> lane.signed(left).remainder(lane.signed(right));
            case "shl" -> left.shiftLeft(right.intValue());
            case "lshr" -> left.shiftRight(right.intValue());
            case "ashr" -> lane.signed(left).shiftRight(right.intValue());
            case "and" -> left.and(right);
            case "or" -> left.or(right);
            default -> left.xor(right);
        };
    }

    private static void addComparison(Batch batch, String predicate, Shape shape) {
        Shape lane = shape.lane();
        String code = "icmp %s %s %%a, %%b".formatted(predicate, shape);
        batch.addLaneWise(code, Shape.BOOL.times(shape.length()), List.of(shape, shape), random -> {
            BigInteger left = lane.sample(random);
            BigInteger right = switch (random.nextInt(3)) {
                case 0 -> left;
                case 1 -> left.flipBit(random.nextInt(lane.bits()));
                default -> lane.sample(random);
            };
            int order =
                    predicate.startsWith("s") ? lane.signed(left).compareTo(lane.signed(right)) : left.compareTo(right);
            boolean holds = switch (predicate.substring(predicate.length() - 2)) {
                case "eq" -> order == 0;
                case "ne" -> order != 0;
                case "lt" -> order < 0;
                case "le" -> order <= 0;
                case "gt" -> order > 0;
                default -> order >= 0;
            };
            return new Sample(holds ? ONE : ZERO, left, right);
        });
    }

    private static void addResizes(Batch batch, Shape first, Shape second) {
        if (first.bits() != second.bits()) {
            Shape narrow = first.bits() < second.bits() ? first : second;
            Shape wide = first.bits() < second.bits() ? second : first;
            addCast(batch, "trunc", wide, narrow, value -> value);
            addCast(batch, "zext", narrow, wide, value -> value);
            addCast(batch, "sext", narrow, wide, narrow.lane()::signed);
        }
    }

    private static void addCast(Batch batch, String cast, Shape from, Shape to, UnaryOperator<BigInteger> meaning) {
        batch.addLaneWise("%s %s %%a to %s".formatted(cast, from, to), to, List.of(from), random -> {
            BigInteger value = from.lane().sample(random);
            return new Sample(meaning.apply(value), value);
        });
    }

    /** The two cases differ only in their top bit. */
    private static void addSwitch(Batch batch, Shape shape) {
        BigInteger first = shape.sample(batch.random());
        BigInteger second = first.flipBit(shape.bits() - 1);
        String code = """
                switch %1$s %%a, label %%join [%1$s %2$s, label %%first %1$s %3$s, label %%second]
                first:
                  br label %%join
                second:
                  br label %%join
                join:
                  %%result = phi %1$s [%%b, %%entry], [%3$s, %%first], [0, %%second]
                """.formatted(shape, shape.literal(first), shape.literal(second));
        batch.add(code, shape, List.of(shape, shape), random -> {
            BigInteger selector = List.of(first, second, shape.sample(random)).get(random.nextInt(3));
            BigInteger other = shape.sample(random);
            BigInteger result = selector.equals(first) ? second : selector.equals(second) ? ZERO : other;
            return new Sample(result, selector, other);
        });
    }
}

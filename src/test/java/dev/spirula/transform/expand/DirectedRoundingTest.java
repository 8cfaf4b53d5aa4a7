package dev.spirula.transform.expand;

import dev.spirula.testing.Batch;
import dev.spirula.testing.Batch.Sample;
import dev.spirula.testing.Shape;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Constrained arithmetic on a driver, against exact decimal arithmetic. */
class DirectedRoundingTest {
    /** Enough digits to write any double, so that a quotient or a root equals one only if it is exact. */
    private static final MathContext DIGITS = new MathContext(800, RoundingMode.HALF_EVEN);

    private record Operation(
            String name, int arity, ToDoubleFunction<double[]> nearest, Function<BigDecimal[], BigDecimal> exact) {}

    private static final List<Operation> OPERATIONS = List.of(
            new Operation("fadd", 2, x -> x[0] + x[1], x -> x[0].add(x[1])),
            new Operation("fsub", 2, x -> x[0] - x[1], x -> x[0].subtract(x[1])),
            new Operation("fmul", 2, x -> x[0] * x[1], x -> x[0].multiply(x[1])),
            new Operation("fdiv", 2, x -> x[0] / x[1], x -> x[0].divide(x[1], DIGITS)),
            new Operation("sqrt", 1, x -> Math.sqrt(x[0]), x -> x[0].sqrt(DIGITS)),
            new Operation(
                    "fma",
                    3,
                    x -> Math.fma(x[0], x[1], x[2]),
                    x -> x[0].multiply(x[1]).add(x[2])));

    @ParameterizedTest(name = "{0}: {1}, {2} lanes")
    @CsvSource({"KERNEL, half, 0", "KERNEL, float, 2", "KERNEL, double, 0", "SHADER, float, 0"})
    void roundsAsTold(Batch.Stage stage, String type, int length) {
        Batch batch = new Batch(length, stage);
        Reals reals = Reals.named(type);
        Shape shape = reals.lane().times(length);
        for (Operation operation : OPERATIONS) {
            for (String mode : List.of("upward", "downward", "towardzero")) {
                List<Shape> operands = Collections.nCopies(operation.arity(), shape);
                String[] constraints = {"metadata !\"round." + mode + '"', "metadata !\"fpexcept.ignore\""};
                String code = Calls.call(shape, "experimental.constrained." + operation.name(), operands, constraints);
                batch.addLaneWise(code, shape, operands, random -> {
                    BigInteger[] bits = operands(reals, operation.arity(), stage, random);
                    double[] values =
                            Arrays.stream(bits).mapToDouble(reals::value).toArray();
                    return new Sample(expected(reals, operation, mode, values), bits);
                });
            }
        }
        batch.run(reals.within(0));
    }

    /** Often the last nearly cancels the first. A shader may take a subnormal for zero beside an infinity. */
    private static BigInteger[] operands(Reals reals, int count, Batch.Stage stage, Random random) {
        BigInteger[] bits = new BigInteger[count];
        Arrays.setAll(
                bits,
                i -> stage == Batch.Stage.KERNEL && random.nextBoolean()
                        ? reals.anyBits(random)
                        : reals.bits(reals.moderate(random)));
        if (random.nextInt(4) == 0) {
            bits[count - 1] = reals.bits(-reals.value(bits[0]))
                    .xor(BigInteger.valueOf(stage == Batch.Stage.KERNEL ? random.nextInt(2) : 0));
        }
        return bits;
    }

    private static BigInteger expected(Reals reals, Operation operation, String mode, double[] values) {
        double nearest = operation.nearest().applyAsDouble(values);
        boolean byZero = operation.name().equals("fdiv") && values[1] == 0;
        if (Double.isNaN(nearest) || byZero || !Arrays.stream(values).allMatch(Double::isFinite)) {
            return reals.bits(nearest);
        }
        BigDecimal exact = operation
                .exact()
                .apply(Arrays.stream(values).mapToObj(BigDecimal::new).toArray(BigDecimal[]::new));
        if (exact.signum() == 0) {
            return reals.bits(mode.equals("downward") ? zeroDownward(operation, values) : nearest);
        }
        BigInteger size = reals.bits(Math.abs(nearest));
        double near = reals.value(size);
        int excess = Double.isInfinite(near) ? 1 : new BigDecimal(near).compareTo(exact.abs());
        boolean outwards = mode.equals(exact.signum() > 0 ? "upward" : "downward");
        int step = outwards ? (excess < 0 ? 1 : 0) : (excess > 0 ? -1 : 0);
        return reals.bits(exact.signum() * reals.value(size.add(BigInteger.valueOf(step))));
    }

    /** Rounding down mirrors rounding up, so a sum that cancels is -0. */
    private static double zeroDownward(Operation operation, double[] x) {
        return switch (operation.name()) {
            case "fadd" -> -(-x[0] - x[1]);
            case "fsub" -> -(x[1] - x[0]);
            case "fma" -> -Math.fma(-x[0], x[1], -x[2]);
            default -> operation.nearest().applyAsDouble(x);
        };
    }
}

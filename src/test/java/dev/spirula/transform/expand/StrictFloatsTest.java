package dev.spirula.transform.expand;

import dev.spirula.testing.Batch;
import dev.spirula.testing.Batch.Sample;
import dev.spirula.testing.Shape;
import java.math.BigInteger;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Without fast-math flags a shader keeps NaN, infinities, the sign of zero and each rounding. */
class StrictFloatsTest {
    private final Batch batch = new Batch(1, Batch.Stage.SHADER);

    /** Constant operands are what tempts a driver to fold. */
    @ParameterizedTest
    @ValueSource(strings = {"half", "float", "double"})
    void specialValuesSurvive(String type) {
        Reals reals = Reals.named(type);
        unary(reals, "fmul T %a, 0.0", x -> x * 0.0);
        unary(reals, "fadd T %a, 0.0", x -> x + 0.0);
        unary(reals, "fsub T 0.0, %a", x -> 0.0 - x);
        unary(reals, "fsub T %a, %a", x -> x + -x);
        // lavapipe folds a division by the constant zero to an undefined value, whatever the modes.
        binary(reals, "%zero = fmul T %b, 0.0\nfdiv T %a, %zero", (x, y) -> x / (y * 0.0));
        unary(reals, "fneg T %a", x -> -x);
        unary(reals, "call T @llvm.fabs(T %a)", Math::abs);
        unary(reals, "call T @llvm.floor(T %a)", Math::floor);
        unary(reals, "call T @llvm.ceil(T %a)", Math::ceil);
        unary(reals, "call T @llvm.trunc(T %a)", x -> x < 0 ? Math.ceil(x) : Math.floor(x));
        unary(reals, "call T @llvm.roundeven(T %a)", Math::rint);
        unary(reals, "call T @llvm.fma(T %a, T 0.0, T -0.0)", x -> Math.fma(x, 0.0, -0.0));
        unary(reals, "%zero = fcmp oeq T %a, 0.0\nselect i1 %zero, T 0.0, T %a", x -> x == 0 ? 0.0 : x);
        binary(reals, "%less = fcmp olt T %a, %b\nselect i1 %less, T %a, T %b", (x, y) -> x < y ? x : y);
        binary(reals, "%below = fcmp ult T %a, %b\nselect i1 %below, T %b, T %a", (x, y) -> x >= y ? x : y);
        binary(reals, "%gap = fsub T %a, %b\nfneg T %gap", (x, y) -> -(x - y));
        batch.run(reals.within(0));
    }

    @Test
    void conversionsRoundOnceEach() {
        Shape word = Shape.integer(32);
        Shape wide = Shape.integer(64);
        batch.addLaneWise(
                "%real = uitofp i32 %a to float\nfptoui float %real to i32",
                word, List.of(word), random -> {
                    int x = random.nextInt(Integer.MAX_VALUE / 2);
                    return new Sample(BigInteger.valueOf((int) (float) x), BigInteger.valueOf(x));
                });
        batch.addLaneWise(
                "sitofp i64 %a to float",
                Shape.FLOAT, List.of(wide), random -> {
                    // One above or below a tie, by less than a double can tell.
                    long x = (1L << 60) + ((2L * random.nextInt(1000) + 1) << 36) + (random.nextBoolean() ? 1 : -1);
                    return new Sample(Reals.named("float").bits((float) x), BigInteger.valueOf(x));
                });
        Reals doubles = Reals.named("double");
        batch.addLaneWise(
                "fptrunc double %a to half",
                Shape.HALF, List.of(Shape.DOUBLE), random -> {
                    int below = random.nextInt(1024);
                    int side = random.nextInt(2);
                    double nearTie = 1 + (below + 0.5) / 1024 + (side - 0.5) * 0x1p-40;
                    return new Sample(Reals.named("half").bits(1 + (below + side) / 1024.0), doubles.bits(nearTie));
                });
        String roundTrip = "%short = fptrunc double %a to float\nfpext float %short to double";
        batch.addLaneWise(roundTrip, Shape.DOUBLE, List.of(Shape.DOUBLE), random -> {
            double x = random.nextDouble();
            return new Sample(doubles.bits((float) x), doubles.bits(x));
        });
        batch.run();
    }

    private void unary(Reals reals, String code, DoubleUnaryOperator meaning) {
        binary(reals, code, (x, y) -> meaning.applyAsDouble(x));
    }

    private void binary(Reals reals, String code, DoubleBinaryOperator meaning) {
        Shape shape = reals.lane();
        batch.addLaneWise(code.replace("T", shape.toString()), shape, List.of(shape, shape), random -> {
            double x = reals.moderate(random);
            double y = random.nextInt(4) == 0 ? Math.copySign(x, random.nextGaussian()) : reals.moderate(random);
            return new Sample(reals.bits(meaning.applyAsDouble(x, y)), reals.bits(x), reals.bits(y));
        });
    }
}

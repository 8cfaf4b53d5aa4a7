package dev.spirula.transform.legalize;

import dev.spirula.testing.Batch;
import dev.spirula.testing.Batch.Sample;
import dev.spirula.testing.Shape;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The operations that move lanes and bits about, on vectors of illegal types. */
@Execution(ExecutionMode.CONCURRENT)
class VectorsTest {
    @ParameterizedTest(name = "<{1} x i{0}>")
    @CsvSource({"1, 19", "5, 3", "8, 32", "32, 1", "32, 7", "64, 6", "72, 3"})
    void movesLanes(int bits, int length) {
        Shape shape = Shape.integer(bits).times(length);
        Batch batch = new Batch(31L * bits + length);
        for (Shape index : List.of(Shape.BOOL, Shape.integer(6), Shape.integer(32), Shape.integer(80))) {
            addLaneAccesses(batch, shape, index);
        }
        for (int resultLength : List.of(1, 3, 8, 21)) {
            addShuffle(batch, shape, shape.times(resultLength));
        }
        Shape mask = Shape.BOOL.times(length);
        String select = "select %s %%a, %2$s %%b, %2$s %%c".formatted(mask, shape);
        batch.addLaneWise(select, shape, List.of(mask, shape, shape), random -> {
            BigInteger condition = Shape.BOOL.sample(random);
            BigInteger ifTrue = shape.lane().sample(random);
            BigInteger ifFalse = shape.lane().sample(random);
            return new Sample(condition.testBit(0) ? ifTrue : ifFalse, condition, ifTrue, ifFalse);
        });
        batch.run();
    }

    private static void addLaneAccesses(Batch batch, Shape shape, Shape index) {
        int reach = index.bits() == 1 ? Math.min(2, shape.lanes()) : shape.lanes();
        String extract = "%%result = extractelement %s %%a, %s %%b".formatted(shape, index);
        batch.add(extract, shape.lane(), List.of(shape, index), random -> {
            BigInteger vector = shape.sample(random);
            int at = random.nextInt(reach);
            return new Sample(shape.laneOf(vector, at), vector, BigInteger.valueOf(at));
        });
        String insert = "%%result = insertelement %s %%a, %s %%b, %s %%c".formatted(shape, shape.lane(), index);
        batch.add(insert, shape, List.of(shape, shape.lane(), index), random -> {
            BigInteger vector = shape.sample(random);
            BigInteger lane = shape.lane().sample(random);
            int at = random.nextInt(reach);
            BigInteger result = shape.fromLanes(i -> i == at ? lane : shape.laneOf(vector, i));
            return new Sample(result, vector, lane, BigInteger.valueOf(at));
        });
    }

    private static void addShuffle(Batch batch, Shape source, Shape result) {
        int[] picks = batch.random().ints(result.lanes(), 0, 2 * source.lanes()).toArray();
        Shape mask = Shape.integer(32).times(result.length());
        String code = "%%result = shufflevector %1$s %%a, %1$s %%b, %2$s %3$s"
                .formatted(source, mask, mask.literal(mask.fromLanes(i -> BigInteger.valueOf(picks[i]))));
        batch.add(code, result, List.of(source, source), random -> {
            BigInteger first = source.sample(random);
            BigInteger second = source.sample(random);
            BigInteger both = first.or(second.shiftLeft(source.bits()));
            return new Sample(result.fromLanes(i -> source.laneOf(both, picks[i])), first, second);
        });
    }

    @Test
    void bitcastsKeepEveryBit() {
        Batch batch = new Batch(1);
        for (int total : List.of(1, 8, 15, 48, 64, 130, 160, 192)) {
            List<Shape> shapes = shapesOf(total);
            for (int i = 0; i < Math.min(shapes.size(), 6); i++) {
                Shape from = pick(shapes, batch.random());
                Shape to = pick(shapes, batch.random());
                batch.add("%%result = bitcast %s %%a to %s".formatted(from, to), to, List.of(from), random -> {
                    BigInteger value = from.sample(random);
                    return new Sample(value, value);
                });
            }
        }
        batch.run();
    }

    private static List<Shape> shapesOf(int total) {
        List<Shape> shapes = new ArrayList<>(List.of(Shape.integer(total)));
        for (int length = 1; length <= Math.min(total, 32); length++) {
            if (total % length == 0) {
                shapes.add(Shape.integer(total / length).times(length));
            }
        }
        for (Shape real : List.of(Shape.BFLOAT, Shape.FLOAT, Shape.DOUBLE)) {
            if (total % real.bits() == 0) {
                shapes.add(real.times(total / real.bits()));
            }
        }
        return shapes;
    }

    private static Shape pick(List<Shape> shapes, Random random) {
        return shapes.get(random.nextInt(shapes.size()));
    }
}

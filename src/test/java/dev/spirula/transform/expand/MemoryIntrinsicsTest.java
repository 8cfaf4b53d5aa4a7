package dev.spirula.transform.expand;

import dev.spirula.testing.Batch;
import dev.spirula.testing.Batch.Sample;
import dev.spirula.testing.Shape;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Copies and fills within one buffer, whose bytes are the operand and then the result. */
class MemoryIntrinsicsTest {
    private static final int SIZE = 64;
    private static final Shape BUFFER = Shape.integer(32).times(SIZE / Integer.BYTES);
    private static final Shape WORD = Shape.integer(32);
    private static final int FILLER = 0xa7;

    @ParameterizedTest
    @EnumSource
    void copiesAndFills(Batch.Stage stage) {
        Batch batch = new Batch(1, stage);
        for (String name : List.of("memcpy", "memmove", "memset")) {
            for (int alignment : List.of(1, 2, 4, 8)) {
                add(batch, name, alignment, "%d");
                add(batch, name, alignment, String.valueOf(batch.random().nextInt(SIZE / 2)));
            }
            add(batch, name, 1, "0");
        }
        batch.run();
    }

    private static void add(Batch batch, String name, int alignment, String length) {
        String source = name.equals("memset") ? "i8 " + (byte) FILLER : "ptr align " + alignment + " %from";
        String code = """
                %%buffer = alloca %1$s, align 8
                store %1$s %%a, ptr %%buffer, align 8
                %%to = getelementptr i8, ptr %%buffer, i32 %%b
                %%from = getelementptr i8, ptr %%buffer, i32 %%c
                call void @llvm.%2$s(ptr align %3$d %%to, %4$s, i32 %5$s, i1 false)
                %%result = load %1$s, ptr %%buffer, align 8
                """.formatted(BUFFER, name, alignment, source, length);
        batch.add(code, BUFFER, List.of(BUFFER, WORD, WORD, WORD), random -> {
            int count = length.equals("%d") ? random.nextInt(SIZE / 2) : Integer.parseInt(length);
            int to = random.nextInt(SIZE / 2) & -alignment;
            int from = name.equals("memcpy") ? SIZE / 2 : random.nextInt(SIZE / 2) & -alignment;
            to = name.equals("memcpy") ? Math.min(to, (SIZE / 2 - count) & -alignment) : to;
            byte[] bytes = new byte[SIZE];
            random.nextBytes(bytes);
            BigInteger before = asNumber(bytes);
            if (name.equals("memset")) {
                Arrays.fill(bytes, to, to + count, (byte) FILLER);
            } else {
                System.arraycopy(bytes, from, bytes, to, count);
            }
            return new Sample(
                    asNumber(bytes),
                    before,
                    BigInteger.valueOf(to),
                    BigInteger.valueOf(from),
                    BigInteger.valueOf(count));
        });
    }

    private static BigInteger asNumber(byte[] bytes) {
        return Shape.integer(Byte.SIZE).times(SIZE).fromLanes(lane -> BigInteger.valueOf(bytes[lane]));
    }
}

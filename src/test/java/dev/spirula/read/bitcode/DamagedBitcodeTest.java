package dev.spirula.read.bitcode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.print.Printer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever happens to a file, it is either read or refused with a place. */
class DamagedBitcodeTest {
    private static final int TRIALS = Integer.getInteger("spirula.trials", 1500);

    /** The string table is padded to a whole word, and only a few words follow it. */
    private static final int DISPENSABLE_TAIL = 8;

    @ParameterizedTest
    @MethodSource("dev.spirula.read.bitcode.Samples#names")
    void refusesEveryTruncation(String sample) {
        byte[] bitcode = Samples.bitcode(sample);
        for (int length = Integer.BYTES; length < bitcode.length - DISPENSABLE_TAIL; length++) {
            assertThat(isAccepted(Arrays.copyOf(bitcode, length), "cut at " + length))
                    .isFalse();
        }
    }

    @ParameterizedTest
    @MethodSource("dev.spirula.read.bitcode.Samples#names")
    void survivesCorruption(String sample) {
        byte[] bitcode = Samples.bitcode(sample);
        Random random = new Random(sample.hashCode());
        int refused = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            byte[] damaged = bitcode.clone();
            for (int faults = 1 + random.nextInt(2); faults > 0; faults--) {
                int change = random.nextBoolean() ? 1 << random.nextInt(Byte.SIZE) : random.nextInt();
                damaged[random.nextInt(Integer.BYTES, damaged.length)] ^= (byte) change;
            }
            refused += isAccepted(damaged, "trial " + trial) ? 0 : 1;
        }
        assertThat(refused).isStrictlyBetween(0, TRIALS);
    }

    private static boolean isAccepted(byte[] bitcode, String damage) {
        try {
            return isAccepted(new BitcodeSource("damaged.bc", bitcode));
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            throw new AssertionError(damage + ": " + e, e);
        }
    }

    /** Printing decodes the metadata, which reading leaves for later. */
    private static boolean isAccepted(BitcodeSource source) {
        try {
            return !Printer.print(Samples.readAndVerify(source, Workers.SERIAL)).isEmpty();
        } catch (InputException refusal) {
            assertThat(source.locate(refusal.position()).context())
                    .as(refusal.getMessage())
                    .isNotEmpty();
            return false;
        }
    }

    @Test
    void refusesAnAbbreviationThatMakesMuchOfNothing() {
        int literals = 17;
        // The count takes two chunks of five bits.
        BitSet bits = BitSet.valueOf(new long[] {(literals & 15) | 16 | (literals >> 4) << 5});
        for (int i = 0; i < literals; i++) {
            bits.set(10 + 9 * i);
        }
        byte[] definition = Arrays.copyOf(bits.toByteArray(), 32);
        assertThatThrownBy(() -> new Abbreviation(new BitReader(definition, 0, definition.length, 0)))
                .hasMessageEndingWith("an abbreviation is invalid");
    }
}

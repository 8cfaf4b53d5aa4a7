package dev.spirula.transform.expand.floats;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.transform.expand.Site;
import org.jspecify.annotations.Nullable;

/** {@code llvm.is.fpclass}. The classes of one sign are consecutive ranges of bits, so each run is one comparison. */
final class FloatClasses extends FloatExpansion {
    /** Zero, subnormal, normal, infinite, signalling NaN and quiet NaN: their bits in the mask, for each sign. */
    private static final int[] POSITIVE = {6, 7, 8, 9, 0, 1};

    private static final int[] NEGATIVE = {5, 4, 3, 2, 0, 1};

    // Masks for llvm.is.fpclass.
    static final int NAN = 0x3;
    static final int INFINITE = 0x204;
    static final int NORMAL = 0x108;
    static final int FINITE = 0x1F8;

    /** The bits of the first value in each class, then those past the last. */
    private final long[] starts;

    private final long sign;
    private @Nullable Value result;

    FloatClasses(Site site) {
        super(site);
        FloatType format = formatOf(value);
        long normal = 1L << format.fractionBits();
        long infinity = infinityBits(format);
        sign = 1L << (format.scalarBits() - 1);
        starts = new long[] {0, 1, normal, infinity, infinity + 1, infinity + normal / 2, sign};
    }

    Value test() {
        int positive = classes(POSITIVE);
        int negative = classes(NEGATIVE);
        int both = positive & negative;
        Value bits = bitsOf(value);
        if (both != 0) {
            testRuns(builder.and(bits, ~sign), both, 0);
        }
        testRuns(bits, positive & ~both, 0);
        testRuns(bits, negative & ~both, sign);
        return result != null ? result : Constant.zero(type);
    }

    private int classes(int[] places) {
        int classes = 0;
        for (int i = 0; i < places.length; i++) {
            classes |= (int) (call.immediate(1) >> places[i] & 1) << i;
        }
        return classes;
    }

    private void testRuns(Value bits, int classes, long offset) {
        int remaining = classes;
        while (remaining != 0) {
            int first = Integer.numberOfTrailingZeros(remaining);
            int end = first + Integer.numberOfTrailingZeros(~(remaining >> first));
            long start = starts[first] + offset;
            long length = starts[end] - starts[first];
            Value inRun = length == 1
                    ? builder.compare(Predicate.EQ, bits, start)
                    : builder.compare(Predicate.ULT, builder.add(bits, -start), length);
            result = result == null ? inRun : builder.or(result, inRun);
            remaining &= -1 << end;
        }
    }
}

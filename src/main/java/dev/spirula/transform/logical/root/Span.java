package dev.spirula.transform.logical.root;

/** The numbers from {@code low} to {@code high} that are a multiple of {@code step} above {@code low}. */
public record Span(long low, long high, long step) {
    public static final Span ANYWHERE = new Span(0, Root.UNBOUNDED, 1);

    /** The numbers from {@code low} to {@code high} that differ from {@code sample} by a multiple of {@code step}. */
    public static Span of(long low, long high, long step, long sample) {
        if (step == 0) {
            return new Span(Math.max(low, sample), Math.min(high, sample), 0);
        }
        long first = low + Math.floorMod(sample - low, step);
        long last = high - Math.floorMod(high - sample, step);
        return new Span(first, last, first == last ? 0 : step);
    }

    public static long gcd(long first, long second) {
        return second == 0 ? Math.abs(first) : gcd(second, first % second);
    }

    public boolean isEmpty() {
        return low > high;
    }

    boolean isSingle() {
        return low == high;
    }

    Span plus(long distance) {
        return new Span(low + distance, high + distance, step);
    }

    /** Keeps only the multiples of {@code alignment}, a power of two. If there is none, the span is unchanged. */
    public Span aligned(long alignment) {
        for (long sample = low; step % alignment != 0 && sample < low + alignment * step; sample += step) {
            if (sample % alignment == 0 && sample <= high) {
                return of(low, high, step / gcd(step, alignment) * alignment, sample);
            }
        }
        return this;
    }

    /** The greatest power of two, up to {@code limit}, that divides all these numbers. */
    public long granule(long limit) {
        return Long.lowestOneBit(low | step | limit);
    }
}

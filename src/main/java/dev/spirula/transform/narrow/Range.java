package dev.spirula.transform.narrow;

/** The numbers from {@code low} to {@code high} that an integer may be, read as signed. */
record Range(long low, long high) {
    /** Beyond this nothing is known, which keeps sums of bounds from overflowing. */
    private static final long FAR = 1L << 40;

    static final Range ANY = new Range(-FAR, FAR);
    static final Range SIGNED_WORD = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);
    static final Range UNSIGNED_WORD = new Range(0, (1L << Integer.SIZE) - 1);

    static Range of(long low, long high) {
        return low <= -FAR || high >= FAR || low > high ? ANY : new Range(low, high);
    }

    boolean isKnown() {
        return high < FAR;
    }

    boolean isWithin(Range outer) {
        return low >= outer.low && high <= outer.high;
    }

    Range plus(Range other) {
        return isKnown() && other.isKnown() ? of(low + other.low, high + other.high) : ANY;
    }

    Range negated() {
        return of(-high, -low);
    }

    Range union(Range other) {
        return of(Math.min(low, other.low), Math.max(high, other.high));
    }
}

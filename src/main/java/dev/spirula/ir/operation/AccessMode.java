package dev.spirula.ir.operation;

/**
 * How an instruction touches memory. Volatility is one of its {@link Flags}.
 *
 * @param alignment in bytes, a power of two; the readers supply it where text leaves it out
 * @param failureOrdering of a {@code cmpxchg} that stores nothing
 * @param scope the name in {@code syncscope}; empty for the whole system
 * @param operation of an {@code atomicrmw}
 */
public record AccessMode(
        long alignment, Ordering ordering, Ordering failureOrdering, String scope, AtomicOperation operation)
        implements Detail {
    private static final AccessMode[] PLAIN = plainAccesses();

    private static AccessMode[] plainAccesses() {
        AccessMode[] accesses = new AccessMode[Long.SIZE];
        for (int log = 0; log < accesses.length; log++) {
            accesses[log] = atomic(1L << log, Ordering.NOT_ATOMIC, "");
        }
        return accesses;
    }

    public static AccessMode plain(long alignment) {
        return PLAIN[Long.numberOfTrailingZeros(alignment)];
    }

    /** An atomic load or store, or a fence. */
    public static AccessMode atomic(long alignment, Ordering ordering, String scope) {
        return new AccessMode(alignment, ordering, Ordering.NOT_ATOMIC, scope, AtomicOperation.XCHG);
    }

    /** An {@code atomicrmw}. */
    public static AccessMode update(long alignment, Ordering ordering, String scope, AtomicOperation operation) {
        return new AccessMode(alignment, ordering, Ordering.NOT_ATOMIC, scope, operation);
    }

    /** A {@code cmpxchg}. */
    public static AccessMode exchange(long alignment, Ordering success, Ordering failure, String scope) {
        return new AccessMode(alignment, success, failure, scope, AtomicOperation.XCHG);
    }

    public boolean isAtomic() {
        return ordering != Ordering.NOT_ATOMIC;
    }

    /** The alignment of the address that is {@code offset} bytes past this access. */
    public long alignmentAt(long offset) {
        return Long.lowestOneBit(alignment | offset);
    }
}

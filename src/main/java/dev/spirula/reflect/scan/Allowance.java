package dev.spirula.reflect.scan;

import dev.spirula.diagnostic.InputException;

/**
 * Bounds the time and the memory that describing a module takes. A few words can stand for a huge description, as when
 * each structure holds the one before it twice. Whatever may be repeated is therefore paid for, roughly by the byte.
 */
final class Allowance {
    /** The price of one item of a description, such as a member, without its names. */
    static final int ITEM = 256;

    private static final long FOR_ANY_MODULE = 32L << 20;
    private static final int PER_WORD = 64;

    private long left;

    private Allowance(long left) {
        this.left = left;
    }

    static Allowance unlimited() {
        return new Allowance(Long.MAX_VALUE);
    }

    static Allowance forWords(int count) {
        return new Allowance(FOR_ANY_MODULE + (long) PER_WORD * count);
    }

    void spend(long amount) {
        left -= amount;
        if (left < 0) {
            throw new InputException("this module's interface is too large to describe");
        }
    }
}

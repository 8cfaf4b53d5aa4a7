package dev.spirula.transform.dispatch;

import java.math.BigInteger;

/** Something that a pointer may point to. */
sealed interface Referent {
    /** The referent after {@code bytes} and any multiple of {@code stride} are added to the pointer. */
    Referent moved(long bytes, long stride);

    /** One of some functions. An offset can only be a tag, which is taken off before a call. */
    record Callable(FunctionSet functions) implements Referent {
        @Override
        public Referent moved(long bytes, long stride) {
            return this;
        }
    }

    /** The byte of {@code storage} at {@code offset} plus any multiple of {@code stride}. */
    record Inside(TracedMemory storage, long offset, long stride) implements Referent {
        @Override
        public Referent moved(long bytes, long step) {
            if (!storage.startsWithAddresses()) {
                return this;
            }
            long common =
                    BigInteger.valueOf(stride).gcd(BigInteger.valueOf(step)).longValue();
            return new Inside(storage, common == 0 ? offset + bytes : Math.floorMod(offset + bytes, common), common);
        }
    }

    /**
     * Anything that has escaped. The two numbers tell the slots of virtual tables apart; each may be {@link #ANY}, and
     * the slot {@link #NONE}.
     *
     * @param slot if this is a virtual function, the offset from which it was loaded
     * @param offset if this points into a virtual table, how far it is from the pointer that escaped
     */
    record Escaped(long slot, long offset) implements Referent {
        static final long NONE = Long.MIN_VALUE;
        static final long ANY = Long.MAX_VALUE;

        /** A pointer just as it escaped. */
        static final Escaped UNCHANGED = new Escaped(NONE, 0);

        /** The result of a computation that is not followed. */
        static final Escaped COMPUTED = new Escaped(ANY, ANY);

        @Override
        public Referent moved(long bytes, long stride) {
            return offset == ANY ? this : new Escaped(slot, stride == 0 ? offset + bytes : ANY);
        }

        /** What a load through this pointer gives. */
        Escaped loaded() {
            return new Escaped(offset, 0);
        }

        Escaped join(Escaped other) {
            return new Escaped(join(slot, other.slot), join(offset, other.offset));
        }

        private static long join(long first, long second) {
            if (first == NONE || first == second) {
                return second;
            }
            return second == NONE ? first : ANY;
        }
    }
}

package dev.spirula.read.text;

import dev.spirula.diagnostic.InputException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A map from {@link Name}s. Numbers that follow each other index an array; anything else is hashed. */
final class NameTable<T> {
    private static final int INITIAL_SIZE = 16;

    /** How far past twice the table's size a number may lie, and still be worth a place in the array. */
    private static final int DENSE_SLACK = 256;

    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private @Nullable Object[] numbered = new Object[INITIAL_SIZE];
    private @Nullable Name[] keys = new Name[INITIAL_SIZE];
    private @Nullable Object[] values = new Object[INITIAL_SIZE];
    private int hashedCount;
    private int size;
    private long nextNumber;

    @SuppressWarnings("unchecked") // Only put stores values.
    @Nullable
    T get(Name name) {
        long number = name.number();
        if (number >= 0 && number < numbered.length && numbered[(int) number] != null) {
            return (T) numbered[(int) number];
        }
        return (T) values[slotOf(name)];
    }

    /** Adds an entry or replaces one. {@code name} is not kept, so the caller may reuse it. */
    void put(Name name, T value) {
        size++;
        long number = name.number();
        if (number >= numbered.length && number < 2L * size + DENSE_SLACK) {
            numbered = Arrays.copyOf(numbered, 2 * (int) number);
        }
        if (number >= 0 && number < numbered.length) {
            numbered[(int) number] = value;
            return;
        }
        int slot = slotOf(name);
        values[slot] = value;
        if (keys[slot] == null) {
            keys[slot] = name.copy();
            if (++hashedCount > keys.length / 2) {
                grow();
            }
        }
    }

    /** The number that a definition without a name takes. */
    long nextNumber() {
        return nextNumber;
    }

    /** Notes a definition in a scope whose numbers must rise. They may have gaps. */
    void claimNumber(Name name, int position) {
        if (name.isNumber()) {
            if (name.number() < nextNumber) {
                throw new InputException(
                        position, "number " + name.number() + " is out of order: expected " + nextNumber + " or more");
            }
            nextNumber = name.number() + 1;
        }
    }

    private int slotOf(Name name) {
        int mask = keys.length - 1;
        int slot = (name.hash() * GOLDEN_RATIO) >>> Integer.numberOfLeadingZeros(mask);
        for (Name key = keys[slot]; key != null && !key.matches(name); key = keys[slot]) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        @Nullable Name[] oldKeys = keys;
        @Nullable Object[] oldValues = values;
        keys = new Name[4 * oldKeys.length];
        values = new Object[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            Name key = oldKeys[i];
            if (key != null) {
                int slot = slotOf(key);
                keys[slot] = key;
                values[slot] = oldValues[i];
            }
        }
    }
}

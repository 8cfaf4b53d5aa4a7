package dev.spirula.read.text.token;

import dev.spirula.diagnostic.InputException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A map from {@link Name}s. Dense numbers index an array; anything else is hashed.
 *
 * <p>Entries stay in insertion order. The garbage collector moves objects in the order in which it finds them, so hash
 * order would scatter a large function over the heap, and double the cost of every step.
 */
public final class NameTable<T> {
    private static final int INITIAL_SIZE = 16;

    /** How far past twice the table's size a number may lie, and still be worth a place in the array. */
    private static final int DENSE_SLACK = 256;

    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private @Nullable Object[] numbered = new Object[INITIAL_SIZE];
    private Name[] keys = new Name[INITIAL_SIZE];
    private @Nullable Object[] values = new Object[INITIAL_SIZE];

    /** The hash table, of indices into {@link #keys} and {@link #values}. Those start at 1, so 0 finds no value. */
    private int[] slots = new int[2 * INITIAL_SIZE];

    private int hashedCount;
    private int size;
    private long nextNumber;

    // The casts are safe, since only put stores values.
    @SuppressWarnings("unchecked")
    public @Nullable T get(Name name) {
        long number = name.number();
        if (number >= 0 && number < numbered.length && numbered[(int) number] != null) {
            return (T) numbered[(int) number];
        }
        return (T) values[slots[slotOf(name)]];
    }

    /** Adds an entry or replaces one. {@code name} is not kept, so the caller may reuse it. */
    public void put(Name name, T value) {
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
        if (slots[slot] == 0) {
            slots[slot] = ++hashedCount;
            keys[hashedCount] = name.copy();
        }
        values[slots[slot]] = value;
        if (hashedCount == keys.length - 1) {
            grow();
        }
    }

    /** The number that a definition without a name takes. */
    public long nextNumber() {
        return nextNumber;
    }

    /** Notes a definition in a scope whose numbers must rise. They may have gaps. */
    public void claimNumber(Name name, int position) {
        if (name.isNumber()) {
            if (name.number() < nextNumber) {
                throw new InputException(
                        position, "number " + name.number() + " is out of order: expected " + nextNumber + " or more");
            }
            nextNumber = name.number() + 1;
        }
    }

    private int slotOf(Name name) {
        int mask = slots.length - 1;
        int slot = (name.hash() * GOLDEN_RATIO) >>> Integer.numberOfLeadingZeros(mask);
        while (slots[slot] != 0 && !keys[slots[slot]].matches(name)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, 4 * keys.length);
        values = Arrays.copyOf(values, keys.length);
        slots = new int[2 * keys.length];
        for (int entry = 1; entry <= hashedCount; entry++) {
            slots[slotOf(keys[entry])] = entry;
        }
    }
}

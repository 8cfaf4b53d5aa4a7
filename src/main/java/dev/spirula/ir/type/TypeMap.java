package dev.spirula.ir.type;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A cache of facts about types, shared by all threads. A racing thread may miss an entry and compute it again, so
 * values must be immutable and equal each time.
 */
public final class TypeMap<T> {
    private volatile @Nullable Object[] values = new Object[64];

    @SuppressWarnings("unchecked") // Only put stores values.
    public @Nullable T get(Type type) {
        @Nullable Object[] current = values;
        return type.id() < current.length ? (T) current[type.id()] : null;
    }

    /** Stores {@code value} and returns it. */
    public synchronized T put(Type type, T value) {
        if (type.id() >= values.length) {
            values = Arrays.copyOf(values, 2 * type.id());
        }
        values[type.id()] = value;
        return value;
    }
}

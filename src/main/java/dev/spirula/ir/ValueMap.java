package dev.spirula.ir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A side table on the locals of one function. It grows as the function does. */
public final class ValueMap<T> {
    private @Nullable Object[] values;

    public ValueMap(Function function) {
        values = new Object[function.valueCount()];
    }

    /** Null for a value that has no entry, as any that is not a local. */
    @SuppressWarnings("unchecked") // Only put stores values.
    public @Nullable T get(Value value) {
        return value instanceof Local local && local.id() < values.length ? (T) values[local.id()] : null;
    }

    public void put(Local local, T value) {
        if (local.id() >= values.length) {
            values = Arrays.copyOf(values, 2 * local.id() + 1);
        }
        values[local.id()] = value;
    }
}

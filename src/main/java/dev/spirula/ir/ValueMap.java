package dev.spirula.ir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A side table on the locals of one function. It grows as the function does. */
public final class ValueMap<T> {
    private final Function function;

    /** Starts empty, because many maps never get an entry. */
    private @Nullable Object[] values = {};

    public ValueMap(Function function) {
        this.function = function;
    }

    /** Null for a value that has no entry. Only locals can have one. */
    @SuppressWarnings("unchecked") // Only put stores values.
    public @Nullable T get(Value value) {
        return value instanceof Local local && local.id() < values.length ? (T) values[local.id()] : null;
    }

    public void put(Local local, T value) {
        if (local.id() >= values.length) {
            values =
                    Arrays.copyOf(values, Math.max(Math.max(function.valueCount(), local.id() + 1), 2 * values.length));
        }
        values[local.id()] = value;
    }
}

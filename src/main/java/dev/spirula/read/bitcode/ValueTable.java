package dev.spirula.read.bitcode;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Values by number: globals and the module's constants, then a function's parameters, constants and results. A
 * function's table continues the module's without copying it.
 */
final class ValueTable {
    private static final int INITIAL_CAPACITY = 64;

    private final @Nullable Value[] inherited;
    private final int inheritedCount;
    private @Nullable Value[] own;
    private int size;

    /** The size of each compound constant as a tree, in which a shared part counts at every use. */
    private final Map<Long, Long> partCounts = new HashMap<>();

    private final Map<Long, Long> inheritedPartCounts;

    /** The table of a module. */
    ValueTable() {
        own = new Value[INITIAL_CAPACITY];
        inherited = new Value[0];
        inheritedCount = 0;
        inheritedPartCounts = Map.of();
    }

    /** The table of a function, which is expected to have about this many values. */
    ValueTable(ValueTable module, int expected) {
        own = new Value[Math.max(expected, INITIAL_CAPACITY)];
        inherited = module.own;
        inheritedCount = module.size;
        inheritedPartCounts = module.partCounts;
        size = module.size;
    }

    int size() {
        return size;
    }

    /** Null reserves a number for a constant that is {@linkplain #set set} later. */
    void add(@Nullable Value value) {
        int index = size++ - inheritedCount;
        if (index == own.length) {
            own = Arrays.copyOf(own, 2 * index);
        }
        own[index] = value;
    }

    void set(long id, Constant constant, long partCount) {
        own[(int) id - inheritedCount] = constant;
        partCounts.put(id, partCount);
    }

    long partCount(long id) {
        Long count = (id < inheritedCount ? inheritedPartCounts : partCounts).get(id);
        return count != null ? count : constant(id).parts().size();
    }

    /** Null if the value is not defined yet. */
    @Nullable
    Value find(long id) {
        if (id < 0 || id >= size) {
            return null;
        }
        return id < inheritedCount ? inherited[(int) id] : own[(int) id - inheritedCount];
    }

    Value get(long id) {
        Value value = find(id);
        if (value == null) {
            throw Malformed.undefined("value", id);
        }
        return value;
    }

    Constant constant(long id) {
        if (get(id) instanceof Constant constant) {
            return constant;
        }
        throw Malformed.bitcode("value " + id + " is not a constant");
    }
}

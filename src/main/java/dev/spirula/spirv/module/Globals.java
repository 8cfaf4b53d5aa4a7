package dev.spirula.spirv.module;

import dev.spirula.spirv.Op;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The thread-safe table of module-level ids, which count down from -1. Look-ups take no lock. */
final class Globals {
    private static final int INITIAL_CAPACITY = 256;

    /** A key is a bare instruction, or a list of an instruction and its annotations. */
    private final Map<Object, Integer> interned = new ConcurrentHashMap<>();

    private volatile Global[] entries = new Global[INITIAL_CAPACITY];
    private int count;

    int intern(Statement instruction, List<Statement> annotations) {
        Object key = annotations.isEmpty() ? instruction : List.of(instruction, annotations);
        Integer id = interned.get(key);
        return id != null ? id : internSlowly(key, instruction, annotations);
    }

    private synchronized int internSlowly(Object key, Statement instruction, List<Statement> annotations) {
        Integer id = interned.get(key);
        if (id == null) {
            id = add(instruction, annotations);
            interned.put(key, id);
        }
        return id;
    }

    synchronized int add(Statement instruction, List<Statement> annotations) {
        Global[] table = count < entries.length ? entries : Arrays.copyOf(entries, 2 * count);
        table[count] = new Global(instruction, annotations);
        entries = table;
        return - ++count;
    }

    Global get(int id) {
        return entries[indexOf(id)];
    }

    synchronized int count() {
        return count;
    }

    /** The place of an id in an array of {@link #count} elements. */
    static int indexOf(int id) {
        return -id - 1;
    }

    /** The component type of a vector type, and any other type itself. */
    Global scalarOf(int type) {
        Global global = get(type);
        return global.opcode() == Op.TypeVector || global.opcode() == Op.TypeVectorIdEXT
                ? get(global.operand(0))
                : global;
    }
}

package dev.spirula.ir.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What may flow into what, for questions of the kind "can this value have come from there?". A node is any object, such
 * as a value or something that stands for a piece of memory, and is known by its identity.
 */
public final class FlowGraph {
    private final Map<Object, List<Object>> successors = new IdentityHashMap<>();

    public void add(Object from, Object to) {
        successors.computeIfAbsent(from, node -> new ArrayList<>(2)).add(to);
    }

    /** {@code source}, and all that it flows into at any distance. */
    public Set<Object> reachedFrom(Object source) {
        Set<Object> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        reached.add(source);
        ArrayDeque<Object> unvisited = new ArrayDeque<>();
        unvisited.push(source);
        while (!unvisited.isEmpty()) {
            for (Object next : successors.getOrDefault(unvisited.pop(), List.of())) {
                if (reached.add(next)) {
                    unvisited.push(next);
                }
            }
        }
        return reached;
    }
}

package dev.spirula.ir.analysis;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Which globals each global names, for asking what many entry points reach. Each body and initializer is read once, so
 * later changes to it are not seen.
 */
public final class References {
    private static final class Node {
        final GlobalValue global;
        Node @Nullable [] named;
        int lastSearch;

        Node(GlobalValue global) {
            this.global = global;
        }
    }

    private final Map<GlobalValue, Node> nodes = new IdentityHashMap<>();
    private final ArrayDeque<Node> waiting = new ArrayDeque<>();
    private int search = 1;

    /** Visits {@code root} and all that it reaches, nearest first. */
    public void forEachReached(GlobalValue root, Consumer<GlobalValue> action) {
        forget();
        forEachNewlyReached(root, action);
    }

    /** Makes all globals new again. */
    public void forget() {
        search++;
    }

    /** Visits those of them that no search has visited since {@link #forget}. */
    public void forEachNewlyReached(GlobalValue root, Consumer<GlobalValue> action) {
        waiting.clear();
        reach(nodes.computeIfAbsent(root, Node::new));
        for (Node node = waiting.poll(); node != null; node = waiting.poll()) {
            action.accept(node.global);
            if (node.named == null) {
                node.named = namedBy(node.global);
            }
            for (Node next : node.named) {
                reach(next);
            }
        }
    }

    private void reach(Node node) {
        if (node.lastSearch != search) {
            node.lastSearch = search;
            waiting.add(node);
        }
    }

    private Node[] namedBy(GlobalValue global) {
        Set<Constant> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Node> named = new ArrayList<>();
        if (global instanceof Function function) {
            function.forEachInstruction(instruction -> {
                for (int i = 0; i < instruction.operandCount(); i++) {
                    collect(instruction.operand(i), seen, named);
                }
            });
        } else if (global instanceof GlobalVariable variable) {
            collect(variable.initializer(), seen, named);
        }
        return named.toArray(new Node[0]);
    }

    private void collect(@Nullable Value value, Set<Constant> seen, List<Node> named) {
        if (value instanceof Constant constant && constant.isSymbolic() && seen.add(constant)) {
            if (constant instanceof GlobalValue global) {
                named.add(nodes.computeIfAbsent(global, Node::new));
            } else {
                constant.parts().forEach(part -> collect(part, seen, named));
            }
        }
    }
}

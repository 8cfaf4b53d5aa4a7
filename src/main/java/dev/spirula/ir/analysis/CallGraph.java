package dev.spirula.ir.analysis;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.operation.Opcode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Which functions each function calls, and which globals each global refers to. A body or an initializer is read once,
 * when a query first needs it, so later changes are not seen. Not thread-safe.
 */
public final class CallGraph {
    private static final class Node {
        final GlobalValue global;
        final List<Instruction> calls = new ArrayList<>();

        @Nullable
        List<Node> named;

        @Nullable
        Node lastNamedBy;

        boolean isAddressTaken;
        int lastSearch;

        Node(GlobalValue global) {
            this.global = global;
        }
    }

    /** A function whose callees are being visited. */
    private record Frame(Function function, Iterator<Instruction> calls) {}

    private final Map<GlobalValue, Node> nodes = new IdentityHashMap<>();
    private final ArrayDeque<Node> waiting = new ArrayDeque<>();
    private int search = 1;

    /** A graph that has read the whole module, and so knows every use of an address. */
    public static CallGraph ofWhole(IrModule module) {
        CallGraph graph = new CallGraph();
        module.variables().forEach(variable -> graph.namedBy(graph.node(variable)));
        module.functions().forEach(function -> graph.namedBy(graph.node(function)));
        return graph;
    }

    /** The direct and indirect calls in a function. */
    public List<Instruction> callsIn(Function function) {
        namedBy(node(function));
        return node(function).calls;
    }

    /** Whether a body or initializer read so far uses {@code function} other than as a callee. */
    public boolean isAddressTaken(Function function) {
        return node(function).isAddressTaken;
    }

    /** {@code roots} and what they call by name, each after its own callees unless the calls form a cycle. */
    public List<Function> calleesFirst(List<Function> roots) {
        Set<Function> seen = new HashSet<>();
        List<Function> functions = new ArrayList<>();
        ArrayDeque<Frame> path = new ArrayDeque<>();
        for (Function root : roots) {
            if (seen.add(root)) {
                path.push(new Frame(root, callsIn(root).iterator()));
            }
            while (!path.isEmpty()) {
                if (!path.element().calls().hasNext()) {
                    functions.add(path.pop().function());
                    continue;
                }
                Function callee = path.element().calls().next().calledFunction();
                if (callee != null && seen.add(callee)) {
                    path.push(new Frame(callee, callsIn(callee).iterator()));
                }
            }
        }
        return functions;
    }

    /** Visits {@code root} and every global that it refers to, directly or not, breadth first. */
    public void forEachReached(GlobalValue root, Consumer<GlobalValue> action) {
        forget();
        forEachNewlyReached(root, action);
    }

    /** Marks all globals as unvisited. */
    public void forget() {
        search++;
    }

    /** Like {@link #forEachReached}, but skips the globals visited since the last {@link #forget}. */
    public void forEachNewlyReached(GlobalValue root, Consumer<GlobalValue> action) {
        waiting.clear();
        reach(node(root));
        for (Node node = waiting.poll(); node != null; node = waiting.poll()) {
            action.accept(node.global);
            namedBy(node).forEach(this::reach);
        }
    }

    private void reach(Node node) {
        if (node.lastSearch != search) {
            node.lastSearch = search;
            waiting.add(node);
        }
    }

    private Node node(GlobalValue global) {
        return nodes.computeIfAbsent(global, Node::new);
    }

    private List<Node> namedBy(Node user) {
        if (user.named != null) {
            return user.named;
        }
        List<Node> named = new ArrayList<>();
        user.named = named;
        Set<Constant> seen = Collections.newSetFromMap(new IdentityHashMap<>(2));
        if (user.global instanceof GlobalVariable variable) {
            collect(variable.initializer(), false, user, seen);
        } else if (user.global instanceof Function function) {
            function.forEachInstruction(instruction -> {
                boolean calls = instruction.opcode() == Opcode.CALL;
                if (calls) {
                    user.calls.add(instruction);
                }
                for (int i = 0; i < instruction.operandCount(); i++) {
                    collect(instruction.operand(i), calls && i == instruction.argumentCount(), user, seen);
                }
            });
        }
        return named;
    }

    private void collect(@Nullable Value value, boolean isCallee, Node user, Set<Constant> seen) {
        if (value instanceof GlobalValue global) {
            Node node = node(global);
            node.isAddressTaken |= !isCallee;
            if (node.lastNamedBy != user) {
                node.lastNamedBy = user;
                Objects.requireNonNull(user.named).add(node);
            }
        } else if (value instanceof Constant constant && constant.isSymbolic() && seen.add(constant)) {
            constant.parts().forEach(part -> collect(part, false, user, seen));
        }
    }
}

package dev.spirula.transform.stack;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.operation.Opcode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Finds the sets of functions that call each other by name, with Tarjan's search for strongly connected components. */
public final class CallCycles {
    private static final class Node {
        final Function function;
        final List<Node> callees = new ArrayList<>();
        int calleesVisited;

        /** When the search came here, counting from 1. */
        int number;

        /** The lowest number of an unfinished node that this one is known to reach. */
        int lowest;

        boolean isFinished;

        Node(Function function) {
            this.function = function;
        }
    }

    private final ArrayDeque<Node> path = new ArrayDeque<>();
    private final ArrayDeque<Node> unfinished = new ArrayDeque<>();
    private final List<List<Function>> cycles = new ArrayList<>();
    private int visited;

    private CallCycles() {}

    /** The members of each cycle, in the order in which the search met them. */
    public static List<List<Function>> of(IrModule module, Workers workers) {
        Map<Function, Node> nodeOf = new IdentityHashMap<>();
        List<Node> nodes = new ArrayList<>();
        for (Function function : module.functions()) {
            if (function.mayContain(Opcode.CALL)) {
                nodes.add(new Node(function));
                nodeOf.put(function, nodes.getLast());
            }
        }
        workers.forEach(nodes, node -> findCallees(node, nodeOf));
        CallCycles search = new CallCycles();
        for (Node node : nodes) {
            if (node.number == 0) {
                search.searchFrom(node);
            }
        }
        return search.cycles;
    }

    private static void findCallees(Node caller, Map<Function, Node> nodeOf) {
        for (Block block : caller.function.blocks()) {
            List<Instruction> instructions = block.instructions();
            for (int i = 0; i < instructions.size(); i++) {
                Function function = instructions.get(i).calledFunction();
                Node callee = function == null ? null : nodeOf.get(function);
                if (callee != null) {
                    caller.callees.add(callee);
                }
            }
        }
    }

    private void searchFrom(Node root) {
        enter(root);
        while (!path.isEmpty()) {
            Node node = path.element();
            if (node.calleesVisited == node.callees.size()) {
                leave(path.pop());
                continue;
            }
            Node callee = node.callees.get(node.calleesVisited);
            if (callee.number == 0) {
                enter(callee);
                continue;
            }
            node.calleesVisited++;
            if (!callee.isFinished) {
                node.lowest = Math.min(node.lowest, callee.lowest);
            }
        }
    }

    private void enter(Node node) {
        node.number = ++visited;
        node.lowest = node.number;
        path.push(node);
        unfinished.push(node);
    }

    private void leave(Node node) {
        if (node.lowest < node.number) {
            return;
        }
        List<Function> members = new ArrayList<>(1);
        while (!node.isFinished) {
            unfinished.element().isFinished = true;
            members.add(unfinished.pop().function);
        }
        if (members.size() > 1 || node.callees.contains(node)) {
            Collections.reverse(members);
            cycles.add(members);
        }
    }
}

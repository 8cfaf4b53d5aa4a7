package dev.spirula.transform.structure;

import static dev.spirula.ir.analysis.ControlFlowGraph.NONE;

import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.Dominators;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Makes every cycle a natural loop.
 *
 * <p>Among the children of one block in the dominator tree, say that A leads to B if any block that A dominates
 * branches to B. An irreducible cycle shows up as a cycle among such siblings, which are its entries. So each strongly
 * connected group of siblings gets a {@link Dispatcher}, which becomes the header. Back edges stay as they are, and so
 * do the natural loops that they close. One pass handles cycles at every depth.
 */
final class IrreducibleCycles {
    private final ControlFlowGraph graph;
    private final Dominators dominators;
    private final boolean[] seen;
    private final int[] groups;
    private final Deque<Integer> unexplored = new ArrayDeque<>();

    private IrreducibleCycles(Flow flow) {
        this.graph = flow.graph();
        this.dominators = flow.dominators();
        this.seen = new boolean[flow.size()];
        this.groups = new int[flow.size()];
        Arrays.fill(groups, NONE);
    }

    /** Returns whether the function had an irreducible cycle. */
    static boolean giveSingleEntries(Flow flow, Variables variables) {
        if (isReducible(flow.graph(), flow.dominators())) {
            return false;
        }
        IrreducibleCycles cycles = new IrreducibleCycles(flow);
        for (int block : flow.graph().reversePostOrder()) {
            cycles.gather(block);
        }
        Dispatcher.install(
                flow, variables, cycles.groups, (from, to) -> !flow.dominators().dominates(to, from));
        return true;
    }

    private static boolean isReducible(ControlFlowGraph graph, Dominators dominators) {
        for (int from = 0; from < graph.size(); from++) {
            for (int i = 0; i < graph.successorCount(from); i++) {
                int to = graph.successor(from, i);
                if (graph.isRetreating(from, to) && !dominators.dominates(to, from)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Kosaraju's second pass: in reverse post-order, an unseen sibling that leads to the leader is on its cycle. */
    private void gather(int leader) {
        if (seen[leader]) {
            return;
        }
        seen[leader] = true;
        unexplored.push(leader);
        int parent = dominators.immediate(leader);
        while (!unexplored.isEmpty()) {
            int member = unexplored.pop();
            for (int i = 0; i < graph.predecessorCount(member); i++) {
                int from = graph.predecessor(member, i);
                int sibling = from == parent ? member : dominators.childTowards(parent, from);
                if (!seen[sibling]) {
                    seen[sibling] = true;
                    groups[sibling] = leader;
                    groups[leader] = leader;
                    unexplored.push(sibling);
                }
            }
        }
    }
}

package dev.spirula.ir.analysis;

import java.util.Arrays;

/**
 * Finds immediate dominators by the Semi-NCA algorithm of Georgiadis (2005): semidominators as Lengauer and Tarjan find
 * them, then the nearest common ancestor of each block's parent and semidominator. Inside, a block is known by its number
 * in the pre-order of the graph's search.
 */
final class SemiNca {
    private final ControlFlowGraph graph;
    private final int count;
    private final int[] numbers;
    private final int[] parents;
    private final int[] semidominators;

    /** A copy of {@link #parents} that path compression shortens. */
    private final int[] ancestors;

    /** The least semidominator on the path from a block up to, but excluding, its entry in {@link #ancestors}. */
    private final int[] leastOnPath;

    private final int[] path;

    private SemiNca(ControlFlowGraph graph) {
        this.graph = graph;
        this.count = graph.reversePostOrder().length;
        this.numbers = new int[graph.size()];
        this.parents = new int[count];
        this.semidominators = new int[count];
        this.leastOnPath = new int[count];
        this.path = new int[count];
        for (int number = 1; number < count; number++) {
            int block = graph.enteredAt(number);
            numbers[block] = number;
            parents[number] = numbers[graph.searchParent(block)];
        }
        this.ancestors = parents.clone();
    }

    /** By block; {@link ControlFlowGraph#NONE} for the entry and for unreachable blocks. */
    static int[] immediateDominators(ControlFlowGraph graph) {
        SemiNca search = new SemiNca(graph);
        search.findSemidominators();
        return search.findDominators();
    }

    private void findSemidominators() {
        for (int number = count - 1; number > 0; number--) {
            int block = graph.enteredAt(number);
            int least = parents[number];
            for (int i = 0; i < graph.predecessorCount(block); i++) {
                int predecessor = graph.predecessor(block, i);
                if (graph.isReachable(predecessor)) {
                    int from = numbers[predecessor];
                    least = Math.min(least, from <= number ? from : leastAbove(from, number));
                }
            }
            semidominators[number] = least;
            leastOnPath[number] = least;
        }
    }

    /** The least semidominator of {@code start} and of its ancestors that are numbered above {@code limit}. */
    private int leastAbove(int start, int limit) {
        int length = 0;
        for (int node = start; ancestors[node] > limit; node = ancestors[node]) {
            path[length++] = node;
        }
        while (length > 0) {
            int node = path[--length];
            leastOnPath[node] = Math.min(leastOnPath[node], leastOnPath[ancestors[node]]);
            ancestors[node] = ancestors[ancestors[node]];
        }
        return leastOnPath[start];
    }

    private int[] findDominators() {
        int[] dominators = new int[count];
        int[] byBlock = new int[graph.size()];
        Arrays.fill(byBlock, ControlFlowGraph.NONE);
        for (int number = 1; number < count; number++) {
            int candidate = parents[number];
            while (candidate > semidominators[number]) {
                candidate = dominators[candidate];
            }
            dominators[number] = candidate;
            byBlock[graph.enteredAt(number)] = graph.enteredAt(candidate);
        }
        return byBlock;
    }
}

package dev.spirula.ir.analysis;

import java.util.Arrays;

/** The dominator tree: one block dominates another if every path from the entry to the other passes through it. */
public final class Dominators {
    private final int[] parents;
    private final Adjacency children;

    /** Each block's number in a pre-order of the tree, where the blocks that it dominates directly follow it. */
    private final int[] places;

    /** How many blocks each dominates, itself included; 0 for an unreachable one. */
    private final int[] sizes;

    public static Dominators of(ControlFlowGraph graph) {
        return new Dominators(graph);
    }

    private Dominators(ControlFlowGraph graph) {
        int[] order = graph.reversePostOrder();
        parents = SemiNca.immediateDominators(graph);
        sizes = new int[graph.size()];
        int[] parentsInOrder = new int[order.length];
        for (int rank = order.length - 1; rank >= 0; rank--) {
            int block = order[rank];
            parentsInOrder[rank] = parents[block];
            sizes[block]++;
            if (rank > 0) {
                sizes[parents[block]] += sizes[block];
            }
        }
        children = Adjacency.grouped(graph.size(), parentsInOrder, order);
        places = new int[graph.size()];
        Arrays.fill(places, ControlFlowGraph.NONE);
        places[ControlFlowGraph.ENTRY] = 0;
        for (int block : order) {
            int next = places[block] + 1;
            for (int i = 0; i < childCount(block); i++) {
                places[child(block, i)] = next;
                next += sizes[child(block, i)];
            }
        }
    }

    /** The closest other block that dominates {@code block}; none for the entry and for an unreachable block. */
    public int immediate(int block) {
        return parents[block];
    }

    /** A reachable block dominates itself. An unreachable one neither dominates nor is dominated. */
    public boolean dominates(int dominator, int block) {
        int distance = places[block] - places[dominator];
        return distance >= 0 && distance < sizes[dominator];
    }

    public int childCount(int block) {
        return children.count(block);
    }

    /** The blocks that {@code block} immediately dominates, in reverse post-order. */
    public int child(int block, int index) {
        return children.get(block, index);
    }

    /** The child of {@code dominator} that dominates {@code block}, which {@code dominator} strictly dominates. */
    public int childTowards(int dominator, int block) {
        int low = 0;
        int high = childCount(dominator) - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (places[child(dominator, middle)] <= places[block]) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return child(dominator, low);
    }
}

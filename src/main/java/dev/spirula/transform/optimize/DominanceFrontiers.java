package dev.spirula.transform.optimize;

import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.Dominators;
import java.util.ArrayList;
import java.util.List;

/** The dominance frontier of each block: the joins where a value stored in the block meets other values. */
final class DominanceFrontiers {
    private final List<List<Integer>> frontiers;

    /** For each block, the number of the last query that reached it. */
    private final int[] reachedBy;

    private int query;

    DominanceFrontiers(ControlFlowGraph graph, Dominators dominators) {
        frontiers = new ArrayList<>(graph.size());
        reachedBy = new int[graph.size()];
        for (int block = 0; block < graph.size(); block++) {
            frontiers.add(new ArrayList<>(0));
        }
        for (int join = 0; join < graph.size(); join++) {
            for (int i = 0; i < graph.predecessorCount(join); i++) {
                int block = graph.predecessor(join, i);
                while (block != dominators.immediate(join) && addOnce(frontiers.get(block), join)) {
                    block = dominators.immediate(block);
                }
            }
        }
    }

    private static boolean addOnce(List<Integer> frontier, int join) {
        return (frontier.isEmpty() || frontier.getLast() != join) && frontier.add(join);
    }

    /** The frontiers of {@code blocks}, the frontiers of those, and so on: the blocks that need a phi. */
    List<Integer> iterated(List<Integer> blocks) {
        query++;
        List<Integer> work = new ArrayList<>(blocks);
        for (int next = 0; next < work.size(); next++) {
            for (int join : frontiers.get(work.get(next))) {
                if (reachedBy[join] != query) {
                    reachedBy[join] = query;
                    work.add(join);
                }
            }
        }
        return work.subList(blocks.size(), work.size());
    }
}

package dev.spirula.transform.structure;

import static dev.spirula.ir.analysis.ControlFlowGraph.NONE;

import dev.spirula.ir.analysis.Adjacency;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.Loops;

/**
 * Arranges the blocks in a tree. A block is a <em>child</em> of its immediate dominator, unless the dominator is in
 * loops that the block is outside of. Then the block is a <em>follower</em> of the outermost such loop.
 *
 * <p>List each block before its children's subtrees, and each loop before its followers' subtrees, in reverse
 * post-order. Then every edge but a back edge points forwards, and enters a subtree only at its root.
 */
final class Placement {
    private final Flow flow;
    private final Adjacency children;
    private final Adjacency followers;

    // Indexed by target. Several edges from one block count once.
    private final int[] forwardEdges;
    private final int[] backEdges;

    // Indexed by the root of a subtree.
    private final int[] sizes;
    private final boolean[] convergent;

    Placement(Flow flow) {
        this.flow = flow;
        this.forwardEdges = new int[flow.size()];
        this.backEdges = new int[flow.size()];
        this.sizes = new int[flow.size()];
        this.convergent = new boolean[flow.size()];
        int[] order = flow.graph().reversePostOrder();
        int[] parents = new int[order.length];
        int[] loopsLeft = new int[order.length];
        parents[0] = NONE;
        loopsLeft[0] = NONE;
        for (int rank = order.length - 1; rank > 0; rank--) {
            int block = order[rank];
            int dominator = flow.dominators().immediate(block);
            int loop = outermostLoopLeft(dominator, block);
            parents[rank] = loop == NONE ? dominator : NONE;
            loopsLeft[rank] = loop;
            countEdges(block);
            addSubtree(block, loop == NONE ? dominator : loop);
        }
        this.children = Adjacency.grouped(flow.size(), parents, order);
        this.followers = Adjacency.grouped(flow.size(), loopsLeft, order);
    }

    private int outermostLoopLeft(int dominator, int block) {
        Loops loops = flow.loops();
        int left = NONE;
        for (int loop = loops.innermost(dominator); loop != loops.enclosing(block); loop = loops.enclosing(loop)) {
            left = loop;
        }
        return left;
    }

    private void countEdges(int block) {
        ControlFlowGraph graph = flow.graph();
        for (int i = 0; i < graph.predecessorCount(block); i++) {
            int from = graph.predecessor(block, i);
            if (i == 0 || from != graph.predecessor(block, i - 1)) {
                int[] counts = graph.isRetreating(from, block) ? backEdges : forwardEdges;
                counts[block]++;
            }
        }
    }

    private void addSubtree(int block, int above) {
        sizes[block]++;
        convergent[block] |= Convergence.firstOperation(flow.block(block)) != null;
        sizes[above] += sizes[block];
        convergent[above] |= convergent[block];
    }

    Adjacency children() {
        return children;
    }

    Adjacency followers() {
        return followers;
    }

    /** The number of blocks that branch to {@code block}, its latches apart. */
    int forwardEdges(int block) {
        return forwardEdges[block];
    }

    /** The number of latches that branch to {@code header}. */
    int backEdges(int header) {
        return backEdges[header];
    }

    /** The number of blocks in the subtree of {@code block}. */
    int size(int block) {
        return sizes[block];
    }

    /** Whether the subtree of {@code block} holds a convergent operation. */
    boolean isConvergent(int block) {
        return convergent[block];
    }
}

package dev.spirula.ir.analysis;

import static dev.spirula.ir.analysis.ControlFlowGraph.NONE;

import java.util.Arrays;

/**
 * The natural loops of a function, each known by its header. A <em>latch</em> is a block that branches to one that
 * dominates it, the <em>header</em>; the loop is the header and every block that reaches a latch without passing through
 * it. Two loops are apart, or one holds the other. A cycle with several entries is not a loop.
 */
public final class Loops {
    private final ControlFlowGraph graph;
    private final boolean[] headers;
    private final int[] enclosing;
    private final int[] depths;
    private int greatestDepth;

    /** A union-find forest that leads from a block to the header of the outermost loop found around it so far. */
    private final int[] outermost;

    private final int[] stack;
    private int stackSize;

    public static Loops of(ControlFlowGraph graph, Dominators dominators) {
        return widened(graph, dominators, Adjacency.grouped(graph.size(), new int[0], new int[0]));
    }

    /** The loops as if each header also had the latches in {@code moreLatches}, which it must dominate. */
    public static Loops widened(ControlFlowGraph graph, Dominators dominators, Adjacency moreLatches) {
        return new Loops(graph, dominators, moreLatches);
    }

    private Loops(ControlFlowGraph graph, Dominators dominators, Adjacency moreLatches) {
        this.graph = graph;
        this.headers = new boolean[graph.size()];
        this.enclosing = new int[graph.size()];
        this.depths = new int[graph.size()];
        this.outermost = new int[graph.size()];
        this.stack = new int[graph.size()];
        Arrays.fill(enclosing, NONE);
        Arrays.fill(outermost, NONE);
        int[] order = graph.reversePostOrder();
        for (int rank = order.length - 1; rank >= 0; rank--) {
            findLoop(order[rank], dominators, moreLatches);
        }
        for (int block : order) {
            depths[block] = (enclosing[block] == NONE ? 0 : depths[enclosing[block]]) + (headers[block] ? 1 : 0);
            greatestDepth = Math.max(greatestDepth, depths[block]);
        }
    }

    /** Walks back from the latches of {@code header}. Inner loops are already found, and count as one block each. */
    private void findLoop(int header, Dominators dominators, Adjacency moreLatches) {
        for (int i = 0; i < graph.predecessorCount(header); i++) {
            if (dominators.dominates(header, graph.predecessor(header, i))) {
                include(graph.predecessor(header, i), header);
            }
        }
        for (int i = 0; i < moreLatches.count(header); i++) {
            include(moreLatches.get(header, i), header);
        }
        while (stackSize > 0) {
            int block = stack[--stackSize];
            for (int i = 0; i < graph.predecessorCount(block); i++) {
                include(graph.predecessor(block, i), header);
            }
        }
    }

    private void include(int block, int header) {
        headers[header] = true;
        int root = rootOf(block);
        if (root != header && graph.isReachable(root)) {
            enclosing[root] = header;
            outermost[root] = header;
            stack[stackSize++] = root;
        }
    }

    private int rootOf(int block) {
        int root = block;
        while (outermost[root] != NONE) {
            root = outermost[root];
        }
        for (int link = block; link != root; ) {
            int next = outermost[link];
            outermost[link] = root;
            link = next;
        }
        return root;
    }

    public boolean isHeader(int block) {
        return headers[block];
    }

    /** The innermost loop that holds {@code block}, or {@link ControlFlowGraph#NONE}. */
    public int innermost(int block) {
        return headers[block] ? block : enclosing[block];
    }

    /** Like {@link #innermost}, except that a header's own loop does not count. */
    public int enclosing(int block) {
        return enclosing[block];
    }

    /** The number of loops that hold {@code block}. */
    public int depth(int block) {
        return depths[block];
    }

    public int greatestDepth() {
        return greatestDepth;
    }
}

package dev.spirula.ir.analysis;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import java.util.Arrays;
import java.util.List;

/**
 * The edges between a function's blocks, and a depth-first search from the entry. A block that branches to another in
 * two ways has two edges to it.
 */
public final class ControlFlowGraph {
    public static final int ENTRY = 0;

    /** The index that stands for no block. */
    public static final int NONE = -1;

    private final Adjacency successors;
    private final Adjacency predecessors;
    private final int[] preOrder;
    private final int[] searchParents;
    private final int[] reversePostOrder;

    /** The place of each block in the reverse post-order, or {@link #NONE} if it is unreachable. */
    private final int[] ranks;

    /** Every block must end in a terminator whose targets are in {@code function}. */
    public static ControlFlowGraph of(Function function) {
        List<Block> blocks = function.blocks();
        int[] starts = new int[blocks.size() + 1];
        for (int block = 0; block < blocks.size(); block++) {
            starts[block + 1] = starts[block] + blocks.get(block).terminator().successorCount();
        }
        int[] targets = new int[starts[blocks.size()]];
        for (int block = 0; block < blocks.size(); block++) {
            Instruction terminator = blocks.get(block).terminator();
            for (int edge = starts[block]; edge < starts[block + 1]; edge++) {
                targets[edge] = terminator.successor(edge - starts[block]).index();
            }
        }
        return new ControlFlowGraph(blocks.size(), new Adjacency(starts, targets));
    }

    private ControlFlowGraph(int size, Adjacency successors) {
        this.successors = successors;
        this.predecessors = successors.reversed();
        this.preOrder = new int[size];
        this.searchParents = new int[size];
        this.reversePostOrder = search(size);
        this.ranks = new int[size];
        Arrays.fill(ranks, NONE);
        for (int rank = 0; rank < reversePostOrder.length; rank++) {
            ranks[reversePostOrder[rank]] = rank;
        }
    }

    /** Returns the reverse post-order. Successors are searched last to first, so that the first comes out first. */
    private int[] search(int size) {
        boolean[] seen = new boolean[size];
        int[] edgesTaken = new int[size];
        int[] finished = new int[size];
        int entered = 1;
        int firstFinished = size;
        seen[ENTRY] = true;
        searchParents[ENTRY] = NONE;
        for (int block = ENTRY; block != NONE; ) {
            int edgesLeft = successorCount(block) - edgesTaken[block]++;
            if (edgesLeft == 0) {
                finished[--firstFinished] = block;
                block = searchParents[block];
                continue;
            }
            int next = successor(block, edgesLeft - 1);
            if (!seen[next]) {
                seen[next] = true;
                preOrder[entered++] = next;
                searchParents[next] = block;
                block = next;
            }
        }
        return Arrays.copyOfRange(finished, firstFinished, size);
    }

    /** The number of blocks, reachable or not. */
    public int size() {
        return ranks.length;
    }

    public int successorCount(int block) {
        return successors.count(block);
    }

    /** In the order of {@link Instruction#successor}. */
    public int successor(int block, int index) {
        return successors.get(block, index);
    }

    /** Edges from unreachable blocks count too. */
    public int predecessorCount(int block) {
        return predecessors.count(block);
    }

    /** In ascending order, so that the edges from one block are adjacent. */
    public int predecessor(int block, int index) {
        return predecessors.get(block, index);
    }

    /** An index at which {@code from} is a {@link #predecessor} of {@code block}; always the same one. */
    public int predecessorIndex(int block, int from) {
        return predecessors.find(block, from);
    }

    /** The reachable blocks, each before its successors except along edges that close a cycle. Not to be changed. */
    public int[] reversePostOrder() {
        return reversePostOrder;
    }

    public boolean isReachable(int block) {
        return ranks[block] != NONE;
    }

    /** Whether an edge between reachable blocks closes a cycle. */
    public boolean isRetreating(int from, int to) {
        return ranks[to] <= ranks[from];
    }

    /** The block with this number in the search's pre-order. */
    int enteredAt(int number) {
        return preOrder[number];
    }

    /** The block from which the search entered {@code block}. */
    int searchParent(int block) {
        return searchParents[block];
    }
}

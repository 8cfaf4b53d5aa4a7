package dev.spirula.transform;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.Dominators;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Removes unreachable blocks, and puts each block after its dominators, as SPIR-V requires. A pass in block order then
 * meets each value before its uses, except in phis. An order that is already valid is kept.
 *
 * <pre>
 * exit: ret %x     becomes   body: %x = ...
 * body: %x = ...             exit: ret %x
 * </pre>
 */
public final class OrderBlocks {
    private OrderBlocks() {}

    public static void run(Function function) {
        List<Block> blocks = function.blocks();
        if (blocks.size() <= 1 || eachFollowsAPredecessor(blocks)) {
            return;
        }
        ControlFlowGraph graph = ControlFlowGraph.of(function);
        int[] order = graph.reversePostOrder().clone();
        if (dominatorsComeFirst(graph)) {
            Arrays.sort(order);
        }
        List<Block> ordered = new ArrayList<>(order.length);
        for (int index : order) {
            ordered.add(blocks.get(index));
        }
        if (ordered.size() < blocks.size()) {
            for (Block block : ordered) {
                for (Instruction phi : block.phis()) {
                    dropUnreachableEdges(phi, graph);
                }
            }
        }
        function.setBlocks(ordered);
    }

    public static boolean isOrdered(Function function) {
        ControlFlowGraph graph = ControlFlowGraph.of(function);
        return graph.reversePostOrder().length == function.blocks().size() && dominatorsComeFirst(graph);
    }

    /** A fast check: if true, a forward path reaches each block, and all its dominators lie on that path. */
    private static boolean eachFollowsAPredecessor(List<Block> blocks) {
        boolean[] reached = new boolean[blocks.size()];
        reached[ControlFlowGraph.ENTRY] = true;
        for (int index = 0; index < reached.length; index++) {
            if (!reached[index]) {
                return false;
            }
            Instruction terminator = blocks.get(index).terminator();
            for (int i = 0; i < terminator.successorCount(); i++) {
                reached[terminator.successor(i).index()] = true;
            }
        }
        return true;
    }

    private static boolean dominatorsComeFirst(ControlFlowGraph graph) {
        Dominators dominators = Dominators.of(graph);
        for (int block : graph.reversePostOrder()) {
            if (dominators.immediate(block) > block) {
                return false;
            }
        }
        return true;
    }

    private static void dropUnreachableEdges(Instruction phi, ControlFlowGraph graph) {
        List<Value> kept = new ArrayList<>(phi.operandCount());
        for (int i = 0; i < phi.incomingCount(); i++) {
            if (graph.isReachable(phi.incomingBlock(i).index())) {
                kept.add(phi.incomingValue(i));
                kept.add(phi.incomingBlock(i));
            }
        }
        phi.setOperands(kept.toArray(new Value[0]));
    }
}

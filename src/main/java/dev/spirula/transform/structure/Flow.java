package dev.spirula.transform.structure;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.Dominators;
import dev.spirula.ir.analysis.Loops;
import java.util.List;

/** A function's blocks and their analyses, valid until an edge changes. {@link Convergence} has widened the loops. */
record Flow(List<Block> blocks, ControlFlowGraph graph, Dominators dominators, Loops loops) {
    static Flow of(Function function) {
        ControlFlowGraph graph = ControlFlowGraph.of(function);
        Dominators dominators = Dominators.of(graph);
        Loops loops = Convergence.widenedLoops(function, graph, dominators);
        return new Flow(List.copyOf(function.blocks()), graph, dominators, loops);
    }

    int size() {
        return blocks.size();
    }

    Block block(int index) {
        return blocks.get(index);
    }
}

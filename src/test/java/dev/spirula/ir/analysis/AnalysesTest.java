package dev.spirula.ir.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.ir.Block;
import dev.spirula.ir.Budget;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Types;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the analyses against their definitions, on random graphs. */
class AnalysesTest {
    private static final int GRAPHS = 300;

    @Test
    void aBlockDominatesThoseThatCannotBeReachedWithoutIt() {
        for (int seed = 0; seed < GRAPHS; seed++) {
            ControlFlowGraph graph = randomGraph(seed);
            Dominators dominators = Dominators.of(graph);
            for (int block = 0; block < graph.size(); block++) {
                BitSet expected = reach(graph, ControlFlowGraph.ENTRY, ControlFlowGraph.NONE);
                expected.andNot(reach(graph, ControlFlowGraph.ENTRY, block));
                BitSet actual = new BitSet();
                for (int other = 0; other < graph.size(); other++) {
                    actual.set(other, dominators.dominates(block, other));
                }
                assertThat(actual).as("below block %d of graph %d", block, seed).isEqualTo(expected);
            }
        }
    }

    @Test
    void aLoopHoldsWhatLeadsBackToItsHeader() {
        for (int seed = 0; seed < GRAPHS; seed++) {
            ControlFlowGraph graph = randomGraph(seed);
            Dominators dominators = Dominators.of(graph);
            Loops loops = Loops.of(graph, dominators);
            for (int block : graph.reversePostOrder()) {
                List<Integer> expected = Arrays.stream(graph.reversePostOrder())
                        .filter(header -> isInLoop(graph, dominators, block, header))
                        .boxed()
                        .toList();
                List<Integer> actual = IntStream.iterate(
                                loops.innermost(block), loop -> loop != ControlFlowGraph.NONE, loops::enclosing)
                        .boxed()
                        .toList();
                assertThat(actual.reversed())
                        .as("around block %d of graph %d", block, seed)
                        .isEqualTo(expected);
                assertThat(loops.depth(block)).isEqualTo(expected.size());
            }
        }
    }

    private static boolean isInLoop(ControlFlowGraph graph, Dominators dominators, int block, int header) {
        BitSet ahead = reach(graph, block, header);
        return IntStream.range(0, graph.predecessorCount(header))
                .map(i -> graph.predecessor(header, i))
                .anyMatch(latch -> dominators.dominates(header, latch) && (block == header || ahead.get(latch)));
    }

    private static BitSet reach(ControlFlowGraph graph, int start, int avoided) {
        BitSet reached = new BitSet();
        Deque<Integer> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            int block = open.pop();
            if (block != avoided && !reached.get(block)) {
                reached.set(block);
                IntStream.range(0, graph.successorCount(block)).forEach(i -> open.push(graph.successor(block, i)));
            }
        }
        return reached;
    }

    private static ControlFlowGraph randomGraph(int seed) {
        Random random = new Random(seed);
        IrModule module = new IrModule(new Types(), new Budget(0), "", DataLayout.parse(""));
        Types types = module.types();
        Function function = new Function("f", types.pointer(0), types.function(MarkerType.VOID, List.of(), false), 0);
        int size = 2 + random.nextInt(25);
        for (int i = 0; i < size; i++) {
            function.addBlock(new Block());
        }
        Builder builder = new Builder(module, function);
        for (Block block : function.blocks()) {
            int near = Math.min(size - 1, block.index() + 1 + random.nextInt(2));
            int anywhere = random.nextBoolean() ? near : 1 + random.nextInt(size - 1);
            builder.moveTo(block);
            builder.branch(
                    IntConstant.TRUE,
                    function.blocks().get(near),
                    function.blocks().get(anywhere));
        }
        return ControlFlowGraph.of(function);
    }
}

package dev.spirula.transform.structure;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.ControlFlowGraph;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values that a path brings for the phis of the block that it is bound for. */
record PhiValues(List<Instruction> phis, Value[] values) {
    static final PhiValues NONE = new PhiValues(List.of(), new Value[0]);

    static final class ByEdge {
        private final ControlFlowGraph graph;

        /** By target, then by predecessor. Null for a target without phis. */
        private final PhiValues[] @Nullable [] edges;

        ByEdge(Flow flow) {
            graph = flow.graph();
            edges = new PhiValues[flow.size()][];
            for (int block = 0; block < edges.length; block++) {
                List<Instruction> phis = flow.block(block).phis();
                if (!phis.isEmpty()) {
                    edges[block] = collect(block, List.copyOf(phis));
                }
            }
        }

        private PhiValues[] collect(int block, List<Instruction> phis) {
            PhiValues[] arriving = new PhiValues[graph.predecessorCount(block)];
            for (int i = 0; i < arriving.length; i++) {
                arriving[i] = new PhiValues(phis, new Value[phis.size()]);
            }
            for (int place = 0; place < phis.size(); place++) {
                Instruction phi = phis.get(place);
                for (int i = 0; i < phi.incomingCount(); i++) {
                    int edge =
                            graph.predecessorIndex(block, phi.incomingBlock(i).index());
                    arriving[edge].values()[place] = phi.incomingValue(i);
                }
            }
            return arriving;
        }

        PhiValues get(PlanStatement.Edge edge) {
            PhiValues[] arriving = edges[edge.to()];
            return arriving == null ? NONE : arriving[graph.predecessorIndex(edge.to(), edge.from())];
        }
    }
}

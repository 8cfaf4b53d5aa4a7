package dev.spirula.transform.structure;

import dev.spirula.ir.Block;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The values that a path brings for the phis of the block that it is bound for. */
record PhiValues(List<Instruction> phis, Value[] values) {
    static final PhiValues NONE = new PhiValues(List.of(), new Value[0]);

    /** Those of every edge of a function. */
    static final class ByEdge {
        private final Map<Long, PhiValues> edges = new HashMap<>();
        private final long blockCount;

        ByEdge(Flow flow) {
            blockCount = flow.size();
            for (Block block : flow.blocks()) {
                List<Instruction> phis = List.copyOf(block.phis());
                for (int place = 0; place < phis.size(); place++) {
                    Instruction phi = phis.get(place);
                    for (int i = 0; i < phi.incomingCount(); i++) {
                        PhiValues edge = edges.computeIfAbsent(
                                key(phi.incomingBlock(i).index(), block.index()),
                                unused -> new PhiValues(phis, new Value[phis.size()]));
                        edge.values()[place] = phi.incomingValue(i);
                    }
                }
            }
        }

        PhiValues get(Statement.Edge edge) {
            return edges.getOrDefault(key(edge.from(), edge.to()), NONE);
        }

        private long key(int from, int to) {
            return from * blockCount + to;
        }
    }
}

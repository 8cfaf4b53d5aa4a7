package dev.spirula.transform.structure;

import static dev.spirula.ir.analysis.ControlFlowGraph.NONE;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.analysis.Loops;
import java.util.Arrays;

/**
 * Keeps loops from nesting too deeply. A loop at the limit and all the loops inside it become one: their back edges lead
 * to a {@link Dispatcher} in front of it.
 */
final class DeepLoops {
    private DeepLoops() {}

    /** Returns whether any loop was folded. */
    static boolean fold(Flow flow, Variables variables, int limit) {
        Loops loops = flow.loops();
        if (loops.greatestDepth() <= limit) {
            return false;
        }
        int[] groups = groupHeaders(flow, limit);
        for (int block = 0; block < flow.size(); block++) {
            int loop = loops.innermost(block);
            Instruction operation = Convergence.firstOperation(flow.block(block));
            if (operation != null && loop != NONE && groups[loop] != NONE) {
                // Folding would let invocations reconverge that are in different iterations.
                throw new InputException(
                        operation.position(), "loops around a convergent operation nest more than " + limit + " deep");
            }
        }
        Dispatcher.install(
                flow,
                variables,
                groups,
                (from, to) -> groups[to] == to || flow.graph().isRetreating(from, to));
        return true;
    }

    /** Maps each loop header that is to be folded to the enclosing header at the depth limit. */
    private static int[] groupHeaders(Flow flow, int limit) {
        Loops loops = flow.loops();
        int[] groups = new int[flow.size()];
        Arrays.fill(groups, NONE);
        for (int header : flow.graph().reversePostOrder()) {
            if (loops.isHeader(header) && loops.depth(header) > limit) {
                int outer = loops.enclosing(header);
                if (loops.depth(outer) == limit) {
                    groups[outer] = outer;
                }
                groups[header] = groups[outer];
            }
        }
        return groups;
    }
}

package dev.spirula.transform.structure;

import java.util.List;

/** A step of a structured program. Blocks are known by their index in the {@link Flow}. */
sealed interface Statement {
    /** A block's instructions, without its branch. */
    record Code(int block) implements Statement {}

    /**
     * Sets out along an edge: picks the values for the target's phis, and notes the target in {@code next} if need be.
     *
     * @param direct whether the target comes next for certain, so that no guard can stand on the way
     */
    record Edge(int from, int to, boolean direct) implements Statement {}

    /** The branch that ends a block, with an arm for each of its distinct targets. */
    record Selection(Branch branch, List<List<Statement>> arms) implements Statement {}

    /** {@code if (next == target) body}. */
    record Guard(int target, List<Statement> body) implements Statement {}

    /** Repeats {@code body} until it breaks. */
    record Loop(int header, List<Statement> body) implements Statement {}

    /** Leaves the body of the innermost loop. */
    enum Jump implements Statement {
        BREAK,
        CONTINUE
    }
}

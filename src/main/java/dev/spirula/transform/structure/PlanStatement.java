package dev.spirula.transform.structure;

import java.util.List;

/** A step of a structured program. Blocks are known by their index in the {@link Flow}. */
sealed interface PlanStatement {
    /** A block's instructions, without its branch. */
    record Code(int block) implements PlanStatement {}

    /**
     * Takes an edge: picks the values for the target's phis, and stores the target in {@code next} if need be.
     *
     * @param direct whether the target certainly runs next, with no guard on the way
     */
    record Edge(int from, int to, boolean direct) implements PlanStatement {}

    /** The branch that ends a block, with an arm for each of its distinct targets. */
    record Selection(Branch branch, List<List<PlanStatement>> arms) implements PlanStatement {}

    /** {@code if (next == target) body}. */
    record Guard(int target, List<PlanStatement> body) implements PlanStatement {}

    /** Repeats {@code body} until it breaks. */
    record Loop(int header, List<PlanStatement> body) implements PlanStatement {}

    /** Leaves the body of the innermost loop. */
    enum Jump implements PlanStatement {
        BREAK,
        CONTINUE
    }
}

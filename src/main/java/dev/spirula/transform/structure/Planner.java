package dev.spirula.transform.structure;

import static dev.spirula.ir.analysis.ControlFlowGraph.NONE;

import dev.spirula.ir.analysis.Adjacency;
import dev.spirula.ir.analysis.ControlFlowGraph;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/**
 * Walks the {@link Placement} and writes a {@link Plan}.
 *
 * <p>A branch becomes a selection. A target with no other predecessor goes inside its arm. An edge to the header of the
 * current loop is a continue, and an edge out of that loop is a break. Any other edge falls out of the selection and is
 * <em>pending</em>, as are a loop's breaks after the loop. The remaining children follow in order, and a child needs a
 * guard only if some pending edge is bound for another block.
 *
 * <p>Only nesting recurses, and the {@link Bounds} limit its depth. Blocks that follow in a row wait on an agenda.
 */
final class Planner {
    /** The loop around a sequence. */
    private static final class OpenLoop {
        final int header;
        final PendingEdges breaks = new PendingEdges();
        int continues;

        OpenLoop(int header) {
            this.header = header;
        }
    }

    /** Statements in a row, and the edges that are pending after them. */
    private record Sequence(OpenLoop loop, int depth, List<PlanStatement> statements, PendingEdges pending) {
        Sequence(OpenLoop loop, int depth) {
            this(loop, depth, new ArrayList<>(), new PendingEdges());
        }

        Sequence nested() {
            return new Sequence(loop, depth + 1);
        }
    }

    private final Flow flow;
    private final Placement placement;
    private final int depthLimit;
    private final BitSet routed = new BitSet();
    private final boolean[] claimedByBranch;
    private final int[] scratch;

    /** The blocks that are yet to be placed, the next on top. Each sequence places those that it has pushed. */
    private final Deque<Integer> agenda = new ArrayDeque<>();

    private Planner(Flow flow, int depthLimit) {
        this.flow = flow;
        this.placement = new Placement(flow);
        this.depthLimit = depthLimit;
        this.claimedByBranch = new boolean[flow.size()];
        this.scratch = new int[flow.size()];
    }

    static Plan plan(Flow flow, int depthLimit) {
        Planner planner = new Planner(flow, depthLimit);
        Sequence body = new Sequence(new OpenLoop(NONE), 0);
        planner.addSubtree(ControlFlowGraph.ENTRY, body);
        return new Plan(body.statements(), planner.routed);
    }

    private void addSubtree(int root, Sequence sequence) {
        int othersWaiting = agenda.size();
        addNode(root, sequence);
        while (agenda.size() > othersWaiting) {
            addInTurn(agenda.pop(), sequence);
        }
    }

    /** By now every forward edge to {@code block} is pending in {@code sequence}. */
    private void addInTurn(int block, Sequence sequence) {
        int arriving = placement.forwardEdges(block);
        if (sequence.pending().count() == arriving) {
            sequence.pending().arrive();
            addNode(block, sequence);
            return;
        }
        sequence.pending().passGuard(arriving, routed);
        Sequence guarded = sequence.nested();
        if (mayNestIn(sequence)) {
            addSubtree(block, guarded);
        } else {
            addNode(block, guarded);
        }
        sequence.statements().add(new PlanStatement.Guard(block, guarded.statements()));
        sequence.pending().addAll(guarded.pending());
    }

    private boolean mayNestIn(Sequence sequence) {
        return sequence.depth() < depthLimit;
    }

    /** Adds a block, or the whole loop that it heads, and leaves what comes after it on the agenda. */
    private void addNode(int block, Sequence sequence) {
        if (flow.loops().isHeader(block) && block != sequence.loop().header) {
            addLoop(block, sequence);
        } else {
            addBlock(block, sequence);
        }
    }

    private void schedule(Adjacency lists, int owner) {
        for (int i = lists.count(owner) - 1; i >= 0; i--) {
            if (!claimedByBranch[lists.get(owner, i)]) {
                agenda.push(lists.get(owner, i));
            }
        }
    }

    private void addLoop(int header, Sequence sequence) {
        Sequence body = new Sequence(new OpenLoop(header), sequence.depth() + 1);
        addSubtree(header, body);
        endBody(body);
        sequence.statements().add(new PlanStatement.Loop(header, body.statements()));
        sequence.pending().addAll(body.loop().breaks);
        schedule(placement.followers(), header);
    }

    /** Ends a loop's body. Edges still pending have left an inner loop, and now continue or break this one. */
    private void endBody(Sequence body) {
        OpenLoop loop = body.loop();
        int continuing = placement.backEdges(loop.header) - loop.continues;
        if (body.pending().count() == continuing) {
            return;
        }
        if (continuing > 0) {
            body.pending().passGuard(continuing, routed);
            body.statements().add(new PlanStatement.Guard(loop.header, List.of(PlanStatement.Jump.CONTINUE)));
        }
        body.statements().add(PlanStatement.Jump.BREAK);
        loop.breaks.addAll(body.pending());
    }

    private void addBlock(int block, Sequence sequence) {
        sequence.statements().add(new PlanStatement.Code(block));
        Branch branch = Branch.of(flow.block(block).terminator(), scratch);
        int afterMerge = NONE;
        if (branch.targets().length == 1) {
            addEdge(block, branch.targets()[0], sequence);
        } else if (branch.targets().length > 1) {
            afterMerge = addSelection(block, branch, sequence);
        }
        schedule(placement.children(), block);
        if (afterMerge != NONE) {
            agenda.push(afterMerge);
        }
    }

    /**
     * If no other edge reaches the merge, the largest arm's code goes after the merge, so that a run of early exits
     * does not nest. Returns that arm's block, or NONE.
     */
    private int addSelection(int block, Branch branch, Sequence sequence) {
        int[] targets = branch.targets();
        List<List<PlanStatement>> arms = new ArrayList<>(Collections.nCopies(targets.length, List.of()));
        int largest = largestNestedArm(block, branch, sequence);
        for (int arm = 0; arm < targets.length; arm++) {
            if (arm != largest) {
                arms.set(arm, planArm(block, targets[arm], canNest(block, branch, arm, sequence), sequence));
            }
        }
        int afterMerge = NONE;
        if (largest != NONE) {
            boolean alone = sequence.pending().count() == 0;
            arms.set(largest, planArm(block, targets[largest], !alone, sequence));
            claimedByBranch[targets[largest]] = true;
            afterMerge = alone ? targets[largest] : NONE;
        }
        sequence.statements().add(new PlanStatement.Selection(branch, arms));
        return afterMerge;
    }

    private int largestNestedArm(int block, Branch branch, Sequence sequence) {
        int[] targets = branch.targets();
        int largest = NONE;
        for (int arm = 0; arm < targets.length; arm++) {
            if (canNest(block, branch, arm, sequence)
                    && (largest == NONE || placement.size(targets[arm]) >= placement.size(targets[largest]))) {
                largest = arm;
            }
        }
        return largest;
    }

    /** A convergent arm of several switch values cannot nest: SPIR-V may run it separately for each value. */
    private boolean canNest(int block, Branch branch, int arm, Sequence sequence) {
        int target = branch.targets()[arm];
        return mayNestIn(sequence)
                && flow.loops().enclosing(target) == flow.loops().innermost(block)
                && placement.forwardEdges(target) == 1
                && !(branch.shared().get(arm) && placement.isConvergent(target));
    }

    private List<PlanStatement> planArm(int block, int target, boolean nested, Sequence outer) {
        Sequence arm = outer.nested();
        if (nested) {
            claimedByBranch[target] = true;
            arm.statements().add(new PlanStatement.Edge(block, target, true));
            addSubtree(target, arm);
        } else {
            addEdge(block, target, arm);
        }
        outer.pending().addAll(arm.pending());
        return arm.statements();
    }

    private void addEdge(int from, int to, Sequence sequence) {
        OpenLoop loop = sequence.loop();
        sequence.statements().add(new PlanStatement.Edge(from, to, to == loop.header));
        if (to == loop.header) {
            sequence.statements().add(PlanStatement.Jump.CONTINUE);
            loop.continues++;
        } else if (flow.loops().enclosing(to) != loop.header) {
            sequence.statements().add(PlanStatement.Jump.BREAK);
            loop.breaks.add(to);
        } else {
            sequence.pending().add(to);
        }
    }
}

package dev.spirula.transform.structure;

import dev.spirula.ir.Block;
import dev.spirula.ir.Construct;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a function's blocks with those of a {@link Plan}. Every construct gets a new merge block, and every loop a new
 * header and continue target, so no block has two roles that conflict. The old instructions move over as they are.
 */
final class ApplyPlan {
    /** Where the jumps out of a loop's body go. */
    private record Exits(Junction merge, Junction continueTarget) {
        Junction of(PlanStatement.Jump jump) {
            return jump == PlanStatement.Jump.BREAK ? merge : continueTarget;
        }
    }

    private final Flow flow;
    private final BitSet routed;
    private final Variables variables;
    private final Builder builder;
    private final PhiValues.ByEdge phiValues;

    /** The variables that stand for the phis of each routed block. */
    private final Map<Integer, List<Instruction>> phiVariables = new HashMap<>();

    private final Deque<Exits> loops = new ArrayDeque<>();
    private @Nullable Instruction next;

    /** Whether the builder's block still lacks a terminator. */
    private boolean open = true;

    private PhiValues carried = PhiValues.NONE;

    private ApplyPlan(Flow flow, BitSet routed, Variables variables) {
        this.flow = flow;
        this.routed = routed;
        this.variables = variables;
        this.builder = variables.builder();
        this.phiValues = new PhiValues.ByEdge(flow);
    }

    static void run(Plan plan, Flow flow, Variables variables) {
        BitSet routed = plan.routed();
        ApplyPlan pass = new ApplyPlan(flow, routed, variables);
        for (int block = routed.nextSetBit(0); block >= 0; block = routed.nextSetBit(block + 1)) {
            pass.phiVariables.put(block, variables.readInPlaceOfPhis(flow.block(block)));
        }
        pass.builder.function().setBlocks(List.of());
        pass.builder.enter(new Block());
        pass.addAll(plan.body());
        variables.replacements().apply();
        variables.declare();
    }

    @SuppressWarnings("IfChainToSwitch") // A pattern switch is slow to start in a cold JVM.
    private void addAll(List<PlanStatement> statements) {
        for (PlanStatement statement : statements) {
            if (statement instanceof PlanStatement.Code code) {
                addCode(flow.block(code.block()));
            } else if (statement instanceof PlanStatement.Edge edge) {
                addEdge(edge);
            } else if (statement instanceof PlanStatement.Selection selection) {
                builder.block().instructions().add(selection.branch().terminator());
                addArms(selection.branch().armOfSuccessor(), selection.arms());
            } else if (statement instanceof PlanStatement.Guard guard) {
                addGuard(guard);
            } else if (statement instanceof PlanStatement.Loop loop) {
                addLoop(loop);
            } else {
                jumpTo(loops.element().of((PlanStatement.Jump) statement));
            }
        }
    }

    private void addCode(Block original) {
        for (int place = 0; place < carried.values().length; place++) {
            variables.replacements().replace(carried.phis().get(place), carried.values()[place]);
        }
        carried = PhiValues.NONE;
        Block block = builder.block();
        if (block.name() == null) {
            block.setName(original.name());
        }
        for (Instruction instruction : original.instructions()) {
            if (instruction.opcode() == Opcode.ALLOCA) {
                variables.adopt(instruction);
            } else if (instruction.opcode() != Opcode.PHI && instruction.successorCount() == 0) {
                block.instructions().add(instruction);
            }
        }
        builder.setOrigin(original.terminator());
        open = original.terminator().successorCount() > 0;
    }

    /** Writes variables on the edge, not before the branch, so that a loop does not carry its exits' values. */
    private void addEdge(PlanStatement.Edge edge) {
        carried = phiValues.get(edge);
        if (writesPhis(edge)) {
            List<Instruction> targets = Objects.requireNonNull(phiVariables.get(edge.to()));
            for (int place = 0; place < targets.size(); place++) {
                if (!(carried.values()[place] instanceof UndefConstant)) {
                    variables.write(targets.get(place), carried.values()[place]);
                }
            }
            carried = PhiValues.NONE;
        }
        if (setsNext(edge)) {
            variables.write(next(), IntConstant.i32(edge.to()));
        }
    }

    private boolean writesPhis(PlanStatement.Edge edge) {
        return routed.get(edge.to()) && !phiValues.get(edge).phis().isEmpty();
    }

    private boolean setsNext(PlanStatement.Edge edge) {
        return !edge.direct() && routed.get(edge.to());
    }

    private Instruction next() {
        if (next == null) {
            next = variables.create(IntType.I32);
            next.setName("next");
        }
        return next;
    }

    private void addGuard(PlanStatement.Guard guard) {
        Value taken = builder.compare(Predicate.EQ, variables.read(next()), guard.target());
        builder.branch(taken, builder.block(), builder.block());
        addArms(new int[] {0, 1}, List.of(guard.body(), List.of()));
    }

    /** Builds the arms, points the current block's terminator at them, and goes on in their merge block. */
    private void addArms(int[] armOfSuccessor, List<List<PlanStatement>> arms) {
        Block header = builder.block();
        Instruction terminator = header.terminator();
        Junction merge = new Junction();
        @Nullable Junction[] shortcuts = new Junction[arms.size()];
        Block[] starts = new Block[arms.size()];
        boolean onlyShortcuts = true;
        for (int arm = 0; arm < starts.length; arm++) {
            Junction shortcut = shortcut(arms.get(arm), terminator, merge);
            shortcuts[arm] = shortcut;
            starts[arm] = shortcut == null ? addArm(arms.get(arm), merge) : shortcut.block();
            onlyShortcuts &= shortcut != null;
        }
        for (int i = 0; i < armOfSuccessor.length; i++) {
            int arm = armOfSuccessor[i];
            terminator.setSuccessor(i, starts[arm]);
            Junction shortcut = shortcuts[arm];
            if (shortcut != null) {
                shortcut.arrive(header, valuesOf(arms.get(arm)));
            }
        }
        // A conditional break or continue needs no merge of its own, unless to hold a hint.
        boolean isConstruct = !onlyShortcuts || terminator.attachments().get(Attachments.SELECTION_HINT) != null;
        if (isConstruct) {
            header.setConstruct(new Construct(merge.block(), null));
        }
        open = false;
        if (isConstruct || merge.isReached()) {
            enter(merge);
        }
    }

    /** The junction that an empty arm can branch to directly, or null. A switch may skip only to its own merge. */
    private @Nullable Junction shortcut(List<PlanStatement> arm, Instruction terminator, Junction merge) {
        Junction destination = merge;
        for (PlanStatement statement : arm) {
            if (statement instanceof PlanStatement.Jump jump && terminator.opcode() == Opcode.BR) {
                destination = loops.element().of(jump);
            } else if (!(statement instanceof PlanStatement.Edge edge) || setsNext(edge) || writesPhis(edge)) {
                return null;
            }
        }
        return destination;
    }

    private PhiValues valuesOf(List<PlanStatement> shortcut) {
        return !shortcut.isEmpty() && shortcut.getFirst() instanceof PlanStatement.Edge edge
                ? phiValues.get(edge)
                : PhiValues.NONE;
    }

    private Block addArm(List<PlanStatement> arm, Junction merge) {
        Block start = new Block();
        builder.enter(start);
        open = true;
        carried = PhiValues.NONE;
        addAll(arm);
        jumpTo(merge);
        return start;
    }

    private void addLoop(PlanStatement.Loop loop) {
        Junction header = new Junction();
        Exits exits = new Exits(new Junction(), new Junction());
        Block body = new Block();
        jumpTo(header);
        carried = header.openLoop(builder);
        header.block()
                .setConstruct(new Construct(
                        exits.merge().block(), exits.continueTarget().block()));
        copyLoopHints(loop.header(), builder.branch(body));

        builder.enter(body);
        open = true;
        loops.push(exits);
        addAll(loop.body());
        loops.pop();
        jumpTo(exits.continueTarget());

        enter(exits.continueTarget());
        jumpTo(header);
        header.closeLoop();
        enter(exits.merge());
    }

    /** LLVM keeps a loop's hints on the branches of its latches. */
    private void copyLoopHints(int header, Instruction branch) {
        ControlFlowGraph graph = flow.graph();
        for (int i = 0; i < graph.predecessorCount(header); i++) {
            int latch = graph.predecessor(header, i);
            MetadataNode hints = flow.block(latch).terminator().attachments().get(Attachments.LOOP_HINTS);
            if (hints != null && graph.isRetreating(latch, header)) {
                branch.setAttachments(branch.attachments().with(Attachments.LOOP_HINTS, hints));
                return;
            }
        }
    }

    /** Ends the current block, unless it has ended. */
    private void jumpTo(Junction junction) {
        if (open) {
            junction.arrive(builder.block(), carried);
            builder.branch(junction.block());
            open = false;
        }
    }

    private void enter(Junction junction) {
        carried = junction.enter(builder);
        open = junction.isReached();
        if (!open) {
            builder.emit(Opcode.UNREACHABLE, MarkerType.VOID, null);
        }
    }
}

package dev.spirula.lower;

import dev.spirula.ir.Block;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.Dominators;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.LoopControl;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes a kernel's loop hints. Kernels need no structured control flow, but a hint is an operand of {@code
 * OpLoopMerge}, which names an exit block. A loop with no exit of its own at its latch or header loses its hint, unless
 * SPV_INTEL_unstructured_loop_controls is allowed.
 */
final class LoopHints {
    private static final String DROPPED =
            "this loop's hints are dropped, because it has no exit of its own at its start or its end";

    private record Hint(Block latch, @Nullable Block exit, int[] control) {}

    private final FunctionEmitter out;
    private final Map<Block, Hint> byHeader = new HashMap<>();
    private final Set<Block> exits = new HashSet<>();
    private @Nullable Dominators dominators;

    LoopHints(FunctionEmitter out) {
        this.out = out;
        if (!out.target().runsOnVulkan()) {
            for (Block block : out.function().blocks()) {
                collect(block);
            }
        }
    }

    private void collect(Block latch) {
        int[] control = LoopControls.of(latch.terminator(), out.module());
        boolean lost = control != LoopControls.NONE && !findLoop(latch, control);
        // Optimisers put DontUnroll on loops that they have unrolled, so losing it needs no warning.
        if (lost && control[0] != LoopControl.DontUnroll) {
            out.module().ir().warnings().add(latch.terminator().position(), DROPPED);
        }
    }

    /** Writes {@code OpLoopMerge} if {@code block} heads a loop that has a hint. */
    void declareLoopAt(Block block) {
        Hint hint = byHeader.isEmpty() ? null : byHeader.get(block);
        if (hint == null) {
            return;
        }
        Block exit = hint.exit();
        if (exit == null) {
            out.code().emit(Op.LoopControlINTEL, hint.control());
        } else {
            Words operands = new Words().add(out.label(exit)).add(out.label(hint.latch()));
            out.code().emit(Op.LoopMerge, operands.addAll(hint.control()));
        }
    }

    /** Attaches the hint to the header that {@code latch} branches back to. Returns false if it cannot. */
    private boolean findLoop(Block latch, int[] control) {
        Instruction backEdge = latch.terminator();
        for (int i = 0; i < backEdge.successorCount(); i++) {
            Block header = backEdge.successor(i);
            if (dominates(header, latch) && !byHeader.containsKey(header)) {
                Block exit = exit(backEdge.successorCount() > 1 ? backEdge : header.terminator(), latch);
                if (exit != null && exits.add(exit)) {
                    byHeader.put(header, new Hint(latch, exit, control));
                    return true;
                } else if (out.environment().allowsInstruction(Op.LoopControlINTEL)) {
                    byHeader.put(header, new Hint(latch, null, control));
                    // The grammar types this instruction's mask as a plain number, so no capability follows from it.
                    if (control[0] >= LoopControl.InitiationIntervalALTERA) {
                        out.code().requireCapability(Capability.FPGALoopControlsALTERA);
                    }
                    return true;
                }
            }
        }
        return false;
    }

    /** The successor of a two-way branch that does not dominate the latch, if the other successor does. */
    private @Nullable Block exit(Instruction branch, Block latch) {
        if (branch.successorCount() != 2) {
            return null;
        }
        boolean firstStays = dominates(branch.successor(0), latch);
        return firstStays == dominates(branch.successor(1), latch) ? null : branch.successor(firstStays ? 1 : 0);
    }

    private boolean dominates(Block first, Block second) {
        if (dominators == null) {
            dominators = Dominators.of(ControlFlowGraph.of(out.function()));
        }
        return dominators.dominates(first.index(), second.index());
    }
}

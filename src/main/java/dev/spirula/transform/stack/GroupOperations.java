package dev.spirula.transform.stack;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.analysis.FlowGraph;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.operation.SpirvOperation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Refuses the cycles in which merging would change which invocations run an operation together. In a merged cycle,
 * invocations meet where they are in the same round of its loop, and no longer where they are in the same call.
 */
final class GroupOperations {
    private enum Need {
        /** All invocations must come, by the same calls. Until a call returns, those take the same number of rounds. */
        EVERYONE,
        /** Works with whichever invocations have come, which in the loop may be from different calls. */
        SAME_CALL
    }

    private final Set<Object> needingEveryone;
    private final Set<Object> needingSameCall;

    /** A call through a pointer may lead to any function whose address is taken. This node stands for them all. */
    private static final Object POINTED_TO = new Object();

    GroupOperations(IrModule module, CallGraph graph) {
        FlowGraph flow = new FlowGraph();
        for (Function function : module.functions()) {
            if (function.isDeclaration() && function.attributes().function().has(Attribute.CONVERGENT)) {
                flow.add(Need.SAME_CALL, function);
            }
            if (graph.isAddressTaken(function)) {
                flow.add(function, POINTED_TO);
            }
            function.forEachInstruction(instruction -> {
                Object source = sourceOf(instruction);
                if (source != null) {
                    flow.add(source, function);
                }
            });
        }
        needingEveryone = flow.reachedFrom(Need.EVERYONE);
        needingSameCall = flow.reachedFrom(Need.SAME_CALL);
    }

    /** The need of {@code instruction}, or the node that it takes its needs from. */
    private static @Nullable Object sourceOf(Instruction instruction) {
        return switch (instruction.opcode()) {
            case CALL -> instruction.isIndirectCall() ? POINTED_TO : instruction.callee();
            case SPIRV -> needOf(instruction.spirv().operation());
            case INTRINSIC -> instruction.intrinsic().needsDerivatives() ? Need.SAME_CALL : null;
            default -> null;
        };
    }

    private static @Nullable Need needOf(SpirvOperation operation) {
        String name = operation.name();
        if (operation.isSelfContained()) {
            return null;
        } else if (name.startsWith("ControlBarrier")
                || name.equals("MemoryNamedBarrier")
                || (name.startsWith("Group") && !name.startsWith("GroupNonUniform"))) {
            return Need.EVERYONE;
        }
        boolean cooperates = operation.kind() != SpirvOperation.Kind.EFFECT;
        for (String part : List.of("Group", "Subgroup", "Cooperative", "Interlock", "ImplicitLod", "QueryLod")) {
            cooperates |= name.contains(part);
        }
        return cooperates ? Need.SAME_CALL : null;
    }

    /** The members must have been split at their inner calls. */
    void check(Cycle cycle) {
        Set<Block> afterReturns = blocksAfterReturns(cycle);
        for (Function member : cycle.members()) {
            for (Block block : member.blocks()) {
                for (Instruction instruction : block.instructions()) {
                    Object source = cycle.isInnerCall(instruction) ? null : sourceOf(instruction);
                    if (needingSameCall.contains(source)) {
                        throw refusal(instruction, member, "may depend on which invocations run it together", "in");
                    } else if (needingEveryone.contains(source) && afterReturns.contains(block)) {
                        throw refusal(
                                instruction, member, "waits for other invocations", "once a call has returned in");
                    }
                }
            }
        }
    }

    /** The blocks that can run after an inner call has returned. */
    private static Set<Block> blocksAfterReturns(Cycle cycle) {
        List<Block> reached = new ArrayList<>();
        cycle.members().forEach(member -> reached.addAll(cycle.resumes(member)));
        Set<Block> seen = new HashSet<>();
        while (!reached.isEmpty()) {
            Block block = reached.removeLast();
            if (seen.add(block)) {
                Instruction call = cycle.callEnding(block);
                if (call != null) {
                    reached.add(((Function) call.callee()).entry());
                }
                for (int i = 0; i < block.terminator().successorCount(); i++) {
                    reached.add(block.terminator().successor(i));
                }
            }
        }
        return seen;
    }

    private static InputException refusal(Instruction instruction, Function member, String reason, String where) {
        Function callee = instruction.calledFunction();
        String what = callee != null ? "this call of @" + callee.name() : "this " + instruction.title();
        String remedy = callee != null && callee.isDeclaration()
                ? "link its definition, or declare it without 'convergent'"
                : "use a loop instead";
        return new InputException(
                instruction.position(),
                what + " " + reason + ", so it cannot run " + where + " the recursive function @" + member.name() + "; "
                        + remedy);
    }
}

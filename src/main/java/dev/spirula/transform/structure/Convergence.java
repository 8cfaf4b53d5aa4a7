package dev.spirula.transform.structure;

import static dev.spirula.ir.analysis.ControlFlowGraph.NONE;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.analysis.Adjacency;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.Dominators;
import dev.spirula.ir.analysis.Loops;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.MarkerType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes loops agree with convergence tokens. Invocations that diverge at a branch reconverge at its merge block, which
 * is as early as possible, except on the way out of a loop:
 *
 * <pre>
 * for (...) { if (c) { x = WaveActiveSum(v); break; } }
 * </pre>
 *
 * The call is outside the natural loop, since it leads to no latch. Yet it uses the loop's token, so it must run with
 * the invocations of one iteration only. Its block therefore counts as a further latch, which <em>widens</em> the loop
 * to hold it. Other blocks stay outside, where they wait for all invocations.
 */
final class Convergence {
    private Convergence() {}

    static Loops widenedLoops(Function function, ControlFlowGraph graph, Dominators dominators) {
        Loops loops = Loops.of(graph, dominators);
        if (loops.greatestDepth() == 0 || !function.anyInstruction(Convergence::isOperation)) {
            return loops;
        }
        ValueMap<Integer> loopOfToken = new ValueMap<>(function);
        List<Integer> headers = new ArrayList<>();
        List<Integer> users = new ArrayList<>();
        for (int block : graph.reversePostOrder()) {
            for (Instruction instruction : function.blocks().get(block).instructions()) {
                Value token = instruction.convergenceToken();
                int loop = token == null ? NONE : Objects.requireNonNullElse(loopOfToken.get(token), NONE);
                if (loop != NONE && dominators.dominates(loop, block)) {
                    headers.add(loop);
                    users.add(block);
                }
                if (definesToken(instruction)) {
                    // A convergence.loop call whose loop has been optimised away only passes its token on.
                    boolean passesOn = token != null && !loops.isHeader(block);
                    loopOfToken.put(instruction, passesOn ? loop : loops.innermost(block));
                }
            }
        }
        Adjacency latches = Adjacency.grouped(graph.size(), toArray(headers), toArray(users));
        return Loops.widened(graph, dominators, latches);
    }

    private static int[] toArray(List<Integer> list) {
        int[] array = new int[list.size()];
        Arrays.setAll(array, list::get);
        return array;
    }

    /** The first instruction in {@code block} whose result depends on which invocations run it together. */
    static @Nullable Instruction firstOperation(Block block) {
        List<Instruction> instructions = block.instructions();
        for (int i = 0; i < instructions.size(); i++) {
            if (isOperation(instructions.get(i))) {
                return instructions.get(i);
            }
        }
        return null;
    }

    private static boolean isOperation(Instruction instruction) {
        if (!instruction.opcode().isCall() || definesToken(instruction)) {
            return false;
        }
        Function callee = instruction.calledFunction();
        return instruction.has(Flags.CONVERGENCE_TOKEN)
                || (instruction.opcode() == Opcode.SPIRV
                        && !instruction.spirv().operation().isSelfContained())
                || instruction.callAttributes().function().has(Attribute.CONVERGENT)
                || (callee != null && callee.attributes().function().has(Attribute.CONVERGENT));
    }

    private static boolean definesToken(Instruction instruction) {
        return instruction.opcode() == Opcode.INTRINSIC && instruction.type() == MarkerType.TOKEN;
    }

    /** Removes the tokens and their bundles. The structure must already express what they asked for. */
    static void removeTokens(Function function) {
        if (!function.anyInstruction(Convergence::definesToken)) {
            return;
        }
        for (Block block : function.blocks()) {
            block.instructions().removeIf(Convergence::definesToken);
            block.instructions().forEach(Instruction::dropConvergenceToken);
        }
    }
}

package dev.spirula.transform.optimize;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.InstructionFilter;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.operation.Flags;
import dev.spirula.target.Target;
import java.util.ArrayDeque;
import java.util.BitSet;

/**
 * Removes the instructions that no side effect depends on, cycles of phis included.
 *
 * <pre>
 * %unused = add i32 %x, 1   becomes   ret i32 %x
 * ret i32 %x
 * </pre>
 */
public final class RemoveDeadInstructions {
    private final BitSet live;
    private final ArrayDeque<Instruction> unvisited = new ArrayDeque<>();

    private RemoveDeadInstructions(Function function) {
        live = new BitSet(function.valueCount());
    }

    public static void run(Function function) {
        runKeeping(function, instruction -> false);
    }

    /**
     * In a kernel, an instruction also stays for the sake of its {@code !spirv.Decorations}. In a shader, a binding does if
     * unused resources are numbered.
     */
    public static void run(Function function, Target target) {
        runKeeping(
                function,
                instruction -> target.runsOnVulkan()
                        ? target.shaders().countsDeclared() && instruction.isBinding()
                        : instruction.attachments().get(DecorationNodes.KIND) != null);
    }

    /** Keeps the instructions that {@code isKept} picks, as if they had an effect. */
    public static void runKeeping(Function function, InstructionFilter isKept) {
        RemoveDeadInstructions pass = new RemoveDeadInstructions(function);
        function.forEachInstruction(instruction -> {
            if (hasEffect(instruction) || isKept.matches(instruction)) {
                pass.markWithOperands(instruction);
            }
        });
        for (Block block : function.blocks()) {
            block.instructions().removeIf(instruction -> !pass.live.get(instruction.id()));
        }
    }

    private void markWithOperands(Instruction root) {
        mark(root);
        while (!unvisited.isEmpty()) {
            Instruction instruction = unvisited.pop();
            for (int i = 0; i < instruction.operandCount(); i++) {
                mark(instruction.operand(i));
            }
        }
    }

    private void mark(Value value) {
        if (value instanceof Instruction instruction && !live.get(instruction.id())) {
            live.set(instruction.id());
            unvisited.push(instruction);
        }
    }

    /** A SPIR-V operation always counts as an effect, since the program asked for that instruction by name. */
    private static boolean hasEffect(Instruction instruction) {
        return switch (instruction.opcode()) {
            case ALLOCA -> false;
            case LOAD -> instruction.has(Flags.VOLATILE) || instruction.access().isAtomic();
            case INTRINSIC ->
                !instruction.intrinsic().isArithmetic()
                        && !instruction.intrinsic().namesResource();
            default ->
                switch (instruction.opcode().group()) {
                    case TERMINATOR, MEMORY, CALL -> true;
                    default -> false;
                };
        };
    }
}

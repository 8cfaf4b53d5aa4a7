package dev.spirula.transform.optimize;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.operation.Flags;
import java.util.ArrayDeque;
import java.util.BitSet;

/** Removes the instructions whose results reach nothing that has an effect, cycles of phis included. */
public final class RemoveDeadInstructions {
    private final BitSet live;
    private final ArrayDeque<Instruction> unvisited = new ArrayDeque<>();

    private RemoveDeadInstructions(Function function) {
        live = new BitSet(function.valueCount());
    }

    public static void run(Function function) {
        run(function, false);
    }

    /** With {@code keepsDecorated}, an instruction also stays for the sake of its {@code !spirv.Decorations}. */
    public static void run(Function function, boolean keepsDecorated) {
        RemoveDeadInstructions pass = new RemoveDeadInstructions(function);
        for (Block block : function.blocks()) {
            for (Instruction instruction : block.instructions()) {
                if (hasEffect(instruction)
                        || (keepsDecorated && instruction.attachments().get(DecorationNodes.KIND) != null)) {
                    pass.markWithOperands(instruction);
                }
            }
        }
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

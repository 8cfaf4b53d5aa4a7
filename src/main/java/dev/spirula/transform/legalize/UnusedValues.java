package dev.spirula.transform.legalize;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Local;
import dev.spirula.ir.operation.Intrinsic;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Drops the computations that nothing uses, such as the upper limbs of a product that is then truncated. This runs at
 * every level, so unlike {@code RemoveDeadInstructions} it keeps the input's loads, allocas and calls.
 */
final class UnusedValues {
    private UnusedValues() {}

    /** Going backwards meets every use before its definition, except for the uses in phis, which are marked first. */
    static void run(Function function) {
        BitSet used = new BitSet(function.valueCount());
        for (Block block : function.blocks()) {
            for (Instruction phi : block.phis()) {
                markOperands(phi, used);
            }
        }
        for (Block block : function.blocks().reversed()) {
            List<Instruction> kept = new ArrayList<>();
            for (Instruction instruction : block.takeInstructions().reversed()) {
                if (used.get(instruction.id()) || !onlyComputes(instruction)) {
                    markOperands(instruction, used);
                    kept.add(instruction);
                }
            }
            block.instructions().addAll(kept.reversed());
        }
    }

    private static void markOperands(Instruction instruction, BitSet used) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            if (instruction.operand(i) instanceof Local local) {
                used.set(local.id());
            }
        }
    }

    private static boolean onlyComputes(Instruction instruction) {
        return switch (instruction.opcode().group()) {
            case TERMINATOR, MEMORY -> false;
            case CALL -> instruction.is(Intrinsic.UMUL_HIGH);
            default -> true;
        };
    }
}

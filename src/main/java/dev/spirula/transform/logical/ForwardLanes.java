package dev.spirula.transform.logical;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import org.jspecify.annotations.Nullable;

/**
 * Replaces an {@code extractelement} by the value that was inserted at that lane. A vector may have been loaded lane by
 * lane, and this lets the loads of its unused lanes die.
 */
final class ForwardLanes {
    private ForwardLanes() {}

    static void run(IrModule module, Function function) {
        Rewriter.rewrite(module, function, use -> inserted(use) != null, (use, builder) -> inserted(use));
    }

    /** The inserted value that {@code use} extracts, or null. Looks back through at most one insertion per lane. */
    private static @Nullable Value inserted(Instruction use) {
        if (use.opcode() != Opcode.EXTRACT_ELEMENT || !(use.operand(1) instanceof IntConstant wanted)) {
            return null;
        }
        Value vector = use.operand(0);
        for (int steps = vector.type().lanes(); steps > 0; steps--) {
            if (!(vector instanceof Instruction insertion
                    && insertion.opcode() == Opcode.INSERT_ELEMENT
                    && insertion.operand(2) instanceof IntConstant lane)) {
                return null;
            } else if (lane.unsigned() == wanted.unsigned()) {
                return insertion.operand(1);
            }
            vector = insertion.operand(0);
        }
        return null;
    }
}

package dev.spirula.source.legacy;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.target.Producer;

/**
 * Moves the accumulator of {@code dot4add} to the front. LLVM 20 had it last, and since all three arguments are i32,
 * only the name of the module's producer tells the two forms apart.
 *
 * <pre>
 * dot4add(%a, %b, %sum)   becomes   dot4add(%sum, %b, %a)
 * </pre>
 */
public final class UpgradePackedDots {
    private static final String OLD_PRODUCER = "clang version 20.";

    private UpgradePackedDots() {}

    public static void run(IrModule module) {
        if (Producer.isNamed(module, OLD_PRODUCER)) {
            for (Function function : module.definitions()) {
                function.forEachInstruction(UpgradePackedDots::upgrade);
            }
        }
    }

    /** The order of the two factors does not matter. */
    private static void upgrade(Instruction call) {
        Function callee = call.calledFunction();
        if (callee != null && callee.name().startsWith("llvm.spv.dot4add.") && call.argumentCount() == 3) {
            Value factor = call.operand(0);
            call.setOperand(0, call.operand(2));
            call.setOperand(2, factor);
        }
    }
}

package dev.spirula.transform.intrinsic;

import dev.spirula.ir.Block;
import dev.spirula.ir.Branches;
import dev.spirula.ir.Builder;
import dev.spirula.ir.Constant;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Intrinsic;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.Type;
import java.util.List;

/**
 * SPIR-V has no trap, so a function that traps returns instead. Its callers must not count on the call never returning:
 * a driver would delete the checks that lead to their {@code unreachable}, and run what those guard.
 */
public final class ReturnAtTraps {
    private ReturnAtTraps() {}

    /** Makes each {@code unreachable} that follows a trap, or a call of a function that may hold one, a return. */
    public static void run(IrModule module, Function function) {
        for (Block block : function.blocks()) {
            List<Instruction> instructions = block.instructions();
            if (block.terminator().opcode() != Opcode.UNREACHABLE || instructions.size() == 1) {
                continue;
            }
            Instruction before = instructions.get(instructions.size() - 2);
            if (isTrap(before) || callsDefinition(before)) {
                Builder builder = new Builder(module, function);
                builder.setOrigin(instructions.removeLast());
                builder.moveTo(block);
                if (isTrap(before)) {
                    instructions.removeLast();
                }
                leave(builder);
            }
        }
    }

    private static boolean isTrap(Instruction instruction) {
        return instruction.is(Intrinsic.TRAP) || instruction.is(Intrinsic.UBSANTRAP);
    }

    private static boolean callsDefinition(Instruction instruction) {
        Function callee = instruction.calledFunction();
        return callee != null && !callee.isDeclaration();
    }

    /** Expands a trap in the middle of a block. */
    static void returnHere(Builder builder) {
        Branches.away(builder, () -> leave(builder));
    }

    private static void leave(Builder builder) {
        Type result = builder.function().signature().result();
        builder.ret(result.isVoid() ? null : Constant.zero(result));
    }
}

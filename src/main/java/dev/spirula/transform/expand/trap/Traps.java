package dev.spirula.transform.expand.trap;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.spirv.Op;
import dev.spirula.target.Target;
import dev.spirula.transform.OrderBlocks;
import org.jspecify.annotations.Nullable;

/**
 * Makes each trap end the invocation: by an abort if SPV_KHR_abort is allowed, and otherwise by {@link ReturnAtTraps}.
 *
 * <pre>
 * call void @llvm.ubsantrap(i8 7)   becomes   call void @llvm.spv.abort(i32 7); unreachable
 * </pre>
 */
public final class Traps {
    /** The message that LLVM's own back end gives a trap that has none. */
    private static final int NO_MESSAGE = -1;

    private Traps() {}

    public static void run(IrModule module, Target target) {
        if (!target.environment().allowsInstruction(Op.AbortKHR)) {
            ReturnAtTraps.run(module, target);
            return;
        }
        for (Function function : module.definitions()) {
            if (Rewriter.rewrite(module, function, Traps::isTrap, Traps::abort)) {
                OrderBlocks.run(function);
            }
        }
    }

    /** A quick test, which is false only if {@code function} has no trap of its own. */
    static boolean mayCallTrapIntrinsic(Function function) {
        return function.mayCall(Intrinsic.TRAP)
                || function.mayCall(Intrinsic.UBSANTRAP)
                || function.mayCall(Intrinsic.ABORT);
    }

    static boolean isTrap(Instruction instruction) {
        return instruction.is(Intrinsic.TRAP) || instruction.is(Intrinsic.UBSANTRAP) || instruction.is(Intrinsic.ABORT);
    }

    private static @Nullable Value abort(Instruction trap, Builder builder) {
        builder.intrinsic(Intrinsic.ABORT, MarkerType.VOID, message(trap));
        builder.emit(Opcode.UNREACHABLE, MarkerType.VOID, null);
        // Nothing leads to the rest of the block, so ordering the blocks drops it.
        builder.enter(new Block());
        return null;
    }

    private static Value message(Instruction trap) {
        if (trap.is(Intrinsic.UBSANTRAP)) {
            return IntConstant.i32((int) trap.immediate(0));
        }
        return trap.is(Intrinsic.TRAP) ? IntConstant.i32(NO_MESSAGE) : trap.operand(0);
    }
}

package dev.spirula.read;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/**
 * Reads code that could unwind but never catches, such as Rust's precompiled {@code core}. With no handler anywhere, a
 * throw ends the program and need not run cleanups. So no landing pad is ever entered, and the readers refuse one that
 * catches.
 *
 * <pre>
 * invoke @f() to label %next unwind label %pad   becomes   call @f(); br label %next
 * landingpad { ptr, i32 } cleanup                          freeze { ptr, i32 } poison
 * resume { ptr, i32 } %exception                           unreachable
 * </pre>
 */
public final class Cleanups {
    private final Function function;
    private final List<Block> pads = new ArrayList<>();

    public Cleanups(Function function) {
        this.function = function;
    }

    /** The terminator that follows the call of an {@code invoke}. */
    public Instruction branchAfter(Instruction call, Block next, Block pad) {
        pads.add(pad);
        Instruction branch = new Instruction(function, Opcode.BR, MarkerType.VOID, null, next);
        branch.setPosition(call.position());
        return branch;
    }

    public Instruction landingPad(Type type, boolean catches) {
        if (catches) {
            throw Inexpressible.EXCEPTIONS.refuse("a 'landingpad' that catches");
        }
        return new Instruction(function, Opcode.FREEZE, type, null, Constant.poison(type));
    }

    public Instruction resume() {
        return new Instruction(function, Opcode.UNREACHABLE, MarkerType.VOID, null);
    }

    /** At the end of the body, removes the edges into the pads from their phis too. */
    public void finish() {
        if (pads.isEmpty()) {
            return;
        }
        for (Block pad : new HashSet<>(pads)) {
            for (Instruction phi : pad.phis()) {
                phi.setOperands();
            }
        }
    }
}

package dev.spirula.read;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/**
 * Reads computed {@code goto} for both readers. The address of a block is its index in its function, so it needs no
 * body to stand for it, and the difference of two is small.
 *
 * <pre>
 * blockaddress(@f, %b)                      becomes   inttoptr (i32 2 to ptr)
 * indirectbr ptr %p, [label %a, label %b]             switch (ptrtoint %p), label %a [i32 2, label %b]
 * </pre>
 */
public final class ComputedGotos {
    private final Function function;
    private final Map<Instruction, List<Block>> unfinished = new HashMap<>();

    public ComputedGotos(Function function) {
        this.function = function;
    }

    /** The address of the block at {@code index}. It is never null, since the entry block has none. */
    public static Constant address(long index, Type pointer) {
        return ConstantExpression.cast(Opcode.INT_TO_PTR, IntConstant.of(IntType.I32, index), pointer);
    }

    /** The terminator that stands for an {@code indirectbr}. It is valid only after {@link #finish}. */
    public Instruction branch(Value address, List<Block> targets) {
        if (!(address.type() instanceof PointerType)) {
            throw new InputException("the address of an 'indirectbr' must be a pointer, not " + address.type());
        }
        if (targets.isEmpty()) {
            return new Instruction(function, Opcode.UNREACHABLE, MarkerType.VOID, null);
        }
        Instruction branch = new Instruction(function, Opcode.SWITCH, MarkerType.VOID, null, address);
        unfinished.put(branch, List.copyOf(new LinkedHashSet<>(targets)));
        return branch;
    }

    /** Gives the switches their cases, at the end of the body, where each block has its index. */
    public void finish() {
        if (unfinished.isEmpty()) {
            return;
        }
        for (Block block : function.blocks()) {
            List<Block> targets = unfinished.get(block.terminator());
            if (targets != null) {
                addCases(block, targets);
            }
        }
    }

    /** A jump to a block that is not listed is undefined, so the first target can be the default. */
    private void addCases(Block block, List<Block> targets) {
        Instruction branch = block.terminator();
        Instruction index = new Instruction(function, Opcode.PTR_TO_INT, IntType.I32, null, branch.operand(0));
        index.setPosition(branch.position());
        block.instructions().add(block.instructions().size() - 1, index);
        Value[] operands = new Value[2 * targets.size()];
        for (int i = 0; i < targets.size(); i++) {
            operands[2 * i] = i == 0 ? index : IntConstant.i32(targets.get(i).index());
            operands[2 * i + 1] = targets.get(i);
        }
        branch.setOperands(operands);
    }
}

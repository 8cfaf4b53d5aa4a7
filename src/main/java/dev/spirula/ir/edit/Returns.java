package dev.spirula.ir.edit;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.operation.Opcode;
import java.util.ArrayList;
import java.util.List;

/** The blocks that return from a function. */
public final class Returns {
    private Returns() {}

    /** Makes them all branch to one new, last block that returns, if there are more than {@code limit}. */
    public static void joinBeyond(int limit, IrModule module, Function function) {
        List<Block> sources = new ArrayList<>(function.blocks());
        sources.removeIf(block -> block.terminator().opcode() != Opcode.RET);
        if (sources.size() <= limit) {
            return;
        }
        Builder builder = new Builder(module, function);
        Block exit = new Block();
        List<Value> results = new ArrayList<>();
        for (Block source : sources) {
            Instruction ret = source.instructions().removeLast();
            results.addAll(List.of(ret.copyOperands()));
            builder.setOrigin(ret);
            builder.moveTo(source);
            builder.branch(exit);
        }
        builder.enter(exit);
        builder.ret(
                results.isEmpty()
                        ? null
                        : MemberPhis.join(builder, function.signature().result(), results, sources));
    }
}

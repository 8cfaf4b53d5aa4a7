package dev.spirula.transform.expand.trap;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives a reporter one return, with a phi for its value and another for its flag. Inlining several returns makes a phi of
 * structures, on which Intel's driver for CPUs crashes when work-items leave the loop of a cycle at different times.
 *
 * <pre>
 * a: ret { %x, false }   becomes   %value = phi [ %x, %a ], [ 0, %b ]
 * b: ret { 0, true }               %flag = phi [ false, %a ], [ true, %b ]
 *                                  ret { %value, %flag }
 * </pre>
 */
final class JoinReports {
    private JoinReports() {}

    static void run(IrModule module, Function reporter) {
        Builder builder = new Builder(module, reporter);
        Block exit = new Block();
        List<Block> sources = new ArrayList<>();
        List<Value> values = new ArrayList<>();
        List<Value> flags = new ArrayList<>();
        for (Block block : reporter.blocks()) {
            if (block.terminator().opcode() == Opcode.RET) {
                Instruction ret = block.instructions().removeLast();
                builder.moveTo(block);
                builder.setOrigin(ret);
                sources.add(block);
                values.add(builder.extract(ret.operand(0), 0));
                flags.add(builder.extract(ret.operand(0), 1));
                builder.branch(exit);
            }
        }
        if (!sources.isEmpty()) {
            Type report = reporter.signature().result();
            builder.enter(exit);
            Value value = builder.phi(report.member(0), values, sources);
            builder.ret(builder.compose(report, List.of(value, builder.phi(IntType.I1, flags, sources))));
        }
    }
}

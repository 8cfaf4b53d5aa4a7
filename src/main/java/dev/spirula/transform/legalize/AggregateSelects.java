package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Removes selects between handles, which SPIR-V lacks, and between aggregates, which it has only from 1.4. A small
 * aggregate is selected member by member, and the rest by a branch and a phi.
 */
final class AggregateSelects {
    private AggregateSelects() {}

    static void run(Context context, Function function) {
        LegalTypes legal = context.legal();
        Rewriter.rewrite(
                context.module(),
                function,
                instruction -> needsWork(legal, instruction),
                (select, builder) -> choose(legal, select.operand(0), select.operand(1), select.operand(2), builder));
    }

    private static boolean needsWork(LegalTypes legal, Instruction instruction) {
        return instruction.opcode() == Opcode.SELECT && !legal.canSelect(instruction.type());
    }

    private static Value choose(LegalTypes legal, Value condition, Value ifTrue, Value ifFalse, Builder builder) {
        Type type = ifTrue.type();
        if (legal.canSelect(type)) {
            return builder.select(condition, ifTrue, ifFalse);
        }
        if (!type.isAggregate() || legal.isLarge(type)) {
            // A select on poison is only poison, while a branch on it is undefined.
            return Branches.choose(builder, builder.freeze(condition), () -> ifTrue, ifFalse);
        }
        List<Value> members = new ArrayList<>();
        for (int i = 0; i < type.memberCount(); i++) {
            members.add(choose(legal, condition, builder.extract(ifTrue, i), builder.extract(ifFalse, i), builder));
        }
        return builder.compose(type, members);
    }
}

package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Removes selects between handles, which SPIR-V lacks, and between aggregates, which it has only from 1.4. A small
 * aggregate is selected member by member, and the rest by a branch and a phi.
 *
 * <pre>
 * select %c, { i32, float } %a, %b   becomes   { select %c, %a.0, %b.0; select %c, %a.1, %b.1 }
 * </pre>
 */
final class AggregateSelects {
    private AggregateSelects() {}

    static void run(Context context, Function function) {
        context.rewrite(
                function,
                (legal, select) -> select.opcode() == Opcode.SELECT && !legal.canSelect(select.type()),
                (select, builder) ->
                        choose(context.legal(), select.operand(0), select.operand(1), select.operand(2), builder));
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

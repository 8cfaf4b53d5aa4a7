package dev.spirula.ir.verify;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.type.Type;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules for constants. Bitcode shares parts freely, so each part that has parts of its own is checked once. */
final class ConstantRules {
    private @Nullable Set<Constant> checked;

    void check(Constant constant) {
        if (constant instanceof AggregateConstant aggregate) {
            if ((aggregate.type().isVector() && !aggregate.isSymbolic()) || isNew(aggregate)) {
                checkMembers(aggregate);
            }
        } else if (constant instanceof ConstantExpression expression) {
            if (isNew(expression)) {
                checkExpression(expression);
            }
        } else if (constant instanceof Function function) {
            Expect.that(function.intrinsic() == null, "an intrinsic has no address");
        }
    }

    private boolean isNew(Constant constant) {
        if (checked == null) {
            checked = Collections.newSetFromMap(new IdentityHashMap<>());
        }
        return checked.add(constant);
    }

    private void checkMembers(AggregateConstant aggregate) {
        Type type = aggregate.type();
        List<Constant> members = aggregate.parts();
        if (members.size() != type.memberCount()) {
            throw new InputException("a constant of type " + type + " cannot have " + members.size() + " members");
        }
        for (int i = 0; i < members.size(); i++) {
            Expect.type(
                    "a member of the constant", type.member(i), members.get(i).type());
            check(members.get(i));
        }
    }

    private void checkExpression(ConstantExpression expression) {
        for (Constant operand : expression.parts()) {
            Expect.sized("an operand of a constant expression", operand.type());
            check(operand);
        }
        try {
            OperationRules.check(expression);
        } catch (InputException fault) {
            throw new InputException("in a constant '" + expression.opcode().keyword() + "', " + fault.getMessage());
        }
    }
}

package dev.spirula.transform.dispatch;

import dev.spirula.ir.Function;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The 32-bit distance from one address to another, as the slots of a relative table hold it. */
record Distance(Constant target, Constant base) {
    /** Null if {@code slot} is anything else. */
    static @Nullable Distance in(Constant slot) {
        Constant difference = is(slot, Opcode.TRUNC) ? slot.parts().getFirst() : slot;
        if (slot.type() != IntType.I32 || !is(difference, Opcode.SUB)) {
            return null;
        }
        Constant target = difference.parts().getFirst();
        Constant base = difference.parts().getLast();
        return is(target, Opcode.PTR_TO_INT) && is(base, Opcode.PTR_TO_INT)
                ? new Distance(target.parts().getFirst(), base.parts().getFirst())
                : null;
    }

    /** {@code table} with each distance replaced, except those for which {@code replacement} gives null. */
    static Constant replaceAll(Constant table, Replacement replacement) {
        if (table instanceof AggregateConstant && table.isSymbolic()) {
            List<Constant> members = new ArrayList<>(table.parts());
            members.replaceAll(member -> replaceAll(member, replacement));
            return Constant.aggregate(table.type(), members);
        }
        Distance distance = in(table);
        return distance == null ? table : Objects.requireNonNullElse(replacement.of(distance), table);
    }

    private static boolean is(Constant constant, Opcode opcode) {
        return constant instanceof ConstantExpression expression && expression.opcode() == opcode;
    }

    /** The target, if that is a function. */
    @Nullable
    Function function() {
        return Addresses.withoutCasts(target) instanceof Function function ? function : null;
    }

    /** Whether the target lies in another variable than the base. */
    boolean crossesVariables() {
        return !Addresses.variablesIn(base).containsAll(Addresses.variablesIn(target));
    }

    interface Replacement {
        @Nullable
        Constant of(Distance distance);
    }
}

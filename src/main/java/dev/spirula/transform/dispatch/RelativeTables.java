package dev.spirula.transform.dispatch;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Puts numbers in relative virtual tables, which hold the distance from the table to each function. A distance would
 * make the table depend on its own address, and so have to be stored at run time. Only {@code llvm.load.relative} reads
 * such a slot. The slot holds the number plus one: distances to functions are even, and those to data are far smaller.
 *
 * <pre>
 * trunc (sub (ptrtoint &#64;f, ptrtoint &#64;table))   becomes   F + 1
 * %f = llvm.load.relative(%table, 4)                      %e = load i32 (%table + 4)
 *                                                         %f = %e is a number ? inttoptr (%e - 1) : %table + %e
 * </pre>
 */
final class RelativeTables {
    /** The bits that are zero in the difference of two functions' numbers. */
    private static final int ALWAYS_ZERO = 0xC000_0003;

    private final FunctionNumbers numbers;
    private boolean anyNumbered;

    private RelativeTables(FunctionNumbers numbers) {
        this.numbers = numbers;
    }

    static void run(IrModule module, FunctionNumbers numbers) {
        RelativeTables pass = new RelativeTables(numbers);
        for (GlobalVariable variable : module.variables()) {
            if (variable.isVirtualTable()) {
                variable.setInitializer(pass.withNumbers(Objects.requireNonNull(variable.initializer())));
            }
        }
        if (pass.anyNumbered) {
            for (Function function : module.definitions(each -> each.mayCall(Intrinsic.LOAD_RELATIVE))) {
                Rewriter.rewrite(module, function, call -> call.is(Intrinsic.LOAD_RELATIVE), RelativeTables::load);
            }
        }
    }

    /** The function that {@code slot} is the distance to; null if it is anything else. */
    static @Nullable Function functionIn(Constant slot) {
        Constant target = targetOf(slot);
        return target != null && Addresses.withoutCasts(target) instanceof Function function ? function : null;
    }

    /** The pointer that {@code slot} is the 32-bit distance to; null if it is no such distance. */
    static @Nullable Constant targetOf(Constant slot) {
        Constant distance = is(slot, Opcode.TRUNC) ? slot.parts().getFirst() : slot;
        if (slot.type() != IntType.I32 || !is(distance, Opcode.SUB)) {
            return null;
        }
        Constant end = distance.parts().getFirst();
        return is(end, Opcode.PTR_TO_INT) ? end.parts().getFirst() : null;
    }

    private static boolean is(Constant constant, Opcode opcode) {
        return constant instanceof ConstantExpression expression && expression.opcode() == opcode;
    }

    private Constant withNumbers(Constant constant) {
        if (constant instanceof AggregateConstant && constant.type().isAggregate()) {
            List<Constant> members = new ArrayList<>(constant.parts());
            members.replaceAll(this::withNumbers);
            return Constant.aggregate(constant.type(), members);
        }
        Function function = functionIn(constant);
        anyNumbered |= function != null;
        return function == null ? constant : IntConstant.i32(numbers.of(function) + 1);
    }

    private static Value load(Instruction call, Builder builder) {
        Value table = call.operand(0);
        Value slot = builder.load(IntType.I32, builder.addBytes(table, call.operand(1)), Integer.BYTES);
        Value number = builder.add(slot, -1);
        return builder.select(
                builder.compare(Predicate.EQ, builder.and(builder.add(number, -FunctionNumbers.FIRST), ALWAYS_ZERO), 0),
                builder.cast(Opcode.INT_TO_PTR, number, call.type()),
                builder.cast(Opcode.ADDRSPACE_CAST, builder.addBytes(table, slot), call.type()));
    }
}

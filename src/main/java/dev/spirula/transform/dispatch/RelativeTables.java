package dev.spirula.transform.dispatch;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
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
                variable.setInitializer(
                        Distance.replaceAll(Objects.requireNonNull(variable.initializer()), pass::numberOf));
            }
        }
        if (pass.anyNumbered) {
            for (Function function : module.definitions(each -> each.mayCall(Intrinsic.LOAD_RELATIVE))) {
                Rewriter.rewrite(module, function, call -> call.is(Intrinsic.LOAD_RELATIVE), RelativeTables::load);
            }
        }
    }

    private @Nullable Constant numberOf(Distance distance) {
        Function function = distance.function();
        anyNumbered |= function != null;
        return function == null ? null : IntConstant.i32(numbers.of(function) + 1);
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

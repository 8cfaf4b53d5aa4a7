package dev.spirula.transform.dispatch;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the 32-bit distance between two variables, which has no meaning where variables have no common address space.
 * Optimisers make tables of such distances, and read them with {@code llvm.load.relative}. Each slot gets the index of its
 * target in one table of pointers.
 *
 * <pre>
 * trunc (sub (ptrtoint &#64;x, ptrtoint &#64;table))   becomes   FIRST + 0, and &#64;targets = [&#64;x]
 * %p = llvm.load.relative(%table, 4)                      %i = load i32 (%table + 4) - FIRST
 *                                                         %p = %i &lt; 1 ? &#64;targets[%i] : llvm.load.relative(%table, 4)
 * </pre>
 */
public final class RelativeData {
    /** No real distance is near this, and no function's number. */
    private static final int FIRST = Integer.MIN_VALUE;

    private final IrModule module;

    private final List<Constant> targets = new ArrayList<>();
    private final Map<Type, GlobalVariable> tablesByType = new HashMap<>();
    private @Nullable TableUses uses;

    private RelativeData(IrModule module) {
        this.module = module;
    }

    public static void run(IrModule module) {
        RelativeData pass = new RelativeData(module);
        for (GlobalVariable variable : module.variables()) {
            Constant initializer = variable.initializer();
            if (initializer != null && initializer.isSymbolic()) {
                variable.setInitializer(Distance.replaceAll(initializer, distance -> pass.indexOf(distance, variable)));
            }
        }
        if (!pass.targets.isEmpty()) {
            for (Function reader : module.definitions(function -> function.mayCall(Intrinsic.LOAD_RELATIVE))) {
                Rewriter.rewrite(module, reader, call -> call.is(Intrinsic.LOAD_RELATIVE), pass::load);
            }
        }
    }

    private @Nullable Constant indexOf(Distance distance, GlobalVariable table) {
        if (!distance.crossesVariables()) {
            return null;
        } else if (!table.isVirtualTable() && !isOnlyFollowed(table)) {
            throw new InputException(
                    table.position(),
                    "'@" + table.name() + "' holds the distance to another variable, so on Vulkan nothing but"
                            + " llvm.load.relative may use it; store a pointer instead");
        }
        targets.add(distance.target());
        return IntConstant.i32(FIRST + targets.size() - 1);
    }

    private boolean isOnlyFollowed(GlobalVariable table) {
        if (uses == null) {
            uses = new TableUses(module);
        }
        return uses.isOnlyFollowed(table);
    }

    private Value load(Instruction call, Builder builder) {
        Value slot = builder.load(IntType.I32, builder.addBytes(call.operand(0), call.operand(1)), Integer.BYTES);
        Value index = builder.add(slot, FIRST);
        Value isListed = builder.compare(Predicate.ULT, index, targets.size());
        long size = module.layout().allocSize(call.type());
        Value entry = builder.addBytes(
                tablesByType.computeIfAbsent(call.type(), type -> tableOf(type, call.position())),
                builder.mul(builder.select(isListed, index, IntConstant.i32(0)), size));
        return builder.select(
                isListed,
                builder.load(call.type(), entry, size),
                builder.emitLike(call, call.type(), call.copyOperands()));
    }

    private GlobalVariable tableOf(Type pointer, int position) {
        List<Constant> entries = new ArrayList<>(targets);
        entries.replaceAll(target -> ConstantExpression.cast(Opcode.ADDRSPACE_CAST, target, pointer));
        Type type = module.types().array(pointer, entries.size());
        GlobalVariable table =
                new GlobalVariable("targets", module.types().pointer(AddressSpace.PRIVATE), type, position);
        table.setLinkage(Linkage.INTERNAL);
        table.setConstant(true);
        table.setInitializer(Constant.aggregate(type, entries));
        module.variables().add(table);
        return table;
    }
}

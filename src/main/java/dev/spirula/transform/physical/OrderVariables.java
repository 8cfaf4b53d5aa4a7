package dev.spirula.transform.physical;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Puts each variable after those whose addresses its initializer holds, since a SPIR-V constant can refer only to
 * earlier ones. An address that closes a cycle is left to {@link LateAddresses}.
 *
 * <pre>
 * &#64;head = global ptr @tail   becomes   @tail = global i32 0
 * &#64;tail = global i32 0                 @head = global ptr @tail
 * </pre>
 */
public final class OrderVariables {
    private final Set<GlobalVariable> started = new HashSet<>();
    private final Set<GlobalVariable> placed = new LinkedHashSet<>();

    /** The variables that hold the address of one that is placed after them, or their own. */
    private final Set<GlobalVariable> closingCycles = new HashSet<>();

    private OrderVariables() {}

    public static void run(IrModule module) {
        boolean anyAddress = false;
        for (GlobalVariable variable : module.variables()) {
            Constant initializer = variable.initializer();
            anyAddress |= initializer != null && initializer.isSymbolic();
        }
        if (!anyAddress) {
            return;
        }
        OrderVariables pass = new OrderVariables();
        module.variables().forEach(pass::place);
        module.variables().clear();
        module.variables().addAll(pass.placed);
        if (!pass.closingCycles.isEmpty()) {
            LateAddresses.run(module, pass.closingCycles);
        }
    }

    /** A depth-first walk with a stack of its own, as a linked list of globals is as deep as it is long. */
    private void place(GlobalVariable root) {
        Deque<GlobalVariable> stack = new ArrayDeque<>(List.of(root));
        while (!stack.isEmpty()) {
            GlobalVariable variable = stack.getFirst();
            Constant initializer = variable.initializer();
            if (!started.add(variable) || initializer == null) {
                placed.add(stack.pop());
                continue;
            }
            for (GlobalVariable target : Addresses.variablesIn(initializer)) {
                if (!started.contains(target)) {
                    stack.push(target);
                } else if (!placed.contains(target)) {
                    closingCycles.add(variable);
                }
            }
        }
    }
}

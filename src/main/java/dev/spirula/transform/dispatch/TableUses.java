package dev.spirula.transform.dispatch;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.analysis.FlowGraph;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import java.util.Set;

/**
 * Finds the variables that only {@code llvm.load.relative} reads, so that nothing else can see what their slots hold. An
 * address is traced through arithmetic, choices and direct calls. Any other use may read it.
 */
final class TableUses {
    private final Object otherUse = new Object();

    /** Leads backwards, from each pointer to those that it is made from. */
    private final FlowGraph sources = new FlowGraph();

    private final Set<Object> otherwiseUsed;

    TableUses(IrModule module) {
        for (GlobalVariable variable : module.variables()) {
            Constant initializer = variable.initializer();
            if (initializer != null) {
                // The base of a distance is its own table, which that does not give away.
                add(
                        otherUse,
                        Distance.replaceAll(
                                initializer,
                                distance ->
                                        ConstantExpression.cast(Opcode.PTR_TO_INT, distance.target(), IntType.I32)));
            }
        }
        for (Function function : module.definitions()) {
            function.forEachInstruction(this::visit);
        }
        otherwiseUsed = sources.reachedFrom(otherUse);
    }

    boolean isOnlyFollowed(GlobalVariable table) {
        return !otherwiseUsed.contains(table);
    }

    private void visit(Instruction instruction) {
        if (instruction.is(Intrinsic.LOAD_RELATIVE) || instruction.opcode() == Opcode.ICMP) {
            return;
        }
        for (int i = 0; i < instruction.operandCount(); i++) {
            add(receiverOf(instruction, i), instruction.operand(i));
        }
    }

    private Object receiverOf(Instruction instruction, int operand) {
        Function callee = instruction.calledFunction();
        if (callee != null
                && !callee.isDeclaration()
                && operand < callee.parameters().size()) {
            return callee.parameters().get(operand);
        }
        return switch (instruction.opcode()) {
            case GEP, ADDRSPACE_CAST, PHI, SELECT, FREEZE -> instruction;
            default -> otherUse;
        };
    }

    private void add(Object receiver, Value value) {
        if (!(value instanceof Constant constant)) {
            sources.add(receiver, value);
        } else if (constant.isSymbolic()) {
            Addresses.variablesIn(constant).forEach(variable -> sources.add(receiver, variable));
        }
    }
}

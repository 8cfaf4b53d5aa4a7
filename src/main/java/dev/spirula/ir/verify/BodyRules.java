package dev.spirula.ir.verify;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.InlineAssembly;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Local;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.Dominators;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.DataLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks one body in two passes. The first finds the definitions and checks the shape of each block, which makes it safe
 * to build the graph; the second checks each instruction and its operands.
 */
final class BodyRules {
    private final DataLayout layout;
    private final Function function;
    private final ConstantRules constants = new ConstantRules();

    // These three are indexed by the id of a local.
    private final @Nullable Local[] definitions;
    private final int[] definingBlocks;
    private final boolean[] passed;

    private final ControlFlowGraph graph;
    private final Dominators dominators;
    private final PhiRules phis;
    private boolean sawFunctionPointer;

    static void check(IrModule module, Function function) {
        BodyRules rules = new BodyRules(module.layout(), function);
        for (Block block : function.blocks()) {
            rules.checkInstructions(block);
        }
        function.noteFunctionPointers(rules.sawFunctionPointer);
    }

    private BodyRules(DataLayout layout, Function function) {
        this.layout = layout;
        this.function = function;
        this.definitions = new Local[function.valueCount()];
        this.definingBlocks = new int[definitions.length];
        this.passed = new boolean[definitions.length];
        for (Parameter parameter : function.parameters()) {
            definitions[parameter.id()] = parameter;
            passed[parameter.id()] = true;
        }
        for (Block block : function.blocks()) {
            checkShape(block);
        }
        this.graph = ControlFlowGraph.of(function);
        this.dominators = Dominators.of(graph);
        this.phis = new PhiRules(function, graph);
    }

    private void checkShape(Block block) {
        List<Instruction> instructions = block.instructions();
        if (instructions.isEmpty()) {
            throw new InputException(function.position(), "a block must end in a terminator, and one is empty");
        }
        boolean amongPhis = true;
        for (int i = 0; i < instructions.size(); i++) {
            Instruction instruction = instructions.get(i);
            try {
                define(instruction, block);
                boolean phi = instruction.opcode() == Opcode.PHI;
                Expect.that(amongPhis || !phi, "phis must come first in their block");
                amongPhis = phi;
                if (i < instructions.size() - 1) {
                    Expect.that(!instruction.opcode().isTerminator(), "a terminator must come last in its block");
                } else {
                    Expect.that(instruction.opcode().isTerminator(), "a block must end in a terminator");
                    TerminatorRules.check(instruction, function);
                }
            } catch (InputException fault) {
                throw within(instruction, fault);
            }
        }
    }

    private void define(Instruction instruction, Block block) {
        int id = instruction.id();
        Expect.that(id < definitions.length && definitions[id] == null, "it is placed twice, or in another function");
        definitions[id] = instruction;
        definingBlocks[id] = block.index();
    }

    private void checkInstructions(Block block) {
        List<Instruction> instructions = block.instructions();
        for (int i = 0; i < instructions.size(); i++) {
            Instruction instruction = instructions.get(i);
            try {
                if (instruction.opcode() == Opcode.PHI) {
                    checkPhi(instruction, block);
                } else {
                    checkOperands(instruction, block.index());
                    checkTypes(instruction);
                }
            } catch (InputException fault) {
                throw within(instruction, fault);
            }
            passed[instruction.id()] = true;
        }
    }

    private void checkPhi(Instruction phi, Block block) {
        phis.check(phi, block);
        for (int i = 0; i < phi.incomingCount(); i++) {
            if (phi.incomingValue(i) instanceof Local local) {
                checkDominance(local, phi.incomingBlock(i).index(), true);
            } else {
                checkConstant(phi, 2 * i);
            }
        }
    }

    private void checkOperands(Instruction instruction, int block) {
        // CallRules checks the unsized operands of calls, and TerminatorRules has checked those of terminators.
        boolean takesOnlyData =
                !instruction.opcode().isCall() && !instruction.opcode().isTerminator();
        for (int i = 0; i < instruction.operandCount(); i++) {
            Value operand = instruction.operand(i);
            if (takesOnlyData) {
                Expect.sized("an operand", operand.type());
            }
            if (operand instanceof Local local) {
                checkDominance(local, block, false);
            } else {
                checkConstant(instruction, i);
            }
        }
    }

    private void checkConstant(Instruction user, int index) {
        Value operand = user.operand(index);
        if (operand instanceof Constant constant) {
            constants.check(constant);
            if (constant.isSymbolic() && (user.opcode() != Opcode.CALL || index != user.argumentCount())) {
                sawFunctionPointer |= !namesOnlyVariables(constant);
            }
        } else if (operand instanceof InlineAssembly) {
            Expect.that(user.opcode() == Opcode.CALL && index == user.argumentCount(), "assembly can only be called");
        }
    }

    private static boolean namesOnlyVariables(Constant constant) {
        if (constant instanceof GlobalValue || !constant.isSymbolic()) {
            return !constant.isSymbolic() || constant instanceof GlobalVariable;
        }
        for (Constant part : constant.parts()) {
            if (!namesOnlyVariables(part)) {
                return false;
            }
        }
        return true;
    }

    private void checkDominance(Local local, int block, boolean usedAtEnd) {
        int id = local.id();
        if (id >= definitions.length || definitions[id] != local) {
            throw new InputException(describe(local) + " is not defined in this function");
        }
        int home = definingBlocks[id];
        boolean dominated = home == block ? usedAtEnd || passed[id] : dominators.dominates(home, block);
        if (!dominated && graph.isReachable(block)) {
            throw new InputException("the definition of " + describe(local) + " does not dominate this use");
        }
    }

    private void checkTypes(Instruction instruction) {
        switch (instruction.opcode().group()) {
            case TERMINATOR -> {}
            case CALL -> {
                CallRules.check(instruction, layout);
                // A weak callee may turn out to be null.
                Function callee = instruction.calledFunction();
                sawFunctionPointer |=
                        callee == null ? instruction.isIndirectCall() : callee.linkage() == Linkage.EXTERN_WEAK;
            }
            case MEMORY -> MemoryRules.check(instruction, layout);
            case INTEGER_BINARY, FLOAT_BINARY, CAST, OTHER -> OperationRules.check(instruction);
        }
    }

    private static String describe(Local local) {
        return local.name() == null ? "an operand" : "'%" + local.name() + "'";
    }

    private static InputException within(Instruction instruction, InputException fault) {
        String subject = instruction.opcode() == Opcode.INTRINSIC
                ? "call of '" + instruction.intrinsic().fullName() + "'"
                : "'" + instruction.opcode().keyword() + "'";
        return Expect.within(instruction.position(), subject, fault);
    }
}

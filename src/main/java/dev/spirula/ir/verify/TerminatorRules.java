package dev.spirula.ir.verify;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The operands of the instructions that end a block. */
final class TerminatorRules {
    private TerminatorRules() {}

    static void check(Instruction terminator, Function function) {
        switch (terminator.opcode()) {
            case RET -> {
                Type returned = terminator.operandCount() == 0
                        ? MarkerType.VOID
                        : terminator.operand(0).type();
                Expect.type("the returned value", function.signature().result(), returned);
            }
            case BR -> {
                boolean isConditional = terminator.operandCount() != 1;
                if (isConditional) {
                    Expect.operands(terminator, 3);
                    Expect.type(
                            "the condition", IntType.I1, terminator.operand(0).type());
                    checkTarget(terminator.operand(1), function);
                }
                checkTarget(terminator.operand(isConditional ? 2 : 0), function);
            }
            case SWITCH -> {
                checkCases(terminator);
                for (int i = 1; i < terminator.operandCount(); i += 2) {
                    checkTarget(terminator.operand(i), function);
                }
            }
            case UNREACHABLE -> Expect.operands(terminator, 0);
            default -> throw new IllegalArgumentException(terminator.opcode() + " ends no block");
        }
    }

    private static void checkTarget(Value target, Function function) {
        Expect.that(
                target instanceof Block block && holds(function, block), "a target must be a block of this function");
        Expect.that(target != function.entry(), "nothing may branch to the entry block");
    }

    static boolean holds(Function function, Block block) {
        List<Block> blocks = function.blocks();
        return block.index() >= 0 && block.index() < blocks.size() && blocks.get(block.index()) == block;
    }

    private static void checkCases(Instruction choice) {
        Expect.that(choice.operandCount() > 0 && choice.operandCount() % 2 == 0, "each case needs a target");
        Type selector = choice.operand(0).type();
        Expect.that(selector instanceof IntType, "the selector must be an integer", selector);
        boolean ascends = true;
        for (int i = 2; i < choice.operandCount(); i += 2) {
            if (!(choice.operand(i) instanceof IntConstant value)) {
                throw new InputException("a case must be an integer constant");
            }
            Expect.type("a case", selector, value.type());
            ascends &= i == 2 || ((IntConstant) choice.operand(i - 2)).signed() < value.signed();
        }
        // Most switches list their cases in order, and need no set.
        if (!ascends) {
            checkCasesDiffer(choice);
        }
    }

    private static void checkCasesDiffer(Instruction choice) {
        Set<IntConstant> seen = new HashSet<>();
        for (int i = 1; i < choice.successorCount(); i++) {
            if (!seen.add(choice.caseValue(i))) {
                throw new InputException("the case " + choice.caseValue(i).toSignedBig() + " appears twice");
            }
        }
    }
}

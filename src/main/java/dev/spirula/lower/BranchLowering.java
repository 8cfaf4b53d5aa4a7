package dev.spirula.lower;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.FunctionCode;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;

/** Lowers terminators. */
final class BranchLowering {
    private final FunctionEmitter out;
    private final LoopHints loopHints;

    BranchLowering(FunctionEmitter out, Function function) {
        this.out = out;
        this.loopHints = new LoopHints(out, function);
    }

    void terminate(Block block, Instruction terminator) {
        FunctionCode code = out.code();
        switch (terminator.opcode()) {
            case RET -> {
                if (terminator.operandCount() == 0) {
                    code.emit(Op.Return);
                } else {
                    code.emit(Op.ReturnValue, out.id(terminator.operand(0)));
                }
            }
            case BR -> {
                loopHints.declareLoopAt(block);
                branch(terminator);
            }
            case SWITCH -> code.emit(Op.Switch, switchOperands(terminator));
            default -> code.emit(Op.Unreachable);
        }
    }

    /** From SPIR-V 1.6, the targets of a conditional branch must differ. */
    private void branch(Instruction branch) {
        int first = out.label(branch.successor(0));
        if (branch.successorCount() == 1 || branch.successor(0) == branch.successor(1)) {
            out.code().emit(Op.Branch, first);
        } else {
            out.code().emit(Op.BranchConditional, out.id(branch.operand(0)), first, out.label(branch.successor(1)));
        }
    }

    private int[] switchOperands(Instruction choice) {
        Value selector = choice.operand(0);
        Words operands = new Words().add(out.id(selector)).add(out.label(choice.successor(0)));
        for (int i = 1; i < choice.successorCount(); i++) {
            long value = choice.caseValue(i).unsigned();
            operands.add((int) value);
            if (selector.type().scalarBits() > Integer.SIZE) {
                operands.add((int) (value >>> Integer.SIZE));
            }
            operands.add(out.label(choice.successor(i)));
        }
        return operands.toArray();
    }
}

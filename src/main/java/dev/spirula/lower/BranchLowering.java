package dev.spirula.lower;

import dev.spirula.ir.Block;
import dev.spirula.ir.Construct;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.lower.emit.Addressing;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.Literals;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.SelectionControl;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.module.FunctionCode;

/** Lowers terminators, each after its merge instruction if the block heads a construct. */
final class BranchLowering {
    /** The values of a selection's hint, for HLSL's {@code [branch]} and {@code [flatten]}. */
    private static final int HINT_BRANCH = 1;

    private static final int HINT_FLATTEN = 2;

    private final FunctionEmitter out;
    private final Addressing addressing;
    private final LoopHints loopHints;
    private final Words operands = new Words();

    BranchLowering(FunctionEmitter out, Addressing addressing) {
        this.out = out;
        this.addressing = addressing;
        this.loopHints = new LoopHints(out);
    }

    void terminate(Block block, Instruction terminator) {
        FunctionCode code = out.code();
        Construct construct = block.construct();
        if (construct != null) {
            declare(construct, terminator);
        }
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
            case UNREACHABLE -> end(block);
            default -> throw new IllegalArgumentException(terminator.opcode() + " is not a terminator");
        }
    }

    /** Lowers {@code unreachable}. A kill or an abort in the block becomes the terminator instead. */
    private void end(Block block) {
        for (Instruction instruction : block.instructions()) {
            if (instruction.is(Intrinsic.KILL)) {
                out.code().emit(Op.Kill);
                return;
            } else if (instruction.is(Intrinsic.ABORT)) {
                Value message = instruction.operand(0);
                out.code().emit(Op.AbortKHR, addressing.typeForHost(message.type()), out.id(message));
                return;
            }
        }
        out.code().emit(Op.Unreachable);
    }

    private void declare(Construct construct, Instruction terminator) {
        int merge = out.label(construct.merge());
        Block continueTarget = construct.continueTarget();
        if (continueTarget == null) {
            out.code().emit(Op.SelectionMerge, merge, selectionControl(terminator));
        } else {
            operands.clear();
            operands.add(merge).add(out.label(continueTarget));
            operands.addAll(LoopControls.of(terminator, out.module()));
            out.code().emit(Op.LoopMerge, operands);
        }
    }

    private static int selectionControl(Instruction terminator) {
        MetadataNode hint = terminator.attachments().get(Attachments.SELECTION_HINT);
        long choice = hint == null ? 0 : hint.integerAt(1, "!" + Attachments.SELECTION_HINT);
        if (choice == HINT_BRANCH) {
            return SelectionControl.DontFlatten;
        }
        return choice == HINT_FLATTEN ? SelectionControl.Flatten : SelectionControl.None;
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

    private Words switchOperands(Instruction choice) {
        operands.clear();
        operands.add(out.id(choice.operand(0))).add(out.label(choice.successor(0)));
        for (int i = 1; i < choice.successorCount(); i++) {
            IntConstant value = choice.caseValue(i);
            if (value.type().scalarBits() <= Integer.SIZE) {
                operands.add((int) value.unsigned());
            } else {
                operands.addAll(Literals.of(value));
            }
            operands.add(out.label(choice.successor(i)));
        }
        return operands;
    }
}

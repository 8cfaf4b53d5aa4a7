package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Syntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a module-level id stands for: a declaration with its annotations, or a function. */
final class Global {
    final Statement instruction;
    final List<Statement> annotations;

    /** The instruction set of an {@code OpExtInstImport}, if it is a known one. */
    final @Nullable InstructionSet importedSet;

    private final int firstOperand;
    private int position = InputException.NO_POSITION;

    Global(Statement instruction, List<Statement> annotations) {
        this.instruction = instruction;
        this.annotations = annotations;
        Syntax syntax = Grammar.require(instruction.opcode());
        firstOperand = syntax.operandIndex();
        if (!syntax.hasResult()
                || instruction.words.length < firstOperand
                || instruction.words[firstOperand - 1] != Statement.SELF) {
            throw new IllegalArgumentException("the result or result type does not suit Op" + syntax.name());
        }
        importedSet = opcode() == Op.ExtInstImport ? InstructionSet.imported(stringOperand()) : null;
    }

    int opcode() {
        return instruction.opcode();
    }

    /** The result type, or 0. */
    int type() {
        return instruction.words[1];
    }

    /** The number of words after the result. */
    int operandCount() {
        return instruction.words.length - firstOperand;
    }

    int operand(int index) {
        return instruction.words[firstOperand + index];
    }

    String stringOperand() {
        return Words.stringAt(instruction.words, firstOperand);
    }

    /** Keeps the earliest position offered, so that the order of interning does not decide it. */
    synchronized void offerPosition(int offered) {
        if (Integer.compareUnsigned(offered, position) < 0) {
            position = offered;
        }
    }

    synchronized int positionOr(int fallback) {
        return position == InputException.NO_POSITION ? fallback : position;
    }
}

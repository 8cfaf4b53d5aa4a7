package dev.spirula.reflect.scan;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Operand;
import dev.spirula.spirv.grammar.Syntax;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One instruction of a module. Its operands count from 0, and include any result type and result. Its opcode may be
 * newer than the grammar.
 */
record ScannedInstruction(int[] words, int start) {
    /** The instruction at {@code start}, which must lie within the module and have the operands that all its kind have. */
    static ScannedInstruction checked(int[] words, int start) {
        ScannedInstruction instruction = new ScannedInstruction(words, start);
        if (instruction.operandCount() < 0) {
            throw instruction.damaged("has a length of zero");
        } else if (instruction.operandCount() >= words.length - start) {
            throw instruction.damaged("runs past the end of the file");
        }
        Syntax syntax = instruction.syntax();
        if (syntax != null) {
            int required = syntax.operandIndex() - 1;
            for (Operand operand : syntax.operands()) {
                required += operand.quantifier() == Operand.Quantifier.ONE ? 1 : 0;
            }
            instruction.require(required);
        }
        return instruction;
    }

    int opcode() {
        return Encoding.opcode(words[start]);
    }

    int operandCount() {
        return Encoding.length(words[start]) - 1;
    }

    /** Where the next instruction starts. */
    int end() {
        return start + 1 + operandCount();
    }

    int operand(int index) {
        require(index + 1);
        return words[start + 1 + index];
    }

    long unsigned(int index) {
        return Integer.toUnsignedLong(operand(index));
    }

    List<Integer> operandsFrom(int first) {
        require(first);
        return Arrays.stream(words, start + 1 + first, end()).boxed().toList();
    }

    String string(int index) {
        require(afterString(index));
        return Words.stringAt(words, start + 1 + index);
    }

    /** The index of the operand after a string, which ends with the first word whose highest byte is zero. */
    int afterString(int index) {
        for (int last = index; last < operandCount(); last++) {
            if (operand(last) >>> (Integer.SIZE - Byte.SIZE) == 0) {
                return last + 1;
            }
        }
        throw damaged("has a string without an end");
    }

    /** The number in the last one or two operands, the first of which is at {@code index}. */
    long number(int index) {
        long high = operandCount() > index + 1 ? operand(index + 1) : 0;
        return high << Integer.SIZE | unsigned(index);
    }

    @Nullable
    Syntax syntax() {
        return Grammar.instruction(opcode());
    }

    /** The name without the prefix {@code Op}, which is empty if the opcode is unknown. */
    String name() {
        Syntax syntax = syntax();
        return syntax == null ? "" : syntax.name();
    }

    boolean hasResult() {
        Syntax syntax = syntax();
        return syntax != null && syntax.hasResult();
    }

    /** The id that the instruction defines, or 0. */
    int result() {
        Syntax syntax = syntax();
        return syntax != null && syntax.hasResult() ? words[start + syntax.resultIndex()] : 0;
    }

    /** The refusal of this instruction; {@code fault} is a predicate, such as "has too few operands". */
    InputException damaged(String fault) {
        return ModuleWords.damaged(
                start * Integer.BYTES, (name().isEmpty() ? "an instruction " : "Op" + name() + " ") + fault);
    }

    private void require(int count) {
        if (count > operandCount()) {
            throw damaged("has too few operands");
        }
    }
}

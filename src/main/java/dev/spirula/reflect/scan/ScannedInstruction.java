package dev.spirula.reflect.scan;

import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Syntax;
import java.util.Arrays;
import java.util.List;

/** One instruction of a module. Its operands count from 0, and include any result type and result. */
record ScannedInstruction(int[] words, int start) {
    int opcode() {
        return Encoding.opcode(words[start]);
    }

    int operandCount() {
        return Encoding.length(words[start]) - 1;
    }

    int operand(int index) {
        return words[start + 1 + index];
    }

    List<Integer> operandsFrom(int first) {
        return Arrays.stream(words, start + 1 + first, start + 1 + operandCount())
                .boxed()
                .toList();
    }

    String string(int index) {
        return Words.stringAt(words, start + 1 + index);
    }

    /** The number in the last one or two operands, the first of which is at {@code index}. */
    long number(int index) {
        long high = operandCount() > index + 1 ? operand(index + 1) : 0;
        return high << Integer.SIZE | Integer.toUnsignedLong(operand(index));
    }

    Syntax syntax() {
        return Grammar.require(opcode());
    }

    /** The id that the instruction defines, or 0. */
    int result() {
        Syntax syntax = syntax();
        return syntax.hasResult() ? words[start + syntax.resultIndex()] : 0;
    }
}

package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Encoding;

/** A growing run of encoded instructions that remembers the input position of each. */
final class Code {
    final Words words = new Words();

    /** Pairs of a word index and the position that holds from that word on. */
    final Words marks = new Words();

    private int markedPosition = InputException.NO_POSITION;

    /** Starts an instruction of {@code length} words; the caller adds all but the first. */
    Words begin(int opcode, int length, int position) {
        if (position != markedPosition) {
            marks.add(words.size()).add(position);
            markedPosition = position;
        }
        return words.add(Encoding.firstWord(opcode, length, position));
    }

    void add(Statement statement, int position) {
        int length = statement.words.length;
        begin(statement.opcode(), length, position).addAll(statement.words, 1, length);
    }
}

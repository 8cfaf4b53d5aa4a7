package dev.spirula.spirv.module;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One instruction outside a function's code, compared by its words. Its first word is the opcode without a length. */
final class Statement {
    /** In a declaration and its annotations, stands for the id that is being declared. */
    static final int SELF = 0;

    private static final int HASH_MULTIPLIER = 0x9E3779B1;

    final int[] words;

    private Statement(int[] words) {
        this.words = words;
    }

    /** The instruction that consists of {@code head}, which starts with the opcode, and then {@code tail}. */
    static Statement of(int[] tail, int... head) {
        int[] words = Arrays.copyOf(head, head.length + tail.length);
        System.arraycopy(tail, 0, words, head.length, tail.length);
        return new Statement(words);
    }

    static Statement declaring(int opcode, int resultTypeOrZero, int[] operands) {
        return resultTypeOrZero == 0 ? of(operands, opcode, SELF) : of(operands, opcode, resultTypeOrZero, SELF);
    }

    int opcode() {
        return words[0];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Statement statement && Arrays.equals(words, statement.words);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int word : words) {
            hash = (hash + word) * HASH_MULTIPLIER;
        }
        return hash;
    }
}

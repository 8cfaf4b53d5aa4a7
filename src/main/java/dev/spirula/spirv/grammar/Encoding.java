package dev.spirula.spirv.grammar;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;

/** The physical layout of a module. */
public final class Encoding {
    public static final int MAGIC = 0x07230203;
    public static final int HEADER_WORDS = 5;
    public static final int VERSION_INDEX = 1;
    public static final int BOUND_INDEX = 3;

    private static final int OPCODE_BITS = 16;

    private Encoding() {}

    /** The first word of an instruction, or a refusal at {@code position} if it is too long. */
    public static int firstWord(int opcode, int length, int position) {
        if (length > Limits.INSTRUCTION_WORDS) {
            throw new InputException(
                    position,
                    "this needs an Op" + Grammar.require(opcode).name() + " of " + length
                            + " words, but a SPIR-V instruction holds at most " + Limits.INSTRUCTION_WORDS);
        }
        return length << OPCODE_BITS | opcode;
    }

    public static int opcode(int firstWord) {
        return firstWord & ((1 << OPCODE_BITS) - 1);
    }

    public static int length(int firstWord) {
        return firstWord >>> OPCODE_BITS;
    }
}

package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;
import java.util.List;

/** The refusal of bitcode that no LLVM would have written. */
final class Malformed {
    private Malformed() {}

    static InputException bitcode(String cause) {
        return new InputException("malformed bitcode: " + cause);
    }

    /** {@code what} names something that a record refers to by number, such as "type". */
    static InputException undefined(String what, long id) {
        return bitcode(what + " " + Long.toUnsignedString(id) + " is not defined");
    }

    /** {@code what} names something that a record gives a code for, such as "instruction". */
    static InputException unknown(String what, long code) {
        return new InputException("unknown " + what + " code " + Long.toUnsignedString(code)
                + ": the bitcode is damaged, or from an LLVM newer than 23");
    }

    /** The element of {@code table} that {@code id} stands for. */
    static <T> T lookUp(List<T> table, long id, String what) {
        if (id < 0 || id >= table.size()) {
            throw undefined(what, id);
        }
        return table.get((int) id);
    }
}

package dev.spirula.ir.verify;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.operation.Operation;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Type;

/** Checks and messages that the rules share. An error from here has no position until {@link #within} adds one. */
final class Expect {
    private Expect() {}

    static void that(boolean holds, String rule) {
        if (!holds) {
            throw new InputException(rule);
        }
    }

    /** {@code rule} says what {@code actual} should have been, as in "the address must be a pointer". */
    static void that(boolean holds, String rule, Type actual) {
        if (!holds) {
            throw new InputException(rule + ", not " + actual);
        }
    }

    static void type(String what, Type expected, Type actual) {
        if (actual != expected) {
            throw new InputException(what + " must be " + expected + ", not " + actual);
        }
    }

    static void sized(String what, Type type) {
        if (!type.isSized()) {
            throw new InputException(what + " must have a size, and " + type + " has none");
        }
    }

    static void alignment(long bytes) {
        if (Long.bitCount(bytes) != 1 || Long.compareUnsigned(bytes, DataLayout.MAX_ALIGNMENT) > 0) {
            throw new InputException("an alignment must be a power of two up to 2^32, not " + bytes);
        }
    }

    static void operands(Operation operation, int count) {
        if (operation.operandCount() != count) {
            throw new InputException("it takes " + count + " operands, not " + operation.operandCount());
        }
    }

    /** Prefixes {@code fault} with the {@code subject} that has it, such as {@code 'add'}. */
    static InputException within(int position, String subject, InputException fault) {
        return new InputException(position, "invalid " + subject + ": " + fault.getMessage());
    }
}

package dev.spirula.ir;

import dev.spirula.diagnostic.InputException;

/** Bounds on the input, far above what real programs bring. They keep recursion shallow and expansion finite. */
public final class Limits {
    /** How deeply types, constants and inline metadata may nest. Code may recurse on these. */
    public static final int NESTING = 1000;

    public static final int INTEGER_BITS = 4096;
    public static final int VECTOR_LENGTH = 4096;

    private Limits() {}

    /** Returns {@code depth} if it is within {@link #NESTING}; {@code what} is a plural, such as "types". */
    public static int checkNesting(int depth, String what) {
        if (depth > NESTING) {
            throw new InputException(what + " nest more than " + NESTING + " deep");
        }
        return depth;
    }
}

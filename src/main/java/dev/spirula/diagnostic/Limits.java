package dev.spirula.diagnostic;

/** Every bound past which an input is refused. {@code docs/limits.md} tells users of them. */
public final class Limits {
    // Spirula's own limits lie far above real programs, and keep recursion shallow and expansion finite.

    /** How deeply types, constants and inline metadata may nest. Code may recurse on these. */
    public static final int NESTING = 1000;

    /** How many types a type may contain, counting each repetition. Code may walk a type as a tree. */
    public static final int TYPE_PARTS = 100_000;

    /** How many operations a constant expression may have, counting a shared one at each use. */
    public static final int EXPRESSION_PARTS = 5000;

    public static final int INTEGER_BITS = 4096;
    public static final int VECTOR_LENGTH = 4096;

    /** The size of a type in bytes. Sums of a few sizes, and sizes in bits, fit a {@code long}. */
    public static final long TYPE_SIZE = 1L << 56;

    /** The locations of a shader's inputs, and those of its outputs. Devices have about 32. */
    public static final int LOCATIONS = 1024;

    /** How many instructions may be added to an input of up to a megabyte, and to each megabyte of a longer one. */
    public static final int EXPANSION = 1_000_000;

    /** How many errors one run reports. */
    public static final int ERRORS = 20;

    // The universal limits of SPIR-V's specification.

    public static final int INSTRUCTION_WORDS = 0xFFFF;
    public static final int ID_BOUND = 0x3FFFFF;
    public static final int STRUCT_MEMBERS = 16_383;
    public static final int STRUCT_NESTING = 255;
    public static final int PARAMETERS = 255;
    public static final int INDICES = 255;
    public static final int GLOBAL_VARIABLES = 65_535;
    public static final int LOCAL_VARIABLES = 524_287;

    private Limits() {}

    /** Returns {@code depth} if it is within {@link #NESTING}; {@code what} is a plural, such as "types". */
    public static int checkNesting(int depth, String what) {
        if (depth > NESTING) {
            throw new InputException(what + " nest more than " + NESTING + " deep");
        }
        return depth;
    }

    /** Checks one of SPIR-V's limits; {@code what} is such as "members in a structure". */
    public static void checkSpirv(long count, int limit, String what) {
        if (count > limit) {
            throw new InputException("SPIR-V allows at most " + limit + " " + what + ", but this needs " + count);
        }
    }
}

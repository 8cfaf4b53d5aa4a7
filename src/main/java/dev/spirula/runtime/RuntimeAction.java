package dev.spirula.runtime;

/** What a row's function becomes. The table has these names in lower case. */
enum RuntimeAction {
    /** A call of the function that the row names, in the file of {@code runtime/} that it names. */
    LINK,

    /** The instruction that the row names. */
    OPERATION,

    /** The intrinsic that the row names, of one number. */
    INTRINSIC,

    /** The intrinsic that the row names, with a trap if it overflows. */
    TRAPPING,

    // The rest take no words.
    TRAPPING_ABS,
    TRAPPING_NEGATE,
    NEGATE,
    REPORTING_MULTIPLY,
    DIVIDE,
    DIVIDE_AND_STORE,
    ORDER,
    PARITY,
    FIRST_SET,
    SIGN_BITS,

    COPY,
    COPY_TO_END,
    MOVE,
    MOVE_BACKWARDS,
    FILL,
    CLEAR,

    PRINT,
    PRINT_LINE,
    PRINT_CHARACTER,

    TRAP,
    NOTHING,
    FREE,
    DELETE,
    ACQUIRE_GUARD,
    RELEASE_GUARD;

    boolean prints() {
        return this == PRINT || this == PRINT_LINE || this == PRINT_CHARACTER;
    }
}

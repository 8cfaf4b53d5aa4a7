package dev.spirula.spirv.module;

/** What a {@link TypingRow} can ask of a result or an operand. {@link Typing} decides whether it holds. */
enum Condition {
    // What the lanes hold
    BOOLS("hold truth values"),
    INTEGERS("hold integers"),
    FLOATS("hold floats"),
    WIDE_FLOATS("hold floats or doubles"),
    NO_BFLOATS("not hold bfloats"),
    NUMBERS("hold numbers"),
    PLAIN_DATA("hold truth values, or numbers other than bfloats"),
    BITS_32("have 32 bits"),
    BITS_64_IN_ALL("be 64 bits, or two lanes of 32"),
    SIZE_T("be a size_t"),
    DOT_OPERAND("have lanes no wider than the result, or be four bytes packed in 32 bits"),

    // The shape
    SCALAR("be a scalar"),
    VECTOR("be a vector"),
    POWER_OF_TWO_LANES("have 2, 4, 8 or 16 lanes"),
    FOUR_LANES("have 4 lanes"),
    THREE_OR_FOUR_LANES("have 3 or 4 lanes"),
    UP_TO_FOUR_LANES("have at most 4 lanes"),

    // How it compares with other types of the instruction
    AS_RESULT("have the type of the result"),
    NOT_AS_RESULT("differ from the result's type"),
    AS_PREVIOUS("have the type of the one before"),
    RESULT_LENGTH("have as many lanes as the result"),
    RESULT_WIDTH("be as wide as the result"),
    HALF_RESULT_WIDTH("be half as wide as the result"),
    LANE_OF_RESULT("have the type of the result's lanes"),
    RESULT_LANE_TYPE("have lanes of the result's type"),
    MEMBER_OF_RESULT("have the type of both members of the result"),

    // Pointers
    POINTER("be a pointer"),
    WRITABLE("be a pointer to writable memory"),
    GENERIC("be a generic pointer"),
    NOT_GENERIC("not be a generic pointer"),
    GLOBAL("be a global pointer"),
    OTHER_SPACE("be local if the one before is global, and global if that is local"),
    POINTS_TO_RESULT("point to the type of the result"),
    POINTEE_OF_FIRST("have the type that the first points to"),

    // Handles
    SAMPLED_IMAGE("be a sampled image"),
    EVENT("be an event"),
    IMAGE("be an image"),
    PIPE("be a pipe"),
    RESERVATION("be a reservation"),
    SAMPLER("be a sampler"),
    MATRIX("be a cooperative matrix"),

    // Conditions on the value, which its type does not show
    CONSTANT("be a constant"),
    CONSTANT_POWER_OF_TWO("be a constant power of two");

    /** The end of a message that begins "the result must". */
    final String demand;

    Condition(String demand) {
        this.demand = demand;
    }
}

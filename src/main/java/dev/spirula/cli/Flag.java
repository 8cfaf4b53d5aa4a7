package dev.spirula.cli;

/** The flags of the command. Each may be written with one dash or two. */
enum Flag {
    OUTPUT("o", true),
    OUTPUT_FOLDER("output-dir", true),
    REFLECT("reflect", true),
    NAMED_IDS("named-ids", false),
    NO_WARNINGS("no-warn", false),
    FILE_TYPE("filetype", true),
    LEVEL("O", true),
    TRIPLE("mtriple", true),
    ARCHITECTURE("march", true),
    EXTENSIONS("spirv-ext", true),
    AVOIDED_CAPABILITIES("avoid-spirv-capabilities", true),
    MAXIMUM_VERSION("spirv-max-version", true),
    CONTRACTION("spirv-fp-contract", true),
    DISASSEMBLE("spirv-tools-dis", false),
    FULL_DEBUG_INFO("spv-emit-nonsemantic-debug-info", false),
    DEBUG_INFO_FORMAT("spirv-debug-info-version", true),
    ARGUMENT_TYPE_STRINGS("preserve-ocl-kernel-arg-type-metadata-through-string", false),
    AUXILIARY_DATA("spirv-preserve-auxdata", false),
    INSTRUCTION_NAMES("spirv-emit-op-names", false),
    UNKNOWN_INTRINSICS("spv-allow-unknown-intrinsics", true),

    PRINT_AFTER("print-after", true),
    TIME_PASSES("time-passes", false),
    HELP("help", false),
    SHORT_HELP("h", false),
    VERSION("version", false);

    private final String spelling;
    private final boolean takesValue;

    Flag(String spelling, boolean takesValue) {
        this.spelling = spelling;
        this.takesValue = takesValue;
    }

    String spelling() {
        return spelling;
    }

    boolean takesValue() {
        return takesValue;
    }
}

package dev.spirula.cli;

/** The flags of the command. Each may be written with one dash or two. */
enum Flag {
    OUTPUT("o", 1),
    OUTPUT_FOLDER("output-dir", 1),
    LINK("link", 0),
    ENTRY("entry", 1),
    REFLECT("reflect", 1),
    NAMED_IDS("named-ids", 0),
    NO_WARNINGS("no-warn", 0),
    FILE_TYPE("filetype", 1),
    LEVEL("O", 1),
    TRIPLE("mtriple", 1),
    ARCHITECTURE("march", 1),
    EXTENSIONS("spirv-ext", 1),
    AVOIDED_CAPABILITIES("avoid-spirv-capabilities", 1),
    MAXIMUM_VERSION("spirv-max-version", 1),
    CONTRACTION("spirv-fp-contract", 1),
    STACK_SIZE("stack-size", 1),
    DISASSEMBLE("spirv-tools-dis", 0),
    FULL_DEBUG_INFO("spv-emit-nonsemantic-debug-info", 0),
    DEBUG_INFO_FORMAT("spirv-debug-info-version", 1),
    ARGUMENT_TYPE_STRINGS("preserve-ocl-kernel-arg-type-metadata-through-string", 0),
    AUXILIARY_DATA("spirv-preserve-auxdata", 0),
    INSTRUCTION_NAMES("spirv-emit-op-names", 0),
    UNKNOWN_INTRINSICS("spv-allow-unknown-intrinsics", 1),
    NAMED_INTRINSICS("spirv-allow-unknown-intrinsics", 1),

    RELAXED_FLOATS("relax-floats", 1),
    PHYSICAL_STORAGE_BUFFERS("physical-storage-buffers", 0),
    IMPLICIT_BINDINGS("implicit-bindings", 1),
    B_SHIFT("fvk-b-shift", 2),
    S_SHIFT("fvk-s-shift", 2),
    T_SHIFT("fvk-t-shift", 2),
    U_SHIFT("fvk-u-shift", 2),

    PRINT_AFTER("print-after", 1),
    RUN_STEPS("run-steps", 1),
    VERIFY_EACH("verify-each", 1),
    TIME_PASSES("time-passes", 0),
    HELP("help", 0),
    SHORT_HELP("h", 0),
    VERSION("version", 0);

    private final String spelling;
    private final int valueCount;

    Flag(String spelling, int valueCount) {
        this.spelling = spelling;
        this.valueCount = valueCount;
    }

    String spelling() {
        return spelling;
    }

    int valueCount() {
        return valueCount;
    }
}

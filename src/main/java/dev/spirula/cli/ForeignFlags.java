package dev.spirula.cli;

import org.jspecify.annotations.Nullable;

/** The flags of llc and llvm-spirv that set no option here: each is either harmless or refused. */
final class ForeignFlags {
    private ForeignFlags() {}

    /** Whether a flag would change nothing in the output. */
    static boolean isHarmless(String name) {
        return switch (name) {
            // LLVM's checks of itself.
            case "verify-machineinstrs",
                    "verify-dom-info",
                    "verify-loop-info",
                    "verify-regalloc",
                    "verify-coalescing",
                    "spv-dump-deps",
                    "spirv-verify-regularize-passes" -> true;
            // These ask for what is always done, or permit what is never needed.
            case "spirv-lower-const-expr", "spirv-allow-extra-diexpressions", "translator-compatibility-mode" -> true;
            // llvm-spirv heeds these only on the way back to LLVM IR.
            case "spirv-gen-kernel-arg-name-md", "spirv-target-env", "spirv-builtin-format" -> true;
            default -> false;
        };
    }

    /** Returns why a flag is refused, or null if the flag is unknown. */
    static @Nullable String refusal(String name) {
        return switch (name) {
            case "r",
                    "spec-const",
                    "spec-const-info",
                    "spirv-print-report",
                    "fnvar-arch",
                    "fnvar-capabilities",
                    "fnvar-category",
                    "fnvar-family",
                    "fnvar-features",
                    "fnvar-spec-enable",
                    "fnvar-spv-out",
                    "fnvar-target" -> "Spirula does not read SPIR-V";
            case "s" -> "--print-after shows the IR on its way to SPIR-V";
            case "spirv-text", "to-text", "to-binary" ->
                "that format is llvm-spirv's own, while --spirv-tools-dis writes standard assembly";
            case "spirv-mem2reg" -> "run opt -passes=mem2reg first";
            case "spirv-debug",
                    "spirv-emit-function-ptr-addr-space",
                    "spirv-erase-cl-md",
                    "spirv-expand-step",
                    "spirv-ext-inst",
                    "spirv-replace-fmuladd-with-ocl-mad" -> "it selects a part of llvm-spirv that has no counterpart";
            default -> null;
        };
    }
}

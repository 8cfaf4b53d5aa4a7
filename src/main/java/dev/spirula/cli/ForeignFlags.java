package dev.spirula.cli;

import org.jspecify.annotations.Nullable;

/** The flags of llc, llvm-spirv and the front ends that set no option here: each is either harmless or refused. */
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
            case "g", "g1", "g2", "g3", "gline-tables-only", "Zi" ->
                "give it to the front end; its lines are always kept, and --spv-emit-nonsemantic-debug-info keeps the rest";
            case "S" -> "-filetype=asm writes assembly";
            case "c" -> "-filetype=obj writes a binary";
            case "Fo" -> "-o names the output";
            case "target", "target-env", "fspv-target-env" ->
                "-mtriple names the target, as in -mtriple=spirv-unknown-vulkan1.3";
            case "fspv-extension" -> "--spirv-ext permits extensions, as in --spirv-ext=+SPV_KHR_float_controls";
            case "D", "E", "I", "T", "x", "std", "emit-llvm" ->
                "Spirula reads LLVM IR, so give it to the front end that compiles the source";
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

package dev.spirula.spirv.grammar;

import org.jspecify.annotations.Nullable;

/** The parts of SPIR-V that compilers and drivers use, but that the Khronos grammar lacks or gets wrong. */
final class Supplement {
    /** Extensions that add no instruction or enumerant, that are drafts or newer, or that have since been renamed. */
    static final String EXTENSIONS = """
            SPV_AMD_gcn_shader
            SPV_AMD_gpu_shader_half_float
            SPV_AMD_gpu_shader_int16
            SPV_AMD_shader_trinary_minmax
            SPV_AMD_weak_linkage
            SPV_EXT_image_raw10_raw12
            SPV_EXT_ocp_microscaling_types
            SPV_EXT_relaxed_printf_string_address_space
            SPV_EXT_split_barrier
            SPV_INTEL_16bit_atomics
            SPV_INTEL_arithmetic_fence
            SPV_INTEL_bfloat16_arithmetic
            SPV_INTEL_complex_float_mul_div
            SPV_INTEL_fast_composite
            SPV_INTEL_float4
            SPV_INTEL_fp_conversions
            SPV_INTEL_global_variable_decorations
            SPV_INTEL_hw_thread_queries
            SPV_INTEL_joint_matrix
            SPV_INTEL_long_constant_composite
            SPV_INTEL_optimization_hints
            SPV_INTEL_predicated_io
            SPV_INTEL_rounded_divide_sqrt
            SPV_INTEL_shader_atomic_bfloat16
            SPV_INTEL_sigmoid
            SPV_INTEL_subgroup_requirements
            SPV_INTEL_tensor_float32_rounding
            SPV_INTEL_token_type
            SPV_KHR_non_semantic_info
            """;

    private Supplement() {}

    /**
     * Corrects the grammar, which omits capabilities of the float atomics and ties addition to one extension, and which
     * takes the first two operands of a blocking pipe access for a result type and a result.
     */
    static Table instructions() {
        return new Table("""
                5614 AtomicFMinEXT;;AtomicFloat16MinMaxEXT AtomicFloat32MinMaxEXT AtomicFloat64MinMaxEXT \
                AtomicFloat16VectorNV AtomicBFloat16MinMaxINTEL;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                5615 AtomicFMaxEXT;;AtomicFloat16MinMaxEXT AtomicFloat32MinMaxEXT AtomicFloat64MinMaxEXT \
                AtomicFloat16VectorNV AtomicBFloat16MinMaxINTEL;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                5946 ReadPipeBlockingALTERA ReadPipeBlockingINTEL;;BlockingPipesALTERA;;IdRef IdRef IdRef IdRef
                5947 WritePipeBlockingALTERA WritePipeBlockingINTEL;;BlockingPipesALTERA;;IdRef IdRef IdRef IdRef
                6035 AtomicFAddEXT;;AtomicFloat16AddEXT AtomicFloat32AddEXT AtomicFloat64AddEXT \
                AtomicFloat16VectorNV AtomicBFloat16AddINTEL;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                """);
    }

    /** The instructions of NonSemantic.AuxData, which spirv-as knows only by number. */
    static Table auxiliaryData() {
        return new Table("""
                0 0;1.0;;;IdRef*
                1 1;1.0;;;IdRef*
                2 2;1.0;;;IdRef*
                3 3;1.0;;;IdRef*
                """);
    }

    static Table debugPrintf() {
        return new Table("""
                1 DebugPrintf;1.0;;;IdRef IdRef*
                """);
    }

    static @Nullable Table enumerants(String kind) {
        return switch (kind) {
            case "Capability" -> new Table("""
                    4229 Float4EXT;;;SPV_EXT_ocp_microscaling_types;
                    6146 GlobalVariableDecorationsINTEL;;;SPV_INTEL_global_variable_decorations;
                    6226 BFloat16ArithmeticINTEL;;BFloat16TypeKHR;SPV_INTEL_bfloat16_arithmetic;
                    6255 AtomicBFloat16AddINTEL;;BFloat16TypeKHR;SPV_INTEL_16bit_atomics;
                    6256 AtomicBFloat16MinMaxINTEL;;BFloat16TypeKHR;SPV_INTEL_16bit_atomics;
                    """);
            // The draft that icpx still uses for device globals. The grammar has the same names for later numbers.
            case "Decoration" -> new Table("""
                6147 DraftHostAccessINTEL;;GlobalVariableDecorationsINTEL;;LiteralInteger LiteralString
                6148 DraftInitModeINTEL;;GlobalVariableDecorationsINTEL;;LiteralInteger
                6149 DraftImplementInCSRINTEL;;GlobalVariableDecorationsINTEL;;LiteralInteger
                """);
            case "FPEncoding" -> new Table("4225 Float4E2M1EXT;;Float4EXT;;\n");
            default -> null;
        };
    }
}

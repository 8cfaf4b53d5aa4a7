package dev.spirula.source.builtin;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spirula.CompileException;
import dev.spirula.Spirula;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** OpenCL's builtins would give a shader instructions, capabilities and semantics that Vulkan forbids. */
class BuiltinsInShadersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            i32   | _Z3absj                   | i32         | OpenCL's function 'u_abs' cannot be used in a shader
            i32   | __spirv_ocl_clz           | i32         | OpenCL's function 'clz' cannot be used in a shader
            void  | _Z7barrierj               | i32         | 'barrier' cannot be used in a shader
            void  | _Z9mem_fencej             | i32         | 'mem_fence' cannot be used in a shader
            i32   | _Z15convert_int_rtpf      | float       | 'convert_int_rtp' cannot be used in a shader
            i32   | _Z20sub_group_reduce_addi | i32         | which Vulkan does not have
            void  | __spirv_MemoryBarrier     | i32 1, i32 272 | that Vulkan lacks
            """)
    void areRefused(String result, String name, String arguments, String message) {
        String text = """
                target triple = "spirv-unknown-vulkan1.3-compute"
                declare %1$s @%2$s(%3$s)
                define void @main() "hlsl.shader"="compute" {
                  call %1$s @%2$s(%4$s)
                  ret void
                }
                """.formatted(
                        result,
                        name,
                        arguments.replaceAll(" \\d+", ""),
                        arguments.contains(" ") ? arguments : arguments + " zeroinitializer");
        assertThatThrownBy(() -> Spirula.of().compile("builtin.ll", text))
                .isInstanceOf(CompileException.class)
                .hasMessageStartingWith("builtin.ll:4:")
                .hasMessageContaining(message);
    }
}

package dev.spirula.reflect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Options;
import dev.spirula.Result;
import dev.spirula.Spirula;
import dev.spirula.testing.Tools;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a shader needs of a device, beyond what the table of capabilities says. */
class RuntimeRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            compute | store i32 1, ptr addrspace(11) %at                          | ''
            vertex  | store i32 1, ptr addrspace(11) %at                          | vertexPipelineStoresAndAtomics
            pixel   | load volatile i32, ptr addrspace(11) %at                    | fragmentStoresAndAtomics
            pixel   | %unused = add i32 1, 2                                      | ''
            compute | atomicrmw add ptr addrspace(11) %at, i64 1 monotonic        | shaderInt64 shaderBufferInt64Atomics
            compute | atomicrmw add ptr addrspace(3) @wide, i64 1 monotonic       | shaderInt64 shaderSharedInt64Atomics
            compute | atomicrmw xchg ptr addrspace(3) @real, float 1.0 monotonic  | shaderSharedFloat32Atomics
            compute | call i32 @llvm.spv.wave.readlane(i32 1, i32 0)              | VK_SUBGROUP_FEATURE_SHUFFLE_BIT
            compute | call i1 @llvm.spv.wave.all.equal(i16 1) | shaderInt16 VK_SUBGROUP_FEATURE_VOTE_BIT shaderSubgroupExtendedTypes
            vertex  | call i32 @llvm.spv.quad.read.across.x(i32 1) | VK_SUBGROUP_FEATURE_QUAD_BIT VK_SHADER_STAGE_VERTEX_BIT subgroupQuadOperationsInAllStages
            """)
    void eachRequirementNamesOneFeature(String stage, String code, String features) {
        assertThat(String.join(" ", needs(compile(stage, "", code, Options.defaults()))))
                .isEqualTo(features);
    }

    @Test
    void floatFeaturesAreThoseOfTheWidthAndTheMemory() {
        Options options = Options.defaults().withExtensions(List.of("+SPV_EXT_shader_atomic_float_add"));
        assertThat(needs(compile("compute", "", "atomicrmw fadd ptr addrspace(3) @real, float 1.0 monotonic", options)))
                .containsExactlyInAnyOrder(
                        "VK_EXT_shader_atomic_float",
                        "shaderSharedFloat32AtomicAdd",
                        "shaderSignedZeroInfNanPreserveFloat32",
                        "shaderDenormPreserveFloat32",
                        "shaderRoundingModeRTEFloat32");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            32,0,0   | 32 | 32 | 0
            16,64,32 | 16 | 64 | 32
            """)
    void aWaveSizeIsTheHostsToSet(String stated, int least, int greatest, int preferred) {
        Result module = compile("compute", "\"hlsl.wavesize\"=\"" + stated + '"', "", Options.defaults());
        assertThat(module.reflection().entryPoints().getFirst().waveSize()).containsExactly(least, greatest, preferred);
        assertThat(needs(module)).containsExactly("subgroupSizeControl");
        assertThat(module.warnings()).singleElement().asString().contains("requiredSubgroupSize");
    }

    private static Result compile(String stage, String attributes, String code, Options options) {
        String text = """
                target triple = "spirv-unknown-vulkan1.3"
                @wide = internal addrspace(3) global i64 undef
                @real = internal addrspace(3) global float undef
                define internal void @helper() {
                  %%buffer = call BUFFER @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
                  %%at = call ptr addrspace(11) @llvm.spv.resource.getpointer(BUFFER %%buffer, i32 0)
                  %s
                  ret void
                }
                define void @main() "hlsl.shader"="%s" %s {
                  call void @helper()
                  ret void
                }
                """.formatted(code, stage, attributes)
                .replace("BUFFER", "target(\"spirv.VulkanBuffer\", [0 x i32], 12, 1)");
        Result module = Spirula.of(options).compile("needs.ll", text);
        Tools.spirvVal(module.binary(), "--target-env", "vulkan1.3");
        return module;
    }

    /** What is needed beyond a version of Vulkan. */
    private static List<String> needs(Result module) {
        return module.reflection().vulkanRequirements().stream()
                .map(requirement -> String.join(" or ", requirement.anyOf()))
                .filter(features -> !features.startsWith("VK_VERSION"))
                .toList();
    }
}

package dev.spirula.target;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TripleSpellingTest {
    @ParameterizedTest
    @CsvSource({
        "spirv-unknown-vulcan1.1, spirv-unknown-vulkan1.1",
        "spirv-unknown-Vulkan1.2-pixel, spirv-unknown-vulkan1.2-pixel",
        "spirv-unknown-vulkan-1.1, spirv-unknown-vulkan1.1",
        "spirv-unknown-vulkan_1_1, spirv-unknown-vulkan1.1",
        "spirv-unknown-vulkan11, spirv-unknown-vulkan1.1",
        "spirv-vk1.3, spirv-vulkan1.3",
        "spirv-unknown-vulkan1.3-libary, spirv-unknown-vulkan1.3-library",
        "spirv64-intle, spirv64-intel",
        "spirv64-adm-amdhsa, spirv64-amd-amdhsa",
        "spirv64-unknown-opnecl, spirv64-unknown-opencl",
        "sprv64-unknown-unknown, spirv64-unknown-unknown"
    })
    void aMistakeGetsASuggestion(String written, String meant) {
        String suggestion = "did you mean '" + meant + "'?";
        assertThatThrownBy(() -> TargetOptions.DEFAULTS.withTriple(written)).hasMessageContaining(suggestion);
        assertThatThrownBy(() -> TargetOptions.DEFAULTS.tripleFor(written)).hasMessageContaining(suggestion);
    }

    @ParameterizedTest
    @ValueSource(strings = {"spirv-unknown-vulkan1.6", "spirv-unknown-vulkan1", "spirv-unknown-vulkan2.0"})
    void aVersionOfVulkanMustExist(String triple) {
        assertThat(TripleSpelling.mistakeIn(triple)).endsWith("the versions of Vulkan are 1.0, 1.1, 1.2, 1.3, 1.4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spirv--",
                "spirv-pc-vulkan1.4-mesh",
                "spirv32-unknown-vulkan1.2.0-unknown",
                "spirv32-unknown-opengl",
                "spirv64-unknown-opencl2.0",
                "spirv64v1.2-unknown-chipstar",
                "spirv64-amd-amdhsa",
                "spirv64-unknown-mesa3d",
                "spir64-unknown-linux-sycldevice",
                "spir64_gen-unknown-windows-msvc",
                "spirv-unknown-shadermodel6.3-hull",
                "spirv64-apple-none",
                "x86_64-unknown-vulcan"
            })
    void whatFrontEndsEmitIsNoMistake(String triple) {
        assertThat(TripleSpelling.mistakeIn(triple)).isNull();
    }
}

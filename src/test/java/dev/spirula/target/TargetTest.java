package dev.spirula.target;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Budget;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Types;
import dev.spirula.spirv.Capability;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TargetTest {
    private static final TargetOptions DEFAULTS = TargetOptions.DEFAULTS;

    @ParameterizedTest
    @CsvSource(textBlock = """
            # triple,                           shader, bits, version, ceiling, flavour
            spirv64,                            false,  64,   1.4,     1.6,     STANDARD
            spirv32v1.0-unknown-unknown,        false,  32,   1.0,     1.0,     STANDARD
            spirv64v1.6-unknown-opencl,         false,  64,   1.6,     1.6,     STANDARD
            spirv-unknown-unknown,              false,  64,   1.4,     1.6,     STANDARD
            spirv1.5,                           false,  64,   1.5,     1.5,     STANDARD
            spirv1.6-unknown-vulkan1.3-compute, true,   64,   1.6,     1.6,     STANDARD
            spirv1.5-unknown-vulkan1.3-pixel,   true,   64,   1.5,     1.5,     STANDARD
            spirv-unknown-vulkan1.1,            true,   64,   1.3,     1.3,     STANDARD
            spirv-unknown-vulkan1.2,            true,   64,   1.5,     1.5,     STANDARD
            spirv-vulkan-unknown,               true,   64,   1.4,     1.6,     STANDARD
            spirv64-amd-amdhsa,                 false,  64,   1.6,     1.6,     AMD
            spirv64-intel,                      false,  64,   1.4,     1.6,     INTEL
            spir,                               false,  32,   1.0,     1.6,     STANDARD
            spir64-unknown-linux,               false,  64,   1.0,     1.6,     STANDARD
            """)
    void aTripleDecides(String triple, boolean shader, int bits, String version, String ceiling, Flavor flavor) {
        Target target = decide(triple, DEFAULTS);
        assertThat(target.runsOnVulkan()).isEqualTo(shader);
        assertThat(target.pointerBits())
                .isEqualTo(bits)
                .isEqualTo(target.layout().pointerBits(1));
        assertThat(target.environment().version()).hasToString(version);
        assertThat(target.environment().ceiling()).hasToString(ceiling);
        assertThat(target.flavor()).isEqualTo(flavor);
    }

    @ParameterizedTest
    @CsvSource({"spirv, true", "spirv64-unknown-unknown, true", "spirv64-unknown-chipstar, false", "spir64, false"})
    void anyShaderFunctionDecidesWhatTheTripleLeavesOpen(String triple, boolean shader) {
        IrModule module = module(triple, DEFAULTS);
        addFunction(module, "helper", Map.of());
        addFunction(module, "main", Map.of(Target.SHADER_ATTRIBUTE, "compute"));
        assertThat(Target.decide(module, DEFAULTS).runsOnVulkan()).isEqualTo(shader);
    }

    @Test
    void shadersHaveShortVectors() {
        assertThat(legalLengths("spirv64")).containsExactly(2, 3, 4, 8, 16);
        assertThat(legalLengths("spirv-unknown-vulkan")).containsExactly(2, 3, 4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "x86_64-pc-linux-gnu", "spirv64v1.7", "spirv128", "-"})
    void anotherTargetNeedsAFlag(String triple) {
        assertThatThrownBy(() -> decide(triple, DEFAULTS))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("-mtriple");
        assertThatIllegalArgumentException().isThrownBy(() -> DEFAULTS.withTriple(triple));
        assertThat(decide(triple, DEFAULTS.withTriple("spirv32")).pointerBits()).isEqualTo(32);
        assertThat(decide(triple, DEFAULTS.withArchitecture("spirv32")).pointerBits())
                .isEqualTo(32);
    }

    @Test
    void anArchitectureKeepsTheRestOfTheTriple() {
        TargetOptions narrow = DEFAULTS.withArchitecture("spirv32");
        for (Target target : List.of(decide("spirv64v1.1", narrow), decide("", narrow.withTriple("spirv64v1.1")))) {
            assertThat(target.pointerBits()).isEqualTo(32);
            assertThat(target.environment().version()).hasToString("1.1");
        }
    }

    @Test
    void aModuleKeepsItsLayoutUnlessItsPointersChange() {
        String own = "e-i64:64-i128:128-G1";
        assertThat(DEFAULTS.withTriple("spirv64v1.2").choose("spir64", own)).hasToString(own);
        assertThat(DEFAULTS.withTriple("spirv32").choose("spir64", own).toString())
                .startsWith("e-p:32:32-i64:64-v16");
        assertThat(DEFAULTS.choose("spirv64", "G1"))
                .hasToString(DEFAULTS.choose("spirv64", "").toString());
    }

    @Test
    void extensionItemsAreOrderFree() {
        assertThat(extensions("spirv64")).isEmpty();
        assertThat(extensions("spirv64", "-SPV_KHR_bit_instructions", "khr", "+SPV_INTEL_subgroups"))
                .isEqualTo(extensions("spirv64", "+SPV_INTEL_subgroups", "KHR", "-SPV_KHR_bit_instructions"))
                .contains("SPV_KHR_linkonce_odr", "SPV_INTEL_subgroups")
                .doesNotContain("SPV_KHR_bit_instructions", "SPV_EXT_optnone");
    }

    @Test
    void groupsGiveShadersOnlyWhatVulkanTakes() {
        assertThat(extensions("spirv-unknown-vulkan", "all", "+SPV_EXT_optnone"))
                .contains("SPV_KHR_16bit_storage", "SPV_EXT_optnone")
                .doesNotContain("SPV_KHR_bit_instructions", "SPV_INTEL_function_pointers");
    }

    @Test
    void flavorsBringExtensions() {
        assertThat(extensions("spirv64-amd-amdhsa")).isEqualTo(extensions("spirv64", "all"));
        assertThat(extensions("spirv64-intel")).contains("SPV_INTEL_function_pointers");
        assertThat(extensions("spirv64-intel", "-SPV_INTEL_function_pointers"))
                .doesNotContain("SPV_INTEL_function_pointers");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            +SPV_KHR_bit_instruction              | did you mean 'SPV_KHR_bit_instructions'?
            SPV_KHR_bit_instructions              | needs a sign
            +all                                  | takes no sign
            -all                                  | takes no sign
            +SPV_EXT_optnone,all,-SPV_EXT_optnone | both permitted and forbidden
            """)
    void aWrongExtensionListIsRefused(String list, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DEFAULTS.withExtensions(List.of(list.split(","))))
                .withMessageContaining(message);
    }

    @Test
    void capabilitiesAreAvoidedByName() {
        Target target = decide("spirv64", DEFAULTS.withAvoidedCapabilities(List.of("Shader", "Int8")));
        assertThat(target.environment().avoidedCapabilities()).containsOnly(Capability.Shader, Capability.Int8);
        assertThatIllegalArgumentException().isThrownBy(() -> DEFAULTS.withAvoidedCapabilities(List.of("Shadr")));
    }

    private static int[] legalLengths(String triple) {
        return IntStream.rangeClosed(0, 32)
                .filter(decide(triple, DEFAULTS)::isLegalVectorLength)
                .toArray();
    }

    private static Set<String> extensions(String triple, String... items) {
        return decide(triple, DEFAULTS.withExtensions(List.of(items)))
                .environment()
                .extensions();
    }

    private static Target decide(String triple, TargetOptions options) {
        return Target.decide(module(triple, options), options);
    }

    private static IrModule module(String triple, TargetOptions options) {
        return new IrModule(new Types(), new Budget(0), triple, options.choose(triple, ""));
    }

    private static void addFunction(IrModule module, String name, Map<String, String> attributes) {
        Function function = new Function(
                name, module.types().pointer(0), module.types().function(MarkerType.VOID, List.of(), false), 0);
        function.setAttributes(new AttributeList(Attributes.NONE.withStrings(attributes), Attributes.NONE, List.of()));
        module.functions().add(function);
    }
}

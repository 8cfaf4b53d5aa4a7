package dev.spirula;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Options and results as the keys and the values of a cache. */
class ValuesTest {
    private static final StepListener LISTENER = (step, elapsed, ir) -> {};

    private static List<Options> eachSetting() {
        Options none = Options.defaults();
        return List.of(
                none,
                none.withTriple("spirv64"),
                none.withArchitecture("spirv32"),
                none.withEntryPoints(List.of("main")),
                none.withExtensions(List.of("khr")),
                none.withAvoidedCapabilities(List.of("Shader")),
                none.withMaximumVersion("1.2"),
                none.withContraction("off"),
                none.withStackSize(64),
                none.withFullDebugInfo(),
                none.withArgumentTypeStrings(),
                none.withImportedIntrinsics(List.of("llvm.")),
                none.withIntrinsicNames(),
                none.withAuxiliaryData(),
                none.withRelaxedFloats(List.of("all")),
                none.withPhysicalStorageBuffers(),
                none.withImplicitBindings("declared"),
                none.withBindingShift('t', 1),
                none.withBindingShift('t', 1, 0),
                none.withOptimizationLevel(OptimizationLevel.O0),
                none.withThreads(1),
                none.withStepListener(LISTENER),
                none.withEachStepVerified(),
                none.withFlagsInMessages());
    }

    @Test
    void everySettingCountsAndShows() {
        List<Options> all = eachSetting();
        assertThat(all).doesNotHaveDuplicates().isEqualTo(eachSetting()).hasSameHashCodeAs(eachSetting());
        assertThat(all.stream().map(Options::toString)).doesNotHaveDuplicates();
        Stream<String> methods = Arrays.stream(Options.class.getMethods()).map(Method::getName);
        assertThat(all.toString())
                .contains(methods.filter(name -> name.startsWith("with")).toList());
    }

    @Test
    void theOrderOfCallsAndOfItemsDoesNotCount() {
        Options first = Options.defaults()
                .withExtensions(List.of("khr", "+SPV_KHR_fma"))
                .withStackSize(8);
        Options second = Options.defaults().withStackSize(8).withExtensions(List.of("+SPV_KHR_fma", "khr"));
        assertThat(first)
                .isEqualTo(second)
                .hasToString("Options.defaults().withExtensions(List.of(\"+SPV_KHR_fma\", \"khr\")).withStackSize(8)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spirv64v1.2",
                "spirv1.4-unknown-vulkan",
                "spirv-unknown-vulkan1.1-library",
                "spirv64-amd-opencl",
                "spirv32-intel"
            })
    void aTripleShowsAsTextThatMeansTheSame(String triple) {
        assertThat(Options.defaults().withTriple(triple))
                .hasToString("Options.defaults().withTriple(\"" + triple + "\")");
    }

    @Test
    void resultsAreEqualIfTheirWordsAndWarningsAre() {
        Spirula compiler = Spirula.of(Options.defaults().withTriple("spirv64"));
        String kernel = "define spir_kernel void @k() { ret void }";
        Result result = compiler.compile("a", kernel);
        assertThat(result)
                .isEqualTo(compiler.compile("b", kernel))
                .hasSameHashCodeAs(compiler.compile("b", kernel))
                .isNotEqualTo(compiler.compile("a", kernel.replace("@k", "@j")))
                .hasToString("Result[SPIR-V 1.4, " + result.binary().length + " bytes, 0 warnings]");
        String warned = "define hidden void @f() { ret void }";
        assertThat(compiler.compile("a", warned))
                .isEqualTo(compiler.compile("a", warned))
                .isNotEqualTo(compiler.compile("b", warned));
    }
}

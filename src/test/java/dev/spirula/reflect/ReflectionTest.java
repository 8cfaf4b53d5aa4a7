package dev.spirula.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.spirula.Options;
import dev.spirula.Spirula;
import dev.spirula.reflect.KernelArgument.Kind;
import dev.spirula.testing.Command;
import dev.spirula.testing.ProcessResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReflectionTest {
    private static final Path SAMPLE = Path.of("src/test/resources/dev/spirula/reflect/sample.ll");

    @Test
    void theJsonIsPinned() throws IOException {
        ProcessResult result = Command.run(Files.readAllBytes(SAMPLE), List.of("-filetype=null", "--reflect", "-"));
        assertThat(result.errors()).isEmpty();
        assertThat(result.text()).isEqualTo(Files.readString(SAMPLE.resolveSibling("sample.json")));
    }

    @Test
    void kernelsHaveSizesAndArguments() throws IOException {
        Reflection module = Spirula.of().compile(Path.of("examples/filters.bc")).reflection();
        assertThat(module.vulkanRequirements()).isEmpty();
        assertThat(module.capabilities()).contains("Kernel", "ImageBasic");
        assertThat(module.entryPoints())
                .extracting(EntryPoint::name, EntryPoint::stage, EntryPoint::workGroupSize, EntryPoint::inputs)
                .startsWith(
                        tuple("blur", EntryPoint.Stage.KERNEL, List.of(), List.of()),
                        tuple("histogram", EntryPoint.Stage.KERNEL, List.of(64, 1, 1), List.of()),
                        tuple("dither", EntryPoint.Stage.KERNEL, List.of(), List.of()));
        assertThat(module.entryPoints().get(1).arguments())
                .extracting(KernelArgument::kind, KernelArgument::size)
                .containsExactly(
                        tuple(Kind.GLOBAL_POINTER, 0L),
                        tuple(Kind.GLOBAL_POINTER, 0L),
                        tuple(Kind.VALUE, 4L),
                        tuple(Kind.VALUE, 16L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            i16                                              | VALUE            | int16     | 2
            <3 x float>                                      | VALUE            | float32x3 | 16
            ptr byval({ i8, <2 x double>, i8 })              | VALUE            | struct    | 48
            ptr byval(<{ i8, i32 }>)                         | VALUE            | struct    | 5
            ptr byval({ i8, ptr addrspace(1) })              | VALUE            | struct    | 8
            ptr byval([2 x [3 x half]])                      | VALUE            | struct    | 12
            ptr addrspace(2)                                 | CONSTANT_POINTER | pointer   | 0
            ptr addrspace(3)                                 | LOCAL_POINTER    | pointer   | 0
            target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) | IMAGE            | image     | 0
            target("spirv.Sampler")                          | SAMPLER          | sampler   | 0
            target("spirv.Pipe", 0)                          | PIPE             | pipe      | 0
            target("spirv.Queue")                            | QUEUE            | queue     | 0
            """)
    void anArgumentIsWhatTheHostPasses(String parameter, Kind kind, String type, long size) {
        for (String sign : List.of("-", "+")) {
            Options options =
                    Options.defaults().withTriple("spirv32").withExtensions(List.of(sign + "SPV_KHR_untyped_pointers"));
            Reflection module = Spirula.of(options)
                    .compile("k.ll", "define spir_kernel void @k(" + parameter + " %given) { ret void }")
                    .reflection();
            assertThat(module.entryPoints().getFirst().arguments())
                    .extracting(KernelArgument::name, KernelArgument::kind, KernelArgument::type, KernelArgument::size)
                    .containsExactly(tuple("given", kind, type, size));
        }
    }

    @Test
    void buffersAreStorageOrUniform() throws IOException {
        Reflection module =
                Spirula.of().compile(Path.of("examples/particles.bc")).reflection();
        assertThat(module.entryPoints().getFirst().workGroupSize()).containsExactly(64, 1, 1);
        assertThat(module.bindings())
                .extracting(Binding::name, Binding::number, Binding::kind, Binding::writable)
                .containsExactly(
                        tuple("particles", 0, Binding.Kind.STORAGE_BUFFER, true),
                        tuple("attractors", 1, Binding.Kind.STORAGE_BUFFER, false),
                        tuple("Step", 2, Binding.Kind.UNIFORM_BUFFER, false));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            5, 1, 1,  UNIFORM_TEXEL_BUFFER, 1
            5, 2, 4,  STORAGE_TEXEL_BUFFER, 4
            0, 1, -1, SAMPLED_IMAGE,        0
            0, 2, 1,  STORAGE_IMAGE,        1
            """)
    void imagesHaveKindsAndCounts(int dimension, int sampled, int length, Binding.Kind kind, int count) {
        Reflection module = reflect("spirv-unknown-vulkan1.3", """
                %%Image = type target("spirv.Image", float, %d, 2, 0, 0, %d, 1)
                @sink = hidden addrspace(3) global <4 x float> undef
                define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
                  %%image = call %%Image @llvm.spv.resource.handlefrombinding(i32 2, i32 5, i32 %d, i32 0, ptr null)
                  %%at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%%Image %%image, i32 0)
                  %%texel = load <4 x float>, ptr addrspace(11) %%at
                  store volatile <4 x float> %%texel, ptr addrspace(3) @sink
                  ret void
                }
                """.formatted(dimension, sampled, length));
        assertThat(module.bindings())
                .extracting(Binding::set, Binding::number, Binding::kind, Binding::count)
                .containsExactly(tuple(2, 5, kind, count));
    }

    @Test
    void specialisationConstantsKeepAllTheirBits() {
        Reflection module = reflect("spirv64", """
                define void @f(ptr %out) {
                  %wide = call i64 @_Z20__spirv_SpecConstantix(i32 9, i64 -2)
                  %flag = call i1 @_Z20__spirv_SpecConstantib(i32 3, i1 true)
                  %either = select i1 %flag, i64 %wide, i64 0
                  store i64 %either, ptr %out
                  ret void
                }
                declare i64 @_Z20__spirv_SpecConstantix(i32, i64)
                declare i1 @_Z20__spirv_SpecConstantib(i32, i1)
                """);
        assertThat(module.specializationConstants())
                .extracting(
                        SpecializationConstant::id, SpecializationConstant::type, SpecializationConstant::defaultBits)
                .containsExactly(tuple(3, "bool", 1L), tuple(9, "int64", -2L));
    }

    private static Reflection reflect(String triple, String ir) {
        return Spirula.of(Options.defaults().withTriple(triple))
                .compile("test.ll", ir)
                .reflection();
    }
}

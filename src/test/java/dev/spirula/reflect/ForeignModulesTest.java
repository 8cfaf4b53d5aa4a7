package dev.spirula.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.spirula.Spirula;
import dev.spirula.reflect.EntryPoint.Stage;
import dev.spirula.spirv.Op;
import dev.spirula.testing.Command;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.vulkan.VK10;

/** Reflection of modules that come as binaries, perhaps from another compiler. */
class ForeignModulesTest {
    private static final byte[] MODULE = assemble();
    private final Reflection module = Spirula.reflect("foreign.spv", MODULE);

    static byte[] assemble() {
        try {
            String text = Files.readString(Path.of("src/test/resources/dev/spirula/reflect/foreign.spvasm"));
            byte[] binary = Tools.spirvAs(text, "--target-env", "spv1.5");
            Tools.spirvVal(binary);
            return binary;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void aBindingIsUsedByTheEntryPointsThatReachIt() {
        assertThat(module.bindings())
                .extracting(Binding::set, Binding::kind, Binding::count, binding -> stages(binding.usedBy()))
                .containsExactly(
                        tuple(1, Binding.Kind.UNIFORM_BUFFER, 1, List.of(Stage.GEOMETRY, Stage.FRAGMENT)),
                        tuple(1, Binding.Kind.STORAGE_BUFFER, 1, List.of(Stage.GEOMETRY)),
                        tuple(1, Binding.Kind.COMBINED_IMAGE_SAMPLER, 3, List.of(Stage.FRAGMENT)),
                        tuple(1, Binding.Kind.INPUT_ATTACHMENT, 1, List.of(Stage.FRAGMENT)),
                        tuple(1, Binding.Kind.UNIFORM_TEXEL_BUFFER, 1, List.of(Stage.FRAGMENT)),
                        tuple(1, Binding.Kind.STORAGE_IMAGE, 1, List.of(Stage.COMPUTE)),
                        tuple(1, Binding.Kind.ACCELERATION_STRUCTURE, 1, List.of(Stage.RAY_GENERATION)),
                        tuple(1, Binding.Kind.SAMPLER, 1, List.of()));
        assertThat(stages(module.pushConstants().getFirst().usedBy())).containsExactly(Stage.COMPUTE);
    }

    @Test
    void accessIsLimitedOnTheVariableOrOnAllMembers() {
        assertThat(List.of(module.bindings().get(1), module.bindings().get(5)))
                .extracting(Binding::readable, Binding::writable)
                .containsExactly(tuple(true, false), tuple(false, true));
    }

    @Test
    void imagesHaveShapesAndFormats() {
        assertThat(module.bindings().stream().flatMap(binding -> binding.image().stream()))
                .extracting(
                        ImageDescription::dimension,
                        ImageDescription::arrayed,
                        ImageDescription::multisampled,
                        ImageDescription::depth,
                        ImageDescription::format,
                        ImageDescription::type,
                        ImageDescription::signed)
                .containsExactly(
                        tuple("Cube", true, false, true, "Unknown", "float32", false),
                        tuple("SubpassData", false, true, false, "Unknown", "float32", false),
                        tuple("Buffer", false, false, false, "Unknown", "int32", false),
                        tuple("3D", false, false, false, "Rgba8i", "int32", true));
        assertThat(module.bindings().get(3).inputAttachmentIndex()).hasValue(5);
    }

    @Test
    void blocksHaveOffsetsAndStrides() {
        BlockLayout scene = module.bindings().getFirst().block().orElseThrow();
        assertThat(scene).extracting(BlockLayout::name, BlockLayout::size).containsExactly("Scene", 336L);
        assertThat(scene.members())
                .extracting(
                        BlockMember::name,
                        BlockMember::type,
                        BlockMember::offset,
                        BlockMember::size,
                        BlockMember::matrixStride,
                        BlockMember::rowMajor)
                .containsExactly(
                        tuple("view", "float32x3x4", 0L, 48L, 16L, true),
                        tuple("bones", "float32x3x4[4]", 48L, 256L, 16L, false),
                        tuple("lights", "struct[2]", 304L, 32L, 0L, false));
        BlockMember lights = scene.members().getLast();
        assertThat(lights.dimensions())
                .extracting(ArrayDimension::length, ArrayDimension::stride, ArrayDimension::specializationId)
                .containsExactly(tuple(2L, 16L, OptionalInt.of(3)));
        assertThat(lights.structure().orElseThrow().members())
                .extracting(BlockMember::name, BlockMember::offset, BlockMember::signed)
                .containsExactly(tuple("colour", 0L, false), tuple("kind", 12L, true));
    }

    @Test
    void deviceAddressesMayLeadInACircle() {
        PushConstants pushed = module.pushConstants().getFirst();
        assertThat(pushed)
                .extracting(PushConstants::offset, PushConstants::size)
                .containsExactly(16L, 24L);
        assertThat(pushed.members().getFirst().pointee()).hasValue(0);
        assertThat(module.pointees()).extracting(BlockLayout::name).containsExactly("Node");
        assertThat(module.pointees().getFirst().members().getFirst().pointee()).hasValue(0);
    }

    @Test
    void stageVariablesTakeLocations() {
        EntryPoint geometry = module.entryPoints().getFirst();
        StageVariable corners = geometry.inputs().getFirst();
        assertThat(List.of(
                        corners,
                        corners.members().getFirst(),
                        corners.members().getLast(),
                        geometry.outputs().getFirst()))
                .extracting(
                        StageVariable::type,
                        variable -> variable.location().orElseThrow(),
                        StageVariable::locationCount)
                .containsExactly(
                        tuple("struct[3]", 2, 5L),
                        tuple("float32x3x4", 2, 4L),
                        tuple("float32x4", 6, 1L),
                        tuple("float64x4", 1, 2L));

        EntryPoint fragment = module.entryPoints().get(1);
        assertThat(fragment.inputs())
                .extracting(
                        StageVariable::signed,
                        StageVariable::component,
                        StageVariable::qualifiers,
                        StageVariable::semantic,
                        StageVariable::vulkanFormat)
                .containsExactly(tuple(true, 2, List.of("Flat"), "FLAGS", VK10.VK_FORMAT_R32G32_SINT));
        assertThat(fragment.outputs().getFirst().index()).isOne();
    }

    @Test
    void aConstantOverridesTheModeForTheWorkGroupsSize() {
        EntryPoint compute = module.entryPoints().get(2);
        assertThat(compute.workGroupSize()).containsExactly(32, 3, 1);
        assertThat(compute.workGroupSizeIds())
                .containsExactly(OptionalInt.of(8), OptionalInt.empty(), OptionalInt.empty());
        assertThat(module.entryPoints().getFirst().workGroupSize()).isEmpty();
        assertThat(module.entryPoints().getFirst().modes())
                .extracting(EntryPoint.Mode::name, EntryPoint.Mode::operands)
                .contains(tuple("Triangles", List.of()), tuple("OutputVertices", List.of(4)));
    }

    @Test
    void theOrderOfBytesDoesNotMatter() {
        int[] swapped =
                Arrays.stream(Tools.words(MODULE)).map(Integer::reverseBytes).toArray();
        assertThat(Spirula.reflect("swapped.spv", Tools.bytes(swapped))).isEqualTo(module);
    }

    @Test
    void whatIsNewerThanTheGrammarIsPassedOver() {
        int[] words = Tools.words(MODULE);
        int[] longer = Arrays.copyOf(words, words.length + 3);
        longer[words.length] = 2 << 16 | Op.Capability;
        longer[words.length + 1] = 60_000;
        longer[words.length + 2] = 1 << 16 | 60_000;
        Reflection newer = Spirula.reflect("newer.spv", Tools.bytes(longer));
        assertThat(newer.capabilities()).endsWith("60000");
        assertThat(newer.bindings()).isEqualTo(module.bindings());
    }

    @Test
    void theCommandDescribesAModuleAsItDidWhenItMadeIt(@TempDir Path folder) throws IOException {
        Path binary = folder.resolve("particles.spv");
        String made = run("examples/particles.bc", "-o", binary.toString(), "--reflect", "-")
                .text();
        assertThat(made).contains("attractors");

        assertThat(run(binary.toString(), "--reflect", "-").text()).isEqualTo(made);
        assertThat(Command.run(Files.readAllBytes(binary), List.of("--reflect", "-"))
                        .text())
                .isEqualTo(made);
        assertThat(run(binary.toString(), "--reflect", "-", "-o", binary + ".s").errors())
                .contains("is SPIR-V already");
        assertThat(run(binary.toString(), "--reflect", binary.toString()).errors())
                .contains("written over the module");
        assertThat(folder.toFile().list()).containsOnly("particles.spv");

        Files.write(binary, new byte[0]);
        ProcessResult empty = run(binary.toString(), "--reflect", "-");
        assertThat(empty.status()).isOne();
        assertThat(empty.errors()).contains("particles.spv: error: this is not a SPIR-V module: it is empty");
    }

    private static ProcessResult run(String... arguments) {
        return Command.run(new byte[0], List.of(arguments));
    }

    private static List<Stage> stages(List<EntryPoint> entryPoints) {
        return entryPoints.stream().map(EntryPoint::stage).toList();
    }
}

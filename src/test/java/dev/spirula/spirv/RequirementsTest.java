package dev.spirula.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.Environment.Api;
import dev.spirula.spirv.grammar.Grammar;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class RequirementsTest {
    private static final String BIT_INSTRUCTIONS = "SPV_KHR_bit_instructions";
    private static final String NO_WRAP = "SPV_KHR_no_integer_wrap_decoration";
    private static final String FLOAT_ADD = "SPV_EXT_shader_atomic_float_add";

    @Test
    void numbersAndVectors() {
        assertDeclares(kernel(), s -> s.module.keep(s.vector(s.integer(8), 16)), "Vector16", "Int8");
        assertDeclares(kernel(), s -> s.module.keep(s.floating(64)), "Float64");
        assertDeclares(shader(), s -> s.module.keep(s.floating(16)), "Float16");
        assertDeclares(
                kernel("SPV_KHR_bfloat16"),
                s -> s.module.keep(s.module.type(Op.TypeFloat, 16, FPEncoding.BFloat16KHR)),
                "BFloat16TypeKHR",
                "SPV_KHR_bfloat16");
    }

    @Test
    void halfBehindAPointerNeedsNoHalfArithmetic() {
        assertDeclares(
                kernel(), s -> s.module.keep(s.pointer(StorageClass.Workgroup, s.floating(16))), "Float16Buffer");
        assertDeclares(kernel(), s -> s.code.value(Op.Undef, s.vector(s.floating(16), 2)), "Float16");
    }

    @Test
    void atomicsByType() {
        assertDeclares(kernel(), s -> atomic(s, Op.AtomicIAdd, s.integer(32)));
        assertDeclares(kernel(), s -> atomic(s, Op.AtomicIAdd, s.integer(64)), "Int64", "Int64Atomics");
        assertDeclares(
                kernel(FLOAT_ADD),
                s -> atomic(s, Op.AtomicFAddEXT, s.floating(64)),
                "Float64",
                "AtomicFloat64AddEXT",
                FLOAT_ADD);
    }

    @Test
    void images() {
        assertDeclares(
                kernel(),
                s -> s.module.keep(
                        s.module.type(Op.TypeImage, s.nothing(), Dim.Dim1D, 0, 0, 0, 0, 0, AccessQualifier.ReadWrite)),
                "ImageBasic",
                "ImageReadWrite",
                "Sampled1D");
        assertDeclares(
                kernel(),
                s -> s.module.keep(s.module.constant(Op.ConstantSampler, s.module.type(Op.TypeSampler), 0, 0, 0)),
                "ImageBasic",
                "LiteralSampler");
        assertDeclares(
                shader(),
                s -> {
                    int type = s.module.type(Op.TypeImage, s.floating(32), Dim.Buffer, 0, 0, 0, 2, ImageFormat.Unknown);
                    int image = s.code.value(
                            Op.Load,
                            type,
                            s.variable(StorageClass.UniformConstant, type).distinct());
                    s.code.emit(Op.ImageWrite, image, s.word(0), s.zero(s.vector(s.floating(32), 4)));
                },
                "SampledBuffer",
                "ImageBuffer",
                "StorageImageWriteWithoutFormat");
    }

    @Test
    void narrowTypesInBuffers() {
        assertDeclares(
                shader("SPV_KHR_8bit_storage"),
                s -> s.module.keep(s.pointer(
                        StorageClass.StorageBuffer,
                        s.module.type(Op.TypeStruct, s.integer(8), s.vector(s.integer(16), 2)))),
                "Int16",
                "Int8",
                "StorageBuffer16BitAccess",
                "StorageBuffer8BitAccess",
                "SPV_KHR_8bit_storage");
    }

    @Test
    void groupOperations() {
        assertDeclares(shader(), s -> groupAdd(s, GroupOperation.Reduce, s.word(1)), "GroupNonUniformArithmetic");
        assertDeclares(
                kernel(),
                s -> groupAdd(s, GroupOperation.ClusteredReduce, s.word(1), s.word(2)),
                "GroupNonUniformClustered");
    }

    @Test
    void anExtensionIsDeclaredOnlyWhereItIsNeeded() {
        assertDeclares(kernel(BIT_INSTRUCTIONS), RequirementsTest::reverse, "BitInstructions", BIT_INSTRUCTIONS);
        assertDeclares(shader(BIT_INSTRUCTIONS), RequirementsTest::reverse);
        assertDeclares(kernel(NO_WRAP), RequirementsTest::addWithoutWrap, NO_WRAP);
        assertDeclares(Sample.kernel(Version.V1_4, NO_WRAP), RequirementsTest::addWithoutWrap);
        assertDeclares(
                kernel(Grammar.NON_SEMANTIC_INFO),
                s -> s.module.keep(s.module.instructionSet(InstructionSet.DEBUG_INFO)),
                Grammar.NON_SEMANTIC_INFO);
    }

    @Test
    void theVersionRisesOnlyAsFarAsNeeded() {
        Sample sample = new Sample(new Environment(Api.OPENCL, Version.V1_0, Version.V1_6, Set.of(), Set.of()));
        addWithoutWrap(sample);
        assertThat(sample.link()[1]).isEqualTo(0x10400);
    }

    @Test
    void avoidanceYieldsIfNothingElseServes() {
        Set<Integer> avoided = Set.of(Capability.Int4TypeINTEL);
        String arbitrary = "SPV_INTEL_arbitrary_precision_integers";
        for (Set<String> extensions : List.of(Set.of("SPV_INTEL_int4"), Set.of("SPV_INTEL_int4", arbitrary))) {
            Sample sample = new Sample(new Environment(Api.OPENCL, Version.V1_4, Version.V1_4, extensions, avoided));
            sample.module.keep(sample.integer(4));
            assertThat(Sample.reassembled(sample.link()).contains("OpCapability Int4TypeINTEL"))
                    .isEqualTo(!extensions.contains(arbitrary));
        }
    }

    @Test
    void anUnmetNeedNamesItsPlaceAndItsRemedy() {
        assertRefused(
                RequirementsTest::reverse, "reversing bits (OpBitReverse) needs --spirv-ext=+" + BIT_INSTRUCTIONS);
        assertRefused(
                RequirementsTest::addWithoutWrap,
                "a promise that integers do not wrap (NoSignedWrap) needs SPIR-V 1.4 or --spirv-ext=+" + NO_WRAP);
        assertRefused(
                s -> atomic(s, Op.AtomicFAddEXT, s.floating(32)),
                "an atomic addition to a 32-bit float needs --spirv-ext=+" + FLOAT_ADD);
        assertRefused(
                s -> s.code.value(Op.Undef, s.vector(s.integer(32), 5)),
                "a vector of 5 components needs --spirv-ext=+SPV_EXT_long_vector"
                        + " or --spirv-ext=+SPV_INTEL_vector_compute");
        assertRefused(
                s -> s.code.emit(Op.Kill),
                "discarding a pixel (OpKill) does not exist in OpenCL, which lacks the capability Shader");
        assertRefused(s -> s.code.emit(Op.MemoryBarrier, s.word(77), s.word(0)), "unknown Scope 77");
        assertRefused(s -> s.code.emit(Op.MemoryBarrier, s.word(1)), "too few operands for OpMemoryBarrier");
        assertRefused(s -> s.code.value(Op.Undef, s.floating(128)), "SPIR-V has no float of 128 bits");
    }

    private static void atomic(Sample s, int opcode, int type) {
        int target = s.variable(StorageClass.Workgroup, type).distinct();
        s.code.value(opcode, type, target, s.word(Scope.Device), s.word(0), s.zero(type));
    }

    private static void groupAdd(Sample s, int operation, int... values) {
        Words operands = new Words().add(s.word(Scope.Subgroup)).add(operation).addAll(values);
        s.code.value(Op.GroupNonUniformIAdd, s.integer(32), operands.toArray());
    }

    private static void reverse(Sample s) {
        s.code.value(Op.BitReverse, s.integer(32), s.word(1));
    }

    private static void addWithoutWrap(Sample s) {
        s.code.decorate(s.code.value(Op.IAdd, s.integer(32), s.word(1), s.word(2)), Decoration.NoSignedWrap);
    }

    private static Sample kernel(String... extensions) {
        return Sample.kernel(Version.V1_3, extensions);
    }

    private static Sample shader(String... extensions) {
        return Sample.shader(Version.V1_3, extensions);
    }

    /** Checks the capabilities and extensions beyond those that every kernel or shader has. */
    private static void assertDeclares(Sample sample, Consumer<Sample> fill, String... expected) {
        fill.accept(sample);
        assertThat(sample.validLines())
                .filteredOn(line -> line.matches("Op(Capability|Extension) (?!(Addresses|Kernel|Shader)$).*"))
                .map(line -> line.substring(line.indexOf(' ') + 1).replace("\"", ""))
                .containsExactly(expected);
    }

    private static void assertRefused(Consumer<Sample> fill, String message) {
        Sample sample = kernel();
        sample.code.at(10);
        sample.code.emit(Op.Nop);
        sample.code.at(20);
        fill.accept(sample);
        sample.code.at(30);
        assertThatThrownBy(sample::link)
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.position()).isEqualTo(20))
                .hasMessage(message);
    }
}

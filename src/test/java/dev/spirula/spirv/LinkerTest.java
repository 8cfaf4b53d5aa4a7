package dev.spirula.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.module.Declaration;
import dev.spirula.spirv.module.FunctionCode;
import dev.spirula.spirv.module.SpirvModule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LinkerTest {
    @Test
    void laysOutAModuleWithDenseIds() {
        Sample sample = Sample.kernel(Version.V1_0);
        SpirvModule module = sample.module;
        FunctionCode code = sample.code;
        sample.floating(64);
        module.source(SourceLanguage.OpenCL_C, 102000, module.string("a.cl"));
        int integer = sample.integer(32);
        int imported = module.reserveId();
        int loop = code.newId();
        code.newId();
        code.emit(Op.Branch, loop);
        code.label(loop);
        int store = code.size();
        code.emit(Op.Store, code.variable(sample.pointer(StorageClass.Function, integer), 0), 0, 3, 4);
        int result = code.value(Op.FunctionCall, integer, imported);
        code.patch(store + 2, sample.word(7));
        code.name(code.extended(InstructionSet.OPENCL, OpenClStd.clz, integer, result), "zeros");
        sample.end(code);
        FunctionCode declaration = module.newFunction(imported, integer, 0, module.type(Op.TypeFunction, integer));
        int[] linkage = new Words().addString("f").add(LinkageType.Import).toArray();
        declaration.decorate(imported, Decoration.LinkageAttributes, linkage);
        declaration.decorate(imported, Decoration.LinkageAttributes, linkage);
        module.add(declaration);

        int[] words = module.link();
        assertThat(Arrays.copyOf(words, 5)).containsExactly(0x07230203, 0x10000, 0, 16, 0);
        assertThat(String.join("\n", Sample.reassembled(words))).isEqualTo("""
                        OpCapability Addresses
                        OpCapability Linkage
                        OpCapability Kernel
                        %10 = OpExtInstImport "OpenCL.std"
                        OpMemoryModel Physical32 OpenCL
                        OpEntryPoint Kernel %6 "main"
                        %1 = OpString "a.cl"
                        OpSource OpenCL_C 102000 %1
                        OpName %15 "zeros"
                        OpDecorate %3 LinkageAttributes "f" Import
                        %2 = OpTypeInt 32 0
                        %4 = OpTypeFunction %2
                        %5 = OpTypeVoid
                        %7 = OpTypeFunction %5
                        %8 = OpTypePointer Function %2
                        %9 = OpConstant %2 7
                        %3 = OpFunction %2 None %4 ; -- Begin function
                        OpFunctionEnd
                        ; -- End function
                        %6 = OpFunction %5 None %7 ; -- Begin function main
                        %11 = OpLabel
                        %12 = OpVariable %8 Function
                        OpBranch %13
                        %13 = OpLabel
                        OpStore %12 %9 Volatile|Aligned 4
                        %14 = OpFunctionCall %2 %3
                        %15 = OpExtInst %2 %10 clz %14
                        OpReturn
                        OpFunctionEnd
                        ; -- End function""");
    }

    @Test
    void outputDoesNotDependOnTheOrderOfBuilding() {
        int[] first = buildInParallel(0);
        for (int seed = 1; seed < 5; seed++) {
            assertThat(buildInParallel(seed)).isEqualTo(first);
        }
    }

    private static int[] buildInParallel(int seed) {
        Sample sample = Sample.kernel(Version.V1_4);
        FunctionCode[] functions = new FunctionCode[50];
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, functions.length).boxed().toList());
        Collections.shuffle(order, new Random(seed));
        order.parallelStream().forEach(index -> {
            FunctionCode code = sample.start(sample.module.reserveId());
            for (int i = 0; i < 100; i++) {
                code.value(Op.IAdd, sample.integer(32), sample.word(index * i), sample.word(i));
            }
            code.emit(Op.Return);
            code.finish();
            functions[index] = code;
        });
        Arrays.stream(functions).forEach(sample.module::add);
        return sample.link();
    }

    @Test
    void annotationsArePartOfAnIdentity() {
        Sample sample = Sample.shader(Version.V1_3);
        int integer = sample.integer(32);
        SpirvModule module = sample.module;
        int plain = module.type(Op.TypeStruct, integer);
        int named = module.declare(Op.TypeStruct, 0, integer).name("s").intern();
        assertThat(module.declare(Op.TypeStruct, 0, integer).intern()).isEqualTo(plain);
        assertThat(module.declare(Op.TypeStruct, 0, integer).name("s").intern()).isEqualTo(named);
        assertThat(List.of(
                        plain,
                        named,
                        module.declare(Op.TypeStruct, 0, integer).distinct(),
                        module.declare(Op.TypeStruct, 0, integer)
                                .decorate(Decoration.Block)
                                .intern()))
                .doesNotHaveDuplicates();
    }

    @Test
    void decorationsAndModesGetTheirOpcodes() {
        Sample sample = Sample.kernel(Version.V1_4);
        sample.module.keep(sample.variable(StorageClass.CrossWorkgroup, sample.integer(32))
                .decorate(Decoration.AlignmentId, sample.word(4))
                .decorate(Decoration.UserSemantic, Words.ofString("x"))
                .distinct());
        sample.module.executionMode(
                sample.function, ExecutionMode.LocalSizeId, sample.word(4), sample.word(4), sample.word(4));
        assertThat(sample.validLines())
                .contains(
                        "OpDecorateId %4 AlignmentId %3",
                        "OpDecorateString %4 UserSemantic \"x\"", "OpExecutionModeId %6 LocalSizeId %3 %3 %3");
    }

    @Test
    void anInterfaceFollowsCallsAndInitialisers() {
        assertThat(interfaceAt(Version.V1_3)).containsExactly("input");
        assertThat(interfaceAt(Version.V1_4)).containsExactlyInAnyOrder("input", "holder", "target");
    }

    private static List<String> interfaceAt(Version version) {
        Sample sample = Sample.kernel(version);
        int global = StorageClass.CrossWorkgroup;
        int integer = sample.integer(32);
        int pointer = sample.pointer(global, integer);
        int target = sample.variable(global, integer).name("target").distinct();
        Declaration holder = sample.module.declare(Op.Variable, sample.pointer(global, pointer), global, target);
        Declaration input = sample.variable(StorageClass.Input, integer).decorate(Decoration.BuiltIn, BuiltIn.WorkDim);
        sample.module.keep(sample.variable(global, integer).name("unused").distinct());
        int callee = sample.module.reserveId();
        FunctionCode code = sample.start(callee);
        code.value(Op.Load, pointer, holder.name("holder").distinct());
        code.value(Op.Load, integer, input.name("input").intern());
        sample.end(code);
        sample.code.value(Op.FunctionCall, sample.nothing(), callee);

        List<String> lines = sample.validLines();
        List<String> entryPoint = List.of(lineStarting(lines, "OpEntryPoint").split(" "));
        return entryPoint.stream()
                .skip(4)
                .map(id -> lineStarting(lines, "OpName " + id + " ").replaceAll(".*\"(.*)\"", "$1"))
                .toList();
    }

    private static String lineStarting(List<String> lines, String start) {
        return lines.stream().filter(line -> line.startsWith(start)).findFirst().orElseThrow();
    }

    @Test
    void deepTypesNeedNoDeepStack() {
        Sample sample = Sample.kernel(Version.V1_4);
        int type = sample.integer(32);
        for (int i = 0; i < 100_000; i++) {
            type = sample.module.type(Op.TypePointer, StorageClass.Function, type);
        }
        sample.module.keep(type);
        assertThat(sample.link()[Encoding.BOUND_INDEX]).isGreaterThan(100_000);
    }

    @Test
    void aLongCompositeIsContinuedOrRefused() {
        Sample plain = withLongConstant(Sample.kernel(Version.V1_4));
        assertThatThrownBy(plain::link)
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.position()).isEqualTo(42))
                .hasMessageContaining("OpConstantComposite of 140003 words");

        List<String> lines =
                Sample.reassembled(withLongConstant(Sample.kernel(Version.V1_4, "SPV_INTEL_long_composites"))
                        .link());
        assertThat(lines).contains("OpCapability LongCompositesINTEL");
        assertThat(lines)
                .filteredOn(line -> line.contains("OpConstantComposite"))
                .map(line -> line.split(" ").length)
                .containsExactly(4 + 65532, 1 + 65534, 1 + 140_000 - 65532 - 65534);
    }

    private static Sample withLongConstant(Sample sample) {
        int[] elements = new int[140_000];
        Arrays.fill(elements, sample.word(1));
        int type = sample.module.type(Op.TypeArray, sample.integer(32), sample.word(elements.length));
        sample.code.at(42);
        sample.code.value(Op.CopyObject, type, sample.module.constant(Op.ConstantComposite, type, elements));
        return sample;
    }

    @Test
    void tooManyIdsAreRefused() {
        Sample sample = Sample.kernel(Version.V1_4);
        for (int i = 0; i < Limits.ID_BOUND; i++) {
            sample.code.label(sample.code.newId());
        }
        assertThatThrownBy(sample::link).isInstanceOf(InputException.class).hasMessageContaining("id bound");
    }

    @Test
    void danglingIdsAreBugsOfTheCaller() {
        Sample unpatched = Sample.kernel(Version.V1_4);
        unpatched.code.value(Op.Phi, unpatched.integer(32), 0, 0);
        Sample undefined = Sample.kernel(Version.V1_4);
        undefined.code.emit(Op.Branch, undefined.code.newId());
        Sample missing = Sample.kernel(Version.V1_4);
        missing.code.value(Op.FunctionCall, missing.nothing(), missing.module.reserveId());
        for (Sample sample : List.of(unpatched, undefined, missing)) {
            assertThatThrownBy(sample::link).isInstanceOf(IllegalStateException.class);
        }
    }
}

package dev.spirula.spirv;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.Environment.Api;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.OperandCheck;
import dev.spirula.spirv.grammar.Syntax;
import java.lang.reflect.Field;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class GrammarTest {
    @Test
    void everyConstantIsFoundByItsName() throws IllegalAccessException {
        assertFound(Op.class, name -> requireNonNull(Grammar.instruction(name)).opcode());
        assertFound(OpenClStd.class, name -> extendedNumber(InstructionSet.OPENCL, name));
        assertFound(GlslStd.class, name -> extendedNumber(InstructionSet.GLSL, name));
        assertFound(DebugInfo100.class, name -> extendedNumber(InstructionSet.DEBUG_INFO, name));
        for (Class<?> kind : List.of(Capability.class, Decoration.class, ExecutionMode.class, LoopControl.class)) {
            assertFound(
                    kind,
                    name -> requireNonNull(Grammar.enumerant(kind.getSimpleName(), name))
                            .value());
        }
    }

    @Test
    void whatTheGrammarLacksIsNull() {
        for (String name : List.of("", "IAd", "OpIAdd", "Kernel", "IdRef", "SDot SDotKHR")) {
            assertThat(Grammar.instruction(name)).as(name).isNull();
        }
        for (int opcode : new int[] {-1, 9, 4000, 1 << 20}) {
            assertThat(Grammar.instruction(opcode)).isNull();
        }
        assertThat(Grammar.enumerant("NoSuchKind", 0)).isNull();
        assertThat(Grammar.extensions()).contains("SPV_KHR_bit_instructions", "SPV_KHR_non_semantic_info");
    }

    @Test
    void operandsFollowTheResult() {
        Syntax load = Grammar.require(Op.Load);
        assertThat(load.hasResultType() && load.hasResult()).isTrue();
        assertThat(load.operands())
                .map(operand -> operand.kind().name() + " " + operand.quantifier())
                .containsExactly("IdRef ONE", "MemoryAccess OPTIONAL");
        assertThat(Grammar.require(Op.Store).hasResult()).isFalse();
    }

    @Test
    void anEnvironmentAllowsWhatItsVersionApiAndExtensionsGive() {
        Environment plain = Sample.environment(Api.OPENCL, Version.V1_0);
        Environment extended = Sample.environment(
                Api.OPENCL, Version.V1_0, "SPV_KHR_bit_instructions", "SPV_KHR_no_integer_wrap_decoration");
        Environment vulkan = Sample.environment(Api.VULKAN, Version.V1_6);
        List<Environment> all = List.of(plain, extended, vulkan);
        assertThat(all).map(e -> e.allowsInstruction(Op.BitReverse)).containsExactly(false, true, true);
        assertThat(all).map(e -> e.allowsDecoration(Decoration.NoSignedWrap)).containsExactly(false, true, true);
        assertThat(all).map(e -> e.allowsInstruction(Op.PtrEqual)).containsExactly(false, false, true);
        assertThat(all)
                .map(e -> e.allowsInstruction(Op.AtomicCompareExchangeWeak))
                .containsExactly(true, true, false);
        assertThat(all).map(e -> e.allowsCapability(Capability.Geometry)).containsExactly(false, false, true);
        assertThat(all).map(e -> e.allowsCapability(Capability.Vector16)).containsExactly(true, true, false);
        assertThat(all)
                .map(e -> e.allowsEnumerant("LoopControl", LoopControl.Unroll | LoopControl.PartialCount))
                .containsExactly(false, false, true);
    }

    @Test
    void userWrittenOperandsAreEncoded() {
        assertThat(OperandCheck.words("Decoration", Decoration.LinkageAttributes, List.of("ab", 1L)))
                .containsExactly(0x6261, LinkageType.Import);
        assertThat(OperandCheck.words("Decoration", Decoration.BankBitsINTEL, List.of(4, -1, 0xFFFFFFFFL)))
                .containsExactly(4, -1, -1);
        assertThat(OperandCheck.words("Decoration", Decoration.AlignmentId, List.of(8), value -> -value))
                .containsExactly(-8);
    }

    @Test
    void userWrittenOperandsAreChecked() {
        assertRefused(99999, List.of(), "unknown Decoration 99999");
        assertRefused(Decoration.BuiltIn, List.of(999), "unknown BuiltIn 999");
        assertRefused(Decoration.FPFastMathMode, List.of(0x101), "unknown FPFastMathMode 256");
        assertRefused(Decoration.Alignment, List.of(), "too few operands for Decoration Alignment");
        assertRefused(Decoration.Volatile, List.of(1), "it takes 0, but has 1");
        assertRefused(Decoration.Alignment, List.of("4"), "operand 1 of Decoration Alignment must be an integer");
        assertRefused(Decoration.Alignment, List.of(1L << 32), "fits in 32 bits");
        assertRefused(Decoration.UserSemantic, List.of(1), "must be a string");
        assertRefused(Decoration.AlignmentId, List.of(1), "must be an id");
    }

    private static void assertRefused(int decoration, List<?> operands, String message) {
        assertThatThrownBy(() -> OperandCheck.words("Decoration", decoration, operands))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private static int extendedNumber(InstructionSet set, String name) {
        return requireNonNull(Grammar.extended(set, name)).opcode();
    }

    private static void assertFound(Class<?> constants, Function<String, Integer> find) throws IllegalAccessException {
        for (Field field : constants.getFields()) {
            assertThat(find.apply(field.getName())).as(field.getName()).isEqualTo(field.getInt(null));
        }
    }
}

package dev.spirula.spirv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Operand;
import dev.spirula.spirv.grammar.Syntax;
import dev.spirula.spirv.module.FunctionCode;
import dev.spirula.spirv.module.SpirvModule;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AssemblyWriterTest {
    /** An import needs a real name, and spirv-as has a later grammar in which the others have no result. */
    private static final Set<Integer> LEFT_OUT = Set.of(
            Op.ExtInstImport,
            Op.ReadPipeBlockingALTERA,
            Op.WritePipeBlockingALTERA,
            Op.CompositeConstructContinuedINTEL);

    @Test
    void everyNarrowFloatSurvives() {
        Sample sample = Sample.kernel(Version.V1_4, "SPV_KHR_bfloat16", "SPV_EXT_float8");
        SpirvModule module = sample.module;
        for (int bits = 0; bits <= 0xFFFF; bits++) {
            module.keep(module.constant(Op.Constant, sample.floating(16), bits));
            module.keep(module.constant(Op.Constant, module.type(Op.TypeFloat, 16, FPEncoding.BFloat16KHR), bits));
        }
        module.keep(module.constant(Op.Constant, module.type(Op.TypeFloat, 8, FPEncoding.Float8E4M3EXT), 0x7F));
        assertThat(constants(sample)).contains("1.5", "-0", "0x1p-24", "0x1p+16", "-0x1.004p+16", "!127");
    }

    @Test
    void wideFloatsSurvive() {
        Sample sample = Sample.kernel(Version.V1_4);
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            // Clearing or setting the exponent gives subnormals and NaNs.
            int bits = random.nextInt();
            for (int single : new int[] {bits, bits & 0x807FFFFF >> i % 23, bits | 0x7F800000}) {
                sample.module.keep(sample.module.constant(Op.Constant, sample.floating(32), single));
            }
            for (int high : new int[] {bits, bits & 0x800FFFFF, 0, bits | 0x7FF00000}) {
                sample.module.keep(sample.module.constant(Op.Constant, sample.floating(64), random.nextInt(), high));
            }
        }
        for (float value : new float[] {1, 0.1f, Float.MAX_VALUE, Float.MIN_NORMAL, Float.MIN_VALUE, Float.NaN}) {
            sample.module.keep(
                    sample.module.constant(Op.Constant, sample.floating(32), Float.floatToRawIntBits(value)));
        }
        assertThat(constants(sample)).endsWith("1", "0.1", "3.4028235e38", "1.1754944e-38", "0x1p-149", "0x1.8p+128");
    }

    @Test
    void integersFollowTheirTypes() {
        Sample sample = Sample.kernel(Version.V1_4, "SPV_INTEL_arbitrary_precision_integers");
        SpirvModule module = sample.module;
        module.keep(sample.word(-1));
        module.keep(module.constant(Op.Constant, sample.integer(64), -1, -1));
        module.keep(module.constant(Op.Constant, module.type(Op.TypeInt, 16, 1), -2));
        module.keep(module.constant(Op.Constant, module.type(Op.TypeInt, 64, 1), -3, -1));
        module.keep(module.constant(Op.Constant, sample.integer(96), 1, 2, 3));
        assertThat(constants(sample)).containsExactly("4294967295", "18446744073709551615", "-2", "-3", "!1 !2 !3");
    }

    @Test
    void literalsAmongIdsAreLeftAlone() {
        Sample sample = Sample.kernel(Version.V1_4);
        FunctionCode code = sample.code;
        int wide = sample.integer(64);
        int sum = sample.module.constant(Op.SpecConstantOp, wide, Op.IAdd, sample.zero(wide), sample.zero(wide));
        int source = sample.variable(StorageClass.Workgroup, wide).distinct();
        int pair = code.extended(
                InstructionSet.OPENCL, OpenClStd.vloadn, sample.vector(wide, 2), sample.word(0), source, 2);
        int selector = code.value(Op.VectorExtractDynamic, wide, pair, sum);
        int exit = code.newId();
        code.emit(Op.Switch, selector, exit, -1, 1, exit);
        code.label(exit);
        assertThat(sample.validLines())
                .anyMatch(line -> line.matches(".* OpSpecConstantOp %\\d+ IAdd %\\d+ %\\d+"))
                .anyMatch(line -> line.matches(".* vloadn %\\d+ %\\d+ 2"))
                .anyMatch(line -> line.matches("OpSwitch %\\d+ (%\\d+) 8589934591 \\1"));
    }

    @Test
    void stringsAreEscapedAndCommentsStayOnTheirLine() {
        Sample sample = Sample.kernel(Version.V1_4);
        for (String text : List.of("", "abcd", "a\"b\\", "two\nlines; é€")) {
            sample.module.keep(sample.module.string(text));
        }
        sample.code.name(sample.function, "f\nOpNop");
        assertThat(sample.validLines())
                .contains("%3 = OpString \"a\\\"b\\\\\"")
                .anyMatch(line -> line.endsWith("; -- Begin function f?OpNop"));
    }

    @Test
    void everyInstructionOfTheGrammarSurvives() throws IllegalAccessException {
        Words words = new Words().addAll(new int[] {Encoding.MAGIC, Version.V1_6.word(), 0, 10_000, 0});
        int result = 1;
        for (Field field : Op.class.getFields()) {
            Syntax syntax = Grammar.require(field.getInt(null));
            Words operands = new Words();
            if (syntax.hasResultType()) {
                operands.add(1);
            }
            if (syntax.hasResult()) {
                operands.add(++result);
            }
            if (addArbitrary(syntax.operands(), operands) && !LEFT_OUT.contains(syntax.opcode())) {
                words.add(Encoding.firstWord(syntax.opcode(), 1 + operands.size(), 0))
                        .addAll(operands.toArray());
            }
        }
        assertThat(Sample.reassembled(words.toArray())).hasSizeGreaterThan(800);
    }

    /** Adds a value for each operand, or returns false if one depends on other instructions. */
    private static boolean addArbitrary(List<Operand> operands, Words words) {
        for (Operand operand : operands) {
            switch (operand.kind().form()) {
                case TYPED_NUMBER, NUMBER_AND_ID, EXTENDED_INSTRUCTION, OPERATION -> {
                    return false;
                }
                case ID_AND_ID, ID_AND_INTEGER -> words.add(1).add(1);
                case VALUE, MASK -> {
                    int value = operand.kind().enumerant(0) != null ? 0 : 1;
                    words.add(value);
                    addArbitrary(operand.kind().require(value).parameters(), words);
                }
                case INTEGER -> words.add(Short.SIZE); // Also a valid width for a type.
                default -> words.add(1);
            }
        }
        return true;
    }

    private static List<String> constants(Sample sample) {
        return Sample.reassembled(sample.link()).stream()
                .filter(line -> line.contains("OpConstant "))
                .map(line -> line.split(" ", 5)[4])
                .toList();
    }
}

package dev.spirula.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spirula.CompileException;
import dev.spirula.Options;
import dev.spirula.Spirula;
import dev.spirula.cli.ReflectionJson;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever the bytes, reflection gives a description or a refusal, and soon. {@code -Ddamages=N} makes the run longer. */
class DamagedModulesTest {
    private static final int DAMAGES = Integer.getInteger("damages", 20_000);
    private static final int[] EXTREMES = {0, 1, 2, 3, -1, -2, 0xFFFF, 0x10000, Integer.MAX_VALUE, Integer.MIN_VALUE};

    private static final String PRELUDE = """
            OpCapability Shader
            OpMemoryModel Logical GLSL450
            OpEntryPoint GLCompute %main "main"
            %void = OpTypeVoid
            %Procedure = OpTypeFunction %void
            %int = OpTypeInt 32 0
            %huge = OpConstant %int 0xFFFFFFFF
            %main = OpFunction %void None %Procedure
            OpFunctionEnd
            """;

    @Test
    void randomDamageIsDescribedOrRefused() throws IOException {
        List<int[]> seeds = seeds();
        int refused = 0;
        for (int seed = 0; seed < DAMAGES; seed++) {
            Random random = new Random(seed);
            int[] words = seeds.get(seed % seeds.size()).clone();
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                damage(words, random);
            }
            try {
                ReflectionJson.write(Spirula.reflect("damaged.spv", Tools.bytes(words)));
            } catch (CompileException e) {
                refused++;
            } catch (RuntimeException | StackOverflowError e) {
                throw new AssertionError("with the seed " + seed, e);
            }
        }
        assertThat(refused).isBetween(DAMAGES / 10, DAMAGES * 9 / 10);
    }

    /** Shaders, kernels for OpenCL, and kernels on Vulkan with all that their interface can have. */
    private static List<int[]> seeds() throws IOException {
        Path kernels = Path.of("src/test/resources/dev/spirula/reflect/kernels.ll");
        return List.of(
                Tools.words(ForeignModulesTest.assemble()),
                Spirula.of()
                        .compile(Path.of("src/test/resources/dev/spirula/reflect/sample.ll"))
                        .words(),
                Spirula.of().compile(kernels).words(),
                Spirula.of(Options.defaults().withTriple("spirv64-unknown-vulkan1.3"))
                        .compile(kernels)
                        .words());
    }

    /** Most edits leave the lengths of instructions alone, since a wrong one ends the reading at once. */
    private static void damage(int[] words, Random random) {
        List<Integer> starts = new ArrayList<>();
        for (int start = Encoding.HEADER_WORDS;
                start < words.length;
                start += Math.max(1, Encoding.length(words[start]))) {
            starts.add(start);
        }
        int start = starts.get(random.nextInt(starts.size()));
        int other = starts.get(random.nextInt(starts.size()));
        int length = Math.clamp(Encoding.length(words[start]), 1, words.length - start);
        int last = start + length - 1;
        int operand = Math.min(last, start + 1 + random.nextInt(length));
        switch (random.nextInt(8)) {
            case 0 -> words[random.nextInt(words.length)] ^= 1 << random.nextInt(Integer.SIZE);
            case 1 -> words[operand] = EXTREMES[random.nextInt(EXTREMES.length)];
            case 2 -> words[start] = length << 16 | Encoding.opcode(words[other]);
            case 3 -> words[start] = length << 16 | random.nextInt(Op.GroupNonUniformQuadSwap + 1);
            case 4 -> {
                words[start] -= 1 << 16;
                words[last] = 1 << 16 | Op.Nop;
            }
            case 5 -> words[operand] = random.nextInt(48);
            default -> words[operand] = words[Math.min(other + 1 + random.nextInt(2), words.length - 1)];
        }
    }

    @Test
    void everyTruncationIsRefused() {
        byte[] module = ForeignModulesTest.assemble();
        for (int length = 0; length < module.length; length++) {
            byte[] start = Arrays.copyOf(module, length);
            assertThatThrownBy(() -> Spirula.reflect("cut.spv", start))
                    .as("%d bytes", length)
                    .isInstanceOf(CompileException.class)
                    .hasMessageMatching("cut.spv: error: .*(the module is damaged|this is not a SPIR-V module): .*");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %A = OpTypeArray %A %huge                                                      | needs a type that is defined earlier
            %A = OpTypeStruct %B, %B = OpTypeStruct %A                                     | needs a type that is defined earlier
            %A = OpTypeVector %A 2                                                         | needs a scalar type
            %A = OpTypeArray %huge %huge                                                   | needs a type
            %A = OpTypeArray %absent %huge                                                 | which is not defined
            %A = OpTypeArray %int %huge, %B = OpTypeArray %A %huge                         | OpTypeArray is too large
            %pushed = OpVariable %int PushConstant                                         | needs a pointer type
            %P = OpTypePointer PushConstant %int, %pushed = OpVariable %P PushConstant     | is not a structure
            """)
    void aFaultIsNamedWithItsPlace(String lines, String fault) {
        assertThatThrownBy(() -> reflect(lines.replace(",", "\n")))
                .isInstanceOf(CompileException.class)
                .hasMessageMatching("bad.spv: error: at byte \\d+: the module is damaged: .*")
                .hasMessageContaining(fault);
    }

    @ParameterizedTest
    @CsvSource({"2, 50, too large to describe", "1, 5000, nested more than 255 deep"})
    @Timeout(20)
    void aSmallModuleCannotAskForAHugeDescription(int copies, int depth, String fault) {
        StringBuilder text = new StringBuilder().append("%t0 = OpTypeStruct\n");
        for (int level = 1; level <= depth; level++) {
            text.append("%t" + level + " = OpTypeStruct" + (" %t" + (level - 1)).repeat(copies) + "\n");
            for (int member = 0; member < copies; member++) {
                text.append("OpMemberDecorate %t" + level + " " + member + " Offset 0\n");
            }
        }
        text.append("%P = OpTypePointer PushConstant %t" + depth + "\n%pushed = OpVariable %P PushConstant");
        assertThatThrownBy(() -> reflect(text.toString()))
                .isInstanceOf(CompileException.class)
                .hasMessageContaining(fault);
    }

    private static void reflect(String assembly) {
        Spirula.reflect("bad.spv", Tools.spirvAs(PRELUDE + assembly));
    }
}

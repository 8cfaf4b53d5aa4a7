package dev.spirula.transform.structure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.print.Printer;
import dev.spirula.ir.verify.Verifier;
import dev.spirula.lower.Lowering;
import dev.spirula.read.text.TextSource;
import dev.spirula.target.Target;
import dev.spirula.target.TargetOptions;
import dev.spirula.testing.Tools;
import dev.spirula.transform.OrderBlocks;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StructureControlFlowTest {
    private static final int GRAPHS = Integer.getInteger("graphs", 40);

    private static final String SHADER = """
            target triple = "spirv-unknown-vulkan1.3-compute"
            define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
              ret void
            }
            """;

    private static final String WAVE = "define internal void @wave() convergent {\n  ret void\n}\n";

    @ParameterizedTest(name = "selections to depth {1}, loops to depth {2}, tokens {3}")
    @CsvSource({"0, 64, 470, false", "1, 64, 470, true", "2, 2, 470, true", "3, 0, 2, false", "4, 64, 1, false"})
    void randomGraphsKeepTheirPathsAndBecomeValid(int batch, int selectionDepth, int loopDepth, boolean withTokens) {
        StringBuilder reference = new StringBuilder();
        StringBuilder functions = new StringBuilder();
        for (int i = 0; i < GRAPHS; i++) {
            long seed = (long) batch * GRAPHS + i;
            reference.append(RandomGraph.function("f" + i, seed, false));
            functions.append(RandomGraph.function("f" + i, seed, withTokens));
        }
        IrModule module = structure(WAVE + functions, new Bounds(selectionDepth, loopDepth));

        StringBuilder structured = new StringBuilder();
        module.definitions().stream().skip(1).forEach(function -> structured.append(Printer.print(function)));
        assertThat(results(structured)).hasSize(4 * GRAPHS).isEqualTo(results(reference));
        validate(module);
    }

    @Test
    void loopsNestBeyondTheLimitOfSpirv() {
        IrModule module = structure(nest(40, ""), new Bounds(4, 8));
        // Each loop may come with a guard, and the innermost holds a guard and a selection.
        validate(module, "--max-control-flow-nesting-depth", "18");
    }

    @Test
    void loopsAroundAConvergentOperationAreNotFolded() {
        String text = WAVE + nest(3, "call void @wave()");
        assertThatThrownBy(() -> structure(text, new Bounds(64, 2)))
                .isInstanceOf(InputException.class)
                .hasMessage("loops around a convergent operation nest more than 2 deep");
    }

    private static String nest(int depth, String innermost) {
        StringBuilder text = new StringBuilder("define internal void @nest(i1 %more) {\n");
        for (int level = 0; level < depth; level++) {
            text.append("br label %%header%d\nheader%d:\n".formatted(level, level));
        }
        text.append(innermost).append('\n');
        for (int level = depth - 1; level >= 0; level--) {
            text.append("br i1 %%more, label %%header%d, label %%exit%d\nexit%d:\n".formatted(level, level, level));
        }
        return text + "ret void\n}\n";
    }

    private static IrModule structure(String functions, Bounds bounds) {
        TextSource source = new TextSource("test.ll", (SHADER + functions).getBytes(UTF_8));
        IrModule module = source.read(TargetOptions.DEFAULTS, Workers.SERIAL);
        Verifier.verify(module, Workers.SERIAL);
        for (Function function : module.definitions()) {
            OrderBlocks.run(function);
            StructureControlFlow.run(module, function, bounds);
            Verifier.verify(module, function);
        }
        return module;
    }

    private static void validate(IrModule module, String... flags) {
        Target target = Target.decide(module, TargetOptions.DEFAULTS);
        List<String> arguments = new ArrayList<>(List.of("--target-env", "vulkan1.3"));
        arguments.addAll(List.of(flags));
        byte[] binary = Tools.bytes(Lowering.run(module, target, Workers.SERIAL).link());
        Tools.spirvVal(binary, arguments.toArray(new String[0]));
    }

    /** What each function returns under lli, for four seeds. */
    private static List<String> results(CharSequence functions) {
        StringBuilder program = new StringBuilder(functions).append("""
                @format = constant [4 x i8] c"%d\\0A\\00"
                declare i32 @printf(ptr, ...)
                define i32 @main() {
                """);
        for (int i = 0; i < 4 * GRAPHS; i++) {
            program.append("%%r%d = call i32 @f%d(i32 %d)\n".formatted(i, i / 4, i * 7919));
            program.append("call i32 (ptr, ...) @printf(ptr @format, i32 %%r%d)\n".formatted(i));
        }
        return Tools.lli(program + "ret i32 0\n}\n", "-O0").lines().toList();
    }
}

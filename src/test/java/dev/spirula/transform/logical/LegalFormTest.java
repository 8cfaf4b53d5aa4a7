package dev.spirula.transform.logical;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Options;
import dev.spirula.Spirula;
import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.GepOffset;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.verify.Verifier;
import dev.spirula.read.text.TextSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the pass leaves of each case is IR that reads back and verifies, in the form that its package describes. */
class LegalFormTest {
    private static final Path CASES = Path.of("src/test/resources/cases/shader");

    static List<Path> cases() throws IOException {
        List<Path> accepted = new ArrayList<>();
        for (String folder : List.of("memory", "resources")) {
            try (Stream<Path> files = Files.list(CASES.resolve(folder))) {
                for (Path file : files.sorted().toList()) {
                    if (!Files.readString(file).contains("; REFUSES:")) {
                        accepted.add(file);
                    }
                }
            }
        }
        return accepted;
    }

    @ParameterizedTest
    @MethodSource("cases")
    void leavesOnlyChainsFromVariables(Path file) throws IOException {
        StringBuilder printed = new StringBuilder();
        Spirula.of(Options.defaults()
                        .withStepListener(
                                (step, time, ir) -> printed.append(step.equals("logical-pointers") ? ir.get() : "")))
                .compile(file);
        IrModule module = new TextSource(file.toString(), printed.toString().getBytes(UTF_8))
                .read(DataLayout.Chooser.AS_STATED, Workers.SERIAL);
        Verifier.verify(module, Workers.SERIAL);

        assertThat(module.definitions()).isNotEmpty();
        for (Function function : module.definitions()) {
            function.forEachInstruction(instruction -> check(instruction, module.layout()));
        }
    }

    private static void check(Instruction instruction, DataLayout layout) {
        Opcode opcode = instruction.opcode();
        if (instruction.type().holdsPointers()
                && !instruction.is(Intrinsic.TEXEL_POINTER)
                && !instruction.is(Intrinsic.DEVICE_POINTER)) {
            assertThat(opcode).isIn(Opcode.ALLOCA, Opcode.GEP);
        } else if (Handles.isHandle(instruction.type())) {
            assertThat(opcode).isEqualTo(Opcode.LOAD);
        }
        if (opcode == Opcode.GEP) {
            assertThat(instruction.immediate(1)).isZero();
            assertThat(instruction.operand(0) instanceof Instruction base && base.opcode() == Opcode.GEP)
                    .isFalse();
        } else if (opcode.group() == Opcode.Group.MEMORY
                && instruction.operandCount() > 0
                && instruction.operand(0) instanceof Instruction chain
                && chain.opcode() == Opcode.GEP) {
            assertThat(GepOffset.of(chain, layout).selected()).isSameAs(instruction.accessedType());
        }
    }
}

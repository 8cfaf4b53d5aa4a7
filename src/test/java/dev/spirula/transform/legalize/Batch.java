package dev.spirula.transform.legalize;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Options;
import dev.spirula.Spirula;
import dev.spirula.testing.KernelArgument;
import dev.spirula.testing.OpenClDevice;
import dev.spirula.testing.Tools;
import dev.spirula.testing.WorkSize;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * Many checks in one kernel, so that the driver builds once. Each work-item runs them all on its own operands. Operands
 * and results pass through memory in their own types and at odd addresses, which tests loads and stores as well.
 */
final class Batch {
    private static final int WORK_ITEMS = 48;
    private static final byte UNWRITTEN = 0x5a;

    /** The bits of some operands, and those of the right result. */
    record Sample(BigInteger result, List<BigInteger> operands) {
        Sample(BigInteger result, BigInteger... operands) {
            this(result, List.of(operands));
        }
    }

    @FunctionalInterface
    interface Oracle {
        Sample sample(Random random);
    }

    private record Check(String code, Shape result, List<Shape> operands, Oracle oracle) {}

    private final Random random;
    private final List<Check> checks = new ArrayList<>();
    private final StringBuilder header = new StringBuilder("target triple = \"spirv64-unknown-unknown\"\n");

    Batch(long seed) {
        this.random = new Random(seed);
    }

    Random random() {
        return random;
    }

    /** Adds text at the module's level. */
    void declare(String text) {
        header.append(text).append('\n');
    }

    /** Adds a function, whose {@code code} makes {@code %result} from {@code %a}, {@code %b} and so on. */
    void add(String code, Shape result, List<Shape> operands, Oracle oracle) {
        checks.add(new Check(code, result, operands, oracle));
    }

    /** Adds an operation that works lane by lane, given an oracle for one lane. */
    void addLaneWise(String operation, Shape result, List<Shape> operands, Oracle oneLane) {
        add("%result = " + operation, result, operands, source -> {
            List<Sample> lanes = new ArrayList<>();
            for (int i = 0; i < result.lanes(); i++) {
                lanes.add(oneLane.sample(source));
            }
            List<BigInteger> values = new ArrayList<>();
            for (Shape operand : operands) {
                values.add(operand.fromLanes(lane -> lanes.get(lane).operands().get(values.size())));
            }
            return new Sample(result.fromLanes(lane -> lanes.get(lane).result()), values);
        });
    }

    void run() {
        int rowBytes = checks.stream().mapToInt(Batch::slotBytes).sum();
        byte[] memory = new byte[WORK_ITEMS * rowBytes];
        Arrays.fill(memory, UNWRITTEN);
        List<Sample> samples = new ArrayList<>();
        int at = 0;
        while (at < memory.length) {
            Check check = checks.get(samples.size() % checks.size());
            samples.add(check.oracle().sample(random));
            writeOperands(check, samples.getLast(), memory, at);
            at += slotBytes(check);
        }
        WorkSize size = WorkSize.of(WORK_ITEMS);
        OpenClDevice.shared().run(compile(rowBytes), "test", size, new KernelArgument.Buffer(memory));
        assertThat(faults(samples, memory).values()).isEmpty();
    }

    /** A check's slot holds its result, a byte that must stay unwritten, and its operands. */
    private static int slotBytes(Check check) {
        return check.result().bytes()
                + 1
                + check.operands().stream().mapToInt(Shape::bytes).sum();
    }

    private static void writeOperands(Check check, Sample sample, byte[] memory, int slot) {
        int at = slot + check.result().bytes() + 1;
        for (int i = 0; i < check.operands().size(); i++) {
            Shape shape = check.operands().get(i);
            BigInteger bits = shape.wrap(sample.operands().get(i));
            for (int b = 0; b < shape.bytes(); b++) {
                memory[at++] = bits.shiftRight(b * Byte.SIZE).byteValue();
            }
        }
    }

    /** The first fault of each check that has any. */
    private Map<Integer, String> faults(List<Sample> samples, byte[] memory) {
        Map<Integer, String> faults = new TreeMap<>();
        int at = 0;
        for (int i = 0; i < samples.size(); i++) {
            Check check = checks.get(i % checks.size());
            Shape shape = check.result();
            BigInteger bytes = BigInteger.ZERO;
            for (int b = shape.bytes() - 1; b >= 0; b--) {
                bytes = bytes.shiftLeft(Byte.SIZE).or(BigInteger.valueOf(Byte.toUnsignedInt(memory[at + b])));
            }
            BigInteger expected = shape.wrap(samples.get(i).result());
            if (!shape.wrap(bytes).equals(expected) || memory[at + shape.bytes()] != UNWRITTEN) {
                List<String> operands =
                        samples.get(i).operands().stream().map("%#x"::formatted).toList();
                String fault = "%n%s of %s gives %#x, not %#x".formatted(check.code(), operands, bytes, expected);
                faults.putIfAbsent(i % checks.size(), fault);
            }
            at += slotBytes(check);
        }
        return faults;
    }

    private byte[] compile(int rowBytes) {
        // LLVM's own verifier checks the legalised IR.
        Options options = Options.defaults().withStepListener((step, elapsed, ir) -> {
            if (step.equals("legalize-types")) {
                Tools.llvmAs(ir.get());
            }
        });
        byte[] module = Spirula.of(options)
                .compile("batch.ll", text(rowBytes).getBytes(UTF_8))
                .binary();
        Tools.spirvVal(module);
        return module;
    }

    private String text(int rowBytes) {
        StringBuilder functions = new StringBuilder(header);
        StringBuilder kernel = new StringBuilder("""
                declare spir_func i64 @_Z13get_global_idj(i32)
                define spir_kernel void @test(ptr addrspace(1) %%memory) {
                  %%id = call spir_func i64 @_Z13get_global_idj(i32 0)
                  %%row = getelementptr [%d x i8], ptr addrspace(1) %%memory, i64 %%id
                """.formatted(rowBytes));
        int slot = 0;
        for (int i = 0; i < checks.size(); i++) {
            appendCheck(i, slot, functions, kernel);
            slot += slotBytes(checks.get(i));
        }
        return functions + kernel.toString() + "  ret void\n}\n";
    }

    private void appendCheck(int index, int slot, StringBuilder functions, StringBuilder kernel) {
        Check check = checks.get(index);
        StringJoiner parameters = new StringJoiner(", ");
        StringJoiner arguments = new StringJoiner(", ");
        int at = slot + check.result().bytes() + 1;
        char name = 'a';
        for (Shape operand : check.operands()) {
            parameters.add(operand + " %" + name++);
            arguments.add(operand + " %v" + at);
            kernel.append("""
                      %%p%1$d = getelementptr i8, ptr addrspace(1) %%row, i64 %1$d
                      %%v%1$d = load %2$s, ptr addrspace(1) %%p%1$d, align 1
                    """.formatted(at, operand));
            at += operand.bytes();
        }
        functions.append("""
                define internal spir_func %1$s @check%2$d(%3$s) {
                entry:
                  %4$s
                  ret %1$s %%result
                }
                """.formatted(check.result(), index, parameters, check.code()));
        kernel.append("""
                  %%v%1$d = call spir_func %2$s @check%3$d(%4$s)
                  %%p%1$d = getelementptr i8, ptr addrspace(1) %%row, i64 %1$d
                  store %2$s %%v%1$d, ptr addrspace(1) %%p%1$d, align 1
                """.formatted(slot, check.result(), index, arguments));
    }
}

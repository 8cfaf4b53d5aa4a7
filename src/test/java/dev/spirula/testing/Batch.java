package dev.spirula.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Options;
import dev.spirula.Spirula;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * Many checks in one kernel or shader, so that the driver builds once. Each work-item runs them all on its own operands. Operands
 * and results pass through memory in their own types, in a kernel at odd addresses, which tests loads and stores as well.
 */
public final class Batch {
    private static final int WORK_ITEMS = 48;
    private static final byte UNWRITTEN = 0x5a;

    /** What runs the checks. */
    public enum Stage {
        KERNEL(1, 1, "spirv64-unknown-unknown", """
                define spir_kernel void @test(ptr addrspace(1) %memory) {
                """),
        SHADER(11, 4, "spirv-unknown-vulkan1.3-compute", """
                @name = private constant [2 x i8] c"M\\00"
                define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
                  %buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
                      @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
                  %memory = call ptr addrspace(11)
                      @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %buffer, i32 0)
                """);

        private final int space;
        private final int alignment;
        private final String triple;
        private final String opening;

        Stage(int space, int alignment, String triple, String opening) {
            this.space = space;
            this.alignment = alignment;
            this.triple = triple;
            this.opening = opening;
        }
    }

    /** Says whether one lane of a result is right. */
    @FunctionalInterface
    public interface Agreement {
        boolean holds(Shape lane, BigInteger actual, BigInteger expected);
    }

    /** The bits of some operands, and those of the right result. */
    public record Sample(BigInteger result, List<BigInteger> operands) {
        public Sample(BigInteger result, BigInteger... operands) {
            this(result, List.of(operands));
        }
    }

    @FunctionalInterface
    public interface Oracle {
        Sample sample(Random random);
    }

    private record Check(String code, Shape result, List<Shape> operands, Oracle oracle) {}

    private final Random random;
    private final List<Check> checks = new ArrayList<>();
    private final StringBuilder header = new StringBuilder();
    private final Stage stage;

    public Batch(long seed) {
        this(seed, Stage.KERNEL);
    }

    public Batch(long seed, Stage stage) {
        this.random = new Random(seed);
        this.stage = stage;
        declare("target triple = \"" + stage.triple + '"');
    }

    public Random random() {
        return random;
    }

    /** Adds text at the module's level. */
    public void declare(String text) {
        header.append(text).append('\n');
    }

    /** Adds a function, whose {@code code} makes {@code %result} from {@code %a}, {@code %b} and so on. */
    public void add(String code, Shape result, List<Shape> operands, Oracle oracle) {
        checks.add(new Check(code, result, operands, oracle));
    }

    /** Adds an operation that works lane by lane, given an oracle for one lane. Its last line makes the result. */
    public void addLaneWise(String operation, Shape result, List<Shape> operands, Oracle oneLane) {
        int lastLine = operation.lastIndexOf('\n') + 1;
        add(
                operation.substring(0, lastLine) + "%result = " + operation.substring(lastLine),
                result,
                operands,
                source -> {
                    List<Sample> lanes = new ArrayList<>();
                    for (int i = 0; i < result.lanes(); i++) {
                        lanes.add(oneLane.sample(source));
                    }
                    List<BigInteger> values = new ArrayList<>();
                    for (Shape operand : operands) {
                        values.add(operand.fromLanes(
                                lane -> lanes.get(lane).operands().get(values.size())));
                    }
                    return new Sample(result.fromLanes(lane -> lanes.get(lane).result()), values);
                });
    }

    public void run() {
        run((lane, actual, expected) -> actual.equals(expected));
    }

    public void run(Agreement agreement) {
        int rowBytes = checks.stream().mapToInt(this::slotBytes).sum();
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
        byte[] module = compile(rowBytes);
        if (stage == Stage.KERNEL) {
            OpenClDevice.shared().run(module, "test", WorkSize.of(WORK_ITEMS), new KernelArgument.Buffer(memory));
        } else {
            VulkanDevice.shared()
                    .run(module, Dispatch.of(ShaderBuffer.storage(0, 0, memory)).withGroups(WORK_ITEMS, 1, 1));
        }
        assertThat(faults(samples, memory, agreement).values()).isEmpty();
    }

    /** A check's slot holds its result, a byte that must stay unwritten, and its operands. */
    private int slotBytes(Check check) {
        return operandsOffset(check)
                + check.operands().stream()
                        .mapToInt(shape -> padded(shape.bytes()))
                        .sum();
    }

    private int operandsOffset(Check check) {
        return padded(check.result().bytes() + 1);
    }

    private int padded(int bytes) {
        return Math.ceilDiv(bytes, stage.alignment) * stage.alignment;
    }

    private void writeOperands(Check check, Sample sample, byte[] memory, int slot) {
        int at = slot + operandsOffset(check);
        for (int i = 0; i < check.operands().size(); i++) {
            Shape shape = check.operands().get(i);
            BigInteger bits = shape.wrap(sample.operands().get(i));
            for (int b = 0; b < shape.bytes(); b++) {
                memory[at + b] = bits.shiftRight(b * Byte.SIZE).byteValue();
            }
            at += padded(shape.bytes());
        }
    }

    /** The first fault of each check that has any. */
    private Map<Integer, String> faults(List<Sample> samples, byte[] memory, Agreement agreement) {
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
            boolean right = true;
            for (int lane = 0; lane < shape.lanes(); lane++) {
                right &= agreement.holds(shape.lane(), shape.laneOf(bytes, lane), shape.laneOf(expected, lane));
            }
            if (!right || memory[at + shape.bytes()] != UNWRITTEN) {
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
        Options options = Options.defaults().withEachStepVerified().withStepListener((step, elapsed, ir) -> {
            if (stage == Stage.KERNEL && step.equals("legalize-types")) {
                Tools.llvmAs(ir.get());
            }
        });
        byte[] module = Spirula.of(options)
                .compile("batch.ll", text(rowBytes).getBytes(UTF_8))
                .binary();
        Tools.spirvVal(module, "--target-env", stage == Stage.KERNEL ? "spv1.6" : "vulkan1.3");
        return module;
    }

    private String text(int rowBytes) {
        StringBuilder functions = new StringBuilder(header);
        StringBuilder kernel = new StringBuilder(stage.opening + """
                  %%id = call i32 @llvm.spv.thread.id(i32 0)
                  %%row = getelementptr [%d x i8], ptr addrspace(%d) %%memory, i32 %%id
                """.formatted(rowBytes, stage.space));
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
        int at = slot + operandsOffset(check);
        char name = 'a';
        for (Shape operand : check.operands()) {
            parameters.add(operand + " %" + name++);
            arguments.add(operand + " %v" + at);
            kernel.append("""
                      %%p%1$d = getelementptr i8, ptr addrspace(%3$d) %%row, i32 %1$d
                      %%v%1$d = load %2$s, ptr addrspace(%3$d) %%p%1$d, align %4$d
                    """.formatted(at, operand, stage.space, stage.alignment));
            at += padded(operand.bytes());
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
                  %%p%1$d = getelementptr i8, ptr addrspace(%5$d) %%row, i32 %1$d
                  store %2$s %%v%1$d, ptr addrspace(%5$d) %%p%1$d, align %6$d
                """.formatted(slot, check.result(), index, arguments, stage.space, stage.alignment));
    }
}

package dev.spirula.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Options;
import dev.spirula.Result;
import dev.spirula.Spirula;
import dev.spirula.testing.Dispatch;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.ShaderBuffer;
import dev.spirula.testing.Tools;
import dev.spirula.testing.VulkanDevice;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Runs each math function as a shader, on special and on seeded random arguments, and has judge.c measure the results.
 * {@code -Dulps=true} prints the worst errors, and {@code -Dsamples=N} sets the number of arguments.
 */
class MathAccuracyTest {
    private static final int SAMPLES = Integer.getInteger("samples", 2048);
    private static final int GROUP_SIZE = 32;

    /** A sample is three arguments and a result. The lanes of each are adjacent, in a slot of this many bytes. */
    private static final int SLOT = Long.BYTES;

    private static final int RESULT = 3;

    /**
     * The bounds of the OpenCL C specification, in ulps, except that sqrt has LLVM's, and lgamma has none there. The
     * judge rounds the exact fma. Of remquo and lgamma_r, the stored integer is measured.
     */
    private static final String BOUNDS = """
            x 0 logb
            x 0.5 sqrt
            x 2 cbrt log1p rsqrt
            x 3 exp exp2 exp10 expm1 log log2 log10
            x 4 acos acosh asin asinh cos cosh cospi sin sinh sinpi
            x 5 acospi asinpi atan atanh atanpi tan tanh
            x 6 tanpi
            x 16 erf erfc tgamma lgamma
            xy 0 fmod remainder maxmag minmag
            xy 0.5 fdim
            xy 4 hypot
            xy 6 atan2 atan2pi
            xy 16 pow powr
            xn 16 pown rootn
            xyz 0 fma
            xp 0 lgamma_r
            xyp 0 remquo
            """;

    /** In {@code form}, x, y and z are reals, n is an integer, and p points to an integer. */
    private record Subject(String name, String form, double bound) {}

    enum Format {
        HALF("half", 11, 15, 2),
        FLOAT("float", 24, 127, 1),
        DOUBLE("double", 53, 1023, 1);

        private final String lane;
        private final int precision;
        private final int greatestExponent;
        private final int lanes;

        Format(String lane, int precision, int greatestExponent, int lanes) {
            this.lane = lane;
            this.precision = precision;
            this.greatestExponent = greatestExponent;
            this.lanes = lanes;
        }

        String shaped(String scalar) {
            return lanes == 1 ? scalar : "<" + lanes + " x " + scalar + ">";
        }

        double rounded(double x) {
            return switch (this) {
                case HALF -> Float.float16ToFloat(Float.floatToFloat16((float) x));
                case FLOAT -> (float) x;
                case DOUBLE -> x;
            };
        }

        void put(ByteBuffer memory, int slot, int index, double x) {
            switch (this) {
                case HALF -> memory.putShort(slot + index * Short.BYTES, Float.floatToFloat16((float) x));
                case FLOAT -> memory.putFloat(slot, (float) x);
                case DOUBLE -> memory.putDouble(slot, x);
            }
        }

        double get(ByteBuffer memory, int slot, int index) {
            return switch (this) {
                case HALF -> Float.float16ToFloat(memory.getShort(slot + index * Short.BYTES));
                case FLOAT -> memory.getFloat(slot);
                case DOUBLE -> memory.getDouble(slot);
            };
        }
    }

    private static Path judge = Path.of("");

    @BeforeAll
    static void compileTheJudge(@TempDir Path folder) {
        judge = folder.resolve("judge.bc");
        String command = "--no-default-config -O1 -emit-llvm -c src/test/resources/dev/spirula/runtime/judge.c -o";
        List<String> arguments = new ArrayList<>(List.of(command.split(" ", 0)));
        arguments.add(judge.toString());
        assertThat(Tools.run("clang-22", new byte[0], arguments).status()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void everyFunctionIsWithinItsBound(Format format) {
        List<Subject> subjects = subjects();
        List<String> calls = new ArrayList<>();
        subjects.forEach(subject -> calls.addAll(run(subject, format)));
        ProcessResult judged = Tools.run("lli", String.join("\n", calls).getBytes(UTF_8), List.of(judge.toString()));
        double[] errors = new String(judged.output(), UTF_8)
                .lines()
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat(errors).hasSize(subjects.size() * SAMPLES);

        List<String> faults = new ArrayList<>();
        for (int i = 0; i < subjects.size(); i++) {
            int worst = i * SAMPLES;
            for (int k = worst; k < (i + 1) * SAMPLES; k++) {
                worst = errors[k] > errors[worst] ? k : worst;
            }
            String report = "%.2f ulp: %s".formatted(errors[worst], calls.get(worst));
            if (errors[worst] > Math.min(subjects.get(i).bound(), format == Format.HALF ? 1 : Double.MAX_VALUE)) {
                faults.add(report);
            } else if (Boolean.getBoolean("ulps")) {
                System.out.println(report);
            }
        }
        assertThat(faults).isEmpty();
    }

    private static List<Subject> subjects() {
        List<Subject> subjects = new ArrayList<>();
        for (String line : BOUNDS.lines().toList()) {
            List<String> words = List.of(line.split(" ", 0));
            for (String name : words.subList(2, words.size())) {
                subjects.add(new Subject(name, words.getFirst(), Double.parseDouble(words.get(1))));
            }
        }
        return subjects;
    }

    /** Returns a line of the judge's input for each sample. */
    private static List<String> run(Subject subject, Format format) {
        Random random = new Random(subject.name().hashCode());
        double[][] samples = new double[SAMPLES][];
        ByteBuffer memory = ByteBuffer.allocate(slot(SAMPLES, 0, format)).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < SAMPLES; i++) {
            samples[i] = arguments(subject, format, i, random);
            for (int a = 0; a < RESULT; a++) {
                if (a == 1 && subject.form().equals("xn")) {
                    memory.putInt(slot(i, a, format) + i % format.lanes * Integer.BYTES, (int) samples[i][a]);
                } else {
                    format.put(memory, slot(i, a, format), i % format.lanes, samples[i][a]);
                }
            }
        }
        Result result =
                Spirula.of(Options.defaults().withEachStepVerified()).compile("math.ll", shader(subject, format));
        Tools.spirvVal(result.binary(), "--target-env", "vulkan1.3");
        if (format == Format.FLOAT) {
            assertThat(result.assembly()).doesNotContainPattern("OpCapability (Int|Float)\\d");
        }
        Dispatch dispatch = Dispatch.of(ShaderBuffer.storage(0, 0, memory.array()));
        VulkanDevice.shared().run(result.binary(), dispatch.withGroups(SAMPLES / format.lanes / GROUP_SIZE, 1, 1));

        List<String> lines = new ArrayList<>();
        for (int i = 0; i < SAMPLES; i++) {
            StringBuilder line =
                    new StringBuilder(subject.name() + " " + format.precision + " " + format.greatestExponent);
            for (double argument : samples[i]) {
                line.append(' ').append(Double.toHexString(argument));
            }
            lines.add(line + " " + Double.toHexString(format.get(memory, slot(i, RESULT, format), i % format.lanes)));
        }
        return lines;
    }

    private static int slot(int sample, int index, Format format) {
        return (sample / format.lanes * (RESULT + 1) + index) * SLOT;
    }

    /** The first samples are all pairs of special values. */
    private static double[] arguments(Subject subject, Format format, int index, Random random) {
        double least = Math.scalb(1.0, 1 - format.greatestExponent);
        double greatest = Math.scalb(2 - Math.scalb(2.0, -format.precision), format.greatestExponent);
        double[] special = {0, 0.5, 1, 2, 3, Math.PI, least, least / 4, greatest, Double.POSITIVE_INFINITY, Double.NaN};
        int count = 2 * special.length;
        boolean isSpecial = index < count * count;
        double x = format.rounded(isSpecial ? signed(special, index % count) : draw(format, random));
        double y = format.rounded(isSpecial ? signed(special, index / count) : draw(format, random));
        double z = 0;
        if (subject.form().equals("xn")) {
            y = isSpecial
                    ? Math.floorDiv(index, count) - special.length
                    : random.nextInt() >> random.nextInt(Integer.SIZE);
        } else if (subject.form().equals("xyz")) {
            // The sum cancels, or is nearly a tie, or is anything.
            double near = Math.scalb(x * y, random.nextInt(-3 * format.precision, 2 * format.precision));
            double[] choices = {-x * y, near, draw(format, random), signed(special, random.nextInt(count))};
            z = format.rounded(choices[random.nextInt(choices.length)]);
        } else if (subject.name().startsWith("pow") && !isSpecial && random.nextBoolean()) {
            y = format.rounded(random.nextDouble(-1, 1) * Math.log(greatest) / Math.log(Math.abs(x)));
        } else if (subject.name().equals("lgamma") && x > -20 && x < -2 && x != Math.rint(x)) {
            // There are roots here, near which only the absolute error is small.
            x = -x;
        }
        return new double[] {x, subject.form().matches("x[yn].*") ? y : 0, z};
    }

    private static double signed(double[] magnitudes, int index) {
        return index % 2 == 0 ? magnitudes[index / 2] : -magnitudes[index / 2];
    }

    private static double draw(Format format, Random random) {
        int range = format.greatestExponent + format.precision;
        double nudge = Math.scalb(random.nextDouble(-1, 1), -random.nextInt(format.precision));
        double[] kinds = {
            random.nextDouble(),
            random.nextDouble(4),
            random.nextDouble(40),
            random.nextDouble(range),
            1 + nudge,
            0.5 * random.nextInt(40) + nudge,
            random.nextInt(1 << random.nextInt(format.precision / 2 + 2)),
            Math.PI / 2 * random.nextInt(1 << random.nextInt(30)),
            Math.scalb(1 + random.nextDouble(), random.nextInt(-format.precision - 8, format.precision + 8)),
            Math.scalb(1 + random.nextDouble(), random.nextInt(-range, format.greatestExponent + 1))
        };
        return kinds[random.nextInt(kinds.length)] * (random.nextBoolean() ? 1 : -1);
    }

    private static String shader(Subject subject, Format format) {
        String arguments = switch (subject.form()) {
            case "x" -> "REAL %x";
            case "xy" -> "REAL %x, REAL %y";
            case "xn" -> "REAL %x, INT %n";
            case "xyz" -> "REAL %x, REAL %y, REAL %z";
            case "xp" -> "REAL %x, ptr %p";
            case "xyp" -> "REAL %x, REAL %y, ptr %p";
            default -> throw new IllegalArgumentException(subject.form());
        };
        return """
                target triple = "spirv-unknown-vulkan1.3-compute"
                @name = private constant [2 x i8] c"M\\00"
                declare REAL @__spirv_ocl_NAME(ARGUMENTS)
                define void @main() "hlsl.numthreads"="32,1,1" "hlsl.shader"="compute" {
                  %p = alloca INT
                  %buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
                      @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
                  %id = call i32 @llvm.spv.thread.id(i32 0)
                  %first = mul i32 %id, 8
                  %x.at = call ptr addrspace(11)
                      @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %buffer, i32 %first)
                  %y.at = getelementptr i32, ptr addrspace(11) %x.at, i32 2
                  %z.at = getelementptr i32, ptr addrspace(11) %x.at, i32 4
                  %result.at = getelementptr i32, ptr addrspace(11) %x.at, i32 6
                  %x = load REAL, ptr addrspace(11) %x.at
                  %y = load REAL, ptr addrspace(11) %y.at
                  %n = load INT, ptr addrspace(11) %y.at
                  %z = load REAL, ptr addrspace(11) %z.at
                  %returned = call REAL @__spirv_ocl_NAME(ARGUMENTS)
                  %integer = load INT, ptr %p
                  %stored = sitofp INT %integer to REAL
                  store REAL RESULT, ptr addrspace(11) %result.at
                  ret void
                }
                """.replace("ARGUMENTS", arguments)
                .replace("NAME", subject.name())
                .replace("RESULT", subject.form().endsWith("p") ? "%stored" : "%returned")
                .replace("REAL", format.shaped(format.lane))
                .replace("INT", format.shaped("i32"));
    }
}

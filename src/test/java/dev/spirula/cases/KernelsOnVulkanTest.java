package dev.spirula.cases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Options;
import dev.spirula.Result;
import dev.spirula.Spirula;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.PrintfFormat;
import dev.spirula.testing.KernelArgument;
import dev.spirula.testing.OpenClDevice;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import dev.spirula.testing.VulkanDevice;
import dev.spirula.testing.WorkSize;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lwjgl.opencl.CL10;

/**
 * Each kernel in {@code src/test/resources/on-vulkan} leaves the same bytes on Vulkan as on OpenCL. An argument's kind and
 * name say what it gets.
 */
@Execution(ExecutionMode.CONCURRENT)
class KernelsOnVulkanTest {
    private static final Path FOLDER = Path.of("src/test/resources/on-vulkan");
    private static final WorkSize RANGE = WorkSize.of(12, 4).inGroupsOf(6, 2).startingAt(5, 3);
    private static final int BUFFER_WORDS = 4096;
    private static final int SIDE = 12;

    /** A way to compile: each width of pointer, each kind of buffer, and the oldest and the newest version. */
    enum Route {
        NARROW("spirv32", "-O2", "vulkan1.1", false),
        UNOPTIMIZED("spirv64", "-O0", "vulkan1.2", false),
        ADDRESSES("spirv64", "-O2", "vulkan1.3", true);

        private final String architecture;
        private final String level;
        private final String environment;
        private final boolean passesAddresses;

        Route(String architecture, String level, String environment, boolean passesAddresses) {
            this.architecture = architecture;
            this.level = level;
            this.environment = environment;
            this.passesAddresses = passesAddresses;
        }

        Result compile(Path source) {
            Options options = Options.defaults()
                    .withTriple(architecture + "-unknown-" + environment)
                    .withEachStepVerified();
            Result result = Spirula.of(passesAddresses ? options.withPhysicalStorageBuffers() : options)
                    .compile(source.toString(), ir(source, architecture, level));
            Tools.spirvVal(result.binary(), "--target-env", environment);
            return result;
        }
    }

    static List<Path> sources() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.filter(file -> file.toString().endsWith(".cl") && !file.endsWith("printf.cl"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("sources")
    void agreesWithOpenCl(Path source) {
        Result forOpenCl = Spirula.of().compile(source.toString(), ir(source, "spirv64", "-O2"));
        List<Result> forVulkan =
                Stream.of(Route.values()).map(route -> route.compile(source)).toList();
        assertThat(forOpenCl.reflection().entryPoints()).isNotEmpty();
        for (EntryPoint kernel : forOpenCl.reflection().entryPoints()) {
            KernelArgument[] expected = argumentsOf(kernel);
            OpenClDevice.shared().run(forOpenCl.binary(), "-cl-std=CL3.0", kernel.name(), RANGE, expected);
            assertThat(contents(expected))
                    .as("what %s leaves", kernel.name())
                    .isNotEqualTo(contents(argumentsOf(kernel)));
            for (Route route : Route.values()) {
                KernelArgument[] actual = argumentsOf(kernel);
                VulkanDevice.shared().run(forVulkan.get(route.ordinal()).binary(), kernel.name(), RANGE, actual);
                assertThat(differences(contents(actual), contents(expected)))
                        .as("%s, by the route %s", kernel.name(), route)
                        .isEmpty();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void printfLeavesItsFormatsAndArguments(Route route) {
        Result module = route.compile(FOLDER.resolve("printf.cl"));
        byte[] status = new byte[Integer.BYTES];
        int[] printed = VulkanDevice.shared()
                .run(
                        module.binary(),
                        "print",
                        WorkSize.of(1),
                        new KernelArgument.Buffer(status),
                        KernelArgument.Scalar.of(-7));

        List<PrintfFormat> formats = module.reflection().printfFormats();
        assertThat(printed)
                .containsExactly(
                        idOf("%d %s %v2hld\n", formats),
                        -7,
                        idOf("negative", formats),
                        -7,
                        8,
                        idOf("%ld%%\n", formats),
                        0,
                        -7);
        assertThat(status).containsOnly(0);
    }

    @Test
    void anUnsizedLocalArrayIsALastArgument() throws IOException {
        Options options =
                Options.defaults().withTriple("spirv64-unknown-vulkan1.3").withEachStepVerified();
        Result module = Spirula.of(options).compile(FOLDER.resolve("dynamic-memory.ll"));
        Tools.spirvVal(module.binary(), "--target-env", "vulkan1.3");
        assertThat(module.reflection().entryPoints())
                .extracting(kernel -> kernel.arguments().size())
                .containsExactly(3, 1);

        byte[] out = new byte[SIDE * Integer.BYTES];
        KernelArgument local = new KernelArgument.Local(out.length);
        VulkanDevice.shared()
                .run(
                        module.binary(),
                        "mirror",
                        WorkSize.of(SIDE).inGroupsOf(SIDE),
                        new KernelArgument.Buffer(out),
                        local,
                        local);
        assertThat(Tools.words(out)).containsExactly(11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    }

    private static int idOf(String text, List<PrintfFormat> formats) {
        return formats.stream()
                .filter(format -> format.text().equals(text))
                .findFirst()
                .orElseThrow()
                .id();
    }

    private static String ir(Path source, String architecture, String level) {
        ProcessResult clang = Tools.run(
                "clang-22",
                new byte[0],
                List.of(
                        "--no-default-config",
                        "--target=" + architecture,
                        "-cl-std=CL3.0",
                        level,
                        "-cl-kernel-arg-info",
                        "-fno-discard-value-names",
                        "-Werror",
                        "-S",
                        "-emit-llvm",
                        source.toString(),
                        "-o",
                        "-"));
        assertThat(clang.status()).withFailMessage(clang::errors).isZero();
        return new String(clang.output(), UTF_8);
    }

    private static KernelArgument[] argumentsOf(EntryPoint kernel) {
        Random random = new Random(kernel.name().hashCode());
        return kernel.arguments().stream()
                .map(argument -> switch (argument.kind()) {
                    case VALUE -> new KernelArgument.Scalar(Arrays.copyOf(words(random), (int) argument.size()));
                    case GLOBAL_POINTER, CONSTANT_POINTER ->
                        new KernelArgument.Buffer(
                                argument.name().equals("out") ? new byte[BUFFER_WORDS * Integer.BYTES] : words(random));
                    case LOCAL_POINTER -> new KernelArgument.Local(BUFFER_WORDS);
                    case IMAGE -> image(argument.name(), random);
                    case SAMPLER ->
                        new KernelArgument.Sampler(
                                argument.name().contains("repeat"),
                                argument.name().contains("repeat") ? CL10.CL_ADDRESS_REPEAT : CL10.CL_ADDRESS_CLAMP,
                                argument.name().contains("linear") ? CL10.CL_FILTER_LINEAR : CL10.CL_FILTER_NEAREST);
                    default -> throw new AssertionError(argument.kind());
                })
                .toArray(KernelArgument[]::new);
    }

    private static byte[] words(Random random) {
        return Tools.bytes(random.ints(BUFFER_WORDS).toArray());
    }

    /** The name is such as {@code floats2}, with the type of the texels and the dimensions. */
    private static KernelArgument image(String name, Random random) {
        int[] extent = IntStream.range(0, Character.digit(name.charAt(name.length() - 1), 10))
                .map(axis -> SIDE - 3 * axis)
                .toArray();
        int channels = IntStream.of(extent).reduce(4, (a, b) -> a * b);
        int type = name.startsWith("float")
                ? CL10.CL_FLOAT
                : name.startsWith("int") ? CL10.CL_SIGNED_INT32 : CL10.CL_UNSIGNED_INT32;
        int[] texels = random.ints(channels)
                .map(n -> type == CL10.CL_FLOAT ? Float.floatToRawIntBits(n >> 24) : n)
                .toArray();
        return new KernelArgument.Image(Tools.bytes(texels), CL10.CL_RGBA, type, extent);
    }

    private static List<Integer> contents(KernelArgument[] arguments) {
        List<Integer> all = new ArrayList<>();
        for (KernelArgument argument : arguments) {
            if (argument instanceof KernelArgument.Buffer buffer) {
                IntStream.of(Tools.words(buffer.data())).forEach(all::add);
            } else if (argument instanceof KernelArgument.Image image) {
                IntStream.of(Tools.words(image.data())).forEach(all::add);
            }
        }
        return all;
    }

    private static List<String> differences(List<Integer> actual, List<Integer> expected) {
        return IntStream.range(0, expected.size())
                .filter(i -> !actual.get(i).equals(expected.get(i)))
                .limit(8)
                .mapToObj(i -> "[%d] is %#x, not %#x".formatted(i, actual.get(i), expected.get(i)))
                .toList();
    }
}

package dev.spirula.cases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Options;
import dev.spirula.Spirula;
import dev.spirula.cases.Header.Keyword;
import dev.spirula.reflect.Reflection;
import dev.spirula.reflect.scan.ModuleScan;
import dev.spirula.target.TargetOptions;
import dev.spirula.testing.Command;
import dev.spirula.testing.Dispatch;
import dev.spirula.testing.KernelArgument;
import dev.spirula.testing.OpenClDevice;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.ShaderBuffer;
import dev.spirula.testing.Tools;
import dev.spirula.testing.VulkanDevice;
import dev.spirula.testing.WorkSize;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One {@code .ll} file, and the checks that its {@link Header} calls for. */
final class Case {
    private static final int UNWRITTEN = 0xdeadbeef;
    private static final Pattern VULKAN_TRIPLE = Pattern.compile("(?m)^target triple = \".*-(vulkan1\\.\\d)");
    private static final Pattern TRIPLE = Pattern.compile("(?:-mtriple=|target triple = \")(spir[^\\s\"]*)");
    private static final Pattern IMPORT =
            Pattern.compile("(?m)^OpDecorate (%\\S+) LinkageAttributes \"([^\"]*)\" Import");

    private final Path file;
    private final String text;
    private final Header header;

    Case(Path file) throws IOException {
        this.file = file;
        this.text = new String(Files.readAllBytes(file), UTF_8);
        this.header = new Header(text);
    }

    void check() {
        ProcessResult compiled = compile(file.toString(), new byte[0]);
        if (header.has(Keyword.REFUSES)) {
            checkRefusal(compiled);
            return;
        }
        byte[] module = moduleOf(compiled);
        // The executable has just given the JVM's bytes, which the JVM's own run of the tests checks.
        if (!Command.isNative()) {
            checkModule(module);
        }
        if (!header.has(Keyword.TEXT_ONLY)) {
            checkBitcode(module);
        }
    }

    private void checkModule(byte[] module) {
        Tools.spirvVal(module, validatorFlags());
        String listing = Tools.spirvDis(module, "--no-indent", "--no-header");
        checkListing(listing);
        checkReflection(ModuleScan.reflect(Tools.words(module)), listing);
        if (header.has(Keyword.OUT)) {
            checkValues(module, listing);
        }
    }

    private ProcessResult compile(String input, byte[] standardInput) {
        List<String> arguments = new ArrayList<>(List.of("-O0", "--verify-each", "-filetype=obj", input, "-o", "-"));
        arguments.addAll(header.words(Keyword.FLAGS));
        if (header.has(Keyword.LINK)) {
            arguments.add("--link");
            header.words(Keyword.LINK)
                    .forEach(part -> arguments.add(file.resolveSibling(part).toString()));
        }
        return Command.runAndCompare(standardInput, arguments);
    }

    private static byte[] moduleOf(ProcessResult compiled) {
        assertThat(compiled.status()).withFailMessage(compiled::errors).isZero();
        return compiled.output();
    }

    private void checkRefusal(ProcessResult compiled) {
        assertThat(compiled.status())
                .as("the status after: %s", compiled.errors())
                .isEqualTo(1);
        assertThat(compiled.output()).isEmpty();
        header.patterns(Keyword.REFUSES).forEach(assertThat(compiled.errors())::containsPattern);
    }

    private String[] validatorFlags() {
        List<String> flags = new ArrayList<>(header.words(Keyword.VALIDATE));
        Matcher vulkan = VULKAN_TRIPLE.matcher(text);
        if (flags.isEmpty() && vulkan.find()) {
            flags.add(vulkan.group(1));
        }
        if (!flags.isEmpty()) {
            flags.addFirst("--target-env");
        }
        return flags.toArray(new String[0]);
    }

    private void checkListing(String listing) {
        // A builtin that is left as an import passes spirv-val, but no driver can link it.
        List<String> imports = IMPORT.matcher(listing)
                .results()
                .filter(match -> listing.contains("\n" + match.group(1) + " = OpFunction "))
                .map(match -> match.group(2))
                .toList();
        assertThat(imports).as("imported functions").isSubsetOf(header.words(Keyword.IMPORTS));
        for (Pattern pattern : header.patterns(Keyword.HAS)) {
            assertThat(listing)
                    .withFailMessage("nothing matches /%s/ in:%n%s", pattern, listing)
                    .containsPattern(pattern);
        }
        for (Pattern pattern : header.patterns(Keyword.LACKS)) {
            assertThat(listing)
                    .withFailMessage("something matches /%s/ in:%n%s", pattern, listing)
                    .doesNotContainPattern(pattern);
        }
    }

    private static void checkReflection(Reflection reflection, String listing) {
        assertThat(reflection.entryPoints()).hasSize(count("OpEntryPoint ", listing));
        assertThat(reflection.bindings()).hasSize(count("OpDecorate \\S+ Binding ", listing));
        assertThat(reflection.pushConstants()).hasSize(count("\\S+ = Op\\w*Variable\\w* \\S+ PushConstant", listing));
        assertThat(reflection.specializationConstants()).hasSize(count("OpDecorate \\S+ SpecId ", listing));
    }

    private static int count(String lineStart, String listing) {
        return (int)
                Pattern.compile("(?m)^" + lineStart).matcher(listing).results().count();
    }

    private void checkValues(byte[] module, String listing) {
        if (listing.contains("NonSemantic.ClspvReflection")) {
            checkOnVulkan(module);
        } else if (listing.contains("OpEntryPoint GLCompute")) {
            checkValues(
                    "as a shader",
                    (out, in) -> VulkanDevice.shared()
                            .runWithAddresses(
                                    module,
                                    Dispatch.of(ShaderBuffer.storage(0, 0, out), ShaderBuffer.storage(0, 1, in))));
        } else {
            checkValues(
                    "on OpenCL",
                    (out, in) -> OpenClDevice.shared()
                            .run(
                                    module,
                                    "test",
                                    WorkSize.of(1),
                                    new KernelArgument.Buffer(out),
                                    new KernelArgument.Buffer(in)));
            if (!header.has(Keyword.FLAGS) && !header.has(Keyword.LINK)) {
                Options options = Options.defaults().withTriple("spirv64-unknown-vulkan1.3");
                byte[] other = Spirula.of(options.withEachStepVerified())
                        .compile(file.toString(), text)
                        .binary();
                Tools.spirvVal(other, "--target-env", "vulkan1.3");
                checkOnVulkan(other);
            }
        }
    }

    private void checkOnVulkan(byte[] module) {
        checkValues(
                "on Vulkan",
                (out, in) -> VulkanDevice.shared()
                        .run(
                                module,
                                "test",
                                WorkSize.of(1),
                                new KernelArgument.Buffer(out),
                                new KernelArgument.Buffer(in)));
    }

    private void checkValues(String where, BiConsumer<byte[], byte[]> run) {
        int[] expected = header.numbers(Keyword.OUT);
        int[] unwritten = new int[expected.length];
        Arrays.fill(unwritten, UNWRITTEN);
        byte[] out = Tools.bytes(unwritten);
        byte[] in = header.words(Keyword.IN).isEmpty() ? Tools.bytes(0) : Tools.bytes(header.numbers(Keyword.IN));
        run.accept(out, in);
        int[] actual = Tools.words(out);
        List<String> wrong = IntStream.range(0, expected.length)
                .filter(index -> actual[index] != expected[index])
                .mapToObj(index -> "[%d] is %#x, not %#x".formatted(index, actual[index], expected[index]))
                .toList();
        assertThat(wrong).as("wrong values %s", where).isEmpty();
    }

    /** Alignments that the text leaves out follow from the layout, which llvm-as does not infer from a triple. */
    private String[] assemblerFlags() {
        Matcher triple = TRIPLE.matcher(String.join(" ", header.words(Keyword.FLAGS)) + "\n" + text);
        if (text.contains("target datalayout") || !triple.find()) {
            return new String[0];
        }
        return new String[] {"--data-layout=" + TargetOptions.DEFAULTS.choose(triple.group(1), "")};
    }

    private void checkBitcode(byte[] fromText) {
        byte[] fromBitcode = moduleOf(compile("-", Tools.llvmAs(text, assemblerFlags())));
        if (!Arrays.equals(fromBitcode, fromText)) {
            assertThat(Tools.spirvDis(fromBitcode).lines())
                    .as("the module from bitcode")
                    .containsExactlyElementsOf(Tools.spirvDis(fromText).lines().toList());
            throw new AssertionError("bitcode gives other bytes than text, though the listings agree");
        }
    }
}

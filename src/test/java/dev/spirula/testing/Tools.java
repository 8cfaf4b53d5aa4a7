package dev.spirula.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The reference tools that tests compare against, from the folder that the system property {@code spirula.tools}
 * names. A tool that is missing, or that rejects its input, fails the test.
 */
public final class Tools {
    private static final String PROPERTY = "spirula.tools";

    private Tools() {}

    /** Checks a module with spirv-val; flags are such as {@code "--target-env", "vulkan1.3"}. */
    public static void spirvVal(byte[] module, String... flags) {
        filter("spirv-val", module, flags, "-");
    }

    public static byte[] spirvAs(String assembly, String... flags) {
        return filter("spirv-as", assembly.getBytes(UTF_8), flags, "-", "-o", "-");
    }

    public static String spirvDis(byte[] module, String... flags) {
        return new String(filter("spirv-dis", module, flags, "-"), UTF_8);
    }

    public static byte[] llvmAs(String text, String... flags) {
        return filter("llvm-as", text.getBytes(UTF_8), flags, "-", "-o", "-");
    }

    public static String llvmDis(byte[] bitcode, String... flags) {
        return new String(filter("llvm-dis", bitcode, flags, "-", "-o", "-"), UTF_8);
    }

    /** Returns the text of the module after opt; flags are such as {@code "-O2"} or {@code "-passes=verify"}. */
    public static String opt(String text, String... flags) {
        return new String(filter("opt", text.getBytes(UTF_8), flags, "-S", "-", "-o", "-"), UTF_8);
    }

    /** Returns what the module's {@code main}, which must return zero, prints under lli. */
    public static String lli(String text, String... flags) {
        return new String(filter("lli", text.getBytes(UTF_8), flags, "-"), UTF_8);
    }

    /** Runs a tool on the given standard input, and leaves its exit status for the caller to judge. */
    public static ProcessResult run(String tool, byte[] input, List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(file("bin/" + tool).toString());
        command.addAll(arguments);
        return ProcessResult.run(new ProcessBuilder(command), input);
    }

    /** Returns the folder of the Khronos grammar files. */
    public static Path grammarFolder() {
        return file("include/spirv/unified1");
    }

    /** Returns an installed file, given its path within the tools' folder. */
    public static Path file(String relativePath) {
        String folder = System.getProperty(PROPERTY);
        if (folder == null) {
            throw new AssertionError("the system property " + PROPERTY + " is not set; run scripts/test");
        }
        Path file = Path.of(folder, relativePath);
        if (!Files.exists(file)) {
            throw new AssertionError(file + " is missing; scripts/test installs it");
        }
        return file;
    }

    /** Returns words as the little-endian bytes that the tools and drivers read. */
    public static byte[] bytes(int... words) {
        ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(words);
        return bytes.array();
    }

    public static byte[] floats(float... numbers) {
        int[] words = new int[numbers.length];
        Arrays.setAll(words, i -> Float.floatToRawIntBits(numbers[i]));
        return bytes(words);
    }

    public static int[] words(byte[] bytes) {
        int[] words = new int[bytes.length / Integer.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
        return words;
    }

    private static byte[] filter(String tool, byte[] input, String[] flags, String... streamArguments) {
        List<String> arguments = new ArrayList<>(List.of(flags));
        arguments.addAll(List.of(streamArguments));
        ProcessResult result = run(tool, input, arguments);
        if (result.status() != 0) {
            throw new AssertionError(tool + " exited with status " + result.status() + ":\n" + result.errors());
        }
        return result.output();
    }
}

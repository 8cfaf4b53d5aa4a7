package dev.spirula.fuzz;

import dev.spirula.CompileException;
import dev.spirula.OptimizationLevel;
import dev.spirula.Options;
import dev.spirula.Result;
import dev.spirula.Spirula;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.Op;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Compiles files and judges what comes of it. A file's length chooses the options, so the file is all that a replay needs. */
final class Trial {
    /** How a trial ended. */
    sealed interface Outcome {}

    record Accepted() implements Outcome {}

    /** The module has something of an extension that spirv-val does not know. */
    record Unjudged() implements Outcome {}

    record Refused(String message) implements Outcome {}

    /** Findings of one {@code kind} probably have one cause. */
    record Finding(String kind, String details) implements Outcome {}

    private static final int HEADER_WORDS = 5;
    private static final int LONGEST_KIND = 70;

    private static final Pattern UNKNOWN_TO_VALIDATOR = Pattern.compile(
            "Internal error: Unhandled operand type|: Type\\w+INTEL must appear in a block|CacheControl\\w+ multiple times");

    /** The oldest Vulkan that takes each minor version of SPIR-V. */
    private static final List<String> VULKAN = List.of("1.0", "1.1", "1.1", "1.1", "1.1spv1.4", "1.2", "1.3");

    /** The two lowest bits are always clear in the length of bitcode. */
    private static final int OPTIMIZE = 1 << 2;

    private static final int EXTEND = 1 << 3;
    private static final int DEBUG = 1 << 4;

    private final Validator validator = new Validator();

    /** The flags that make the command compile {@code file} as this class does. */
    static String flags(byte[] file) {
        return (chooses(file, OPTIMIZE) ? "-O2" : "-O0")
                + (chooses(file, EXTEND) ? " --spirv-ext=all" : "")
                + (chooses(file, DEBUG) ? " --spv-emit-nonsemantic-debug-info" : "");
    }

    private static Options options(byte[] file) {
        Options options = Options.defaults()
                .withEachStepVerified()
                .withOptimizationLevel(chooses(file, OPTIMIZE) ? OptimizationLevel.O2 : OptimizationLevel.O0)
                .withExtensions(chooses(file, EXTEND) ? List.of("all") : List.of());
        return chooses(file, DEBUG) ? options.withFullDebugInfo() : options;
    }

    private static boolean chooses(byte[] file, int option) {
        return (file.length & option) != 0;
    }

    Outcome run(byte[] file) {
        try {
            Result result = Spirula.of(options(file)).compile("fuzz", file);
            result.assemblyWithNames();
            result.reflection();
            int[] words = result.words();
            String complaint = validator.complaint(words, environment(words));
            return complaint.isEmpty() ? new Accepted() : invalid(complaint);
        } catch (CompileException refusal) {
            return new Refused(String.valueOf(refusal.getMessage()));
        } catch (RuntimeException | AssertionError | VirtualMachineError e) {
            return crash(e);
        }
    }

    private static Outcome invalid(String complaint) {
        if (UNKNOWN_TO_VALIDATOR.matcher(complaint).find()) {
            return new Unjudged();
        }
        String kind = complaint.replaceAll("^invalid for \\S+|'[^']*'|\\d+|(?s)\n.*", "");
        return new Finding(kind.substring(0, Math.min(kind.length(), LONGEST_KIND)), complaint.strip());
    }

    private static Finding crash(Throwable thrown) {
        List<String> frames = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("dev.spirula."))
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .limit(6)
                .toList();
        // All steps that break the IR are reported from one place.
        String step = thrown.toString().replaceAll("(?s).*(the step '[^']*').*|.+", "$1");
        return new Finding(
                thrown.getClass().getSimpleName() + frames.stream().limit(2).toList() + step, thrown + " at " + frames);
    }

    /** A library of shader functions has linkage, which Vulkan itself does not take. */
    private static String environment(int[] words) {
        Set<Integer> capabilities = new HashSet<>();
        for (int i = HEADER_WORDS; (words[i] & 0xFFFF) == Op.Capability; i += 2) {
            capabilities.add(words[i + 1]);
        }
        int minor = (byte) (words[1] >> Byte.SIZE);
        return capabilities.contains(Capability.Kernel) || capabilities.contains(Capability.Linkage)
                ? "spv1." + minor
                : "vulkan" + VULKAN.get(minor);
    }
}

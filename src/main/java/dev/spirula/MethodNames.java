package dev.spirula;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Restates a message for a user of the library. All messages are written with the command's flags, and here a flag
 * becomes the method that does the same: {@code -mtriple=spirv64} becomes {@code Options.withTriple("spirv64")}.
 */
final class MethodNames {
    /** Every flag of ours that a message names. Those of other tools, such as clang's, stay as they are. */
    static final Map<String, String> BY_FLAG = Map.ofEntries(
            Map.entry("--entry", "Options.withEntryPoints"),
            Map.entry("--implicit-bindings", "Options.withImplicitBindings"),
            Map.entry("--link", "Spirula.link"),
            Map.entry("--physical-storage-buffers", "Options.withPhysicalStorageBuffers"),
            Map.entry("--relax-floats", "Options.withRelaxedFloats"),
            Map.entry("--spirv-ext", "Options.withExtensions"),
            Map.entry("--spirv-fp-contract", "Options.withContraction"),
            Map.entry("--spirv-max-version", "Options.withMaximumVersion"),
            Map.entry("--spv-allow-unknown-intrinsics", "Options.withImportedIntrinsics"),
            Map.entry("--stack-size", "Options.withStackSize"),
            Map.entry("-fvk-t-shift", "Options.withBindingShift"),
            Map.entry("-march", "Options.withArchitecture"),
            Map.entry("-mtriple", "Options.withTriple"));

    private static final List<String> TAKING_LISTS = List.of("--entry", "--relax-floats", "--spirv-ext");

    /** A name in quotes, which is the input's own; or a flag, and perhaps its value. */
    private static final Pattern WORD =
            Pattern.compile("(?<!\\w)'[^']*'|(?<![^ (])(--?[a-z][a-z-]*)(?:=([-+\\w.,]*\\w))?");

    private MethodNames() {}

    static String forFlagsIn(String message) {
        return WORD.matcher(message).replaceAll(word -> Matcher.quoteReplacement(restate(word)));
    }

    private static String restate(MatchResult word) {
        String flag = word.group(1);
        String value = word.group(2);
        String method = flag == null ? null : BY_FLAG.get(flag);
        if (method == null) {
            return word.group();
        } else if (value == null) {
            return method;
        }
        return method + "("
                + (TAKING_LISTS.contains(flag)
                        ? OptionsText.listOf(List.of(value.split(",", -1)))
                        : OptionsText.quoted(value))
                + ")";
    }
}

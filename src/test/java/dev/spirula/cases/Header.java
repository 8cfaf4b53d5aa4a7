package dev.spirula.cases;

import java.math.BigInteger;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The expectations of a case: its comments of the form {@code ; KEY: value}. Any key may be repeated. */
final class Header {
    enum Keyword {
        /** Passed to the command, after {@code -O0}. */
        FLAGS,
        /** Further inputs, named relative to the case, which go with {@code --link}. */
        LINK,
        /** spirv-val's target environment, and then any flags for it. By default, that of a Vulkan triple. */
        VALIDATE,
        /** A regular expression that matches somewhere in spirv-dis's listing. */
        HAS,
        /** One that matches nowhere. */
        LACKS,
        /** The functions that may stay imported. */
        IMPORTS,
        /** The command exits with status 1 and writes nothing, and this regular expression matches its message. */
        REFUSES,
        /** The 32-bit words of the second argument of the kernel {@code test}, or of a shader's binding 1. */
        IN,
        /** The words that one invocation must leave in the first argument, or in binding 0. A shader is also pushed the address of each. A kernel without flags runs on Vulkan too. */
        OUT,
        /** Why the case cannot be given as bitcode too. */
        TEXT_ONLY
    }

    private static final Pattern LINE = Pattern.compile("^; ([A-Z][A-Z-]+):[ \\t]*(.*)$", Pattern.MULTILINE);
    private static final int HEXADECIMAL = 16;

    private final Map<Keyword, List<String>> values;

    Header(String text) {
        values = LINE.matcher(text)
                .results()
                .collect(Collectors.groupingBy(
                        line -> key(line.group(1)),
                        () -> new EnumMap<>(Keyword.class),
                        Collectors.mapping(line -> line.group(2), Collectors.toList())));
    }

    boolean has(Keyword key) {
        return values.containsKey(key);
    }

    List<Pattern> patterns(Keyword key) {
        return lines(key).stream()
                .map(line -> Pattern.compile(line, Pattern.MULTILINE))
                .toList();
    }

    List<String> words(Keyword key) {
        return lines(key).stream()
                .flatMap(Pattern.compile("\\s+")::splitAsStream)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Returns decimal or hexadecimal numerals, wrapped to 32 bits. */
    int[] numbers(Keyword key) {
        return words(key).stream()
                .map(word -> word.contains("0x")
                        ? new BigInteger(word.replace("0x", ""), HEXADECIMAL)
                        : new BigInteger(word))
                .mapToInt(BigInteger::intValue)
                .toArray();
    }

    private List<String> lines(Keyword key) {
        return values.getOrDefault(key, List.of());
    }

    /** A mistyped key must not pass for a comment, or its expectation would go unchecked. */
    private static Keyword key(String name) {
        try {
            return Keyword.valueOf(name.replace('-', '_'));
        } catch (IllegalArgumentException e) {
            throw new AssertionError("unknown header key " + name + "; the keys are " + List.of(Keyword.values()), e);
        }
    }
}

package dev.spirula.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Changes text in ways that often leave it well-formed, so that unusual IR gets past the verifier: it swaps a type, an
 * opcode, a name or a number for another of its kind, either once or wherever it occurs.
 */
final class TextMutator {
    /** Tokens that match {@code pattern} may stand for each other, and for any of {@code extras}. */
    private record Kind(Pattern pattern, List<String> extras) {
        static Kind of(String pattern, String extras) {
            return new Kind(Pattern.compile(pattern), extras.isEmpty() ? List.of() : List.of(extras.split("\\|")));
        }

        static Kind ofWords(String words) {
            return of("(?<![\\w%@.])(?:" + words + ")(?![\\w:])", words);
        }

        List<MatchResult> findIn(String text) {
            return pattern.matcher(text).results().toList();
        }
    }

    private static final String INTEGERS = "i1|i2|i8|i16|i24|i32|i33|i64|i65|i128|i200";
    private static final String COMPOSITES = "<1 x i32>|<2 x i1>|<3 x i8>|<5 x float>|<2 x ptr>|<4 x double>|<32 x i16>"
            + "|{}|{ i1, ptr }|<{ i8, i64 }>|[0 x i32]|[3 x i24]|[2 x <3 x half>]|ptr|float|i32|i1";

    private static final List<Kind> KINDS = List.of(
            Kind.of("(?<![\\w%@.])i\\d+\\b", INTEGERS),
            Kind.ofWords("half|bfloat|float|double|fp128"),
            Kind.of(
                    "<\\d+ x \\w+>|\\[\\d+ x \\w+]|\\{[\\w, ]+}|(?<![\\w%@.])(?:i\\d+|float|double|half)\\b",
                    COMPOSITES),
            Kind.of("target\\([^()]*\\)", "i32|ptr"),
            Kind.of("<\\d+ x", "<1 x|<2 x|<3 x|<4 x|<7 x|<8 x|<16 x|<17 x"),
            Kind.of("\\[\\d+ x", "[0 x|[1 x|[3 x|[70000 x|[5000000000 x"),
            Kind.of(
                    "addrspace\\(\\d+\\)",
                    "|addrspace(1)|addrspace(2)|addrspace(3)|addrspace(4)|addrspace(7)|addrspace(8)|addrspace(10)|addrspace(11)|addrspace(12)|addrspace(13)"),
            Kind.of("(?<= )-?\\d+(?=[,)\\]>\n])", "0|1|2|3|7|-1|64|65536|2147483647|-2147483648|undef|poison|%0"),
            Kind.of("%[\\w.]+(?=[,)\\]\n])", "undef|poison|zeroinitializer"),
            Kind.of("@[\\w.$]+", ""),
            Kind.of("@(?:_Z|llvm\\.|__spirv_)[\\w.$]+", ""),
            Kind.of("![0-9]+", "null|!{}"),
            Kind.of("\"[^\"\n]*\"", "\"\""),
            Kind.ofWords("add|sub|mul|udiv|sdiv|urem|srem|shl|lshr|ashr|and|or|xor"),
            Kind.ofWords("fadd|fsub|fmul|fdiv|frem"),
            Kind.ofWords("internal|external|private|weak|linkonce_odr|hidden"),
            Kind.ofWords("global|constant"),
            Kind.ofWords("spir_kernel|spir_func"),
            Kind.of("spir[\\w.-]*(?=\"\n)", "spirv32|spirv64|spirv64v1.0|spirv64v1.6|spirv-vulkan1.1|spirv-vulkan1.3"),
            Kind.ofWords("compute|vertex|pixel|library"));

    private static final int LINE_CHANGES = 3;

    private final Random random;

    TextMutator(Random random) {
        this.random = random;
    }

    /** Makes one change, for which it may borrow a token from {@code donor}. */
    String mutate(String text, String donor) {
        while (true) {
            int choice = random.nextInt(KINDS.size() + LINE_CHANGES);
            if (choice >= KINDS.size()) {
                return changeLine(text);
            }
            Kind kind = KINDS.get(choice);
            List<MatchResult> tokens = kind.findIn(text);
            if (!tokens.isEmpty()) {
                return replace(text, tokens, replacement(kind, tokens, donor));
            }
        }
    }

    private String replacement(Kind kind, List<MatchResult> tokens, String donor) {
        List<MatchResult> borrowed = random.nextInt(4) == 0 ? kind.findIn(donor) : List.of();
        if (!borrowed.isEmpty()) {
            return pick(borrowed).group();
        }
        return kind.extras().isEmpty() || random.nextInt(3) == 0 ? pick(tokens).group() : pick(kind.extras());
    }

    /** Replaces one of the tokens, and more often than not all that are spelt like it. */
    private String replace(String text, List<MatchResult> tokens, String replacement) {
        MatchResult old = pick(tokens);
        boolean everywhere = random.nextInt(3) != 0;
        StringBuilder changed = new StringBuilder(text);
        for (MatchResult token : tokens.reversed()) {
            if (token == old || (everywhere && token.group().equals(old.group()))) {
                changed.replace(token.start(), token.end(), replacement);
            }
        }
        return changed.toString();
    }

    /** Drops a line, or moves it. */
    private String changeLine(String text) {
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        String line = lines.remove(random.nextInt(lines.size()));
        if (random.nextBoolean()) {
            lines.add(random.nextInt(lines.size() + 1), line);
        }
        return String.join("\n", lines);
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}

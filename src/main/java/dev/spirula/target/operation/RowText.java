package dev.spirula.target.operation;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * One row of a table that is written as text: some names, a signature, and further words. A line that begins with
 * {@code #} is the title of the rows below it. Names that fill a line belong to the row on the next. In a name, {@code
 * {a,b}} stands for each of {@code a} and {@code b}.
 *
 * @param patterns the names as they are written
 */
public record RowText(String title, List<String> patterns, String signature, List<String> words) {
    public static List<RowText> parse(String table) {
        List<RowText> rows = new ArrayList<>();
        String title = "";
        List<String> patterns = new ArrayList<>();
        for (String line : table.split("\n", 0)) {
            if (line.startsWith("#")) {
                title = line.substring(2);
                continue;
            }
            List<String> words = wordsOf(line);
            int signature = 0;
            while (signature < words.size() && !words.get(signature).endsWith(")")) {
                patterns.add(words.get(signature++));
            }
            if (signature < words.size()) {
                rows.add(
                        new RowText(title, patterns, words.get(signature), words.subList(signature + 1, words.size())));
                patterns = new ArrayList<>();
            }
        }
        return rows;
    }

    private static List<String> wordsOf(String line) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(line); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return words;
    }

    /** Every name that the row stands for. */
    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (String pattern : patterns) {
            expand(pattern, names);
        }
        return names;
    }

    private static void expand(String pattern, List<String> names) {
        int open = pattern.indexOf('{');
        if (open < 0) {
            names.add(pattern);
            return;
        }
        int close = pattern.indexOf('}', open);
        for (String choice : pattern.substring(open + 1, close).split(",", -1)) {
            expand(pattern.substring(0, open).concat(choice).concat(pattern.substring(close + 1)), names);
        }
    }
}

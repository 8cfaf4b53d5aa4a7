package dev.spirula.diagnostic;

import java.util.Collection;

/** Suggests what a mistyped name was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** Returns the end of a message, such as {@code ; did you mean 'x'?}, or nothing if no known name is near. */
    public static String suggestion(String name, Collection<String> known) {
        String nearest = null;
        // A name that differs in more than half of its letters is not a typo.
        int least = name.length() / 2 + 1;
        for (String candidate : known) {
            int distance = distance(name, candidate);
            if (distance < least) {
                least = distance;
                nearest = candidate;
            }
        }
        return nearest == null ? "" : "; did you mean '" + nearest + "'?";
    }

    /** Returns Levenshtein's distance, ignoring case. */
    private static int distance(String from, String to) {
        int[] row = new int[to.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < to.length(); j++) {
                int substituted = diagonal + (from.regionMatches(true, i, to, j, 1) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(substituted, Math.min(row[j], row[j + 1]) + 1);
            }
        }
        return row[to.length()];
    }
}

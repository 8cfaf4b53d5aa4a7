package dev.spirula.diagnostic;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Suggests what a mistyped name was meant to be. */
public final class Spelling {
    /** Names that share fewer letters than this begin alike by chance. */
    private static final int SHORTEST_STEM = 4;

    private Spelling() {}

    /** Returns the end of a message, such as {@code ; did you mean 'x'?}, or nothing if no known name is near. */
    public static String suggestion(String name, Collection<String> known) {
        String nearest = nearest(name, known);
        return nearest == null ? "" : "; did you mean '" + nearest + "'?";
    }

    /** The first of the known names that are nearest to {@code name}; null if it is a typo of none. */
    public static @Nullable String nearest(String name, Collection<String> known) {
        String nearest = null;
        int least = Integer.MAX_VALUE;
        for (String candidate : known) {
            int distance = distance(name, candidate);
            if (distance < least && isTypo(name, candidate, distance)) {
                least = distance;
                nearest = candidate;
            }
        }
        return nearest;
    }

    /**
     * A typo changes at most a third of a name, or gets only its length wrong. What a whole family of names begins with,
     * such as {@code --} or {@code SPV_KHR_}, is no likeness, and does not count.
     */
    private static boolean isTypo(String name, String candidate, int distance) {
        int shared = 0;
        int family = 0;
        int shorter = Math.min(name.length(), candidate.length());
        while (shared < shorter && name.regionMatches(true, shared, candidate, shared, 1)) {
            family = Character.isLetterOrDigit(name.charAt(shared++)) ? family : shared;
        }
        boolean beginsAlike = shared == shorter && shorter - family >= SHORTEST_STEM && distance <= shorter;
        return beginsAlike || distance <= (shorter - family + 1) / 3;
    }

    /** Returns the number of letters to add, drop, change or swap with a neighbour, ignoring case. */
    private static int distance(String from, String to) {
        int[] beforeLast = new int[to.length() + 1];
        int[] last = new int[to.length() + 1];
        for (int j = 0; j < last.length; j++) {
            last[j] = j;
        }
        for (int i = 0; i < from.length(); i++) {
            int[] row = new int[last.length];
            row[0] = i + 1;
            for (int j = 0; j < to.length(); j++) {
                int changed = last[j] + (isSame(from, i, to, j) ? 0 : 1);
                row[j + 1] = Math.min(changed, Math.min(row[j], last[j + 1]) + 1);
                if (isSame(from, i - 1, to, j) && isSame(from, i, to, j - 1)) {
                    row[j + 1] = Math.min(row[j + 1], beforeLast[j - 1] + 1);
                }
            }
            beforeLast = last;
            last = row;
        }
        return last[to.length()];
    }

    /** False for a negative index. */
    private static boolean isSame(String first, int i, String second, int j) {
        return first.regionMatches(true, i, second, j, 1);
    }
}

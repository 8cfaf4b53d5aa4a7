package dev.spirula;

import java.io.Serializable;

/**
 * A fault in an input, and its place.
 *
 * @param message what is wrong and, if anything would, what would help
 * @param file the input's name
 * @param line the line in text, counted from 1; 0 for bitcode and for the input as a whole
 * @param column the character in that line, counted from 1; 0 when there is no line
 * @param context where in bitcode, such as {@code in function 'blur'}; otherwise empty
 * @param excerpt the source line in text, or the instruction in bitcode; may be empty
 */
public record Diagnostic(String message, String file, int line, int column, String context, String excerpt)
        implements Serializable {
    /** A line of IR can be megabytes long, so only this many characters show on each side of the fault. */
    private static final int REACH = 100;

    private static final String ELLIPSIS = "...";

    /** Returns the diagnostic as the command prints it: the place and the message, then the excerpt and a caret. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(file);
        if (line > 0) {
            text.append(':').append(line).append(':').append(column);
        }
        text.append(": error: ")
                .append(context)
                .append(context.isEmpty() ? "" : ": ")
                .append(printable(message));
        if (!excerpt.isEmpty()) {
            appendExcerpt(text);
        }
        return text.toString();
    }

    private void appendExcerpt(StringBuilder text) {
        int[] characters = printable(excerpt).codePoints().toArray();
        int fault = Math.clamp(column - 1L, 0, characters.length);
        int start = Math.max(0, fault - REACH);
        int end = Math.min(characters.length, start + 2 * REACH);
        String before = (start > 0 ? ELLIPSIS : "") + new String(characters, start, fault - start);
        String after = new String(characters, fault, end - fault) + (end < characters.length ? ELLIPSIS : "");
        text.append('\n').append(before).append(after);
        if (line > 0) {
            // Tabs stay, so that the caret lines up whatever their width.
            text.append('\n').append(before.replaceAll("[^\t]", " ")).append('^');
        }
    }

    /** Keeps control characters in the input from reaching a terminal. */
    private static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\t]]", "?");
    }
}

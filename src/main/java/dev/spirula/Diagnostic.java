package dev.spirula;

import java.io.Serializable;
import java.util.List;

/**
 * A fault in an input, and its place.
 *
 * @param message what is wrong and, if anything would, what would help
 * @param file the input's name
 * @param line the line in text, counted from 1; 0 for bitcode and for the input as a whole
 * @param column the character in that line, counted from 1; 0 when there is no line
 * @param context where in bitcode, such as {@code in function 'blur'}; otherwise empty
 * @param excerpt the source line in text, or the instruction in bitcode; may be empty
 * @param origins if the input has debug information, the place in the original source, and then each call that this was
 *     inlined through
 */
public record Diagnostic(
        String message, String file, int line, int column, String context, String excerpt, List<Origin> origins)
        implements Serializable {
    /**
     * A place in the program that the input was compiled from.
     *
     * @param column counted from 1; 0 if it is not known
     */
    public record Origin(String file, int line, int column) implements Serializable {}

    /** A line of IR can be megabytes long, so only this many characters show on each side of the fault. */
    private static final int REACH = 100;

    private static final String ELLIPSIS = "...";

    /** Keeps a copy of the list. */
    public Diagnostic {
        origins = List.copyOf(origins);
    }

    /** A diagnostic without origins. */
    public Diagnostic(String message, String file, int line, int column, String context, String excerpt) {
        this(message, file, line, column, context, excerpt, List.of());
    }

    /** Returns the diagnostic as the command prints it: the place and the message, the excerpt and a caret, then the origins. */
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
        for (int i = 0; i < origins.size(); i++) {
            appendNote(text, origins.get(i), i == 0 ? "compiled from here" : "inlined here");
        }
        return text.toString();
    }

    private static void appendNote(StringBuilder text, Origin origin, String note) {
        text.append('\n').append(printable(origin.file())).append(':').append(Integer.toUnsignedString(origin.line()));
        if (origin.column() > 0) {
            text.append(':').append(origin.column());
        }
        text.append(": note: ").append(note);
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

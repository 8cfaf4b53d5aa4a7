package dev.spirula;

import dev.spirula.diagnostic.Location;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An error or a warning about an input, and its place. Immutable. The wording may change between releases. */
public final class Diagnostic implements Serializable {
    /** How much a diagnostic matters. Later releases may add constants. */
    public enum Severity {
        /** No module was made. */
        ERROR,
        /** The module computes the right values, but lacks something that the input asked for. */
        WARNING
    }

    /** A place in the program that the input was compiled from. */
    public static final class Origin implements Serializable {
        private static final long serialVersionUID = 1;

        private final String file;
        private final int line;
        private final int column;

        Origin(String file, int line, int column) {
            this.file = file;
            this.line = line;
            this.column = column;
        }

        /** {@return the source file, as the debug information names it} */
        public String file() {
            return file;
        }

        /** {@return the line, counted from 1} */
        public int line() {
            return line;
        }

        /** {@return the column, counted from 1; 0 if it is not known} */
        public int column() {
            return column;
        }

        /** {@return the place as compilers print it, such as {@code blur.cl:12:5}} */
        @Override
        public String toString() {
            return printable(file) + ':' + Integer.toUnsignedString(line) + (column > 0 ? ":" + column : "");
        }

        @Override
        @SuppressWarnings("exports") // Users do not need the annotation on their module path.
        public boolean equals(@Nullable Object other) {
            return other instanceof Origin origin
                    && file.equals(origin.file)
                    && line == origin.line
                    && column == origin.column;
        }

        @Override
        public int hashCode() {
            return Objects.hash(file, line, column);
        }
    }

    private static final long serialVersionUID = 1;

    /** A line of IR can be megabytes long, so only this many characters show on each side of the fault. */
    private static final int REACH = 100;

    private static final String ELLIPSIS = "...";

    private final Severity severity;
    private final String message;
    private final String file;
    private final int line;
    private final int column;
    private final String context;
    private final String excerpt;
    private final Origin[] origins;

    Diagnostic(Severity severity, String message, Location place, List<Origin> origins) {
        this.severity = severity;
        this.message = message;
        this.file = place.file();
        this.line = place.line();
        this.column = place.column();
        this.context = place.context();
        this.excerpt = place.excerpt();
        this.origins = origins.toArray(new Origin[0]);
    }

    /** {@return whether this is an error or a warning} */
    public Severity severity() {
        return severity;
    }

    /** {@return what is wrong and, if anything would, what would help} */
    public String message() {
        return message;
    }

    /** {@return the input's name} */
    public String file() {
        return file;
    }

    /** {@return the line in text, counted from 1; 0 for bitcode and for the input as a whole} */
    public int line() {
        return line;
    }

    /** {@return the character in that line, counted from 1; 0 when there is no line} */
    public int column() {
        return column;
    }

    /** {@return where in bitcode, such as {@code in function 'blur'}; otherwise empty} */
    public String context() {
        return context;
    }

    /** {@return the source line in text, or the instruction in bitcode; may be empty} */
    public String excerpt() {
        return excerpt;
    }

    /**
     * {@return for an error in an input with debug information, the place in the original source, and then each call
     * that this was inlined through}
     */
    public List<Origin> origins() {
        return List.of(origins);
    }

    /**
     * {@return the text that the command prints: the place and the message, the excerpt and a caret, then the origins}
     */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(file);
        if (line > 0) {
            text.append(':').append(line).append(':').append(column);
        }
        text.append(severity == Severity.ERROR ? ": error: " : ": warning: ")
                .append(printable(context.isEmpty() ? message : context + ": " + message));
        if (!excerpt.isEmpty()) {
            appendExcerpt(text);
        }
        for (int i = 0; i < origins.length; i++) {
            text.append('\n').append(origins[i]).append(i == 0 ? ": note: compiled from here" : ": note: inlined here");
        }
        return text.toString();
    }

    @Override
    @SuppressWarnings("exports") // Users do not need the annotation on their module path.
    public boolean equals(@Nullable Object other) {
        return other instanceof Diagnostic diagnostic && parts().equals(diagnostic.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<Object> parts() {
        return List.of(severity, message, file, line, column, context, excerpt, origins());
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

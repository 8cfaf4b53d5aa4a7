package dev.spirula.spirv.grammar;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A generated table of the grammar: pages of text with one {@link Row} a line, sorted by number. The text is searched
 * without being parsed, so a compilation pays only for the rows that it uses.
 */
final class Table {
    private final String[] pages;

    /** Rows that add to the pages or override them. */
    private final @Nullable Table amendments;

    Table(String... pages) {
        this(pages, null);
    }

    private Table(String[] pages, @Nullable Table amendments) {
        this.pages = pages;
        this.amendments = amendments;
    }

    Table amendedBy(@Nullable Table others) {
        return new Table(pages, others);
    }

    @Nullable
    Row row(int number) {
        Row amended = amendments == null ? null : amendments.row(number);
        if (amended != null) {
            return amended;
        }
        for (int i = pages.length - 1; i >= 0; i--) {
            if (numberAt(pages[i], 0) <= number) {
                return bisect(pages[i], number);
            }
        }
        return null;
    }

    /** Gives {@code action} the number of every row. */
    void forEachNumber(IntConsumer action) {
        for (String page : pages) {
            for (int line = 0; line < page.length(); line = page.indexOf('\n', line) + 1) {
                action.accept(numberAt(page, line));
            }
        }
        if (amendments != null) {
            amendments.forEachNumber(action);
        }
    }

    /** The number of the row with this name or alias, or -1. */
    int numberOf(String name) {
        if (name.indexOf(' ') >= 0 || name.indexOf(';') >= 0) {
            return -1;
        }
        String sought = " ".concat(name);
        for (String page : pages) {
            for (int at = page.indexOf(sought); at >= 0; at = page.indexOf(sought, at + 1)) {
                int line = lineStart(page, at);
                char next = page.charAt(at + sought.length());
                if ((next == ' ' || next == ';') && at < page.indexOf(';', line)) {
                    return numberAt(page, line);
                }
            }
        }
        return amendments == null ? -1 : amendments.numberOf(name);
    }

    private static @Nullable Row bisect(String page, int number) {
        int low = 0;
        int high = page.length();
        while (low < high) {
            int line = lineStart(page, (low + high) >>> 1);
            int end = page.indexOf('\n', line);
            int found = numberAt(page, line);
            if (found == number) {
                return new Row(page.substring(line, end));
            } else if (found < number) {
                low = end + 1;
            } else {
                high = line;
            }
        }
        return null;
    }

    private static int lineStart(String page, int within) {
        return page.lastIndexOf('\n', within - 1) + 1;
    }

    private static int numberAt(String page, int line) {
        return Integer.parseInt(page, line, page.indexOf(' ', line), 10);
    }
}

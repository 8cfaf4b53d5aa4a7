package dev.spirula.cli;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What standard error leads to. The JVM cannot tell, so the launcher says whether it is a terminal. */
enum Terminal {
    /** A file or a pipe, or a terminal that only prints lines. */
    NONE,
    /** A terminal that can rewrite a line, whose user wants no colour. */
    PLAIN,
    COLORED;

    static Terminal of(boolean isTerminal, UnaryOperator<@Nullable String> environment) {
        if (!isTerminal || "dumb".equals(environment.apply("TERM"))) {
            return NONE;
        }
        String noColor = environment.apply("NO_COLOR");
        return noColor == null || noColor.isEmpty() ? COLORED : PLAIN;
    }
}

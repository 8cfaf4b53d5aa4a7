package dev.spirula.cli;

/** What standard error is connected to. */
enum Terminal {
    /** A file or a pipe, or a terminal that only prints lines. */
    NONE,
    /** A terminal that can rewrite a line, whose user wants no colour. */
    PLAIN,
    COLORED;

    static Terminal of(Host host) {
        if (!host.isStandardErrorTerminal() || "dumb".equals(host.environment("TERM"))) {
            return NONE;
        }
        String noColor = host.environment("NO_COLOR");
        return noColor == null || noColor.isEmpty() ? COLORED : PLAIN;
    }
}

package dev.spirula.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/**
 * Replaces each {@code @file} with the arguments in that file. White space separates them, unless it is in quotes or
 * follows a backslash. A backslash before an ordinary character is itself, so that Windows paths need no escapes.
 */
final class ResponseFiles {
    /** Stops a file that includes itself. */
    private static final int MAX_DEPTH = 16;

    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final String QUOTES = "\"'";
    private static final char NO_QUOTE = 0;

    private ResponseFiles() {}

    static List<String> expand(List<String> arguments, Streams streams) throws CommandException {
        return expand(arguments, streams, 0);
    }

    private static List<String> expand(List<String> arguments, Streams streams, int depth) throws CommandException {
        List<String> expanded = new ArrayList<>();
        for (String argument : arguments) {
            if (!argument.startsWith("@")) {
                expanded.add(argument);
            } else if (depth == MAX_DEPTH) {
                throw new CommandException(
                        "'" + argument + "' is nested in more than " + MAX_DEPTH + " files of arguments");
            } else {
                String text = new String(streams.read(argument.substring(1)), UTF_8);
                expanded.addAll(expand(split(text, "'" + argument + "'"), streams, depth + 1));
            }
        }
        return expanded;
    }

    /** Splits {@code text} into arguments. {@code name} describes the text in error messages. */
    static List<String> split(String text, String name) throws CommandException {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        char quote = NO_QUOTE;
        for (int i = text.startsWith(BYTE_ORDER_MARK) ? 1 : 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == '\\' && i + 1 < text.length() && isSpecial(text.charAt(i + 1))) {
                word.append(text.charAt(++i));
            } else if (quote == NO_QUOTE && QUOTES.indexOf(next) >= 0) {
                quote = next;
            } else if (quote != NO_QUOTE && next == quote) {
                quote = NO_QUOTE;
            } else if (quote == NO_QUOTE && Character.isWhitespace(next)) {
                words.add(word.toString());
                word.setLength(0);
            } else {
                word.append(next);
            }
        }
        if (quote != NO_QUOTE) {
            throw new CommandException(name + " ends inside quotes");
        }
        words.add(word.toString());
        words.removeIf(String::isEmpty);
        return words;
    }

    private static boolean isSpecial(char character) {
        return character == '\\' || character == ' ' || QUOTES.indexOf(character) >= 0;
    }
}

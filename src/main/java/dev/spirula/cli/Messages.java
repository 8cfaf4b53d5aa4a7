package dev.spirula.cli;

import dev.spirula.CompileException;
import dev.spirula.Diagnostic;
import java.io.PrintStream;
import java.util.regex.Pattern;

/**
 * Tells the user what went wrong, and decides the exit status that goes with it.
 *
 * @param moreMemory as in {@link Host#moreMemory}
 */
record Messages(PrintStream errors, Terminal terminal, String moreMemory) {
    /** A worse outcome has a higher status, so a batch returns the maximum. */
    static final int SUCCESS = 0;

    private static final int REFUSED = 1;

    /** {@code EX_SOFTWARE} of sysexits.h. */
    private static final int OUR_BUG = 70;

    private static final String BOLD = "\033[1m";
    private static final String RED = "\033[31m";
    private static final String GREEN = "\033[32m";
    private static final String MAGENTA = "\033[35m";
    private static final String RESET = "\033[0m";

    @FunctionalInterface
    interface Action {
        /** Returns an exit status. */
        int run() throws CommandException;
    }

    Messages to(PrintStream others) {
        return new Messages(others, terminal, moreMemory);
    }

    /** Runs an action and returns its exit status. An exception is reported, and becomes a status. */
    int attempt(Action action) {
        try {
            return action.run();
        } catch (CompileException e) {
            e.diagnostics().forEach(this::report);
            return REFUSED;
        } catch (CommandException e) {
            return refuse(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            return refuse("out of memory; allow more with, for example, " + moreMemory);
        } catch (StackOverflowError e) {
            return reportBug("ran out of stack on deeply nested input", e);
        } catch (RuntimeException | Error e) {
            return reportBug(e.toString(), e);
        }
    }

    void report(Diagnostic diagnostic) {
        print(diagnostic.toString());
    }

    void warn(String message) {
        print("spirula: warning: " + message);
    }

    private int refuse(String message) {
        print("spirula: error: " + message);
        return REFUSED;
    }

    private int reportBug(String summary, Throwable fault) {
        print("spirula: internal error: " + summary);
        errors.println("This is a bug in Spirula, not in your input. Please report it, with the input and this trace:");
        fault.printStackTrace(errors);
        return OUR_BUG;
    }

    private void print(String text) {
        errors.println(terminal == Terminal.COLORED ? colored(text) : text);
    }

    /** As clang does: the first line bold, with its severity in colour, and the caret green. */
    private static String colored(String text) {
        String[] lines = text.split("\n", -1);
        String headline = Pattern.compile("(?<=: )(internal error|error|warning):")
                .matcher(lines[0])
                .replaceFirst(label -> (label.group(1).equals("warning") ? MAGENTA : RED) + "$0" + RESET + BOLD);
        lines[0] = BOLD + headline + RESET;
        return String.join("\n", lines).replaceFirst("(?m)^(\\h*)\\^$", "$1" + GREEN + "^" + RESET);
    }
}

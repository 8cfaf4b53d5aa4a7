package dev.spirula.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;

/** A fault in the command line, or in a file that it names. */
final class CommandException extends Exception {
    private static final long serialVersionUID = 1;

    CommandException(String message) {
        super(message);
    }

    /** The failure of an action on a file, such as {@code read 'blur.ll'}. */
    CommandException(String action, IOException cause) {
        super("cannot " + action + ": " + reason(cause), cause);
    }

    private static String reason(IOException cause) {
        String reason = switch (cause) {
            case NoSuchFileException missing -> "no such file or directory";
            case AccessDeniedException denied -> "permission denied";
            case FileAlreadyExistsException taken -> "a file has that name";
            case FileSystemException other -> other.getReason();
            default -> cause.getMessage();
        };
        return reason == null ? cause.toString() : reason.toLowerCase(Locale.ROOT);
    }
}

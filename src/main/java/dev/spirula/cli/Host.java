package dev.spirula.cli;

import java.io.IOException;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * The services that the command needs from its process: a JVM, or the native executable. An exception carries the
 * operating system's message, such as "Is a directory".
 */
public interface Host {
    byte[] readStandardInput() throws IOException;

    void writeStandardOutput(byte[] contents) throws IOException;

    PrintStream standardError();

    boolean isStandardErrorTerminal();

    @Nullable
    String environment(String variable);

    /** A setting that allows this host more memory, as the user would type it. */
    String moreMemory();

    byte[] read(String file) throws IOException;

    /** The target of a symbolic link, or null if the file is not a link. */
    @Nullable
    String linkTarget(String file) throws IOException;

    /** Whether the file exists and is not a regular file. */
    boolean isSpecial(String file) throws IOException;

    /** Writes to an existing file in place. */
    void overwrite(String file, byte[] contents) throws IOException;

    /**
     * Writes the new file {@code draft}, and renames it to {@code file}. No draft is left after a failure, nor after a
     * signal that can be caught.
     */
    void replace(String file, String draft, byte[] contents) throws IOException;

    /** Makes a folder and those above it, unless it exists. */
    void makeFolder(String folder) throws IOException;
}

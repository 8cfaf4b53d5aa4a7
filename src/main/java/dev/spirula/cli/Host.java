package dev.spirula.cli;

import java.io.IOException;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * All that the command asks of the process that it runs in: a JVM, or the native executable. The message of a failure
 * is the system's own, such as "Is a directory".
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

    /** What a symbolic link holds, or null for any other name. */
    @Nullable
    String linkTarget(String file) throws IOException;

    /** Whether this exists and is no regular file. */
    boolean isSpecial(String file) throws IOException;

    /** Writes into something that exists. */
    void overwrite(String file, byte[] contents) throws IOException;

    /**
     * Writes the new file {@code draft}, and renames it to {@code file}. No draft is left after a failure, nor after a
     * signal that can be caught.
     */
    void replace(String file, String draft, byte[] contents) throws IOException;

    /** Makes a folder and those above it, unless it exists. */
    void makeFolder(String folder) throws IOException;
}

package dev.spirula.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Reads and writes the files that a command line names, of which {@link #STANDARD} is one. */
record Streams(InputStream in, OutputStream out) {
    static final String STANDARD = "-";

    byte[] read(String input) throws CommandException {
        try {
            return input.equals(STANDARD) ? in.readAllBytes() : Files.readAllBytes(path(input));
        } catch (IOException e) {
            throw new CommandException("read " + describe(input, "standard input"), e);
        }
    }

    void write(String output, byte[] contents) throws CommandException {
        try {
            if (output.equals(STANDARD)) {
                out.write(contents);
            } else {
                OutputFile.write(path(output), contents);
            }
        } catch (IOException e) {
            throw new CommandException("write " + describe(output, "standard output"), e);
        }
    }

    private static String describe(String name, String standard) {
        return name.equals(STANDARD) ? standard : "'" + name + "'";
    }

    static Path path(String name) throws IOException {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new IOException(e.getReason(), e);
        }
    }
}

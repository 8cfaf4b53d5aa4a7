package dev.spirula.cli;

import java.io.IOException;

/** Reads and writes the files that a command line names. {@link #STANDARD} means standard input or output. */
record Streams(Host host) {
    static final String STANDARD = "-";

    byte[] read(String input) throws CommandException {
        try {
            return input.equals(STANDARD) ? host.readStandardInput() : host.read(input);
        } catch (IOException e) {
            throw new CommandException("read " + describe(input, "standard input"), e);
        }
    }

    void write(String output, byte[] contents) throws CommandException {
        try {
            if (output.equals(STANDARD)) {
                host.writeStandardOutput(contents);
            } else {
                OutputFile.write(host, output, contents);
            }
        } catch (IOException e) {
            throw new CommandException("write " + describe(output, "standard output"), e);
        }
    }

    void makeFolder(String folder) throws CommandException {
        try {
            host.makeFolder(folder);
        } catch (IOException e) {
            throw new CommandException("make the folder '" + folder + "'", e);
        }
    }

    private static String describe(String name, String standard) {
        return name.equals(STANDARD) ? standard : "'" + name + "'";
    }
}

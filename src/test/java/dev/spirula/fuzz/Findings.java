package dev.spirula.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder with the shortest file for each kind of finding, and beside each a note of its flags and its fault. */
record Findings(Path folder) {
    void add(byte[] file, Trial.Finding finding) {
        Path path = folder.resolve("%08x".formatted(finding.kind().hashCode()));
        try {
            if (!Files.exists(path) || file.length < Files.size(path)) {
                Files.write(path, file);
                Files.writeString(
                        Path.of(path + ".txt"), path + " " + Trial.flags(file) + ": " + finding.details() + "\n");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

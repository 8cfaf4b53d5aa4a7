package dev.spirula.cli;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes a file so that nobody ever sees a part of it, and a failure leaves the earlier one as it was. */
final class OutputFile {
    /** As many as Linux follows. */
    private static final int MAX_LINKS = 40;

    private OutputFile() {}

    static void write(Path path, byte[] contents) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            // A device or a pipe is to be written to, not replaced.
            Files.write(path, contents, StandardOpenOption.WRITE);
            return;
        }
        Path destination = followLinks(path);
        // Files.createTempFile would seed a SecureRandom, which is slow, and make the file private.
        Path draft = destination.resolveSibling(".spirula-" + Long.toHexString(System.nanoTime()) + ".tmp");
        Files.createFile(draft);
        try {
            Files.write(draft, contents);
            Files.move(draft, destination, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Unlike {@link Path#toRealPath}, this also follows a link to a file that does not exist yet. */
    private static Path followLinks(Path path) throws IOException {
        Path current = path;
        for (int links = 0; Files.isSymbolicLink(current); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(path.toString(), null, "too many levels of symbolic links");
            }
            current = current.resolveSibling(Files.readSymbolicLink(current));
        }
        return current;
    }
}

package dev.spirula.cli;

import java.io.IOException;
import java.io.OutputStream;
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
        Path destination = followLinks(path);
        if (isDescriptor(destination) || (Files.exists(destination) && !Files.isRegularFile(destination))) {
            // A device, a pipe or a file that the caller holds open is to be written to, not replaced.
            Files.write(destination, contents, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING);
            return;
        }
        // Files.createTempFile would seed a SecureRandom, which is slow, and make the file private.
        String unique = Integer.toHexString(destination.hashCode()) + "-" + Long.toHexString(System.nanoTime());
        Path draft = destination.resolveSibling(".spirula-" + unique + ".tmp");
        OutputStream stream = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW);
        try {
            try (stream) {
                stream.write(contents);
            }
            Files.move(draft, destination, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException | RuntimeException | Error e) {
            Files.deleteIfExists(draft);
            throw e;
        }
    }

    /** Whether this is where a name such as {@code /dev/stdout} leads. */
    private static boolean isDescriptor(Path path) {
        return path.startsWith("/dev/fd") || path.startsWith("/proc");
    }

    /** Unlike {@link Path#toRealPath}, this also follows a link to a file that does not exist yet. */
    private static Path followLinks(Path path) throws IOException {
        Path current = path;
        for (int links = 0; !isDescriptor(current) && Files.isSymbolicLink(current); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(path.toString(), null, "too many levels of symbolic links");
            }
            current = current.resolveSibling(Files.readSymbolicLink(current));
        }
        return current;
    }
}

package dev.spirula.cli;

import java.io.File;
import java.io.IOException;

/** Writes a file atomically: no reader sees a partial file, and a failure leaves the old one intact. */
final class OutputFile {
    /** As many as Linux follows. */
    private static final int MAX_LINKS = 40;

    private OutputFile() {}

    static void write(Host host, String name, byte[] contents) throws IOException {
        File destination = followLinks(host, new File(name));
        if (isDescriptor(destination) || host.isSpecial(destination.getPath())) {
            // A device, a pipe or a file that the caller holds open is to be written to, not replaced.
            host.overwrite(destination.getPath(), contents);
            return;
        }
        // A random name would seed a SecureRandom, which is slow.
        String unique = Integer.toHexString(destination.hashCode()) + "-" + Long.toHexString(System.nanoTime());
        File draft = new File(destination.getParent(), ".spirula-" + unique + ".tmp");
        host.replace(destination.getPath(), draft.getPath(), contents);
    }

    /** Whether the path may name an open file descriptor, as the target of {@code /dev/stdout} does. */
    private static boolean isDescriptor(File file) {
        return file.getPath().startsWith("/dev/fd/") || file.getPath().startsWith("/proc/");
    }

    /** Follows symbolic links, even to a file that does not exist yet. */
    private static File followLinks(Host host, File file) throws IOException {
        File current = file;
        for (int links = 0; links <= MAX_LINKS; links++) {
            String target = isDescriptor(current) ? null : host.linkTarget(current.getPath());
            if (target == null) {
                return current;
            }
            current = new File(new File(target).isAbsolute() ? null : current.getParent(), target);
        }
        throw new IOException("too many levels of symbolic links");
    }
}

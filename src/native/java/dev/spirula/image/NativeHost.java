package dev.spirula.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.cli.Host;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import org.graalvm.nativeimage.c.type.CTypeConversion;
import org.jspecify.annotations.Nullable;

/** The executable's process as the command's host. It needs none of the JDK's native libraries. */
final class NativeHost implements Host {
    private static final int PATH_MAX = 4096;
    private static final int FIRST_GUESS = 16 << 10;

    private final PrintStream errors = new PrintStream(new StandardError(), false, UTF_8);

    private static final class StandardError extends OutputStream {
        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value});
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            Posix.write(Posix.STANDARD_ERROR, bytes, start, length);
        }
    }

    @Override
    public byte[] readStandardInput() throws IOException {
        return readAll(Posix.STANDARD_INPUT);
    }

    @Override
    public void writeStandardOutput(byte[] contents) throws IOException {
        Posix.write(Posix.STANDARD_OUTPUT, contents, 0, contents.length);
    }

    @Override
    public PrintStream standardError() {
        return errors;
    }

    @Override
    public boolean isStandardErrorTerminal() {
        return Posix.isatty(Posix.STANDARD_ERROR) == 1;
    }

    @Override
    public @Nullable String environment(String variable) {
        try (Pinned name = Pinned.text(variable)) {
            return CTypeConversion.utf8ToJavaString(Posix.getenv(name.start()));
        }
    }

    @Override
    public String moreMemory() {
        return "SPIRULA_MEMORY=8g";
    }

    @Override
    public byte[] read(String file) throws IOException {
        try (Pinned name = Pinned.fileName(file)) {
            int descriptor = Posix.checked(Posix.open(name.start()));
            try {
                return readAll(descriptor);
            } finally {
                Posix.close(descriptor);
            }
        }
    }

    /** A regular file fills the first array exactly, and is not copied. */
    private static byte[] readAll(int descriptor) throws IOException {
        byte[] bytes = new byte[Math.clamp(Posix.size(descriptor), 0, Integer.MAX_VALUE)];
        int length = fill(descriptor, bytes, 0);
        byte[] next = new byte[1];
        while (length == bytes.length && fill(descriptor, next, 0) == 1) {
            bytes = Arrays.copyOf(bytes, Math.clamp(2L * length, FIRST_GUESS, Integer.MAX_VALUE));
            bytes[length] = next[0];
            length = fill(descriptor, bytes, length + 1);
        }
        HeapSizes.expectInput(length);
        return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
    }

    /** Reads to the end of the array or of the file, and returns how far the array is then filled. */
    private static int fill(int descriptor, byte[] bytes, int start) throws IOException {
        int end = start;
        try (Pinned pinned = new Pinned(bytes)) {
            for (int count = 1; count > 0 && end < bytes.length; end += count) {
                count = Posix.checked(Posix.read(descriptor, pinned.at(end), bytes.length - end));
            }
        }
        return end;
    }

    @Override
    public @Nullable String linkTarget(String file) throws IOException {
        byte[] bytes = new byte[PATH_MAX];
        try (Pinned name = Pinned.fileName(file);
                Pinned target = new Pinned(bytes)) {
            int length = (int) Posix.readlink(name.start(), target.start(), bytes.length);
            return length < 0 ? null : new String(bytes, 0, length, UTF_8);
        }
    }

    @Override
    public boolean isSpecial(String file) throws IOException {
        try (Pinned name = Pinned.fileName(file)) {
            return Posix.isSpecial(name.start()) != 0;
        }
    }

    @Override
    public void overwrite(String file, byte[] contents) throws IOException {
        try (Pinned name = Pinned.fileName(file);
                Pinned bytes = new Pinned(contents)) {
            Posix.checked(Posix.overwrite(name.start(), bytes.start(), contents.length));
        }
    }

    @Override
    public void replace(String file, String draft, byte[] contents) throws IOException {
        try (Pinned name = Pinned.fileName(file);
                Pinned draftName = Pinned.fileName(draft);
                Pinned bytes = new Pinned(contents)) {
            Posix.checked(Posix.replace(name.start(), draftName.start(), bytes.start(), contents.length));
        }
    }

    @Override
    public void makeFolder(String folder) throws IOException {
        try (Pinned name = Pinned.fileName(folder)) {
            long result = Posix.makeFolder(name.start());
            String parent = new File(folder).getParent();
            if (result == -Posix.ENOENT && parent != null) {
                makeFolder(parent);
                result = Posix.makeFolder(name.start());
            }
            Posix.checked(result);
        }
    }
}

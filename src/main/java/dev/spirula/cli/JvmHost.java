package dev.spirula.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/** A JVM as the command's host, with given standard streams. */
public class JvmHost implements Host {
    /** The JVM cannot tell whether standard error is a terminal, so the launcher says so in this property. */
    private static final String TERMINAL_PROPERTY = "spirula.terminal";

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream errors;

    /** Held for reading while a temporary file exists, and for writing by the shutdown hook. */
    private final ReadWriteLock drafts = new ReentrantReadWriteLock();

    public JvmHost(InputStream in, OutputStream out, PrintStream errors) {
        this.in = in;
        this.out = out;
        this.errors = errors;
    }

    /** The host of a command that has the JVM to itself. */
    static JvmHost ofProcess() {
        // System.out would hide a full disk or a closed pipe.
        JvmHost host = new JvmHost(System.in, new FileOutputStream(FileDescriptor.out), System.err);
        // On a signal, the JVM waits for the files that are being written, and starts no others.
        Runtime.getRuntime().addShutdownHook(new Thread(host.drafts.writeLock()::lock));
        return host;
    }

    @Override
    public byte[] readStandardInput() throws IOException {
        return in.readAllBytes();
    }

    @Override
    public void writeStandardOutput(byte[] contents) throws IOException {
        out.write(contents);
    }

    @Override
    public PrintStream standardError() {
        return errors;
    }

    @Override
    public boolean isStandardErrorTerminal() {
        return Boolean.getBoolean(TERMINAL_PROPERTY);
    }

    @Override
    public @Nullable String environment(String variable) {
        return System.getenv(variable);
    }

    @Override
    public String moreMemory() {
        return "SPIRULA_JAVA_OPTIONS=-Xmx8g";
    }

    @Override
    public byte[] read(String file) throws IOException {
        return Files.readAllBytes(path(file));
    }

    @Override
    public @Nullable String linkTarget(String file) throws IOException {
        Path path = path(file);
        return Files.isSymbolicLink(path) ? Files.readSymbolicLink(path).toString() : null;
    }

    @Override
    public boolean isSpecial(String file) throws IOException {
        Path path = path(file);
        return Files.exists(path) && !Files.isRegularFile(path);
    }

    @Override
    public void overwrite(String file, byte[] contents) throws IOException {
        Files.write(path(file), contents, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING);
    }

    @Override
    public void replace(String file, String draft, byte[] contents) throws IOException {
        drafts.readLock().lock();
        try {
            writeAndRename(path(draft), path(file), contents);
        } finally {
            drafts.readLock().unlock();
        }
    }

    private static void writeAndRename(Path draft, Path destination, byte[] contents) throws IOException {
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

    @Override
    public void makeFolder(String folder) throws IOException {
        Files.createDirectories(path(folder));
    }

    private static Path path(String name) throws IOException {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new IOException(e.getReason(), e);
        }
    }
}

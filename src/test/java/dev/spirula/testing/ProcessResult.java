package dev.spirula.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** What a finished command left: its exit status, its standard output and its standard error. */
public record ProcessResult(int status, byte[] output, String errors) {
    private static final int TIME_LIMIT_SECONDS = 180;

    /** Runs a command to its end. Its streams are files, so that no full pipe can block it. */
    public static ProcessResult run(ProcessBuilder command, byte[] input) {
        try (Scratch in = new Scratch();
                Scratch out = new Scratch();
                Scratch err = new Scratch()) {
            Files.write(in.path, input);
            Process process = command.redirectInput(in.path.toFile())
                    .redirectOutput(out.path.toFile())
                    .redirectError(err.path.toFile())
                    .start();
            if (!process.waitFor(TIME_LIMIT_SECONDS, TimeUnit.SECONDS)) {
                process.destroyForcibly();
                throw new AssertionError(command.command() + " did not finish");
            }
            String errors = new String(Files.readAllBytes(err.path), UTF_8);
            return new ProcessResult(process.exitValue(), Files.readAllBytes(out.path), errors);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError(command.command() + " was interrupted", e);
        }
    }

    /** Returns the standard output as text. */
    public String text() {
        return new String(output, UTF_8);
    }

    private static final class Scratch implements AutoCloseable {
        final Path path;

        Scratch() throws IOException {
            path = Files.createTempFile("spirula", null);
        }

        @Override
        public void close() throws IOException {
            Files.delete(path);
        }
    }
}

package dev.spirula;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** One input of {@link Spirula#link}: text, bitcode, an archive of bitcode, or an ELF object with embedded bitcode. */
public final class Input {
    private final String name;
    private final byte[] bytes;

    private Input(String name, byte[] bytes) {
        this.name = Objects.requireNonNull(name);
        this.bytes = Objects.requireNonNull(bytes);
    }

    /**
     * {@return an input from memory}
     *
     * @param name what diagnostics call the input
     * @param bytes which must not change while a compilation uses them
     */
    public static Input of(String name, byte[] bytes) {
        return new Input(name, bytes);
    }

    /**
     * {@return an input with the present contents of a file}
     *
     * @param file whose form is told from its contents, whatever its name
     * @throws IOException if it cannot be read
     */
    public static Input read(Path file) throws IOException {
        return new Input(file.toString(), Files.readAllBytes(file));
    }

    /** {@return what diagnostics call the input} */
    public String name() {
        return name;
    }

    byte[] bytes() {
        return bytes;
    }
}

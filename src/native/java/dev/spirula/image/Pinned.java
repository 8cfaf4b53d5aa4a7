package dev.spirula.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import org.graalvm.nativeimage.PinnedObject;
import org.graalvm.nativeimage.c.type.CCharPointer;

/** Bytes that stay in place while C uses them. */
final class Pinned implements AutoCloseable {
    private final PinnedObject pin;

    Pinned(byte[] bytes) {
        this.pin = PinnedObject.create(bytes);
    }

    static Pinned text(String text) {
        return new Pinned((text + '\0').getBytes(UTF_8));
    }

    /** Takes a name as a JVM does: without doubled or trailing separators, and the empty one for the current folder. */
    static Pinned fileName(String name) throws IOException {
        if (name.indexOf('\0') >= 0) {
            throw new IOException("Nul character not allowed");
        }
        return text(name.isEmpty() ? "." : new File(name).getPath());
    }

    CCharPointer at(int index) {
        return pin.addressOfArrayElement(index);
    }

    CCharPointer start() {
        return at(0);
    }

    @Override
    public void close() {
        pin.close();
    }
}

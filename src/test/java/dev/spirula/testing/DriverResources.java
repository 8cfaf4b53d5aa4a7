package dev.spirula.testing;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongConsumer;
import org.lwjgl.system.MemoryUtil;

/** The driver objects and native memory of one launch, released together, the newest first. */
final class DriverResources implements AutoCloseable {
    private final Deque<Runnable> releases = new ArrayDeque<>();

    long own(long handle, LongConsumer release) {
        releases.push(() -> release.accept(handle));
        return handle;
    }

    ByteBuffer copyOf(byte[] data) {
        ByteBuffer copy = MemoryUtil.memAlloc(data.length).put(0, data);
        releases.push(() -> MemoryUtil.memFree(copy));
        return copy;
    }

    @Override
    public void close() {
        releases.forEach(Runnable::run);
    }
}

package dev.spirula.image;

import org.graalvm.nativeimage.IsolateThread;
import org.graalvm.nativeimage.c.function.CEntryPoint;
import com.oracle.svm.core.SubstrateGCOptions;

/** Sizes the heap of a new instance of the image. */
final class HeapSizes {
    private static final long NURSERY_BYTES = 32L << 20;

    private HeapSizes() {}

    @CEntryPoint(name = "image_limit_heap")
    static void limit(IsolateThread thread, long bytes) {
        SubstrateGCOptions.MaxHeapSize.update(bytes);
        String n = new NativeHost().environment("NURSERY");
        SubstrateGCOptions.MaxNewSize.update(Math.min(n == null ? NURSERY_BYTES : Long.parseLong(n) << 20, bytes / 4));
        SubstrateGCOptions.PrintGC.update(new NativeHost().environment("PRINTGC") != null);
    }
}

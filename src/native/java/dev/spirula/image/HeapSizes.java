package dev.spirula.image;

import com.oracle.svm.core.SubstrateGCOptions;
import org.graalvm.nativeimage.IsolateThread;
import org.graalvm.nativeimage.c.function.CEntryPoint;

/**
 * Sizes the heap. The IR of a compilation lives nearly to its end, so a collection before that would copy much and free
 * little. The nursery therefore grows to hold all that the largest input so far will allocate.
 */
final class HeapSizes {
    private static final long LEAST_NURSERY = 32L << 20;
    private static final long GREATEST_NURSERY = 512L << 20;

    /** What a compilation allocates for each byte of bitcode. Text takes less. */
    private static final long BYTES_PER_INPUT_BYTE = 48;

    /** For Vulkan it takes far more. A small input can be given that much, since unused room costs nothing. */
    private static final long BYTES_PER_SMALL_INPUT_BYTE = 768;

    private HeapSizes() {}

    @CEntryPoint(name = "image_limit_heap")
    static void limit(IsolateThread thread, long bytes) {
        SubstrateGCOptions.MaxHeapSize.update(bytes);
        setNursery(LEAST_NURSERY);
    }

    static synchronized void expectInput(long bytes) {
        long ifSmall = Math.min(bytes * BYTES_PER_SMALL_INPUT_BYTE, 2 * LEAST_NURSERY);
        long wanted = Math.clamp(bytes * BYTES_PER_INPUT_BYTE, ifSmall, GREATEST_NURSERY);
        if (wanted > SubstrateGCOptions.MaxNewSize.getValue()) {
            setNursery(wanted);
        }
    }

    /** All that is in the nursery may survive, so it leaves room for a copy. */
    private static void setNursery(long bytes) {
        SubstrateGCOptions.MaxNewSize.update(Math.min(bytes, SubstrateGCOptions.MaxHeapSize.getValue() / 4));
    }
}

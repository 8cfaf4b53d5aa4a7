package dev.spirula.image;

import static com.oracle.svm.core.Uninterruptible.CALLED_FROM_UNINTERRUPTIBLE_CODE;

import com.oracle.svm.core.IsolateArguments;
import com.oracle.svm.core.Uninterruptible;
import com.oracle.svm.core.genscavenge.AddressRangeCommittedMemoryProvider;
import com.oracle.svm.core.os.CommittedMemoryProvider;
import com.oracle.svm.core.os.VirtualMemoryProvider;
import com.oracle.svm.core.posix.PosixVirtualMemoryProvider;
import org.graalvm.nativeimage.ImageSingletons;
import org.graalvm.nativeimage.c.function.CFunction;
import org.graalvm.nativeimage.c.type.WordPointer;
import org.graalvm.word.Pointer;
import org.graalvm.word.PointerBase;
import org.graalvm.word.UnsignedWord;
import org.graalvm.word.WordFactory;

/**
 * Lets the system back the heap with pages of 2 MiB. Faults on small pages would be a quarter of a long run. The builder's
 * own providers map each chunk of the heap afresh, which leaves no room for a huge page.
 */
final class HugePages {
    private static final long HUGE_PAGE = 2L << 20;

    /** A virtual machine may take milliseconds to find a huge page, which is more than a short run has to gain. */
    private static final int SMALL_PAGE_BYTES = 7 << 20;

    private static final int MADV_DONTNEED = 4;
    private static final int MADV_HUGEPAGE = 14;

    private HugePages() {}

    static void install() {
        ImageSingletons.add(VirtualMemoryProvider.class, new Pages());
        ImageSingletons.add(CommittedMemoryProvider.class, new Chunks());
    }

    @Uninterruptible(reason = CALLED_FROM_UNINTERRUPTIBLE_CODE, mayBeInlined = true)
    private static long roundUp(long bytes) {
        return (bytes + HUGE_PAGE - 1) & -HUGE_PAGE;
    }

    /** Keeps the one mapping that it reserves, and only opens it further. Memory that is given back reads as zero. */
    private static final class Pages extends PosixVirtualMemoryProvider {
        @Override
        @Uninterruptible(reason = CALLED_FROM_UNINTERRUPTIBLE_CODE, mayBeInlined = true)
        public Pointer reserve(UnsignedWord size, UnsignedWord alignment, boolean executable) {
            return super.reserve(size, WordFactory.unsigned(roundUp(alignment.rawValue())), executable);
        }

        @Override
        @Uninterruptible(reason = CALLED_FROM_UNINTERRUPTIBLE_CODE, mayBeInlined = true)
        public Pointer commit(PointerBase start, UnsignedWord size, int access) {
            if (start.isNull()) {
                return super.commit(start, size, access);
            }
            long opened = roundUp(start.rawValue() + size.rawValue()) - start.rawValue();
            if (protect(start, WordFactory.unsigned(opened), access) != 0) {
                return WordFactory.nullPointer();
            }
            return (Pointer) start;
        }

        @Override
        @Uninterruptible(reason = CALLED_FROM_UNINTERRUPTIBLE_CODE, mayBeInlined = true)
        public int uncommit(PointerBase start, UnsignedWord size) {
            return madvise(start, size, MADV_DONTNEED);
        }
    }

    /** Begins the heap with a few small pages. {@code image.c} makes it end with a whole huge one. */
    private static final class Chunks extends AddressRangeCommittedMemoryProvider {
        @Override
        @Uninterruptible(reason = "Runs before the heap exists.")
        protected int getCollectedHeapBegin(
                IsolateArguments arguments, Pointer begin, UnsignedWord size, Pointer imageEnd, WordPointer found) {
            Pointer firstHuge = WordFactory.pointer(roundUp(imageEnd.rawValue() + SMALL_PAGE_BYTES));
            // A system without huge pages refuses, and then uses small ones.
            madvise(firstHuge, begin.add(size).subtract(firstHuge), MADV_HUGEPAGE);
            return super.getCollectedHeapBegin(arguments, begin, size, firstHuge.subtract(SMALL_PAGE_BYTES), found);
        }
    }

    @CFunction(transition = CFunction.Transition.NO_TRANSITION)
    private static native int madvise(PointerBase start, UnsignedWord size, int advice);
}

package dev.spirula.transform.structure;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The edges that have been taken but have not reached their targets, at one point of a plan. Every operation takes
 * constant time, amortised, however many edges travel together and however far.
 */
final class PendingEdges {
    private static final class Link {
        final int target;

        @Nullable
        Link next;

        Link(int target) {
            this.target = target;
        }
    }

    private int count;

    // The edges that have passed no guard yet.
    private @Nullable Link first;
    private @Nullable Link last;

    int count() {
        return count;
    }

    void add(int target) {
        Link link = new Link(target);
        append(link, link);
        count++;
    }

    /** Takes over the edges of {@code other}, which is not used again. */
    void addAll(PendingEdges other) {
        if (other.first != null) {
            append(other.first, other.last);
        }
        count += other.count;
    }

    private void append(Link head, @Nullable Link tail) {
        if (last == null) {
            first = head;
        } else {
            last.next = head;
        }
        last = tail;
    }

    /** All of the edges reach their target. */
    void arrive() {
        count = 0;
        first = null;
        last = null;
    }

    /** Passes a guard that takes {@code arriving} of the edges. The guard tests {@code next}, so all become routed. */
    void passGuard(int arriving, BitSet routed) {
        for (Link link = first; link != null; link = link.next) {
            routed.set(link.target);
        }
        count -= arriving;
        first = null;
        last = null;
    }
}

package dev.spirula.transform.logical;

import dev.spirula.transform.logical.root.Offset;
import dev.spirula.transform.logical.root.PointerClass;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.Span;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a pointer or a handle comes from: it is {@code distance}, plus a multiple of {@code step}, beyond a root or a
 * member of a class, or with neither, beyond null.
 */
record Origin(@Nullable Root root, @Nullable PointerClass members, long distance, long step) {
    static final Origin NULL = new Origin(null, null, 0, 0);

    /** That of undef and poison, which add nothing to a class. Only its identity tells it from {@link #NULL}. */
    static final Origin UNDEFINED = new Origin(null, null, 0, 0);

    static Origin at(Root root) {
        return new Origin(root, null, 0, 0);
    }

    static Origin in(PointerClass members) {
        return new Origin(null, members, 0, 0);
    }

    Origin plus(Offset offset) {
        return this == UNDEFINED
                ? this
                : new Origin(root, members, distance + offset.constant(), Span.gcd(step, offset.step()));
    }

    /** Makes a value of this origin a member of a class. */
    void flowInto(PointerClass into) {
        PointerClass leader = into.leader();
        leader.addStep(step);
        if (root != null) {
            leader.addRoot(root, distance);
        } else if (this != UNDEFINED) {
            leader.addStep(distance);
            if (members != null) {
                leader.merge(members.leader());
            } else {
                leader.addNull();
            }
        }
    }

    /** The one root that the value can lead into; null if there are several, or none. */
    @Nullable
    Root onlyRoot() {
        if (members == null) {
            return root;
        }
        Set<Root> roots = members.leader().roots();
        return roots.size() == 1 ? roots.iterator().next() : null;
    }
}

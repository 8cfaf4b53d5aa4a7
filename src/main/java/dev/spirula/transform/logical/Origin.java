package dev.spirula.transform.logical;

import dev.spirula.transform.logical.root.Offset;
import dev.spirula.transform.logical.root.PointerClass;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.Span;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a pointer or a handle comes from: {@code root}, or some pointer of the class {@code members}, or null if it has
 * neither. It lies {@code distance} bytes beyond that, plus an unknown multiple of {@code step}.
 */
record Origin(@Nullable Root root, @Nullable PointerClass members, long distance, long step) {
    static final Origin NULL = new Origin(null, null, 0, 0);

    /** The origin of undef and poison, which add nothing to a class. Only {@code ==} tells it from {@link #NULL}. */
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

package dev.spirula.transform.logical.root;

import dev.spirula.ir.Function;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Pointers or handles that flow into each other through phis, selects or memory: the roots that they may lead into, and
 * what their offsets have in common. Classes merge by union-find, and {@link #leader} holds the facts.
 */
public final class PointerClass {
    private PointerClass parent = this;
    private Set<Root> roots = new LinkedHashSet<>();
    private List<Root> hosts = List.of();

    /** One offset that a member may have, or null. All others differ from it by a multiple of {@link #step}. */
    private @Nullable Long sample;

    private long step;
    private boolean mayBeNull;
    private boolean escapes;
    private boolean anyArray;
    private boolean reachesDevice;

    /** One function that accesses memory through the class, or null if none does. */
    private @Nullable Function user;

    private boolean hasSeveralUsers;

    /** The class of all values of one type that pass through memory, aggregates, integers or calls. */
    public static PointerClass escaping() {
        PointerClass escaping = new PointerClass();
        escaping.escapes = true;
        escaping.addNull();
        escaping.addStep(1);
        return escaping;
    }

    public PointerClass leader() {
        PointerClass leader = this;
        while (leader.parent != leader) {
            // Threads that race here all store an ancestor.
            leader.parent = leader.parent.parent;
            leader = leader.parent;
        }
        return leader;
    }

    public void addRoot(Root root, long offset) {
        roots.add(root);
        addOffset(offset);
    }

    public void addNull() {
        mayBeNull = true;
        addOffset(0);
    }

    private void addOffset(long offset) {
        if (sample == null) {
            sample = offset;
        } else {
            addStep(offset - sample);
        }
    }

    public void addStep(long distance) {
        step = Span.gcd(step, distance);
    }

    public void addUser(Function function) {
        hasSeveralUsers |= user != null && user != function;
        user = function;
    }

    /** Both classes must be leaders. */
    public void merge(PointerClass other) {
        if (other == this) {
            return;
        }
        other.parent = this;
        Set<Root> fewer = other.roots.size() < roots.size() ? other.roots : roots;
        roots = fewer == roots ? other.roots : roots;
        roots.addAll(fewer);
        if (other.sample != null) {
            addOffset(other.sample);
        }
        if (other.user != null) {
            addUser(other.user);
        }
        addStep(other.step);
        mayBeNull |= other.mayBeNull;
        escapes |= other.escapes;
        hasSeveralUsers |= other.hasSeveralUsers;
    }

    public Set<Root> roots() {
        return roots;
    }

    public boolean isAccessed() {
        return user != null;
    }

    public boolean isAccessedOutside(@Nullable Function function) {
        return hasSeveralUsers || (user != null && user != function);
    }

    /** Finds each root's host, once pooling is done. The methods below need this first, and are thread-safe. */
    public void settle() {
        Set<Root> distinct = new LinkedHashSet<>();
        for (Root root : roots) {
            distinct.add(root.host);
            addStep(root.start);
            anyArray |= root.isArrayOfResources();
            reachesDevice |= root.kind == Root.Kind.DEVICE;
        }
        hosts = List.copyOf(distinct);
    }

    public List<Root> hosts() {
        return hosts;
    }

    /** Whether a member may be a device address, so that all keep their 64 bits whole. */
    public boolean reachesDevice() {
        return reachesDevice;
    }

    public boolean needsTag() {
        return escapes || hosts.size() + (mayBeNull ? 1 : 0) > 1;
    }

    public boolean needsIndex() {
        return escapes || anyArray;
    }

    public long step() {
        return step;
    }

    /** The remainder that every offset leaves when divided by the step; with a step of 0, the only offset. */
    public long residue() {
        if (sample == null) {
            return 0;
        }
        return step == 0 ? sample : Math.floorMod(sample, step);
    }
}

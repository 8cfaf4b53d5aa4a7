package dev.spirula.transform.logical.root;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Pointers of 32 bits. The tag has as few of the high bits as it can, and the offset has the rest. So the roots whose
 * pointers escape are numbered again, from 1, and kernels use the same numbers for what they do not share.
 */
final class NarrowFormat implements AddressFormat {
    /** A buffer must have room for the 128 MiB that every device can bind, and for the margin. */
    private static final int BUFFER_BITS = 28;

    /** A sixteenth of a root's range lies before it, since optimisers form such pointers and later step back in. */
    private static final int MARGIN_BITS = 4;

    private final int offsetBits;
    private final long margin;

    /** {@code escaped} has the classes of each kernel, or of a module of shaders. */
    NarrowFormat(Roots roots, List<List<PointerClass>> escaped) {
        int greatestTag = renumber(roots, escaped);
        this.offsetBits = Integer.numberOfLeadingZeros(Math.max(1, greatestTag));
        this.margin = 1L << (offsetBits - MARGIN_BITS);
        for (List<PointerClass> classes : escaped) {
            classes.forEach(members -> members.hosts().forEach(host -> checkFits(host, members)));
        }
    }

    private static int renumber(Roots roots, List<List<PointerClass>> escaped) {
        Set<Root> shared = new LinkedHashSet<>();
        List<Set<Root>> own = new ArrayList<>();
        for (List<PointerClass> classes : escaped) {
            own.add(new LinkedHashSet<>());
            for (PointerClass members : classes) {
                members.hosts().forEach(host -> (isOfOneKernel(host) ? own.getLast() : shared).add(host));
            }
        }
        int greatest = shared.size() + own.stream().mapToInt(Set::size).max().orElse(0);
        roots.all().forEach(root -> root.tag += greatest);
        number(shared, 1);
        own.forEach(each -> number(each, shared.size() + 1));
        return greatest;
    }

    private static boolean isOfOneKernel(Root root) {
        return root.kind == Root.Kind.LOCAL || (root.size == Root.UNBOUNDED && root.kind != Root.Kind.SAMPLER);
    }

    private static void number(Set<Root> roots, int first) {
        int next = first;
        for (Root root : roots) {
            root.tag = next++;
        }
    }

    private void checkFits(Root host, PointerClass members) {
        boolean isOpen = host.size == Root.UNBOUNDED;
        boolean isBuffer = isOpen && host.space == AddressSpace.STORAGE_BUFFER && members.isAccessed();
        if (host.isArrayOfResources()
                || (isBuffer && offsetBits < BUFFER_BITS)
                || (!isOpen && host.size >= (1L << offsetBits) - margin)) {
            throw new InputException(
                    host.position(),
                    "pointers to this and to other memory pass through variables or integers, and 32 bits cannot tell them all apart; compile for 64-bit pointers");
        }
    }

    @Override
    public Type carrier() {
        return IntType.I32;
    }

    @Override
    public Value base(Address address, Builder builder) {
        return address.tag();
    }

    @Override
    public long bitsOf(long base, long offset) {
        return (base << offsetBits) + offset;
    }

    @Override
    public Constant constant(long bits) {
        return IntConstant.i32((int) bits);
    }

    @Override
    public Value encode(Value base, Value offset, Builder builder) {
        return base instanceof IntConstant known
                ? builder.add(offset, bitsOf(known.unsigned(), 0))
                : builder.add(builder.shl(base, offsetBits), offset);
    }

    @Override
    public Address decode(Value encoded, List<Root> hosts, Builder builder) {
        Value tag = builder.lshr(builder.add(encoded, margin), offsetBits);
        return new Address(
                hosts,
                tag,
                Address.Descriptor.FIRST,
                Offset.of(0, builder.sub(encoded, builder.shl(tag, offsetBits)), 1));
    }

    @Override
    public Value toInteger(Value encoded, Type integer, Builder builder) {
        return builder.zextOrTrunc(encoded, integer);
    }

    @Override
    public Value fromInteger(Value integer, Builder builder) {
        return builder.zextOrTrunc(integer, IntType.I32);
    }
}

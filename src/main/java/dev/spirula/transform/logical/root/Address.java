package dev.spirula.transform.logical.root;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pointer or a handle, split into the parts that identify its target.
 *
 * @param roots the roots that it may lead into
 * @param tag an {@code i32} with the tag of the root that it does lead into
 * @param descriptor the element, if the root is an array of resources
 * @param extent the bytes of the root that it may reach
 * @param texel the {@code getpointer} on an image that it comes from, if that is known
 * @param bits all 64 bits of a pointer that may be a device address, which then stand for the tag and the offset
 */
public record Address(
        List<Root> roots,
        Value tag,
        Descriptor descriptor,
        Offset offset,
        Span extent,
        @Nullable Instruction texel,
        @Nullable Value bits) {
    /** An index into an array of resources, and whether invocations may disagree on it. */
    public record Descriptor(Value index, boolean isNonUniform) {
        public static final Descriptor FIRST = new Descriptor(IntConstant.i32(0), false);
    }

    public static final Address NULL = new Address(List.of(), IntConstant.i32(0), Descriptor.FIRST, Offset.ZERO);

    public Address(List<Root> roots, Value tag, Descriptor descriptor, Offset offset) {
        this(roots, tag, descriptor, offset, Span.ANYWHERE, null, null);
    }

    /** A pointer that may be a device address. */
    public static Address ofBits(List<Root> roots, Value bits) {
        return new Address(roots, NULL.tag, Descriptor.FIRST, Offset.ZERO, Span.ANYWHERE, null, bits);
    }

    public static Address of(Root root, Descriptor descriptor) {
        Span extent = new Span(root.start, root.start + root.size, 1);
        return new Address(
                List.of(root.host),
                IntConstant.i32(root.host.tag),
                descriptor,
                Offset.of(root.start),
                extent,
                null,
                null);
    }

    public Address at(Offset moved) {
        return new Address(roots, tag, descriptor, moved, extent, texel, bits);
    }

    /** The texel's coordinates if they are a vector. A scalar coordinate is part of the offset instead. */
    public @Nullable Value coordinates() {
        return texel != null && texel.operand(1).type().isVector() ? texel.operand(1) : null;
    }

    /** Refuses an address with vector coordinates, which a tag, a descriptor and an offset cannot hold. */
    public Address checkMovable() {
        if (coordinates() != null) {
            throw new InputException("a pointer to a texture's texel can be used for loads, stores and atomics only");
        }
        return this;
    }

    /** The same, for an access that is known to reach one of the module's own roots. */
    public Address withoutDevice() {
        List<Root> own = new ArrayList<>(roots);
        own.removeIf(root -> root.kind == Root.Kind.DEVICE);
        return new Address(own, tag, descriptor, offset, extent, texel, bits);
    }
}

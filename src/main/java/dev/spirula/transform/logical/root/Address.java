package dev.spirula.transform.logical.root;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pointer or a handle, taken apart.
 *
 * @param roots those that it may lead into
 * @param tag an {@code i32}: that of the root it does lead into
 * @param descriptor which one of an array of resources
 * @param extent the bytes of the root that it may reach
 * @param texel the call of {@code getpointer} that it comes from, if that is on an image and can be told
 */
public record Address(
        List<Root> roots,
        Value tag,
        Descriptor descriptor,
        Offset offset,
        Span extent,
        @Nullable Instruction texel) {
    /** An index into an array of resources, and whether invocations may disagree on it. */
    public record Descriptor(Value index, boolean isNonUniform) {
        public static final Descriptor FIRST = new Descriptor(IntConstant.i32(0), false);
    }

    public static final Address NULL = new Address(List.of(), IntConstant.i32(0), Descriptor.FIRST, Offset.ZERO);

    public Address(List<Root> roots, Value tag, Descriptor descriptor, Offset offset) {
        this(roots, tag, descriptor, offset, Span.ANYWHERE, null);
    }

    public static Address of(Root root, Descriptor descriptor) {
        Span extent = new Span(root.start, root.start + root.size, 1);
        return new Address(
                List.of(root.host), IntConstant.i32(root.host.tag), descriptor, Offset.of(root.start), extent, null);
    }

    public Address at(Offset moved) {
        return new Address(roots, tag, descriptor, moved, extent, texel);
    }

    /** The coordinates of the texel, if they are too many to be part of the offset. */
    public @Nullable Value coordinates() {
        return texel != null && texel.operand(1).type().isVector() ? texel.operand(1) : null;
    }

    /** Refuses what would be lost if this address became a tag, an index and an offset alone. */
    public Address checkMovable() {
        if (coordinates() != null) {
            throw new InputException("a pointer to a texture's texel can be used for loads, stores and atomics only");
        }
        return this;
    }
}

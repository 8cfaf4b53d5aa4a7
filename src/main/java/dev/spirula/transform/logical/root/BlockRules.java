package dev.spirula.transform.logical.root;

import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;

/**
 * Vulkan's rules for offsets and strides in a block, with no optional feature: relaxed block layout, and in a uniform
 * buffer extended alignment.
 */
public final class BlockRules {
    /** In bytes. A vector may not straddle two rows, and a uniform buffer's aggregates are aligned to a row. */
    public static final int ROW = 16;

    /** The size in bytes that an unbounded uniform buffer is declared with: the most that is commonly bound. */
    public static final long MAX_UNIFORM_SIZE = 1 << 16;

    private final DataLayout layout;
    private final boolean extended;

    BlockRules(DataLayout layout, int space) {
        this.layout = layout;
        this.extended = space == AddressSpace.UNIFORM;
    }

    /** Whether Vulkan accepts the layout of {@code type} at {@code offset}, which the caller has found aligned. */
    boolean allow(Type type, long offset) {
        if (type instanceof StructType struct) {
            return allowMembers(struct, offset);
        }
        if (type instanceof ArrayType array) {
            long stride = layout.allocSize(array.element());
            // Offsets within a row repeat, so the first few elements stand for all.
            long period = ROW / Span.gcd(stride, ROW);
            long distinct = array.memberCount() == 0 ? period : Math.min(period, array.memberCount());
            boolean allowed = stride % alignment(array) == 0;
            for (int i = 0; allowed && i < distinct; i++) {
                allowed = allow(array.element(), offset + i * stride);
            }
            return allowed;
        }
        long size = layout.storeSize(type);
        return !type.isVector() || offset % ROW + Math.min(size, ROW) <= ROW;
    }

    private boolean allowMembers(StructType struct, long offset) {
        // Nothing may lie in the padding at the end of an array or a structure.
        long free = 0;
        for (int i = 0; i < struct.memberCount(); i++) {
            Type member = struct.member(i);
            if (Handles.isPadding(member)) {
                continue;
            }
            long start = layout.offsetOf(struct, i);
            if (start < free || start % alignment(member.scalar()) != 0 || !allow(member, offset + start)) {
                return false;
            }
            free = member.isAggregate() ? DataLayout.alignUp(start + layout.allocSize(member), alignment(member)) : 0;
        }
        return true;
    }

    private long alignment(Type type) {
        if (!type.isAggregate()) {
            long natural = (long) type.scalarBits() / Byte.SIZE * (type.lanes() == 3 ? 4 : type.lanes());
            return natural > 0 ? natural : layout.alignment(type);
        }
        long alignment = extended ? ROW : 1;
        for (Type member : type.memberTypes()) {
            alignment = Math.max(alignment, alignment(member));
        }
        return alignment;
    }
}

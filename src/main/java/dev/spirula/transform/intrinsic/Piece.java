package dev.spirula.transform.intrinsic;

import dev.spirula.ir.Builder;
import dev.spirula.ir.DataLayout;
import dev.spirula.ir.TargetType;
import dev.spirula.ir.Type;
import dev.spirula.ir.Types;
import dev.spirula.target.NativeIntrinsics;
import java.util.List;

/** A part of a run of bytes that one load or store can move. */
record Piece(long offset, Type type) {
    /** Adds integers of at most {@code unit} bytes that cover the range from {@code start} to {@code end}. */
    static void addIntegers(List<Piece> pieces, Types types, long start, long end, long unit) {
        long offset = start;
        while (offset < end) {
            long size = Math.min(Long.lowestOneBit(offset | unit), Long.highestOneBit(end - offset));
            pieces.add(new Piece(offset, types.integer((int) size * Byte.SIZE)));
            offset += size;
        }
    }

    /**
     * Adds the members of a {@code type} at {@code offset}, with integers for any padding before them. Returns where
     * the pieces now end, which was {@code covered}.
     */
    static long addMembers(List<Piece> pieces, Builder builder, Type type, long offset, long covered) {
        DataLayout layout = builder.layout();
        long size = layout.storeSize(type);
        long end = covered;
        if (type.isAggregate()) {
            for (int i = 0; size > 0 && i < type.memberCount(); i++) {
                end = addMembers(pieces, builder, type.member(i), offset + layout.offsetOf(type, i), end);
            }
        } else if (keepsEveryBit(type)) {
            addIntegers(pieces, builder.types(), covered, offset, Integer.BYTES);
            pieces.add(new Piece(offset, type));
            end = offset + size;
        }
        return end;
    }

    private static boolean keepsEveryBit(Type type) {
        if (type instanceof TargetType handle) {
            return !handle.name().equals("spirv.Padding");
        }
        return type.holdsPointers() || NativeIntrinsics.isLegalNumber(type);
    }
}

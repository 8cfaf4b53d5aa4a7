package dev.spirula.transform.intrinsic;

import dev.spirula.ir.Type;
import dev.spirula.ir.Types;
import java.util.List;

/** A part of a run of bytes that one load or store can move. */
public record Piece(long offset, Type type) {
    /** Adds integers of at most {@code unit} bytes that cover the range from {@code start} to {@code end}. */
    static void addIntegers(List<Piece> pieces, Types types, long start, long end, long unit) {
        long offset = start;
        while (offset < end) {
            long size = Math.min(Long.lowestOneBit(offset | unit), Long.highestOneBit(end - offset));
            pieces.add(new Piece(offset, types.integer((int) size * Byte.SIZE)));
            offset += size;
        }
    }
}

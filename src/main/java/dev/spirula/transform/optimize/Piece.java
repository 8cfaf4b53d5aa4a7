package dev.spirula.transform.optimize;

import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.ArrayList;
import java.util.List;

/** A part of a run of bytes that one load or store can move. */
public record Piece(long offset, Type type) {
    /** Integers of at most {@code unit} bytes that cover the range from {@code start} to {@code end}. */
    public static List<Piece> integers(Types types, long start, long end, long unit) {
        List<Piece> pieces = new ArrayList<>();
        long offset = start;
        while (offset < end) {
            long size = Math.min(Long.lowestOneBit(offset | unit), Long.highestOneBit(end - offset));
            pieces.add(new Piece(offset, types.integer((int) size * Byte.SIZE)));
            offset += size;
        }
        return pieces;
    }
}

package dev.spirula.transform.optimize;

import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A range of bytes, cut along the members of a type. Bytes that no member covers whole become integers. */
final class Pieces {
    /** A copy of more pieces would take too much code. */
    static final int LIMIT = 128;

    private final IrModule module;
    private final DataLayout layout;
    private final long start;
    private final long end;
    private final List<Piece> pieces = new ArrayList<>();
    private long covered;

    private Pieces(IrModule module, long start, long length) {
        this.module = module;
        this.layout = module.layout();
        this.start = start;
        this.end = start + length;
        this.covered = start;
    }

    /**
     * Cuts {@code length} bytes, from {@code start} on, out of an array of {@code type}. Offsets count from
     * {@code start}. Returns null if there would be too many pieces.
     */
    static @Nullable List<Piece> of(IrModule module, Type type, long start, long length) {
        Pieces cut = new Pieces(module, start, length);
        cut.addRow(type, 0, Long.MAX_VALUE);
        cut.fillTo(cut.end);
        return cut.isFull() ? null : cut.pieces;
    }

    private boolean isFull() {
        return pieces.size() > LIMIT;
    }

    private void addRow(Type element, long offset, long count) {
        long stride = layout.allocSize(element);
        long first = stride == 0 ? count : Math.max(0, (start - offset) / stride);
        for (long i = first; i < count && offset + i * stride < end && !isFull(); i++) {
            add(element, offset + i * stride);
            fillTo(Math.min(end, offset + (i + 1) * stride));
        }
    }

    private void add(Type type, long offset) {
        long size = layout.storeSize(type);
        if (size == 0 || offset >= end || offset + size <= start) {
            return;
        }
        if (type instanceof StructType struct) {
            for (int i = 0; i < struct.memberCount() && !isFull(); i++) {
                add(struct.member(i), offset + layout.offsetOf(struct, i));
            }
        } else if (type instanceof ArrayType array) {
            addRow(array.element(), offset, array.memberCount());
        } else if (offset >= start && offset + size <= end && keepsEveryBit(type)) {
            fillTo(offset);
            append(type, size);
        }
    }

    private static boolean keepsEveryBit(Type type) {
        return type instanceof TargetType
                ? !Handles.isPadding(type) && !Handles.isLayout(type)
                : type.scalarBits() % Byte.SIZE == 0;
    }

    private void fillTo(long limit) {
        while (covered < limit && !isFull()) {
            long size = Math.min(Long.lowestOneBit(covered | Integer.BYTES), Long.highestOneBit(limit - covered));
            append(module.types().integer((int) size * Byte.SIZE), size);
        }
    }

    private void append(Type type, long size) {
        pieces.add(new Piece(covered - start, type));
        covered += size;
    }
}

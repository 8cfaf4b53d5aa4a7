package dev.spirula.ir.type;

import java.util.List;

/** An opaque pointer into an address space. */
public final class PointerType extends Type {
    /** The number of an address space has at most this many bits. */
    public static final int SPACE_BITS = 24;

    private final int space;

    PointerType(int id, int space) {
        super(id, List.of(), true);
        this.space = space;
    }

    public int space() {
        return space;
    }

    @Override
    public String toString() {
        return space == 0 ? "ptr" : "ptr addrspace(" + space + ")";
    }
}

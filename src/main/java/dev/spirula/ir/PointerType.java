package dev.spirula.ir;

import java.util.List;

/** An opaque pointer into an address space. */
public final class PointerType extends Type {
    private final int space;

    PointerType(int id, int space) {
        super(id, List.of());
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

package dev.spirula.ir.type;

import java.util.List;

/** An integer type of any width. */
public final class IntType extends Type {
    public static final IntType I1 = new IntType(4, 1);
    public static final IntType I8 = new IntType(5, 8);
    public static final IntType I16 = new IntType(6, 16);
    public static final IntType I32 = new IntType(7, 32);
    public static final IntType I64 = new IntType(8, 64);

    private final int bits;

    IntType(int id, int bits) {
        super(id, List.of(), true);
        this.bits = bits;
    }

    @Override
    public int scalarBits() {
        return bits;
    }

    @Override
    public String toString() {
        return "i" + bits;
    }
}

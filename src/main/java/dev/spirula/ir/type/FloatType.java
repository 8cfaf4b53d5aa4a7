package dev.spirula.ir.type;

import java.util.List;

/** A floating-point type. */
public final class FloatType extends Type {
    public static final FloatType HALF = new FloatType(9, "half", 16, 10);
    public static final FloatType BFLOAT = new FloatType(10, "bfloat", 16, 7);
    public static final FloatType FLOAT = new FloatType(11, "float", 32, 23);
    public static final FloatType DOUBLE = new FloatType(12, "double", 64, 52);
    public static final FloatType X86_FP80 = new FloatType(13, "x86_fp80", 80, 64);
    public static final FloatType FP128 = new FloatType(14, "fp128", 128, 112);
    public static final FloatType PPC_FP128 = new FloatType(15, "ppc_fp128", 128, 116);

    private final String name;
    private final int bits;
    private final int fractionBits;

    private FloatType(int id, String name, int bits, int fractionBits) {
        super(id, List.of(), true);
        this.name = name;
        this.bits = bits;
        this.fractionBits = fractionBits;
    }

    @Override
    public int scalarBits() {
        return bits;
    }

    /** The number of bits below the exponent. */
    public int fractionBits() {
        return fractionBits;
    }

    public int exponentBits() {
        return bits - fractionBits - 1;
    }

    public int exponentBias() {
        return (1 << (exponentBits() - 1)) - 1;
    }

    @Override
    public String toString() {
        return name;
    }
}

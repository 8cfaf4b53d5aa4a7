package dev.spirula.runtime;

import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.target.Target;

/** The type of a parameter or a result in {@link RuntimeRows}, which has these names in lower case. */
enum CType {
    VOID,
    /** A pointer to data in any address space. */
    PTR,
    /** A pointer in address space 0, as a host has. */
    FLAT,
    /** A pointer to a function. */
    CODE,
    SIZE,
    I32,
    U32,
    I64,
    U64,
    I128,
    U128,
    HALF,
    BFLOAT,
    FLOAT,
    DOUBLE,
    DIV32,
    DIV64,
    COMPLEX32,
    COMPLEX64;

    private static final int WIDEST_BITS = 128;

    /** The type that the actions work with. A pair is a vector, and a pointer really keeps the caller's space. */
    Type in(Types types, Target target) {
        return switch (this) {
            case VOID -> MarkerType.VOID;
            case PTR, FLAT, CODE -> types.pointer(0);
            // Nothing that a shader can address has 4 GB, and 64-bit integers would cost it a capability.
            case SIZE -> types.integer(target.isAllLogical() ? Integer.SIZE : target.pointerBits());
            case I32, U32 -> IntType.I32;
            case I64, U64 -> IntType.I64;
            case I128, U128 -> types.integer(WIDEST_BITS);
            case HALF -> FloatType.HALF;
            case BFLOAT -> FloatType.BFLOAT;
            case FLOAT -> FloatType.FLOAT;
            case DOUBLE -> FloatType.DOUBLE;
            case DIV32 -> types.vector(IntType.I32, 2);
            case DIV64 -> types.vector(IntType.I64, 2);
            case COMPLEX32 -> types.vector(FloatType.FLOAT, 2);
            case COMPLEX64 -> types.vector(FloatType.DOUBLE, 2);
        };
    }

    boolean isSigned() {
        return this == I32 || this == I64 || this == I128;
    }

    boolean isWidest() {
        return this == I128 || this == U128;
    }

    /** Whether this is an integer that one register holds, so that a wrong width in a declaration does no harm. */
    boolean isRegister() {
        return this == SIZE || this == I32 || this == U32 || this == I64 || this == U64;
    }
}

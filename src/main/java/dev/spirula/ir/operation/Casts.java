package dev.spirula.ir.operation;

import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;

/** Which types each cast can turn into which. */
public final class Casts {
    private Casts() {}

    public static boolean isValid(Opcode opcode, Type from, Type to) {
        if (opcode != Opcode.BITCAST && !from.hasShapeOf(to)) {
            return false;
        }
        int growth = to.scalarBits() - from.scalarBits();
        return switch (opcode) {
            case TRUNC -> from.holdsIntegers() && to.holdsIntegers() && growth < 0;
            case ZEXT, SEXT -> from.holdsIntegers() && to.holdsIntegers() && growth > 0;
            case FP_TRUNC -> from.holdsFloats() && to.holdsFloats() && growth < 0;
            case FP_EXT -> from.holdsFloats() && to.holdsFloats() && growth > 0;
            case FP_TO_UI, FP_TO_SI -> from.holdsFloats() && to.holdsIntegers();
            case UI_TO_FP, SI_TO_FP -> from.holdsIntegers() && to.holdsFloats();
            case PTR_TO_INT -> from.holdsPointers() && to.holdsIntegers();
            case INT_TO_PTR -> from.holdsIntegers() && to.holdsPointers();
            case ADDRSPACE_CAST -> from.holdsPointers() && to.holdsPointers() && from.scalar() != to.scalar();
            case BITCAST -> canBitcast(from, to);
            default -> throw new IllegalArgumentException(opcode + " is no cast");
        };
    }

    private static boolean canBitcast(Type from, Type to) {
        if (from.holdsPointers()) {
            return from.scalar() == to.scalar() && from.lanes() == to.lanes();
        }
        if (from instanceof TargetType) {
            return to instanceof TargetType;
        }
        return from.scalarBits() > 0 && from.scalarBits() * from.lanes() == to.scalarBits() * to.lanes();
    }
}

package dev.spirula.spirv.module;

import dev.spirula.spirv.Capability;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Supplementary;

/** Each type of float has capabilities of its own for atomic addition, and for the atomic minimum and maximum. */
public enum FloatAtomics {
    HALF("a 16-bit float", Capability.AtomicFloat16AddEXT, Capability.AtomicFloat16MinMaxEXT),
    SINGLE("a 32-bit float", Capability.AtomicFloat32AddEXT, Capability.AtomicFloat32MinMaxEXT),
    DOUBLE("a 64-bit float", Capability.AtomicFloat64AddEXT, Capability.AtomicFloat64MinMaxEXT),
    BFLOAT("a bfloat", Supplementary.BFLOAT_ATOMIC_ADD_CAPABILITY, Supplementary.BFLOAT_ATOMIC_MIN_MAX_CAPABILITY),
    HALF_VECTOR("a vector of floats", Capability.AtomicFloat16VectorNV, Capability.AtomicFloat16VectorNV);

    private final String description;
    private final int addition;
    private final int extremum;

    FloatAtomics(String description, int addition, int extremum) {
        this.description = description;
        this.addition = addition;
        this.extremum = extremum;
    }

    static FloatAtomics of(Global type) {
        if (type.opcode() == Op.TypeVector || type.opcode() == Op.TypeVectorIdEXT) {
            return HALF_VECTOR;
        }
        return switch (type.operand(0)) {
            case Short.SIZE -> type.operandCount() == 1 ? HALF : BFLOAT;
            case Long.SIZE -> DOUBLE;
            default -> SINGLE;
        };
    }

    public int capability(boolean adds) {
        return adds ? addition : extremum;
    }

    String describe(boolean adds) {
        return (adds ? "an atomic addition to " : "an atomic minimum or maximum of ") + description;
    }
}

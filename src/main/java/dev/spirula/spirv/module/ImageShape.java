package dev.spirula.spirv.module;

import dev.spirula.spirv.AccessQualifier;

/** The operands of an {@code OpTypeImage}, by name. */
record ImageShape(Global type) {
    /** The value of {@link #sampled} for a storage image. */
    static final int WITHOUT_SAMPLER = 2;

    private static final int ACCESS = 7;

    /** The id of the type of a texel's lanes. */
    int channel() {
        return type.operand(0);
    }

    int dim() {
        return type.operand(1);
    }

    int depth() {
        return type.operand(2);
    }

    int arrayed() {
        return type.operand(3);
    }

    int multisampled() {
        return type.operand(4);
    }

    int sampled() {
        return type.operand(5);
    }

    int format() {
        return type.operand(6);
    }

    boolean isReadWrite() {
        return type.operandCount() > ACCESS && type.operand(ACCESS) == AccessQualifier.ReadWrite;
    }
}

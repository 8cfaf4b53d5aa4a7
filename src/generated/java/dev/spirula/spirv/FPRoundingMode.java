// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind FPRoundingMode. */
public final class FPRoundingMode {
    public static final int RTE = 0;
    public static final int RTZ = 1;
    public static final int RTP = 2;
    public static final int RTN = 3;

    private FPRoundingMode() {}
}

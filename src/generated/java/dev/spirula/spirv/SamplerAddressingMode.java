// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind SamplerAddressingMode. */
public final class SamplerAddressingMode {
    public static final int None = 0;
    public static final int ClampToEdge = 1;
    public static final int Clamp = 2;
    public static final int Repeat = 3;
    public static final int RepeatMirrored = 4;

    private SamplerAddressingMode() {}
}

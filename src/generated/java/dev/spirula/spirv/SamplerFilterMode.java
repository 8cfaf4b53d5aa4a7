// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind SamplerFilterMode. */
public final class SamplerFilterMode {
    public static final int Nearest = 0;
    public static final int Linear = 1;

    private SamplerFilterMode() {}
}

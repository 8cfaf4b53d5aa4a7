// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The bits of the operand kind SelectionControl. */
public final class SelectionControl {
    public static final int None = 0;
    public static final int Flatten = 1;
    public static final int DontFlatten = 2;

    private SelectionControl() {}
}

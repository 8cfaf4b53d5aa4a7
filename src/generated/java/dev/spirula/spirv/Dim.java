// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind Dim. */
public final class Dim {
    public static final int Dim1D = 0;
    public static final int Dim2D = 1;
    public static final int Dim3D = 2;
    public static final int Cube = 3;
    public static final int Rect = 4;
    public static final int Buffer = 5;
    public static final int SubpassData = 6;
    public static final int TileImageDataEXT = 4173;

    private Dim() {}
}

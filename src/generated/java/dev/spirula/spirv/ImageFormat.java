// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind ImageFormat. */
public final class ImageFormat {
    public static final int Unknown = 0;
    public static final int Rgba32f = 1;
    public static final int Rgba16f = 2;
    public static final int R32f = 3;
    public static final int Rgba8 = 4;
    public static final int Rgba8Snorm = 5;
    public static final int Rg32f = 6;
    public static final int Rg16f = 7;
    public static final int R11fG11fB10f = 8;
    public static final int R16f = 9;
    public static final int Rgba16 = 10;
    public static final int Rgb10A2 = 11;
    public static final int Rg16 = 12;
    public static final int Rg8 = 13;
    public static final int R16 = 14;
    public static final int R8 = 15;
    public static final int Rgba16Snorm = 16;
    public static final int Rg16Snorm = 17;
    public static final int Rg8Snorm = 18;
    public static final int R16Snorm = 19;
    public static final int R8Snorm = 20;
    public static final int Rgba32i = 21;
    public static final int Rgba16i = 22;
    public static final int Rgba8i = 23;
    public static final int R32i = 24;
    public static final int Rg32i = 25;
    public static final int Rg16i = 26;
    public static final int Rg8i = 27;
    public static final int R16i = 28;
    public static final int R8i = 29;
    public static final int Rgba32ui = 30;
    public static final int Rgba16ui = 31;
    public static final int Rgba8ui = 32;
    public static final int R32ui = 33;
    public static final int Rgb10a2ui = 34;
    public static final int Rg32ui = 35;
    public static final int Rg16ui = 36;
    public static final int Rg8ui = 37;
    public static final int R16ui = 38;
    public static final int R8ui = 39;
    public static final int R64ui = 40;
    public static final int R64i = 41;

    private ImageFormat() {}
}

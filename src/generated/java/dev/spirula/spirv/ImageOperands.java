// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The bits of the operand kind ImageOperands. */
public final class ImageOperands {
    public static final int None = 0;
    public static final int Bias = 1;
    public static final int Lod = 2;
    public static final int Grad = 4;
    public static final int ConstOffset = 8;
    public static final int Offset = 16;
    public static final int ConstOffsets = 32;
    public static final int Sample = 64;
    public static final int MinLod = 128;
    public static final int MakeTexelAvailable = 256;
    public static final int MakeTexelAvailableKHR = 256;
    public static final int MakeTexelVisible = 512;
    public static final int MakeTexelVisibleKHR = 512;
    public static final int NonPrivateTexel = 1024;
    public static final int NonPrivateTexelKHR = 1024;
    public static final int VolatileTexel = 2048;
    public static final int VolatileTexelKHR = 2048;
    public static final int SignExtend = 4096;
    public static final int ZeroExtend = 8192;
    public static final int Nontemporal = 16384;
    public static final int Offsets = 65536;

    private ImageOperands() {}
}

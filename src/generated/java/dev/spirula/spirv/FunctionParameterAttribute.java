// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind FunctionParameterAttribute. */
public final class FunctionParameterAttribute {
    public static final int Zext = 0;
    public static final int Sext = 1;
    public static final int ByVal = 2;
    public static final int Sret = 3;
    public static final int NoAlias = 4;
    public static final int NoCapture = 5;
    public static final int NoWrite = 6;
    public static final int NoReadWrite = 7;
    public static final int RuntimeAlignedALTERA = 5940;
    public static final int RuntimeAlignedINTEL = 5940;

    private FunctionParameterAttribute() {}
}

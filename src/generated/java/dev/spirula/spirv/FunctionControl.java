// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The bits of the operand kind FunctionControl. */
public final class FunctionControl {
    public static final int None = 0;
    public static final int Inline = 1;
    public static final int DontInline = 2;
    public static final int Pure = 4;
    public static final int Const = 8;
    public static final int OptNoneEXT = 65536;
    public static final int OptNoneINTEL = 65536;

    private FunctionControl() {}
}

// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The bits of the operand kind FPFastMathMode. */
public final class FPFastMathMode {
    public static final int None = 0;
    public static final int NotNaN = 1;
    public static final int NotInf = 2;
    public static final int NSZ = 4;
    public static final int AllowRecip = 8;
    public static final int Fast = 16;
    public static final int AllowContract = 65536;
    public static final int AllowContractFastINTEL = 65536;
    public static final int AllowReassoc = 131072;
    public static final int AllowReassocINTEL = 131072;
    public static final int AllowTransform = 262144;

    private FPFastMathMode() {}
}

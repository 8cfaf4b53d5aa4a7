// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind AccessQualifier. */
public final class AccessQualifier {
    public static final int ReadOnly = 0;
    public static final int WriteOnly = 1;
    public static final int ReadWrite = 2;

    private AccessQualifier() {}
}

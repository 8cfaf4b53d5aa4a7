// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind LinkageType. */
public final class LinkageType {
    public static final int Export = 0;
    public static final int Import = 1;
    public static final int LinkOnceODR = 2;

    private LinkageType() {}
}

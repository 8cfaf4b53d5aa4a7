// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind FPEncoding. */
public final class FPEncoding {
    public static final int BFloat16KHR = 0;
    public static final int Float8E4M3EXT = 4214;
    public static final int Float8E5M2EXT = 4215;

    private FPEncoding() {}
}

// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind SourceLanguage. */
public final class SourceLanguage {
    public static final int Unknown = 0;
    public static final int ESSL = 1;
    public static final int GLSL = 2;
    public static final int OpenCL_C = 3;
    public static final int OpenCL_CPP = 4;
    public static final int HLSL = 5;
    public static final int CPP_for_OpenCL = 6;
    public static final int SYCL = 7;
    public static final int HERO_C = 8;
    public static final int NZSL = 9;
    public static final int WGSL = 10;
    public static final int Slang = 11;
    public static final int Zig = 12;
    public static final int Rust = 13;

    private SourceLanguage() {}
}

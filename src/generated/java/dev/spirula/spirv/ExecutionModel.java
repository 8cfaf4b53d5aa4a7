// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind ExecutionModel. */
public final class ExecutionModel {
    public static final int Vertex = 0;
    public static final int TessellationControl = 1;
    public static final int TessellationEvaluation = 2;
    public static final int Geometry = 3;
    public static final int Fragment = 4;
    public static final int GLCompute = 5;
    public static final int Kernel = 6;
    public static final int TaskNV = 5267;
    public static final int MeshNV = 5268;
    public static final int RayGenerationKHR = 5313;
    public static final int RayGenerationNV = 5313;
    public static final int IntersectionKHR = 5314;
    public static final int IntersectionNV = 5314;
    public static final int AnyHitKHR = 5315;
    public static final int AnyHitNV = 5315;
    public static final int ClosestHitKHR = 5316;
    public static final int ClosestHitNV = 5316;
    public static final int MissKHR = 5317;
    public static final int MissNV = 5317;
    public static final int CallableKHR = 5318;
    public static final int CallableNV = 5318;
    public static final int TaskEXT = 5364;
    public static final int MeshEXT = 5365;

    private ExecutionModel() {}
}

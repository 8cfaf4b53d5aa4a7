// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind Scope. */
public final class Scope {
    public static final int CrossDevice = 0;
    public static final int Device = 1;
    public static final int Workgroup = 2;
    public static final int Subgroup = 3;
    public static final int Invocation = 4;
    public static final int QueueFamily = 5;
    public static final int QueueFamilyKHR = 5;
    public static final int ShaderCallKHR = 6;

    private Scope() {}
}

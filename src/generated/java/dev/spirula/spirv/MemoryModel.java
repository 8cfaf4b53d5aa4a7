// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind MemoryModel. */
public final class MemoryModel {
    public static final int Simple = 0;
    public static final int GLSL450 = 1;
    public static final int OpenCL = 2;
    public static final int Vulkan = 3;
    public static final int VulkanKHR = 3;

    private MemoryModel() {}
}

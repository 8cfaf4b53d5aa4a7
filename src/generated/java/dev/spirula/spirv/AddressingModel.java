// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind AddressingModel. */
public final class AddressingModel {
    public static final int Logical = 0;
    public static final int Physical32 = 1;
    public static final int Physical64 = 2;
    public static final int PhysicalStorageBuffer64 = 5348;
    public static final int PhysicalStorageBuffer64EXT = 5348;

    private AddressingModel() {}
}

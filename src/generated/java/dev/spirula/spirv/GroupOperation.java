// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind GroupOperation. */
public final class GroupOperation {
    public static final int Reduce = 0;
    public static final int InclusiveScan = 1;
    public static final int ExclusiveScan = 2;
    public static final int ClusteredReduce = 3;
    public static final int PartitionedReduceEXT = 6;
    public static final int PartitionedReduceNV = 6;
    public static final int PartitionedInclusiveScanEXT = 7;
    public static final int PartitionedInclusiveScanNV = 7;
    public static final int PartitionedExclusiveScanEXT = 8;
    public static final int PartitionedExclusiveScanNV = 8;

    private GroupOperation() {}
}

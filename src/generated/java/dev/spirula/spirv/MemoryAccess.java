// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The bits of the operand kind MemoryAccess. */
public final class MemoryAccess {
    public static final int None = 0;
    public static final int Volatile = 1;
    public static final int Aligned = 2;
    public static final int Nontemporal = 4;
    public static final int MakePointerAvailable = 8;
    public static final int MakePointerAvailableKHR = 8;
    public static final int MakePointerVisible = 16;
    public static final int MakePointerVisibleKHR = 16;
    public static final int NonPrivatePointer = 32;
    public static final int NonPrivatePointerKHR = 32;
    public static final int AliasScopeINTELMask = 65536;
    public static final int NoAliasINTELMask = 131072;

    private MemoryAccess() {}
}

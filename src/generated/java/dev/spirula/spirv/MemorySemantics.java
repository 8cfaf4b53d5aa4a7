// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The bits of the operand kind MemorySemantics. */
public final class MemorySemantics {
    public static final int Relaxed = 0;
    public static final int None = 0;
    public static final int Acquire = 2;
    public static final int Release = 4;
    public static final int AcquireRelease = 8;
    public static final int SequentiallyConsistent = 16;
    public static final int UniformMemory = 64;
    public static final int SubgroupMemory = 128;
    public static final int WorkgroupMemory = 256;
    public static final int CrossWorkgroupMemory = 512;
    public static final int AtomicCounterMemory = 1024;
    public static final int ImageMemory = 2048;
    public static final int OutputMemory = 4096;
    public static final int OutputMemoryKHR = 4096;
    public static final int MakeAvailable = 8192;
    public static final int MakeAvailableKHR = 8192;
    public static final int MakeVisible = 16384;
    public static final int MakeVisibleKHR = 16384;
    public static final int Volatile = 32768;

    private MemorySemantics() {}
}

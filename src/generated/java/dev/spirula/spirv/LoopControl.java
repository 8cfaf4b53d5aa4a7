// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The bits of the operand kind LoopControl. */
public final class LoopControl {
    public static final int None = 0;
    public static final int Unroll = 1;
    public static final int DontUnroll = 2;
    public static final int DependencyInfinite = 4;
    public static final int DependencyLength = 8;
    public static final int MinIterations = 16;
    public static final int MaxIterations = 32;
    public static final int IterationMultiple = 64;
    public static final int PeelCount = 128;
    public static final int PartialCount = 256;
    public static final int InitiationIntervalALTERA = 65536;
    public static final int InitiationIntervalINTEL = 65536;
    public static final int MaxConcurrencyALTERA = 131072;
    public static final int MaxConcurrencyINTEL = 131072;
    public static final int DependencyArrayALTERA = 262144;
    public static final int DependencyArrayINTEL = 262144;
    public static final int PipelineEnableALTERA = 524288;
    public static final int PipelineEnableINTEL = 524288;
    public static final int LoopCoalesceALTERA = 1048576;
    public static final int LoopCoalesceINTEL = 1048576;
    public static final int MaxInterleavingALTERA = 2097152;
    public static final int MaxInterleavingINTEL = 2097152;
    public static final int SpeculatedIterationsALTERA = 4194304;
    public static final int SpeculatedIterationsINTEL = 4194304;
    public static final int NoFusionALTERA = 8388608;
    public static final int NoFusionINTEL = 8388608;
    public static final int LoopCountALTERA = 16777216;
    public static final int LoopCountINTEL = 16777216;
    public static final int MaxReinvocationDelayALTERA = 33554432;
    public static final int MaxReinvocationDelayINTEL = 33554432;

    private LoopControl() {}
}

// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The instructions of the extended set NonSemantic.ClspvReflection. */
public final class ClspvReflection {
    public static final int Kernel = 1;
    public static final int ArgumentInfo = 2;
    public static final int ArgumentStorageBuffer = 3;
    public static final int ArgumentUniform = 4;
    public static final int ArgumentPodStorageBuffer = 5;
    public static final int ArgumentPodUniform = 6;
    public static final int ArgumentPodPushConstant = 7;
    public static final int ArgumentSampledImage = 8;
    public static final int ArgumentStorageImage = 9;
    public static final int ArgumentSampler = 10;
    public static final int ArgumentWorkgroup = 11;
    public static final int SpecConstantWorkgroupSize = 12;
    public static final int SpecConstantGlobalOffset = 13;
    public static final int SpecConstantWorkDim = 14;
    public static final int PushConstantGlobalOffset = 15;
    public static final int PushConstantEnqueuedLocalSize = 16;
    public static final int PushConstantGlobalSize = 17;
    public static final int PushConstantRegionOffset = 18;
    public static final int PushConstantNumWorkgroups = 19;
    public static final int PushConstantRegionGroupOffset = 20;
    public static final int ConstantDataStorageBuffer = 21;
    public static final int ConstantDataUniform = 22;
    public static final int LiteralSampler = 23;
    public static final int PropertyRequiredWorkgroupSize = 24;
    public static final int SpecConstantSubgroupMaxSize = 25;
    public static final int ArgumentPointerPushConstant = 26;
    public static final int ArgumentPointerUniform = 27;
    public static final int ProgramScopeVariablesStorageBuffer = 28;
    public static final int ProgramScopeVariablePointerRelocation = 29;
    public static final int ImageArgumentInfoChannelOrderPushConstant = 30;
    public static final int ImageArgumentInfoChannelDataTypePushConstant = 31;
    public static final int ImageArgumentInfoChannelOrderUniform = 32;
    public static final int ImageArgumentInfoChannelDataTypeUniform = 33;
    public static final int ArgumentStorageTexelBuffer = 34;
    public static final int ArgumentUniformTexelBuffer = 35;
    public static final int ConstantDataPointerPushConstant = 36;
    public static final int ProgramScopeVariablePointerPushConstant = 37;
    public static final int PrintfInfo = 38;
    public static final int PrintfBufferStorageBuffer = 39;
    public static final int PrintfBufferPointerPushConstant = 40;
    public static final int NormalizedSamplerMaskPushConstant = 41;
    public static final int WorkgroupVariableSize = 42;

    private ClspvReflection() {}
}

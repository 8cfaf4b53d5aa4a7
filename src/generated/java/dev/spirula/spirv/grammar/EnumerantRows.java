// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv.grammar;

/** The grammar of the enumerants, by operand kind. */
final class EnumerantRows {
    static boolean isMask(String kind) {
        return switch (kind) {
            case "ImageOperands" -> true;
            case "FPFastMathMode" -> true;
            case "SelectionControl" -> true;
            case "LoopControl" -> true;
            case "FunctionControl" -> true;
            case "MemorySemantics" -> true;
            case "MemoryAccess" -> true;
            case "KernelProfilingInfo" -> true;
            case "RayFlags" -> true;
            case "FragmentShadingRate" -> true;
            case "RawAccessChainOperands" -> true;
            case "CooperativeMatrixOperands" -> true;
            case "CooperativeMatrixReduce" -> true;
            case "TensorAddressingOperands" -> true;
            case "MatrixMultiplyAccumulateOperands" -> true;
            case "TensorOperands" -> true;
            default -> false;
        };
    }

    static Table of(String kind) {
        return switch (kind) {
            case "ImageOperands" -> new Table("""
                0 None;1.0;;;
                1 Bias;1.0;Shader;;IdRef
                2 Lod;1.0;;;IdRef
                4 Grad;1.0;;;IdRef IdRef
                8 ConstOffset;1.0;;;IdRef
                16 Offset;1.0;ImageGatherExtended;;IdRef
                32 ConstOffsets;1.0;ImageGatherExtended;;IdRef
                64 Sample;1.0;;;IdRef
                128 MinLod;1.0;MinLod;;IdRef
                256 MakeTexelAvailable MakeTexelAvailableKHR;1.5;VulkanMemoryModel;SPV_KHR_vulkan_memory_model;IdScope
                512 MakeTexelVisible MakeTexelVisibleKHR;1.5;VulkanMemoryModel;SPV_KHR_vulkan_memory_model;IdScope
                1024 NonPrivateTexel NonPrivateTexelKHR;1.5;VulkanMemoryModel;SPV_KHR_vulkan_memory_model;
                2048 VolatileTexel VolatileTexelKHR;1.5;VulkanMemoryModel;SPV_KHR_vulkan_memory_model;
                4096 SignExtend;1.4;;;
                8192 ZeroExtend;1.4;;;
                16384 Nontemporal;1.6;;;
                65536 Offsets;1.0;;;IdRef
                """);
            case "FPFastMathMode" -> new Table("""
                0 None;1.0;;;
                1 NotNaN;1.0;;;
                2 NotInf;1.0;;;
                4 NSZ;1.0;;;
                8 AllowRecip;1.0;;;
                16 Fast;1.0;;;
                65536 AllowContract AllowContractFastINTEL;;FloatControls2 FPFastMathModeINTEL;;
                131072 AllowReassoc AllowReassocINTEL;;FloatControls2 FPFastMathModeINTEL;;
                262144 AllowTransform;;FloatControls2;;
                """);
            case "SelectionControl" -> new Table("""
                0 None;1.0;;;
                1 Flatten;1.0;;;
                2 DontFlatten;1.0;;;
                """);
            case "LoopControl" -> new Table("""
                0 None;1.0;;;
                1 Unroll;1.0;;;
                2 DontUnroll;1.0;;;
                4 DependencyInfinite;1.1;;;
                8 DependencyLength;1.1;;;LiteralInteger
                16 MinIterations;1.4;;;LiteralInteger
                32 MaxIterations;1.4;;;LiteralInteger
                64 IterationMultiple;1.4;;;LiteralInteger
                128 PeelCount;1.4;;;LiteralInteger
                256 PartialCount;1.4;;;LiteralInteger
                65536 InitiationIntervalALTERA InitiationIntervalINTEL;;FPGALoopControlsALTERA;;LiteralInteger
                131072 MaxConcurrencyALTERA MaxConcurrencyINTEL;;FPGALoopControlsALTERA;;LiteralInteger
                262144 DependencyArrayALTERA DependencyArrayINTEL;;FPGALoopControlsALTERA;;LiteralInteger
                524288 PipelineEnableALTERA PipelineEnableINTEL;;FPGALoopControlsALTERA;;LiteralInteger
                1048576 LoopCoalesceALTERA LoopCoalesceINTEL;;FPGALoopControlsALTERA;;LiteralInteger
                2097152 MaxInterleavingALTERA MaxInterleavingINTEL;;FPGALoopControlsALTERA;;LiteralInteger
                4194304 SpeculatedIterationsALTERA SpeculatedIterationsINTEL;;FPGALoopControlsALTERA;;LiteralInteger
                8388608 NoFusionALTERA NoFusionINTEL;;FPGALoopControlsALTERA;;
                16777216 LoopCountALTERA LoopCountINTEL;;FPGALoopControlsALTERA;;LiteralInteger
                33554432 MaxReinvocationDelayALTERA MaxReinvocationDelayINTEL;;FPGALoopControlsALTERA;;LiteralInteger
                """);
            case "FunctionControl" -> new Table("""
                0 None;1.0;;;
                1 Inline;1.0;;;
                2 DontInline;1.0;;;
                4 Pure;1.0;;;
                8 Const;1.0;;;
                65536 OptNoneEXT OptNoneINTEL;;OptNoneEXT;;
                """);
            case "MemorySemantics" -> new Table("""
                0 Relaxed None;1.0;;;
                2 Acquire;1.0;;;
                4 Release;1.0;;;
                8 AcquireRelease;1.0;;;
                16 SequentiallyConsistent;1.0;;;
                64 UniformMemory;1.0;Shader;;
                128 SubgroupMemory;1.0;;;
                256 WorkgroupMemory;1.0;;;
                512 CrossWorkgroupMemory;1.0;;;
                1024 AtomicCounterMemory;1.0;AtomicStorage;;
                2048 ImageMemory;1.0;;;
                4096 OutputMemory OutputMemoryKHR;1.5;VulkanMemoryModel;SPV_KHR_vulkan_memory_model;
                8192 MakeAvailable MakeAvailableKHR;1.5;VulkanMemoryModel;SPV_KHR_vulkan_memory_model;
                16384 MakeVisible MakeVisibleKHR;1.5;VulkanMemoryModel;SPV_KHR_vulkan_memory_model;
                32768 Volatile;1.5;VulkanMemoryModel;SPV_KHR_vulkan_memory_model;
                """);
            case "MemoryAccess" -> new Table("""
                0 None;1.0;;;
                1 Volatile;1.0;;;
                2 Aligned;1.0;;;LiteralInteger
                4 Nontemporal;1.0;;;
                8 MakePointerAvailable MakePointerAvailableKHR;1.5;VulkanMemoryModel;SPV_KHR_vulkan_memory_model;IdScope
                16 MakePointerVisible MakePointerVisibleKHR;1.5;VulkanMemoryModel;SPV_KHR_vulkan_memory_model;IdScope
                32 NonPrivatePointer NonPrivatePointerKHR;1.5;VulkanMemoryModel;SPV_KHR_vulkan_memory_model;
                65536 AliasScopeINTELMask;;MemoryAccessAliasingINTEL;SPV_INTEL_memory_access_aliasing;IdRef
                131072 NoAliasINTELMask;;MemoryAccessAliasingINTEL;SPV_INTEL_memory_access_aliasing;IdRef
                """);
            case "KernelProfilingInfo" -> new Table("""
                0 None;1.0;;;
                1 CmdExecTime;1.0;Kernel;;
                """);
            case "RayFlags" -> new Table("""
                0 NoneKHR;;RayQueryKHR RayTracingKHR;;
                1 OpaqueKHR;;RayQueryKHR RayTracingKHR;;
                2 NoOpaqueKHR;;RayQueryKHR RayTracingKHR;;
                4 TerminateOnFirstHitKHR;;RayQueryKHR RayTracingKHR;;
                8 SkipClosestHitShaderKHR;;RayQueryKHR RayTracingKHR;;
                16 CullBackFacingTrianglesKHR;;RayQueryKHR RayTracingKHR;;
                32 CullFrontFacingTrianglesKHR;;RayQueryKHR RayTracingKHR;;
                64 CullOpaqueKHR;;RayQueryKHR RayTracingKHR;;
                128 CullNoOpaqueKHR;;RayQueryKHR RayTracingKHR;;
                256 SkipTrianglesKHR SkipBuiltinPrimitivesNV;;RayTraversalPrimitiveCullingKHR;;
                512 SkipAABBsKHR;;RayTraversalPrimitiveCullingKHR;;
                1024 ForceOpacityMicromap2StateEXT;;RayTracingOpacityMicromapEXT;;
                """);
            case "FragmentShadingRate" -> new Table("""
                1 Vertical2Pixels;;FragmentShadingRateKHR;;
                2 Vertical4Pixels;;FragmentShadingRateKHR;;
                4 Horizontal2Pixels;;FragmentShadingRateKHR;;
                8 Horizontal4Pixels;;FragmentShadingRateKHR;;
                """);
            case "RawAccessChainOperands" -> new Table("""
                0 None;1.0;;;
                1 RobustnessPerComponentNV;;RawAccessChainsNV;;
                2 RobustnessPerElementNV;;RawAccessChainsNV;;
                """);
            case "SourceLanguage" -> new Table("""
                0 Unknown;1.0;;;
                1 ESSL;1.0;;;
                2 GLSL;1.0;;;
                3 OpenCL_C;1.0;;;
                4 OpenCL_CPP;1.0;;;
                5 HLSL;1.0;;;
                6 CPP_for_OpenCL;1.0;;;
                7 SYCL;1.0;;;
                8 HERO_C;1.0;;;
                9 NZSL;1.0;;;
                10 WGSL;1.0;;;
                11 Slang;1.0;;;
                12 Zig;1.0;;;
                13 Rust;1.0;;;
                """);
            case "ExecutionModel" -> new Table("""
                0 Vertex;1.0;Shader;;
                1 TessellationControl;1.0;Tessellation;;
                2 TessellationEvaluation;1.0;Tessellation;;
                3 Geometry;1.0;Geometry;;
                4 Fragment;1.0;Shader;;
                5 GLCompute;1.0;Shader;;
                6 Kernel;1.0;Kernel;;
                5267 TaskNV;;MeshShadingNV;;
                5268 MeshNV;;MeshShadingNV;;
                5313 RayGenerationKHR RayGenerationNV;;RayTracingNV RayTracingKHR;;
                5314 IntersectionKHR IntersectionNV;;RayTracingNV RayTracingKHR;;
                5315 AnyHitKHR AnyHitNV;;RayTracingNV RayTracingKHR;;
                5316 ClosestHitKHR ClosestHitNV;;RayTracingNV RayTracingKHR;;
                5317 MissKHR MissNV;;RayTracingNV RayTracingKHR;;
                5318 CallableKHR CallableNV;;RayTracingNV RayTracingKHR;;
                5364 TaskEXT;;MeshShadingEXT;;
                5365 MeshEXT;;MeshShadingEXT;;
                """);
            case "AddressingModel" -> new Table("""
                0 Logical;1.0;;;
                1 Physical32;1.0;Addresses;;
                2 Physical64;1.0;Addresses;;
                5348 PhysicalStorageBuffer64 PhysicalStorageBuffer64EXT;1.5;PhysicalStorageBufferAddresses;SPV_EXT_physical_storage_buffer SPV_KHR_physical_storage_buffer;
                """);
            case "MemoryModel" -> new Table("""
                0 Simple;1.0;Shader;;
                1 GLSL450;1.0;Shader;;
                2 OpenCL;1.0;Kernel;;
                3 Vulkan VulkanKHR;1.5;VulkanMemoryModel;SPV_KHR_vulkan_memory_model;
                """);
            case "ExecutionMode" -> new Table("""
                0 Invocations;1.0;Geometry;;LiteralInteger
                1 SpacingEqual;1.0;Tessellation;;
                2 SpacingFractionalEven;1.0;Tessellation;;
                3 SpacingFractionalOdd;1.0;Tessellation;;
                4 VertexOrderCw;1.0;Tessellation;;
                5 VertexOrderCcw;1.0;Tessellation;;
                6 PixelCenterInteger;1.0;Shader;;
                7 OriginUpperLeft;1.0;Shader;;
                8 OriginLowerLeft;1.0;Shader;;
                9 EarlyFragmentTests;1.0;Shader;;
                10 PointMode;1.0;Tessellation;;
                11 Xfb;1.0;TransformFeedback;;
                12 DepthReplacing;1.0;Shader;;
                14 DepthGreater;1.0;Shader;;
                15 DepthLess;1.0;Shader;;
                16 DepthUnchanged;1.0;Shader;;
                17 LocalSize;1.0;;;LiteralInteger LiteralInteger LiteralInteger
                18 LocalSizeHint;1.0;Kernel;;LiteralInteger LiteralInteger LiteralInteger
                19 InputPoints;1.0;Geometry;;
                20 InputLines;1.0;Geometry;;
                21 InputLinesAdjacency;1.0;Geometry;;
                22 Triangles;1.0;Geometry Tessellation;;
                23 InputTrianglesAdjacency;1.0;Geometry;;
                24 Quads;1.0;Tessellation;;
                25 Isolines;1.0;Tessellation;;
                26 OutputVertices;1.0;Geometry Tessellation MeshShadingNV MeshShadingEXT;;LiteralInteger
                27 OutputPoints;1.0;Geometry MeshShadingNV MeshShadingEXT;;
                28 OutputLineStrip;1.0;Geometry;;
                29 OutputTriangleStrip;1.0;Geometry;;
                30 VecTypeHint;1.0;Kernel;;LiteralInteger
                31 ContractionOff;1.0;Kernel;;
                33 Initializer;1.1;Kernel;;
                34 Finalizer;1.1;Kernel;;
                35 SubgroupSize;1.1;SubgroupDispatch;;LiteralInteger
                36 SubgroupsPerWorkgroup;1.1;SubgroupDispatch;;LiteralInteger
                37 SubgroupsPerWorkgroupId;1.2;SubgroupDispatch;;IdRef
                38 LocalSizeId;1.2;;;IdRef IdRef IdRef
                39 LocalSizeHintId;1.2;Kernel;;IdRef IdRef IdRef
                4169 NonCoherentColorAttachmentReadEXT;;TileImageColorReadAccessEXT;;
                4170 NonCoherentDepthAttachmentReadEXT;;TileImageDepthReadAccessEXT;;
                4171 NonCoherentStencilAttachmentReadEXT;;TileImageStencilReadAccessEXT;;
                4421 SubgroupUniformControlFlowKHR;;Shader;SPV_KHR_subgroup_uniform_control_flow;
                4446 PostDepthCoverage;;SampleMaskPostDepthCoverage;SPV_KHR_post_depth_coverage;
                4459 DenormPreserve;1.4;DenormPreserve;SPV_KHR_float_controls;LiteralInteger
                4460 DenormFlushToZero;1.4;DenormFlushToZero;SPV_KHR_float_controls;LiteralInteger
                4461 SignedZeroInfNanPreserve;1.4;SignedZeroInfNanPreserve;SPV_KHR_float_controls;LiteralInteger
                4462 RoundingModeRTE;1.4;RoundingModeRTE;SPV_KHR_float_controls;LiteralInteger
                4463 RoundingModeRTZ;1.4;RoundingModeRTZ;SPV_KHR_float_controls;LiteralInteger
                4489 NonCoherentTileAttachmentReadQCOM;;TileShadingQCOM;;
                4490 TileShadingRateQCOM;;TileShadingQCOM;;LiteralInteger LiteralInteger LiteralInteger
                5017 EarlyAndLateFragmentTestsAMD;;Shader;SPV_AMD_shader_early_and_late_fragment_tests;
                5027 StencilRefReplacingEXT;;StencilExportEXT;SPV_EXT_shader_stencil_export;
                5069 CoalescingAMDX;;ShaderEnqueueAMDX;;
                5070 IsApiEntryAMDX;;ShaderEnqueueAMDX;;IdRef
                5071 MaxNodeRecursionAMDX;;ShaderEnqueueAMDX;;IdRef
                5072 StaticNumWorkgroupsAMDX;;ShaderEnqueueAMDX;;IdRef IdRef IdRef
                5073 ShaderIndexAMDX;;ShaderEnqueueAMDX;;IdRef
                5077 MaxNumWorkgroupsAMDX;;ShaderEnqueueAMDX;;IdRef IdRef IdRef
                5079 StencilRefUnchangedFrontAMD;;StencilExportEXT;SPV_AMD_shader_early_and_late_fragment_tests SPV_EXT_shader_stencil_export;
                5080 StencilRefGreaterFrontAMD;;StencilExportEXT;SPV_AMD_shader_early_and_late_fragment_tests SPV_EXT_shader_stencil_export;
                5081 StencilRefLessFrontAMD;;StencilExportEXT;SPV_AMD_shader_early_and_late_fragment_tests SPV_EXT_shader_stencil_export;
                5082 StencilRefUnchangedBackAMD;;StencilExportEXT;SPV_AMD_shader_early_and_late_fragment_tests SPV_EXT_shader_stencil_export;
                5083 StencilRefGreaterBackAMD;;StencilExportEXT;SPV_AMD_shader_early_and_late_fragment_tests SPV_EXT_shader_stencil_export;
                5084 StencilRefLessBackAMD;;StencilExportEXT;SPV_AMD_shader_early_and_late_fragment_tests SPV_EXT_shader_stencil_export;
                5088 QuadDerivativesKHR;;QuadControlKHR;;
                5089 RequireFullQuadsKHR;;QuadControlKHR;;
                5102 SharesInputWithAMDX;;ShaderEnqueueAMDX;;IdRef IdRef
                5157 ArithmeticPoisonKHR;;PoisonFreezeKHR;;
                5269 OutputLinesEXT OutputLinesNV;;MeshShadingNV MeshShadingEXT;SPV_NV_mesh_shader SPV_EXT_mesh_shader;
                5270 OutputPrimitivesEXT OutputPrimitivesNV;;MeshShadingNV MeshShadingEXT;SPV_NV_mesh_shader SPV_EXT_mesh_shader;LiteralInteger
                5289 DerivativeGroupQuadsKHR DerivativeGroupQuadsNV;;ComputeDerivativeGroupQuadsKHR;SPV_NV_compute_shader_derivatives SPV_KHR_compute_shader_derivatives;
                5290 DerivativeGroupLinearKHR DerivativeGroupLinearNV;;ComputeDerivativeGroupLinearKHR;SPV_NV_compute_shader_derivatives SPV_KHR_compute_shader_derivatives;
                5298 OutputTrianglesEXT OutputTrianglesNV;;MeshShadingNV MeshShadingEXT;SPV_NV_mesh_shader SPV_EXT_mesh_shader;
                5366 PixelInterlockOrderedEXT;;FragmentShaderPixelInterlockEXT;SPV_EXT_fragment_shader_interlock;
                5367 PixelInterlockUnorderedEXT;;FragmentShaderPixelInterlockEXT;SPV_EXT_fragment_shader_interlock;
                5368 SampleInterlockOrderedEXT;;FragmentShaderSampleInterlockEXT;SPV_EXT_fragment_shader_interlock;
                5369 SampleInterlockUnorderedEXT;;FragmentShaderSampleInterlockEXT;SPV_EXT_fragment_shader_interlock;
                5370 ShadingRateInterlockOrderedEXT;;FragmentShaderShadingRateInterlockEXT;SPV_EXT_fragment_shader_interlock;
                5371 ShadingRateInterlockUnorderedEXT;;FragmentShaderShadingRateInterlockEXT;SPV_EXT_fragment_shader_interlock;
                5427 Shader64BitIndexingEXT;;Shader64BitIndexingEXT;;
                5618 SharedLocalMemorySizeINTEL;;VectorComputeINTEL;;LiteralInteger
                5620 RoundingModeRTPINTEL;;RoundToInfinityINTEL;;LiteralInteger
                5621 RoundingModeRTNINTEL;;RoundToInfinityINTEL;;LiteralInteger
                5622 FloatingPointModeALTINTEL;;RoundToInfinityINTEL;;LiteralInteger
                5623 FloatingPointModeIEEEINTEL;;RoundToInfinityINTEL;;LiteralInteger
                5893 MaxWorkgroupSizeINTEL;;KernelAttributesINTEL;SPV_INTEL_kernel_attributes;LiteralInteger LiteralInteger LiteralInteger
                5894 MaxWorkDimINTEL;;KernelAttributesINTEL;SPV_INTEL_kernel_attributes;LiteralInteger
                5895 NoGlobalOffsetINTEL;;KernelAttributesINTEL;SPV_INTEL_kernel_attributes;
                5896 NumSIMDWorkitemsINTEL;;FPGAKernelAttributesINTEL;SPV_INTEL_kernel_attributes;LiteralInteger
                5903 SchedulerTargetFmaxMhzINTEL;;FPGAKernelAttributesINTEL;;LiteralInteger
                6023 MaximallyReconvergesKHR;;Shader;SPV_KHR_maximal_reconvergence;
                6028 FPFastMathDefault;;FloatControls2;;IdRef IdRef
                6154 StreamingInterfaceINTEL;;FPGAKernelAttributesINTEL;;LiteralInteger
                6160 RegisterMapInterfaceINTEL;;FPGAKernelAttributesv2INTEL;;LiteralInteger
                6417 NamedBarrierCountINTEL;;VectorComputeINTEL;;LiteralInteger
                6461 MaximumRegistersINTEL;;RegisterLimitsINTEL;;LiteralInteger
                6462 MaximumRegistersIdINTEL;;RegisterLimitsINTEL;;IdRef
                6463 NamedMaximumRegistersINTEL;;RegisterLimitsINTEL;;NamedMaximumNumberOfRegisters
                """);
            case "StorageClass" -> new Table("""
                0 UniformConstant;1.0;;;
                1 Input;1.0;;;
                2 Uniform;1.0;Shader;;
                3 Output;1.0;Shader;;
                4 Workgroup;1.0;;;
                5 CrossWorkgroup;1.0;;;
                6 Private;1.0;Shader VectorComputeINTEL;;
                7 Function;1.0;;;
                8 Generic;1.0;GenericPointer;;
                9 PushConstant;1.0;Shader;;
                10 AtomicCounter;1.0;AtomicStorage;;
                11 Image;1.0;;;
                12 StorageBuffer;1.3;Shader;SPV_KHR_storage_buffer_storage_class SPV_KHR_variable_pointers;
                4172 TileImageEXT;;TileImageColorReadAccessEXT;;
                4491 TileAttachmentQCOM;;TileShadingQCOM;;
                5068 NodePayloadAMDX;;ShaderEnqueueAMDX;;
                5328 CallableDataKHR CallableDataNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5329 IncomingCallableDataKHR IncomingCallableDataNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5338 RayPayloadKHR RayPayloadNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5339 HitAttributeKHR HitAttributeNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5342 IncomingRayPayloadKHR IncomingRayPayloadNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5343 ShaderRecordBufferKHR ShaderRecordBufferNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5349 PhysicalStorageBuffer PhysicalStorageBufferEXT;1.5;PhysicalStorageBufferAddresses;SPV_EXT_physical_storage_buffer SPV_KHR_physical_storage_buffer;
                5385 HitObjectAttributeNV;;ShaderInvocationReorderNV;;
                5402 TaskPayloadWorkgroupEXT;1.4;MeshShadingEXT;SPV_EXT_mesh_shader;
                5411 HitObjectAttributeEXT;;ShaderInvocationReorderEXT;;
                5605 CodeSectionINTEL;;FunctionPointersINTEL;SPV_INTEL_function_pointers;
                5936 DeviceOnlyALTERA DeviceOnlyINTEL;;USMStorageClassesALTERA;;
                5937 HostOnlyALTERA HostOnlyINTEL;;USMStorageClassesALTERA;;
                """);
            case "Dim" -> new Table("""
                0 1D;1.0;Sampled1D;;
                1 2D;1.0;;;
                2 3D;1.0;;;
                3 Cube;1.0;Shader;;
                4 Rect;1.0;SampledRect;;
                5 Buffer;1.0;SampledBuffer;;
                6 SubpassData;1.0;InputAttachment;;
                4173 TileImageDataEXT;;TileImageColorReadAccessEXT;;
                """);
            case "SamplerAddressingMode" -> new Table("""
                0 None;1.0;;;
                1 ClampToEdge;1.0;;;
                2 Clamp;1.0;;;
                3 Repeat;1.0;;;
                4 RepeatMirrored;1.0;;;
                """);
            case "SamplerFilterMode" -> new Table("""
                0 Nearest;1.0;;;
                1 Linear;1.0;;;
                """);
            case "ImageFormat" -> new Table("""
                0 Unknown;1.0;;;
                1 Rgba32f;1.0;Shader;;
                2 Rgba16f;1.0;Shader;;
                3 R32f;1.0;Shader;;
                4 Rgba8;1.0;Shader;;
                5 Rgba8Snorm;1.0;Shader;;
                6 Rg32f;1.0;StorageImageExtendedFormats;;
                7 Rg16f;1.0;StorageImageExtendedFormats;;
                8 R11fG11fB10f;1.0;StorageImageExtendedFormats;;
                9 R16f;1.0;StorageImageExtendedFormats;;
                10 Rgba16;1.0;StorageImageExtendedFormats;;
                11 Rgb10A2;1.0;StorageImageExtendedFormats;;
                12 Rg16;1.0;StorageImageExtendedFormats;;
                13 Rg8;1.0;StorageImageExtendedFormats;;
                14 R16;1.0;StorageImageExtendedFormats;;
                15 R8;1.0;StorageImageExtendedFormats;;
                16 Rgba16Snorm;1.0;StorageImageExtendedFormats;;
                17 Rg16Snorm;1.0;StorageImageExtendedFormats;;
                18 Rg8Snorm;1.0;StorageImageExtendedFormats;;
                19 R16Snorm;1.0;StorageImageExtendedFormats;;
                20 R8Snorm;1.0;StorageImageExtendedFormats;;
                21 Rgba32i;1.0;Shader;;
                22 Rgba16i;1.0;Shader;;
                23 Rgba8i;1.0;Shader;;
                24 R32i;1.0;Shader;;
                25 Rg32i;1.0;StorageImageExtendedFormats;;
                26 Rg16i;1.0;StorageImageExtendedFormats;;
                27 Rg8i;1.0;StorageImageExtendedFormats;;
                28 R16i;1.0;StorageImageExtendedFormats;;
                29 R8i;1.0;StorageImageExtendedFormats;;
                30 Rgba32ui;1.0;Shader;;
                31 Rgba16ui;1.0;Shader;;
                32 Rgba8ui;1.0;Shader;;
                33 R32ui;1.0;Shader;;
                34 Rgb10a2ui;1.0;StorageImageExtendedFormats;;
                35 Rg32ui;1.0;StorageImageExtendedFormats;;
                36 Rg16ui;1.0;StorageImageExtendedFormats;;
                37 Rg8ui;1.0;StorageImageExtendedFormats;;
                38 R16ui;1.0;StorageImageExtendedFormats;;
                39 R8ui;1.0;StorageImageExtendedFormats;;
                40 R64ui;1.0;Int64ImageEXT;;
                41 R64i;1.0;Int64ImageEXT;;
                """);
            case "ImageChannelOrder" -> new Table("""
                0 R;1.0;;;
                1 A;1.0;;;
                2 RG;1.0;;;
                3 RA;1.0;;;
                4 RGB;1.0;;;
                5 RGBA;1.0;;;
                6 BGRA;1.0;;;
                7 ARGB;1.0;;;
                8 Intensity;1.0;;;
                9 Luminance;1.0;;;
                10 Rx;1.0;;;
                11 RGx;1.0;;;
                12 RGBx;1.0;;;
                13 Depth;1.0;;;
                14 DepthStencil;1.0;;;
                15 sRGB;1.0;;;
                16 sRGBx;1.0;;;
                17 sRGBA;1.0;;;
                18 sBGRA;1.0;;;
                19 ABGR;1.0;;;
                """);
            case "ImageChannelDataType" -> new Table("""
                0 SnormInt8;1.0;;;
                1 SnormInt16;1.0;;;
                2 UnormInt8;1.0;;;
                3 UnormInt16;1.0;;;
                4 UnormShort565;1.0;;;
                5 UnormShort555;1.0;;;
                6 UnormInt101010;1.0;;;
                7 SignedInt8;1.0;;;
                8 SignedInt16;1.0;;;
                9 SignedInt32;1.0;;;
                10 UnsignedInt8;1.0;;;
                11 UnsignedInt16;1.0;;;
                12 UnsignedInt32;1.0;;;
                13 HalfFloat;1.0;;;
                14 Float;1.0;;;
                15 UnormInt24;1.0;;;
                16 UnormInt101010_2;1.0;;;
                17 UnormInt10X6EXT;1.0;;;
                19 UnsignedIntRaw10EXT;1.0;;;
                20 UnsignedIntRaw12EXT;1.0;;;
                21 UnormInt2_101010EXT;1.0;;;
                22 UnsignedInt10X6EXT;1.0;;;
                23 UnsignedInt12X4EXT;1.0;;;
                24 UnsignedInt14X2EXT;1.0;;;
                25 UnormInt12X4EXT;1.0;;;
                26 UnormInt14X2EXT;1.0;;;
                """);
            case "FPRoundingMode" -> new Table("""
                0 RTE;1.0;;;
                1 RTZ;1.0;;;
                2 RTP;1.0;;;
                3 RTN;1.0;;;
                """);
            case "FPDenormMode" -> new Table("""
                0 Preserve;;FunctionFloatControlINTEL;;
                1 FlushToZero;;FunctionFloatControlINTEL;;
                """);
            case "QuantizationModes" -> new Table("""
                0 TRN;;ArbitraryPrecisionFixedPointALTERA;;
                1 TRN_ZERO;;ArbitraryPrecisionFixedPointALTERA;;
                2 RND;;ArbitraryPrecisionFixedPointALTERA;;
                3 RND_ZERO;;ArbitraryPrecisionFixedPointALTERA;;
                4 RND_INF;;ArbitraryPrecisionFixedPointALTERA;;
                5 RND_MIN_INF;;ArbitraryPrecisionFixedPointALTERA;;
                6 RND_CONV;;ArbitraryPrecisionFixedPointALTERA;;
                7 RND_CONV_ODD;;ArbitraryPrecisionFixedPointALTERA;;
                """);
            case "FPOperationMode" -> new Table("""
                0 IEEE;;FunctionFloatControlINTEL;;
                1 ALT;;FunctionFloatControlINTEL;;
                """);
            case "OverflowModes" -> new Table("""
                0 WRAP;;ArbitraryPrecisionFixedPointALTERA;;
                1 SAT;;ArbitraryPrecisionFixedPointALTERA;;
                2 SAT_ZERO;;ArbitraryPrecisionFixedPointALTERA;;
                3 SAT_SYM;;ArbitraryPrecisionFixedPointALTERA;;
                """);
            case "LinkageType" -> new Table("""
                0 Export;1.0;Linkage;;
                1 Import;1.0;Linkage;;
                2 LinkOnceODR;;Linkage;SPV_KHR_linkonce_odr;
                """);
            case "AccessQualifier" -> new Table("""
                0 ReadOnly;1.0;Kernel;;
                1 WriteOnly;1.0;Kernel;;
                2 ReadWrite;1.0;Kernel;;
                """);
            case "HostAccessQualifier" -> new Table("""
                0 NoneINTEL;;GlobalVariableHostAccessINTEL;;
                1 ReadINTEL;;GlobalVariableHostAccessINTEL;;
                2 WriteINTEL;;GlobalVariableHostAccessINTEL;;
                3 ReadWriteINTEL;;GlobalVariableHostAccessINTEL;;
                """);
            case "FunctionParameterAttribute" -> new Table("""
                0 Zext;1.0;Kernel;;
                1 Sext;1.0;Kernel;;
                2 ByVal;1.0;Kernel;;
                3 Sret;1.0;Kernel;;
                4 NoAlias;1.0;Kernel;;
                5 NoCapture;1.0;Kernel;;
                6 NoWrite;1.0;Kernel;;
                7 NoReadWrite;1.0;Kernel;;
                5940 RuntimeAlignedALTERA RuntimeAlignedINTEL;1.0;RuntimeAlignedAttributeALTERA;;
                """);
            case "Decoration" -> new Table("""
                0 RelaxedPrecision;1.0;Shader;;
                1 SpecId;1.0;Shader Kernel;;LiteralInteger
                2 Block;1.0;Shader;;
                3 BufferBlock;1.0 1.3;Shader;;
                4 RowMajor;1.0;Matrix;;
                5 ColMajor;1.0;Matrix;;
                6 ArrayStride;1.0;Shader;;LiteralInteger
                7 MatrixStride;1.0;Matrix;;LiteralInteger
                8 GLSLShared;1.0;Shader;;
                9 GLSLPacked;1.0;Shader;;
                10 CPacked;1.0;Kernel;;
                11 BuiltIn;1.0;;;BuiltIn
                13 NoPerspective;1.0;Shader;;
                14 Flat;1.0;Shader;;
                15 Patch;1.0;Tessellation;;
                16 Centroid;1.0;Shader;;
                17 Sample;1.0;SampleRateShading;;
                18 Invariant;1.0;Shader;;
                19 Restrict;1.0;;;
                20 Aliased;1.0;;;
                21 Volatile;1.0;;;
                22 Constant;1.0;Kernel;;
                23 Coherent;1.0;;;
                24 NonWritable;1.0;;;
                25 NonReadable;1.0;;;
                26 Uniform;1.0;Shader UniformDecoration;;
                27 UniformId;1.4;Shader UniformDecoration;;IdScope
                28 SaturatedConversion;1.0;Kernel;;
                29 Stream;1.0;GeometryStreams;;LiteralInteger
                30 Location;1.0;Shader;;LiteralInteger
                31 Component;1.0;Shader;;LiteralInteger
                32 Index;1.0;Shader;;LiteralInteger
                33 Binding;1.0;Shader;;LiteralInteger
                34 DescriptorSet;1.0;Shader;;LiteralInteger
                35 Offset;1.0;Shader;;LiteralInteger
                36 XfbBuffer;1.0;TransformFeedback;;LiteralInteger
                37 XfbStride;1.0;TransformFeedback;;LiteralInteger
                38 FuncParamAttr;1.0;Kernel;;FunctionParameterAttribute
                39 FPRoundingMode;1.0;;;FPRoundingMode
                40 FPFastMathMode;1.0;Kernel FloatControls2;;FPFastMathMode
                41 LinkageAttributes;1.0;Linkage;;LiteralString LinkageType
                42 NoContraction;1.0;Shader;;
                43 InputAttachmentIndex;1.0;InputAttachment;;LiteralInteger
                44 Alignment;1.0;Kernel;;LiteralInteger
                45 MaxByteOffset;1.1;Addresses;;LiteralInteger
                46 AlignmentId;1.2;Kernel;;IdRef
                47 MaxByteOffsetId;1.2;Addresses;;IdRef
                4216 SaturatedToLargestFloat8NormalConversionEXT;;Float8EXT;;
                4469 NoSignedWrap;1.4;;SPV_KHR_no_integer_wrap_decoration;
                4470 NoUnsignedWrap;1.4;;SPV_KHR_no_integer_wrap_decoration;
                4487 WeightTextureQCOM;;;SPV_QCOM_image_processing;
                4488 BlockMatchTextureQCOM;;;SPV_QCOM_image_processing;
                4499 BlockMatchSamplerQCOM;;;SPV_QCOM_image_processing2;
                4999 ExplicitInterpAMD;;;SPV_AMD_shader_explicit_vertex_parameter;
                5019 NodeSharesPayloadLimitsWithAMDX;;ShaderEnqueueAMDX;;IdRef
                5020 NodeMaxPayloadsAMDX;;ShaderEnqueueAMDX;;IdRef
                5078 TrackFinishWritingAMDX;;ShaderEnqueueAMDX;;
                5091 PayloadNodeNameAMDX;;ShaderEnqueueAMDX;;IdRef
                5098 PayloadNodeBaseIndexAMDX;;ShaderEnqueueAMDX;;IdRef
                5099 PayloadNodeSparseArrayAMDX;;ShaderEnqueueAMDX;;
                5100 PayloadNodeArraySizeAMDX;;ShaderEnqueueAMDX;;IdRef
                5105 PayloadDispatchIndirectAMDX;;ShaderEnqueueAMDX;;
                5124 ArrayStrideIdEXT;;DescriptorHeapEXT;;IdRef
                5125 OffsetIdEXT;;DescriptorHeapEXT;;IdRef
                5145 UTFEncodedKHR;;ConstantDataKHR;;
                5248 OverrideCoverageNV;;SampleMaskOverrideCoverageNV;SPV_NV_sample_mask_override_coverage;
                5250 PassthroughNV;;GeometryShaderPassthroughNV;SPV_NV_geometry_shader_passthrough;
                5252 ViewportRelativeNV;;ShaderViewportMaskNV;;
                5256 SecondaryViewportRelativeNV;;ShaderStereoViewNV;SPV_NV_stereo_view_rendering;LiteralInteger
                5271 PerPrimitiveEXT PerPrimitiveNV;;MeshShadingNV MeshShadingEXT;SPV_NV_mesh_shader SPV_EXT_mesh_shader;
                5272 PerViewNV;;MeshShadingNV;SPV_NV_mesh_shader;
                5273 PerTaskNV;;MeshShadingNV;SPV_NV_mesh_shader;
                5285 PerVertexKHR PerVertexNV;;FragmentBarycentricKHR;SPV_NV_fragment_shader_barycentric SPV_KHR_fragment_shader_barycentric;
                5300 NonUniform NonUniformEXT;1.5;ShaderNonUniform;SPV_EXT_descriptor_indexing;
                5355 RestrictPointer RestrictPointerEXT;1.5;PhysicalStorageBufferAddresses;SPV_EXT_physical_storage_buffer SPV_KHR_physical_storage_buffer;
                5356 AliasedPointer AliasedPointerEXT;1.5;PhysicalStorageBufferAddresses;SPV_EXT_physical_storage_buffer SPV_KHR_physical_storage_buffer;
                5358 MemberOffsetNV;;PushConstantBanksNV;;LiteralInteger
                5386 HitObjectShaderRecordBufferNV;;ShaderInvocationReorderNV;;
                5389 HitObjectShaderRecordBufferEXT;;ShaderInvocationReorderEXT;;
                5397 BankNV;;PushConstantBanksNV;;LiteralInteger
                5398 BindlessSamplerNV;;BindlessTextureNV;;
                5399 BindlessImageNV;;BindlessTextureNV;;
                5400 BoundSamplerNV;;BindlessTextureNV;;
                5401 BoundImageNV;;BindlessTextureNV;;
                5599 SIMTCallINTEL;;VectorComputeINTEL;;LiteralInteger
                5602 ReferencedIndirectlyINTEL;;IndirectReferencesINTEL;SPV_INTEL_function_pointers;
                5607 ClobberINTEL;;AsmINTEL;;LiteralString
                5608 SideEffectsINTEL;;AsmINTEL;;
                5624 VectorComputeVariableINTEL;;VectorComputeINTEL;;
                5625 FuncParamIOKindINTEL;;VectorComputeINTEL;;LiteralInteger
                5626 VectorComputeFunctionINTEL;;VectorComputeINTEL;;
                5627 StackCallINTEL;;VectorComputeINTEL;;
                5628 GlobalVariableOffsetINTEL;;VectorComputeINTEL;;LiteralInteger
                5634 CounterBuffer HlslCounterBufferGOOGLE;1.4;;SPV_GOOGLE_hlsl_functionality1;IdRef
                5635 UserSemantic HlslSemanticGOOGLE;1.4;;SPV_GOOGLE_hlsl_functionality1;LiteralString
                5636 UserTypeGOOGLE;;;SPV_GOOGLE_user_type;LiteralString
                5822 FunctionRoundingModeINTEL;;FunctionFloatControlINTEL;;LiteralInteger FPRoundingMode
                5823 FunctionDenormModeINTEL;;FunctionFloatControlINTEL;;LiteralInteger FPDenormMode
                5825 RegisterALTERA RegisterINTEL;;FPGAMemoryAttributesALTERA;;
                5826 MemoryALTERA MemoryINTEL;;FPGAMemoryAttributesALTERA;;LiteralString
                5827 NumbanksALTERA NumbanksINTEL;;FPGAMemoryAttributesALTERA;;LiteralInteger
                5828 BankwidthALTERA BankwidthINTEL;;FPGAMemoryAttributesALTERA;;LiteralInteger
                5829 MaxPrivateCopiesALTERA MaxPrivateCopiesINTEL;;FPGAMemoryAttributesALTERA;;LiteralInteger
                5830 SinglepumpALTERA SinglepumpINTEL;;FPGAMemoryAttributesALTERA;;
                5831 DoublepumpALTERA DoublepumpINTEL;;FPGAMemoryAttributesALTERA;;
                5832 MaxReplicatesALTERA MaxReplicatesINTEL;;FPGAMemoryAttributesALTERA;;LiteralInteger
                5833 SimpleDualPortALTERA SimpleDualPortINTEL;;FPGAMemoryAttributesALTERA;;
                5834 MergeALTERA MergeINTEL;;FPGAMemoryAttributesALTERA;;LiteralString LiteralString
                5835 BankBitsALTERA BankBitsINTEL;;FPGAMemoryAttributesALTERA;;LiteralInteger*
                5836 ForcePow2DepthALTERA ForcePow2DepthINTEL;;FPGAMemoryAttributesALTERA;;LiteralInteger
                5883 StridesizeALTERA StridesizeINTEL;;FPGAMemoryAttributesALTERA;;LiteralInteger
                5884 WordsizeALTERA WordsizeINTEL;;FPGAMemoryAttributesALTERA;;LiteralInteger
                5885 TrueDualPortALTERA TrueDualPortINTEL;;FPGAMemoryAttributesALTERA;;
                5899 BurstCoalesceALTERA BurstCoalesceINTEL;;FPGAMemoryAccessesALTERA;;
                5900 CacheSizeALTERA CacheSizeINTEL;;FPGAMemoryAccessesALTERA;;LiteralInteger
                5901 DontStaticallyCoalesceALTERA DontStaticallyCoalesceINTEL;;FPGAMemoryAccessesALTERA;;
                5902 PrefetchALTERA PrefetchINTEL;;FPGAMemoryAccessesALTERA;;LiteralInteger
                5905 StallEnableALTERA StallEnableINTEL;;FPGAClusterAttributesALTERA;;
                5907 FuseLoopsInFunctionALTERA FuseLoopsInFunctionINTEL;;LoopFuseALTERA;;
                5909 MathOpDSPModeALTERA MathOpDSPModeINTEL;;FPGADSPControlALTERA;;LiteralInteger LiteralInteger
                5914 AliasScopeINTEL;;MemoryAccessAliasingINTEL;;IdRef
                5915 NoAliasINTEL;;MemoryAccessAliasingINTEL;;IdRef
                5917 InitiationIntervalALTERA InitiationIntervalINTEL;;FPGAInvocationPipeliningAttributesALTERA;;LiteralInteger
                5918 MaxConcurrencyALTERA MaxConcurrencyINTEL;;FPGAInvocationPipeliningAttributesALTERA;;LiteralInteger
                5919 PipelineEnableALTERA PipelineEnableINTEL;;FPGAInvocationPipeliningAttributesALTERA;;LiteralInteger
                5921 BufferLocationALTERA BufferLocationINTEL;;FPGABufferLocationALTERA;;LiteralInteger
                5944 IOPipeStorageALTERA IOPipeStorageINTEL;;IOPipesALTERA;;LiteralInteger
                6080 FunctionFloatingPointModeINTEL;;FunctionFloatControlINTEL;;LiteralInteger FPOperationMode
                6085 SingleElementVectorINTEL;;VectorComputeINTEL;;
                6087 VectorComputeCallableFunctionINTEL;;VectorComputeINTEL;;
                6140 MediaBlockIOINTEL;;VectorComputeINTEL;;
                6151 StallFreeALTERA StallFreeINTEL;;FPGAClusterAttributesV2ALTERA;;
                6170 FPMaxErrorDecorationINTEL;;FPMaxErrorINTEL;;LiteralFloat
                6172 LatencyControlLabelALTERA LatencyControlLabelINTEL;;FPGALatencyControlALTERA;;LiteralInteger
                6173 LatencyControlConstraintALTERA LatencyControlConstraintINTEL;;FPGALatencyControlALTERA;;LiteralInteger LiteralInteger LiteralInteger
                6175 ConduitKernelArgumentALTERA ConduitKernelArgumentINTEL;;FPGAArgumentInterfacesALTERA;;
                6176 RegisterMapKernelArgumentALTERA RegisterMapKernelArgumentINTEL;;FPGAArgumentInterfacesALTERA;;
                6177 MMHostInterfaceAddressWidthALTERA MMHostInterfaceAddressWidthINTEL;;FPGAArgumentInterfacesALTERA;;LiteralInteger
                6178 MMHostInterfaceDataWidthALTERA MMHostInterfaceDataWidthINTEL;;FPGAArgumentInterfacesALTERA;;LiteralInteger
                6179 MMHostInterfaceLatencyALTERA MMHostInterfaceLatencyINTEL;;FPGAArgumentInterfacesALTERA;;LiteralInteger
                6180 MMHostInterfaceReadWriteModeALTERA MMHostInterfaceReadWriteModeINTEL;;FPGAArgumentInterfacesALTERA;;AccessQualifier
                6181 MMHostInterfaceMaxBurstALTERA MMHostInterfaceMaxBurstINTEL;;FPGAArgumentInterfacesALTERA;;LiteralInteger
                6182 MMHostInterfaceWaitRequestALTERA MMHostInterfaceWaitRequestINTEL;;FPGAArgumentInterfacesALTERA;;LiteralInteger
                6183 StableKernelArgumentALTERA StableKernelArgumentINTEL;;FPGAArgumentInterfacesALTERA;;
                6188 HostAccessINTEL;;GlobalVariableHostAccessINTEL;;HostAccessQualifier LiteralString
                6190 InitModeALTERA InitModeINTEL;;GlobalVariableFPGADecorationsALTERA;;InitializationModeQualifier
                6191 ImplementInRegisterMapALTERA ImplementInRegisterMapINTEL;;GlobalVariableFPGADecorationsALTERA;;LiteralInteger
                6247 ConditionalINTEL;;SpecConditionalINTEL;;IdRef
                6442 CacheControlLoadINTEL;;CacheControlsINTEL;;LiteralInteger LoadCacheControl
                6443 CacheControlStoreINTEL;;CacheControlsINTEL;;LiteralInteger StoreCacheControl
                """);
            case "BuiltIn" -> new Table("""
                0 Position;1.0;Shader;;
                1 PointSize;1.0;Shader;;
                3 ClipDistance;1.0;ClipDistance;;
                4 CullDistance;1.0;CullDistance;;
                5 VertexId;1.0;Shader;;
                6 InstanceId;1.0;Shader;;
                7 PrimitiveId;1.0;Geometry Tessellation RayTracingNV RayTracingKHR MeshShadingNV MeshShadingEXT;;
                8 InvocationId;1.0;Geometry Tessellation;;
                9 Layer;1.0;Geometry ShaderLayer ShaderViewportIndexLayerEXT MeshShadingNV MeshShadingEXT;;
                10 ViewportIndex;1.0;MultiViewport ShaderViewportIndex ShaderViewportIndexLayerEXT MeshShadingNV MeshShadingEXT;;
                11 TessLevelOuter;1.0;Tessellation;;
                12 TessLevelInner;1.0;Tessellation;;
                13 TessCoord;1.0;Tessellation;;
                14 PatchVertices;1.0;Tessellation;;
                15 FragCoord;1.0;Shader;;
                16 PointCoord;1.0;Shader;;
                17 FrontFacing;1.0;Shader;;
                18 SampleId;1.0;SampleRateShading;;
                19 SamplePosition;1.0;SampleRateShading;;
                20 SampleMask;1.0;Shader;;
                22 FragDepth;1.0;Shader;;
                23 HelperInvocation;1.0;Shader;;
                24 NumWorkgroups;1.0;;;
                25 WorkgroupSize;1.0;;;
                26 WorkgroupId;1.0;;;
                27 LocalInvocationId;1.0;;;
                28 GlobalInvocationId;1.0;;;
                29 LocalInvocationIndex;1.0;;;
                30 WorkDim;1.0;Kernel;;
                31 GlobalSize;1.0;Kernel;;
                32 EnqueuedWorkgroupSize;1.0;Kernel;;
                33 GlobalOffset;1.0;Kernel;;
                34 GlobalLinearId;1.0;Kernel;;
                36 SubgroupSize;1.0;Kernel GroupNonUniform SubgroupBallotKHR;;
                37 SubgroupMaxSize;1.0;Kernel;;
                38 NumSubgroups;1.0;Kernel GroupNonUniform;;
                39 NumEnqueuedSubgroups;1.0;Kernel;;
                40 SubgroupId;1.0;Kernel GroupNonUniform;;
                41 SubgroupLocalInvocationId;1.0;Kernel GroupNonUniform SubgroupBallotKHR;;
                42 VertexIndex;1.0;Shader;;
                43 InstanceIndex;1.0;Shader;;
                4160 CoreIDARM;1.0;CoreBuiltinsARM;;
                4161 CoreCountARM;1.0;CoreBuiltinsARM;;
                4162 CoreMaxIDARM;1.0;CoreBuiltinsARM;;
                4163 WarpIDARM;1.0;CoreBuiltinsARM;;
                4164 WarpMaxIDARM;1.0;CoreBuiltinsARM;;
                4416 SubgroupEqMask SubgroupEqMaskKHR;1.3;SubgroupBallotKHR GroupNonUniformBallot;SPV_KHR_shader_ballot;
                4417 SubgroupGeMask SubgroupGeMaskKHR;1.3;SubgroupBallotKHR GroupNonUniformBallot;SPV_KHR_shader_ballot;
                4418 SubgroupGtMask SubgroupGtMaskKHR;1.3;SubgroupBallotKHR GroupNonUniformBallot;SPV_KHR_shader_ballot;
                4419 SubgroupLeMask SubgroupLeMaskKHR;1.3;SubgroupBallotKHR GroupNonUniformBallot;SPV_KHR_shader_ballot;
                4420 SubgroupLtMask SubgroupLtMaskKHR;1.3;SubgroupBallotKHR GroupNonUniformBallot;SPV_KHR_shader_ballot;
                4424 BaseVertex;1.3;DrawParameters;SPV_KHR_shader_draw_parameters;
                4425 BaseInstance;1.3;DrawParameters;SPV_KHR_shader_draw_parameters;
                4426 DrawIndex;1.3;DrawParameters MeshShadingNV MeshShadingEXT;SPV_KHR_shader_draw_parameters SPV_NV_mesh_shader SPV_EXT_mesh_shader;
                4432 PrimitiveShadingRateKHR;;FragmentShadingRateKHR;SPV_KHR_fragment_shading_rate;
                4438 DeviceIndex;1.3;DeviceGroup;SPV_KHR_device_group;
                4440 ViewIndex;1.3;MultiView;SPV_KHR_multiview;
                4444 ShadingRateKHR;;FragmentShadingRateKHR;SPV_KHR_fragment_shading_rate;
                4492 TileOffsetQCOM;;TileShadingQCOM;;
                4493 TileDimensionQCOM;;TileShadingQCOM;;
                4494 TileApronSizeQCOM;;TileShadingQCOM;;
                4992 BaryCoordNoPerspAMD;;;SPV_AMD_shader_explicit_vertex_parameter;
                4993 BaryCoordNoPerspCentroidAMD;;;SPV_AMD_shader_explicit_vertex_parameter;
                4994 BaryCoordNoPerspSampleAMD;;;SPV_AMD_shader_explicit_vertex_parameter;
                4995 BaryCoordSmoothAMD;;;SPV_AMD_shader_explicit_vertex_parameter;
                4996 BaryCoordSmoothCentroidAMD;;;SPV_AMD_shader_explicit_vertex_parameter;
                4997 BaryCoordSmoothSampleAMD;;;SPV_AMD_shader_explicit_vertex_parameter;
                4998 BaryCoordPullModelAMD;;;SPV_AMD_shader_explicit_vertex_parameter;
                5014 FragStencilRefEXT;;StencilExportEXT;SPV_EXT_shader_stencil_export;
                5021 RemainingRecursionLevelsAMDX;;ShaderEnqueueAMDX;;
                5073 ShaderIndexAMDX;;ShaderEnqueueAMDX;;
                5122 SamplerHeapEXT;;DescriptorHeapEXT;;
                5123 ResourceHeapEXT;;DescriptorHeapEXT;;
                5253 ViewportMaskNV;;ShaderViewportMaskNV MeshShadingNV;SPV_NV_viewport_array2 SPV_NV_mesh_shader;
                5257 SecondaryPositionNV;;ShaderStereoViewNV;SPV_NV_stereo_view_rendering;
                5258 SecondaryViewportMaskNV;;ShaderStereoViewNV;SPV_NV_stereo_view_rendering;
                5261 PositionPerViewNV;;PerViewAttributesNV MeshShadingNV;SPV_NVX_multiview_per_view_attributes SPV_NV_mesh_shader;
                5262 ViewportMaskPerViewNV;;PerViewAttributesNV MeshShadingNV;SPV_NVX_multiview_per_view_attributes SPV_NV_mesh_shader;
                5264 FullyCoveredEXT;;FragmentFullyCoveredEXT;SPV_EXT_fragment_fully_covered;
                5274 TaskCountNV;;MeshShadingNV;SPV_NV_mesh_shader;
                5275 PrimitiveCountNV;;MeshShadingNV;SPV_NV_mesh_shader;
                5276 PrimitiveIndicesNV;;MeshShadingNV;SPV_NV_mesh_shader;
                5277 ClipDistancePerViewNV;;MeshShadingNV;SPV_NV_mesh_shader;
                5278 CullDistancePerViewNV;;MeshShadingNV;SPV_NV_mesh_shader;
                5279 LayerPerViewNV;;MeshShadingNV;SPV_NV_mesh_shader;
                5280 MeshViewCountNV;;MeshShadingNV;SPV_NV_mesh_shader;
                5281 MeshViewIndicesNV;;MeshShadingNV;SPV_NV_mesh_shader;
                5286 BaryCoordKHR BaryCoordNV;;FragmentBarycentricKHR;SPV_NV_fragment_shader_barycentric SPV_KHR_fragment_shader_barycentric;
                5287 BaryCoordNoPerspKHR BaryCoordNoPerspNV;;FragmentBarycentricKHR;SPV_NV_fragment_shader_barycentric SPV_KHR_fragment_shader_barycentric;
                5292 FragSizeEXT FragmentSizeNV;;FragmentDensityEXT;SPV_EXT_fragment_invocation_density SPV_NV_shading_rate;
                5293 FragInvocationCountEXT InvocationsPerPixelNV;;FragmentDensityEXT;SPV_EXT_fragment_invocation_density SPV_NV_shading_rate;
                5294 PrimitivePointIndicesEXT;;MeshShadingEXT;SPV_EXT_mesh_shader;
                5295 PrimitiveLineIndicesEXT;;MeshShadingEXT;SPV_EXT_mesh_shader;
                5296 PrimitiveTriangleIndicesEXT;;MeshShadingEXT;SPV_EXT_mesh_shader;
                5299 CullPrimitiveEXT;;MeshShadingEXT;SPV_EXT_mesh_shader;
                5319 LaunchIdKHR LaunchIdNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5320 LaunchSizeKHR LaunchSizeNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5321 WorldRayOriginKHR WorldRayOriginNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5322 WorldRayDirectionKHR WorldRayDirectionNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5323 ObjectRayOriginKHR ObjectRayOriginNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5324 ObjectRayDirectionKHR ObjectRayDirectionNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5325 RayTminKHR RayTminNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5326 RayTmaxKHR RayTmaxNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5327 InstanceCustomIndexKHR InstanceCustomIndexNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5330 ObjectToWorldKHR ObjectToWorldNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5331 WorldToObjectKHR WorldToObjectNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5332 HitTNV;;RayTracingNV;SPV_NV_ray_tracing;
                5333 HitKindKHR HitKindNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5334 CurrentRayTimeNV;;RayTracingMotionBlurNV;SPV_NV_ray_tracing_motion_blur;
                5335 HitTriangleVertexPositionsKHR;;RayTracingPositionFetchKHR;;
                5337 HitMicroTriangleVertexPositionsNV;;RayTracingDisplacementMicromapNV;;
                5344 HitMicroTriangleVertexBarycentricsNV;;RayTracingDisplacementMicromapNV;;
                5351 IncomingRayFlagsKHR IncomingRayFlagsNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;
                5352 RayGeometryIndexKHR;;RayTracingKHR;SPV_KHR_ray_tracing;
                5359 HitIsSphereNV;;RayTracingSpheresGeometryNV;SPV_NV_linear_swept_spheres;
                5360 HitIsLSSNV;;RayTracingLinearSweptSpheresGeometryNV;SPV_NV_linear_swept_spheres;
                5361 HitSpherePositionNV;;RayTracingSpheresGeometryNV;SPV_NV_linear_swept_spheres;
                5374 WarpsPerSMNV;;ShaderSMBuiltinsNV;SPV_NV_shader_sm_builtins;
                5375 SMCountNV;;ShaderSMBuiltinsNV;SPV_NV_shader_sm_builtins;
                5376 WarpIDNV;;ShaderSMBuiltinsNV;SPV_NV_shader_sm_builtins;
                5377 SMIDNV;;ShaderSMBuiltinsNV;SPV_NV_shader_sm_builtins;
                5396 HitLSSPositionsNV;;RayTracingLinearSweptSpheresGeometryNV;SPV_NV_linear_swept_spheres;
                5405 HitKindFrontFacingMicroTriangleNV;;RayTracingDisplacementMicromapNV;;
                5406 HitKindBackFacingMicroTriangleNV;;RayTracingDisplacementMicromapNV;;
                5420 HitSphereRadiusNV;;RayTracingSpheresGeometryNV;SPV_NV_linear_swept_spheres;
                5421 HitLSSRadiiNV;;RayTracingLinearSweptSpheresGeometryNV;SPV_NV_linear_swept_spheres;
                5436 ClusterIDNV;;RayTracingClusterAccelerationStructureNV;SPV_NV_cluster_acceleration_structure;
                6021 CullMaskKHR;;RayCullMaskKHR;SPV_KHR_ray_cull_mask;
                """);
            case "Scope" -> new Table("""
                0 CrossDevice;1.0;;;
                1 Device;1.0;;;
                2 Workgroup;1.0;;;
                3 Subgroup;1.0;;;
                4 Invocation;1.0;;;
                5 QueueFamily QueueFamilyKHR;1.5;VulkanMemoryModel;;
                6 ShaderCallKHR;;RayTracingKHR;;
                """);
            case "GroupOperation" -> new Table("""
                0 Reduce;1.0;Kernel GroupNonUniformArithmetic GroupNonUniformBallot;;
                1 InclusiveScan;1.0;Kernel GroupNonUniformArithmetic GroupNonUniformBallot;;
                2 ExclusiveScan;1.0;Kernel GroupNonUniformArithmetic GroupNonUniformBallot;;
                3 ClusteredReduce;1.3;GroupNonUniformClustered;;
                6 PartitionedReduceEXT PartitionedReduceNV;;GroupNonUniformPartitionedEXT;;
                7 PartitionedInclusiveScanEXT PartitionedInclusiveScanNV;;GroupNonUniformPartitionedEXT;;
                8 PartitionedExclusiveScanEXT PartitionedExclusiveScanNV;;GroupNonUniformPartitionedEXT;;
                """);
            case "KernelEnqueueFlags" -> new Table("""
                0 NoWait;1.0;Kernel;;
                1 WaitKernel;1.0;Kernel;;
                2 WaitWorkGroup;1.0;Kernel;;
                """);
            case "Capability" -> new Table("""
                0 Matrix;1.0;;;
                1 Shader;1.0;Matrix;;
                2 Geometry;1.0;Shader;;
                3 Tessellation;1.0;Shader;;
                4 Addresses;1.0;;;
                5 Linkage;1.0;;;
                6 Kernel;1.0;;;
                7 Vector16;1.0;Kernel;;
                8 Float16Buffer;1.0;Kernel;;
                9 Float16;1.0;;;
                10 Float64;1.0;;;
                11 Int64;1.0;;;
                12 Int64Atomics;1.0;Int64;;
                13 ImageBasic;1.0;Kernel;;
                14 ImageReadWrite;1.0;ImageBasic;;
                15 ImageMipmap;1.0;ImageBasic;;
                17 Pipes;1.0;Kernel;;
                18 Groups;1.0;;SPV_AMD_shader_ballot;
                19 DeviceEnqueue;1.0;Kernel;;
                20 LiteralSampler;1.0;Kernel;;
                21 AtomicStorage;1.0;Shader;;
                22 Int16;1.0;;;
                23 TessellationPointSize;1.0;Tessellation;;
                24 GeometryPointSize;1.0;Geometry;;
                25 ImageGatherExtended;1.0;Shader;;
                27 StorageImageMultisample;1.0;Shader;;
                28 UniformBufferArrayDynamicIndexing;1.0;Shader;;
                29 SampledImageArrayDynamicIndexing;1.0;Shader;;
                30 StorageBufferArrayDynamicIndexing;1.0;Shader;;
                31 StorageImageArrayDynamicIndexing;1.0;Shader;;
                32 ClipDistance;1.0;Shader;;
                33 CullDistance;1.0;Shader;;
                34 ImageCubeArray;1.0;SampledCubeArray;;
                35 SampleRateShading;1.0;Shader;;
                36 ImageRect;1.0;SampledRect;;
                37 SampledRect;1.0;Shader;;
                38 GenericPointer;1.0;Addresses;;
                39 Int8;1.0;;;
                40 InputAttachment;1.0;Shader;;
                41 SparseResidency;1.0;Shader;;
                42 MinLod;1.0;Shader;;
                43 Sampled1D;1.0;;;
                44 Image1D;1.0;Sampled1D;;
                45 SampledCubeArray;1.0;Shader;;
                46 SampledBuffer;1.0;;;
                47 ImageBuffer;1.0;SampledBuffer;;
                48 ImageMSArray;1.0;Shader;;
                49 StorageImageExtendedFormats;1.0;Shader;;
                50 ImageQuery;1.0;Shader;;
                51 DerivativeControl;1.0;Shader;;
                52 InterpolationFunction;1.0;Shader;;
                53 TransformFeedback;1.0;Shader;;
                54 GeometryStreams;1.0;Geometry;;
                55 StorageImageReadWithoutFormat;1.0;Shader;;
                56 StorageImageWriteWithoutFormat;1.0;Shader;;
                57 MultiViewport;1.0;Geometry;;
                58 SubgroupDispatch;1.1;DeviceEnqueue;;
                59 NamedBarrier;1.1;Kernel;;
                60 PipeStorage;1.1;Pipes;;
                61 GroupNonUniform;1.3;;;
                62 GroupNonUniformVote;1.3;GroupNonUniform;;
                63 GroupNonUniformArithmetic;1.3;GroupNonUniform;;
                64 GroupNonUniformBallot;1.3;GroupNonUniform;;
                65 GroupNonUniformShuffle;1.3;GroupNonUniform;;
                66 GroupNonUniformShuffleRelative;1.3;GroupNonUniform;;
                67 GroupNonUniformClustered;1.3;GroupNonUniform;;
                68 GroupNonUniformQuad;1.3;GroupNonUniform;;
                69 ShaderLayer;1.5;;;
                70 ShaderViewportIndex;1.5;;;
                71 UniformDecoration;1.6;;;
                4165 CoreBuiltinsARM;;;SPV_ARM_core_builtins;
                4166 TileImageColorReadAccessEXT;;;SPV_EXT_shader_tile_image;
                4167 TileImageDepthReadAccessEXT;;;SPV_EXT_shader_tile_image;
                4168 TileImageStencilReadAccessEXT;;;SPV_EXT_shader_tile_image;
                4174 TensorsARM;;;SPV_ARM_tensors;
                4175 StorageTensorArrayDynamicIndexingARM;;;SPV_ARM_tensors;
                4176 StorageTensorArrayNonUniformIndexingARM;;;SPV_ARM_tensors;
                4191 GraphARM;;;SPV_ARM_graph;
                4201 CooperativeMatrixLayoutsARM;;;SPV_ARM_cooperative_matrix_layouts;
                4212 Float8EXT;;;SPV_EXT_float8;
                4213 Float8CooperativeMatrixEXT;;Float8EXT CooperativeMatrixKHR;SPV_EXT_float8;
                4422 FragmentShadingRateKHR;;Shader;SPV_KHR_fragment_shading_rate;
                4423 SubgroupBallotKHR;;;SPV_KHR_shader_ballot;
                4427 DrawParameters;1.3;Shader;SPV_KHR_shader_draw_parameters;
                4428 WorkgroupMemoryExplicitLayoutKHR;;Shader;SPV_KHR_workgroup_memory_explicit_layout;
                4429 WorkgroupMemoryExplicitLayout8BitAccessKHR;;WorkgroupMemoryExplicitLayoutKHR;SPV_KHR_workgroup_memory_explicit_layout;
                4430 WorkgroupMemoryExplicitLayout16BitAccessKHR;;WorkgroupMemoryExplicitLayoutKHR;SPV_KHR_workgroup_memory_explicit_layout;
                4431 SubgroupVoteKHR;;;SPV_KHR_subgroup_vote;
                4433 StorageBuffer16BitAccess StorageUniformBufferBlock16;1.3;;SPV_KHR_16bit_storage;
                4434 UniformAndStorageBuffer16BitAccess StorageUniform16;1.3;StorageBuffer16BitAccess;SPV_KHR_16bit_storage;
                4435 StoragePushConstant16;1.3;;SPV_KHR_16bit_storage;
                4436 StorageInputOutput16;1.3;;SPV_KHR_16bit_storage;
                4437 DeviceGroup;1.3;;SPV_KHR_device_group;
                4439 MultiView;1.3;Shader;SPV_KHR_multiview;
                4441 VariablePointersStorageBuffer;1.3;Shader;SPV_KHR_variable_pointers;
                4442 VariablePointers;1.3;VariablePointersStorageBuffer;SPV_KHR_variable_pointers;
                4445 AtomicStorageOps;;AtomicStorage;SPV_KHR_shader_atomic_counter_ops;
                4447 SampleMaskPostDepthCoverage;;;SPV_KHR_post_depth_coverage;
                4448 StorageBuffer8BitAccess;1.5;;SPV_KHR_8bit_storage;
                4449 UniformAndStorageBuffer8BitAccess;1.5;StorageBuffer8BitAccess;SPV_KHR_8bit_storage;
                4450 StoragePushConstant8;1.5;;SPV_KHR_8bit_storage;
                4464 DenormPreserve;1.4;;SPV_KHR_float_controls;
                4465 DenormFlushToZero;1.4;;SPV_KHR_float_controls;
                4466 SignedZeroInfNanPreserve;1.4;;SPV_KHR_float_controls;
                4467 RoundingModeRTE;1.4;;SPV_KHR_float_controls;
                4468 RoundingModeRTZ;1.4;;SPV_KHR_float_controls;
                4471 RayQueryProvisionalKHR;;Shader;SPV_KHR_ray_query;
                4472 RayQueryKHR;;Shader;SPV_KHR_ray_query;
                4473 UntypedPointersKHR;;;SPV_KHR_untyped_pointers;
                4478 RayTraversalPrimitiveCullingKHR;;RayQueryKHR RayTracingKHR;SPV_KHR_ray_query SPV_KHR_ray_tracing;
                4479 RayTracingKHR;;Shader;SPV_KHR_ray_tracing;
                4484 TextureSampleWeightedQCOM;;;SPV_QCOM_image_processing;
                4485 TextureBoxFilterQCOM;;;SPV_QCOM_image_processing;
                4486 TextureBlockMatchQCOM;;;SPV_QCOM_image_processing;
                4495 TileShadingQCOM;;Shader;SPV_QCOM_tile_shading;
                4496 CooperativeMatrixConversionQCOM;;CooperativeMatrixKHR;SPV_QCOM_cooperative_matrix_conversion;
                4498 TextureBlockMatch2QCOM;;;SPV_QCOM_image_processing2;
                5008 Float16ImageAMD;;Shader;SPV_AMD_gpu_shader_half_float_fetch;
                5009 ImageGatherBiasLodAMD;;Shader;SPV_AMD_texture_gather_bias_lod;
                5010 FragmentMaskAMD;;Shader;SPV_AMD_shader_fragment_mask;
                5013 StencilExportEXT;;Shader;SPV_EXT_shader_stencil_export;
                5015 ImageReadWriteLodAMD;;Shader;SPV_AMD_shader_image_load_store_lod;
                5016 Int64ImageEXT;;Shader;SPV_EXT_shader_image_int64;
                5055 ShaderClockKHR;;;SPV_KHR_shader_clock;
                5067 ShaderEnqueueAMDX;;Shader;SPV_AMDX_shader_enqueue;
                5087 QuadControlKHR;;;SPV_KHR_quad_control;
                5112 Int4TypeINTEL;;;SPV_INTEL_int4;
                5114 Int4CooperativeMatrixINTEL;;Int4TypeINTEL CooperativeMatrixKHR;SPV_INTEL_int4;
                5116 BFloat16TypeKHR;;;SPV_KHR_bfloat16;
                5117 BFloat16DotProductKHR;;BFloat16TypeKHR;SPV_KHR_bfloat16;
                5118 BFloat16CooperativeMatrixKHR;;BFloat16TypeKHR CooperativeMatrixKHR;SPV_KHR_bfloat16;
                5120 AbortKHR;;;SPV_KHR_abort;
                5128 DescriptorHeapEXT;;UntypedPointersKHR;SPV_EXT_descriptor_heap;
                5146 ConstantDataKHR;;;SPV_KHR_constant_data;
                5156 PoisonFreezeKHR;;;SPV_KHR_poison_freeze;
                5249 SampleMaskOverrideCoverageNV;;SampleRateShading;SPV_NV_sample_mask_override_coverage;
                5251 GeometryShaderPassthroughNV;;Geometry;SPV_NV_geometry_shader_passthrough;
                5254 ShaderViewportIndexLayerEXT ShaderViewportIndexLayerNV;;MultiViewport;SPV_EXT_shader_viewport_index_layer SPV_NV_viewport_array2;
                5255 ShaderViewportMaskNV;;ShaderViewportIndexLayerEXT;SPV_NV_viewport_array2;
                5259 ShaderStereoViewNV;;ShaderViewportMaskNV;SPV_NV_stereo_view_rendering;
                5260 PerViewAttributesNV;;MultiView;SPV_NVX_multiview_per_view_attributes;
                5265 FragmentFullyCoveredEXT;;Shader;SPV_EXT_fragment_fully_covered;
                5266 MeshShadingNV;;Shader;SPV_NV_mesh_shader;
                5282 ImageFootprintNV;;;SPV_NV_shader_image_footprint;
                5283 MeshShadingEXT;;Shader;SPV_EXT_mesh_shader;
                5284 FragmentBarycentricKHR FragmentBarycentricNV;;;SPV_NV_fragment_shader_barycentric SPV_KHR_fragment_shader_barycentric;
                5288 ComputeDerivativeGroupQuadsKHR ComputeDerivativeGroupQuadsNV;;Shader;SPV_NV_compute_shader_derivatives SPV_KHR_compute_shader_derivatives;
                5291 FragmentDensityEXT ShadingRateNV;;Shader;SPV_EXT_fragment_invocation_density SPV_NV_shading_rate;
                5297 GroupNonUniformPartitionedEXT GroupNonUniformPartitionedNV;;;SPV_NV_shader_subgroup_partitioned SPV_EXT_shader_subgroup_partitioned;
                5301 ShaderNonUniform ShaderNonUniformEXT;1.5;Shader;SPV_EXT_descriptor_indexing;
                5302 RuntimeDescriptorArray RuntimeDescriptorArrayEXT;1.5;Shader;SPV_EXT_descriptor_indexing;
                5303 InputAttachmentArrayDynamicIndexing InputAttachmentArrayDynamicIndexingEXT;1.5;InputAttachment;SPV_EXT_descriptor_indexing;
                5304 UniformTexelBufferArrayDynamicIndexing UniformTexelBufferArrayDynamicIndexingEXT;1.5;SampledBuffer;SPV_EXT_descriptor_indexing;
                5305 StorageTexelBufferArrayDynamicIndexing StorageTexelBufferArrayDynamicIndexingEXT;1.5;ImageBuffer;SPV_EXT_descriptor_indexing;
                5306 UniformBufferArrayNonUniformIndexing UniformBufferArrayNonUniformIndexingEXT;1.5;ShaderNonUniform;SPV_EXT_descriptor_indexing;
                5307 SampledImageArrayNonUniformIndexing SampledImageArrayNonUniformIndexingEXT;1.5;ShaderNonUniform;SPV_EXT_descriptor_indexing;
                5308 StorageBufferArrayNonUniformIndexing StorageBufferArrayNonUniformIndexingEXT;1.5;ShaderNonUniform;SPV_EXT_descriptor_indexing;
                5309 StorageImageArrayNonUniformIndexing StorageImageArrayNonUniformIndexingEXT;1.5;ShaderNonUniform;SPV_EXT_descriptor_indexing;
                5310 InputAttachmentArrayNonUniformIndexing InputAttachmentArrayNonUniformIndexingEXT;1.5;InputAttachment ShaderNonUniform;SPV_EXT_descriptor_indexing;
                5311 UniformTexelBufferArrayNonUniformIndexing UniformTexelBufferArrayNonUniformIndexingEXT;1.5;SampledBuffer ShaderNonUniform;SPV_EXT_descriptor_indexing;
                5312 StorageTexelBufferArrayNonUniformIndexing StorageTexelBufferArrayNonUniformIndexingEXT;1.5;ImageBuffer ShaderNonUniform;SPV_EXT_descriptor_indexing;
                5336 RayTracingPositionFetchKHR;;Shader;SPV_KHR_ray_tracing_position_fetch;
                5340 RayTracingNV;;Shader;SPV_NV_ray_tracing;
                5341 RayTracingMotionBlurNV;;Shader;SPV_NV_ray_tracing_motion_blur;
                5345 VulkanMemoryModel VulkanMemoryModelKHR;1.5;;SPV_KHR_vulkan_memory_model;
                5346 VulkanMemoryModelDeviceScope VulkanMemoryModelDeviceScopeKHR;1.5;;SPV_KHR_vulkan_memory_model;
                5347 PhysicalStorageBufferAddresses PhysicalStorageBufferAddressesEXT;1.5;Shader;SPV_EXT_physical_storage_buffer SPV_KHR_physical_storage_buffer;
                5350 ComputeDerivativeGroupLinearKHR ComputeDerivativeGroupLinearNV;;Shader;SPV_NV_compute_shader_derivatives SPV_KHR_compute_shader_derivatives;
                5353 RayTracingProvisionalKHR;;Shader;SPV_KHR_ray_tracing;
                5357 CooperativeMatrixNV;;Shader;SPV_NV_cooperative_matrix;
                5363 FragmentShaderSampleInterlockEXT;;Shader;SPV_EXT_fragment_shader_interlock;
                5372 FragmentShaderShadingRateInterlockEXT;;Shader;SPV_EXT_fragment_shader_interlock;
                5373 ShaderSMBuiltinsNV;;Shader;SPV_NV_shader_sm_builtins;
                5378 FragmentShaderPixelInterlockEXT;;Shader;SPV_EXT_fragment_shader_interlock;
                5379 DemoteToHelperInvocation DemoteToHelperInvocationEXT;1.6;Shader;SPV_EXT_demote_to_helper_invocation;
                5380 DisplacementMicromapNV;;Shader;SPV_NV_displacement_micromap;
                5381 RayTracingOpacityMicromapEXT;;Shader;SPV_EXT_opacity_micromap;
                5383 ShaderInvocationReorderNV;;RayTracingKHR;SPV_NV_shader_invocation_reorder;
                5388 ShaderInvocationReorderEXT;;RayTracingKHR;SPV_EXT_shader_invocation_reorder;
                5390 BindlessTextureNV;;;SPV_NV_bindless_texture;
                5391 RayQueryPositionFetchKHR;;Shader;SPV_KHR_ray_tracing_position_fetch;
                5394 CooperativeVectorNV;;;SPV_NV_cooperative_vector;
                5404 AtomicFloat16VectorNV;;;SPV_NV_shader_atomic_fp16_vector;
                5409 RayTracingDisplacementMicromapNV;;RayTracingKHR;SPV_NV_displacement_micromap;
                5414 RawAccessChainsNV;;;SPV_NV_raw_access_chains;
                5418 RayTracingSpheresGeometryNV;;;SPV_NV_linear_swept_spheres;
                5419 RayTracingLinearSweptSpheresGeometryNV;;;SPV_NV_linear_swept_spheres;
                5423 PushConstantBanksNV;;Shader;SPV_NV_push_constant_bank;
                5425 LongVectorEXT;;;SPV_EXT_long_vector;
                5426 Shader64BitIndexingEXT;;;SPV_EXT_shader_64bit_indexing;
                5430 CooperativeMatrixReductionsNV;;;SPV_NV_cooperative_matrix2;
                5431 CooperativeMatrixConversionsNV;;;SPV_NV_cooperative_matrix2;
                5432 CooperativeMatrixPerElementOperationsNV;;;SPV_NV_cooperative_matrix2;
                5433 CooperativeMatrixTensorAddressingNV;;;SPV_NV_cooperative_matrix2;
                5434 CooperativeMatrixBlockLoadsNV;;;SPV_NV_cooperative_matrix2;
                5435 CooperativeVectorTrainingNV;;;SPV_NV_cooperative_vector;
                5437 RayTracingClusterAccelerationStructureNV;;RayTracingKHR;SPV_NV_cluster_acceleration_structure;
                5439 TensorAddressingNV;;;SPV_NV_tensor_addressing;
                5568 SubgroupShuffleINTEL;;;SPV_INTEL_subgroups;
                5569 SubgroupBufferBlockIOINTEL;;;SPV_INTEL_subgroups;
                5570 SubgroupImageBlockIOINTEL;;;SPV_INTEL_subgroups;
                5579 SubgroupImageMediaBlockIOINTEL;;;SPV_INTEL_media_block_io;
                5582 RoundToInfinityINTEL;;;SPV_INTEL_float_controls2;
                5583 FloatingPointModeINTEL;;;SPV_INTEL_float_controls2;
                5584 IntegerFunctions2INTEL;;;SPV_INTEL_shader_integer_functions2;
                5603 FunctionPointersINTEL;;;SPV_INTEL_function_pointers;
                5604 IndirectReferencesINTEL;;;SPV_INTEL_function_pointers;
                5606 AsmINTEL;;;SPV_INTEL_inline_assembly;
                5612 AtomicFloat32MinMaxEXT;;;SPV_EXT_shader_atomic_float_min_max;
                5613 AtomicFloat64MinMaxEXT;;;SPV_EXT_shader_atomic_float_min_max;
                5616 AtomicFloat16MinMaxEXT;;;SPV_EXT_shader_atomic_float_min_max;
                5617 VectorComputeINTEL;;VectorAnyINTEL;SPV_INTEL_vector_compute;
                5619 VectorAnyINTEL;;;SPV_INTEL_vector_compute;
                5629 ExpectAssumeKHR;;;SPV_KHR_expect_assume;
                5696 SubgroupAvcMotionEstimationINTEL;;;SPV_INTEL_device_side_avc_motion_estimation;
                5697 SubgroupAvcMotionEstimationIntraINTEL;;;SPV_INTEL_device_side_avc_motion_estimation;
                5698 SubgroupAvcMotionEstimationChromaINTEL;;;SPV_INTEL_device_side_avc_motion_estimation;
                5817 VariableLengthArrayINTEL;;;SPV_INTEL_variable_length_array;
                5821 FunctionFloatControlINTEL;;;SPV_INTEL_float_controls2;
                5824 FPGAMemoryAttributesALTERA FPGAMemoryAttributesINTEL;;;SPV_ALTERA_fpga_memory_attributes SPV_INTEL_fpga_memory_attributes;
                5837 FPFastMathModeINTEL;;Kernel;SPV_INTEL_fp_fast_math_mode;
                5844 ArbitraryPrecisionIntegersALTERA ArbitraryPrecisionIntegersINTEL;;;SPV_ALTERA_arbitrary_precision_integers SPV_INTEL_arbitrary_precision_integers;
                5845 ArbitraryPrecisionFloatingPointALTERA ArbitraryPrecisionFloatingPointINTEL;;;SPV_ALTERA_arbitrary_precision_floating_point SPV_INTEL_arbitrary_precision_floating_point;
                5886 UnstructuredLoopControlsINTEL;;;SPV_INTEL_unstructured_loop_controls;
                5888 FPGALoopControlsALTERA FPGALoopControlsINTEL;;;SPV_ALTERA_fpga_loop_controls SPV_INTEL_fpga_loop_controls;
                5892 KernelAttributesINTEL;;;SPV_INTEL_kernel_attributes;
                5897 FPGAKernelAttributesINTEL;;;SPV_INTEL_kernel_attributes;
                5898 FPGAMemoryAccessesALTERA FPGAMemoryAccessesINTEL;;;SPV_ALTERA_fpga_memory_accesses SPV_INTEL_fpga_memory_accesses;
                5904 FPGAClusterAttributesALTERA FPGAClusterAttributesINTEL;;;SPV_ALTERA_fpga_cluster_attributes SPV_INTEL_fpga_cluster_attributes;
                5906 LoopFuseALTERA LoopFuseINTEL;;;SPV_ALTERA_loop_fuse SPV_INTEL_loop_fuse;
                5908 FPGADSPControlALTERA FPGADSPControlINTEL;;;SPV_ALTERA_fpga_dsp_control SPV_INTEL_fpga_dsp_control;
                5910 MemoryAccessAliasingINTEL;;;SPV_INTEL_memory_access_aliasing;
                5916 FPGAInvocationPipeliningAttributesALTERA FPGAInvocationPipeliningAttributesINTEL;;;SPV_ALTERA_fpga_invocation_pipelining_attributes SPV_INTEL_fpga_invocation_pipelining_attributes;
                5920 FPGABufferLocationALTERA FPGABufferLocationINTEL;;;SPV_ALTERA_fpga_buffer_location SPV_INTEL_fpga_buffer_location;
                5922 ArbitraryPrecisionFixedPointALTERA ArbitraryPrecisionFixedPointINTEL;;;SPV_ALTERA_arbitrary_precision_fixed_point SPV_INTEL_arbitrary_precision_fixed_point;
                5935 USMStorageClassesALTERA USMStorageClassesINTEL;;;SPV_ALTERA_usm_storage_classes SPV_INTEL_usm_storage_classes;
                5939 RuntimeAlignedAttributeALTERA RuntimeAlignedAttributeINTEL;;;SPV_ALTERA_runtime_aligned SPV_INTEL_runtime_aligned;
                5943 IOPipesALTERA IOPipesINTEL;;;SPV_ALTERA_io_pipes SPV_INTEL_io_pipes;
                5945 BlockingPipesALTERA BlockingPipesINTEL;;;SPV_ALTERA_blocking_pipes SPV_INTEL_blocking_pipes;
                5948 FPGARegALTERA FPGARegINTEL;;;SPV_ALTERA_fpga_reg SPV_INTEL_fpga_reg;
                6016 DotProductInputAll DotProductInputAllKHR;1.6;;SPV_KHR_integer_dot_product;
                6017 DotProductInput4x8Bit DotProductInput4x8BitKHR;1.6;Int8;SPV_KHR_integer_dot_product;
                6018 DotProductInput4x8BitPacked DotProductInput4x8BitPackedKHR;1.6;;SPV_KHR_integer_dot_product;
                6019 DotProduct DotProductKHR;1.6;;SPV_KHR_integer_dot_product;
                6020 RayCullMaskKHR;;;SPV_KHR_ray_cull_mask;
                6022 CooperativeMatrixKHR;;;SPV_KHR_cooperative_matrix;
                6024 ReplicatedCompositesEXT;;;SPV_EXT_replicated_composites;
                6025 BitInstructions;;;SPV_KHR_bit_instructions;
                6026 GroupNonUniformRotateKHR;;GroupNonUniform;SPV_KHR_subgroup_rotate;
                6029 FloatControls2;;;SPV_KHR_float_controls2;
                6030 FMAKHR;;;SPV_KHR_fma;
                6033 AtomicFloat32AddEXT;;;SPV_EXT_shader_atomic_float_add;
                6034 AtomicFloat64AddEXT;;;SPV_EXT_shader_atomic_float_add;
                6089 LongCompositesINTEL;;;SPV_INTEL_long_composites;
                6094 OptNoneEXT OptNoneINTEL;;;SPV_EXT_optnone SPV_INTEL_optnone;
                6095 AtomicFloat16AddEXT;;;SPV_EXT_shader_atomic_float16_add;
                6114 DebugInfoModuleINTEL;;;SPV_INTEL_debug_module;
                6115 BFloat16ConversionINTEL;;;SPV_INTEL_bfloat16_conversion;
                6141 SplitBarrierINTEL;;;SPV_INTEL_split_barrier;
                6144 ArithmeticFenceEXT;;;SPV_EXT_arithmetic_fence;
                6150 FPGAClusterAttributesV2ALTERA FPGAClusterAttributesV2INTEL;;FPGAClusterAttributesALTERA;SPV_ALTERA_fpga_cluster_attributes SPV_INTEL_fpga_cluster_attributes;
                6161 FPGAKernelAttributesv2INTEL;;FPGAKernelAttributesINTEL;SPV_INTEL_kernel_attributes;
                6162 TaskSequenceALTERA TaskSequenceINTEL;;;SPV_ALTERA_task_sequence SPV_INTEL_task_sequence;
                6169 FPMaxErrorINTEL;;;SPV_INTEL_fp_max_error;
                6171 FPGALatencyControlALTERA FPGALatencyControlINTEL;;;SPV_ALTERA_fpga_latency_control SPV_INTEL_fpga_latency_control;
                6174 FPGAArgumentInterfacesALTERA FPGAArgumentInterfacesINTEL;;;SPV_ALTERA_fpga_argument_interfaces SPV_INTEL_fpga_argument_interfaces;
                6187 GlobalVariableHostAccessINTEL;;;SPV_INTEL_global_variable_host_access;
                6189 GlobalVariableFPGADecorationsALTERA GlobalVariableFPGADecorationsINTEL;;;SPV_ALTERA_global_variable_fpga_decorations SPV_INTEL_global_variable_fpga_decorations;
                6220 SubgroupBufferPrefetchINTEL;;;SPV_INTEL_subgroup_buffer_prefetch;
                6228 Subgroup2DBlockIOINTEL;;;SPV_INTEL_2d_block_io;
                6229 Subgroup2DBlockTransformINTEL;;Subgroup2DBlockIOINTEL;SPV_INTEL_2d_block_io;
                6230 Subgroup2DBlockTransposeINTEL;;Subgroup2DBlockIOINTEL;SPV_INTEL_2d_block_io;
                6236 SubgroupMatrixMultiplyAccumulateINTEL;;;SPV_INTEL_subgroup_matrix_multiply_accumulate;
                6241 TernaryBitwiseFunctionINTEL;;;SPV_INTEL_ternary_bitwise_function;
                6243 UntypedVariableLengthArrayINTEL;;VariableLengthArrayINTEL UntypedPointersKHR;SPV_INTEL_variable_length_array;
                6245 SpecConditionalINTEL;;;SPV_INTEL_function_variants;
                6246 FunctionVariantsINTEL;;SpecConditionalINTEL;SPV_INTEL_function_variants;
                6400 GroupUniformArithmeticKHR;;;SPV_KHR_uniform_group_instructions;
                6425 TensorFloat32RoundingINTEL;;;SPV_INTEL_tensor_float32_conversion;
                6427 MaskedGatherScatterINTEL;;;SPV_INTEL_masked_gather_scatter;
                6441 CacheControlsINTEL;;;SPV_INTEL_cache_controls;
                6460 RegisterLimitsINTEL;;;SPV_INTEL_maximum_registers;
                6528 BindlessImagesINTEL;;;SPV_INTEL_bindless_images;
                6912 DotProductFloat16AccFloat32VALVE;;Float16;SPV_VALVE_mixed_float_dot_product;
                6913 DotProductFloat16AccFloat16VALVE;;Float16;SPV_VALVE_mixed_float_dot_product;
                6914 DotProductBFloat16AccVALVE;;BFloat16TypeKHR;SPV_VALVE_mixed_float_dot_product;
                6915 DotProductFloat8AccFloat32VALVE;;Float8EXT;SPV_VALVE_mixed_float_dot_product;
                """);
            case "RayQueryIntersection" -> new Table("""
                0 RayQueryCandidateIntersectionKHR;;RayQueryKHR;;
                1 RayQueryCommittedIntersectionKHR;;RayQueryKHR;;
                """);
            case "RayQueryCommittedIntersectionType" -> new Table("""
                0 RayQueryCommittedIntersectionNoneKHR;;RayQueryKHR;;
                1 RayQueryCommittedIntersectionTriangleKHR;;RayQueryKHR;;
                2 RayQueryCommittedIntersectionGeneratedKHR;;RayQueryKHR;;
                """);
            case "RayQueryCandidateIntersectionType" -> new Table("""
                0 RayQueryCandidateIntersectionTriangleKHR;;RayQueryKHR;;
                1 RayQueryCandidateIntersectionAABBKHR;;RayQueryKHR;;
                """);
            case "PackedVectorFormat" -> new Table("""
                0 PackedVectorFormat4x8Bit PackedVectorFormat4x8BitKHR;1.6;;SPV_KHR_integer_dot_product;
                """);
            case "CooperativeMatrixOperands" -> new Table("""
                0 NoneKHR;;;;
                1 MatrixASignedComponentsKHR;;;;
                2 MatrixBSignedComponentsKHR;;;;
                4 MatrixCSignedComponentsKHR;;;;
                8 MatrixResultSignedComponentsKHR;;;;
                16 SaturatingAccumulationKHR;;;;
                """);
            case "CooperativeMatrixLayout" -> new Table("""
                0 RowMajorKHR;;;;
                1 ColumnMajorKHR;;;;
                4202 RowBlockedInterleavedARM;;CooperativeMatrixLayoutsARM;;
                4203 ColumnBlockedInterleavedARM;;CooperativeMatrixLayoutsARM;;
                """);
            case "CooperativeMatrixUse" -> new Table("""
                0 MatrixAKHR;;;;
                1 MatrixBKHR;;;;
                2 MatrixAccumulatorKHR;;;;
                """);
            case "CooperativeMatrixReduce" -> new Table("""
                1 Row;;;;
                2 Column;;;;
                4 2x2;;;;
                """);
            case "TensorClampMode" -> new Table("""
                0 Undefined;;;;
                1 Constant;;;;
                2 ClampToEdge;;;;
                3 Repeat;;;;
                4 RepeatMirrored;;;;
                """);
            case "TensorAddressingOperands" -> new Table("""
                0 None;;;;
                1 TensorView;;CooperativeMatrixTensorAddressingNV;;IdRef
                2 DecodeFunc;;CooperativeMatrixBlockLoadsNV;;IdRef
                """);
            case "InitializationModeQualifier" -> new Table("""
                0 InitOnDeviceReprogramALTERA InitOnDeviceReprogramINTEL;;GlobalVariableFPGADecorationsALTERA;;
                1 InitOnDeviceResetALTERA InitOnDeviceResetINTEL;;GlobalVariableFPGADecorationsALTERA;;
                """);
            case "LoadCacheControl" -> new Table("""
                0 UncachedINTEL;;CacheControlsINTEL;;
                1 CachedINTEL;;CacheControlsINTEL;;
                2 StreamingINTEL;;CacheControlsINTEL;;
                3 InvalidateAfterReadINTEL;;CacheControlsINTEL;;
                4 ConstCachedINTEL;;CacheControlsINTEL;;
                """);
            case "StoreCacheControl" -> new Table("""
                0 UncachedINTEL;;CacheControlsINTEL;;
                1 WriteThroughINTEL;;CacheControlsINTEL;;
                2 WriteBackINTEL;;CacheControlsINTEL;;
                3 StreamingINTEL;;CacheControlsINTEL;;
                """);
            case "NamedMaximumNumberOfRegisters" -> new Table("""
                0 AutoINTEL;;RegisterLimitsINTEL;;
                """);
            case "MatrixMultiplyAccumulateOperands" -> new Table("""
                0 None;;;;
                1 MatrixASignedComponentsINTEL;;;;
                2 MatrixBSignedComponentsINTEL;;;;
                4 MatrixCBFloat16INTEL;;;;
                8 MatrixResultBFloat16INTEL;;;;
                16 MatrixAPackedInt8INTEL;;;;
                32 MatrixBPackedInt8INTEL;;;;
                64 MatrixAPackedInt4INTEL;;;;
                128 MatrixBPackedInt4INTEL;;;;
                256 MatrixATF32INTEL;;;;
                512 MatrixBTF32INTEL;;;;
                1024 MatrixAPackedFloat16INTEL;;;;
                2048 MatrixBPackedFloat16INTEL;;;;
                4096 MatrixAPackedBFloat16INTEL;;;;
                8192 MatrixBPackedBFloat16INTEL;;;;
                """);
            case "FPEncoding" -> new Table("""
                0 BFloat16KHR;;BFloat16TypeKHR;;
                4214 Float8E4M3EXT;;Float8EXT;;
                4215 Float8E5M2EXT;;Float8EXT;;
                """);
            case "CooperativeVectorMatrixLayout" -> new Table("""
                0 RowMajorNV;;;;
                1 ColumnMajorNV;;;;
                2 InferencingOptimalNV;;;;
                3 TrainingOptimalNV;;;;
                """);
            case "ComponentType" -> new Table("""
                0 Float16NV;;;;
                1 Float32NV;;;;
                2 Float64NV;;;;
                3 SignedInt8NV;;;;
                4 SignedInt16NV;;;;
                5 SignedInt32NV;;;;
                6 SignedInt64NV;;;;
                7 UnsignedInt8NV;;;;
                8 UnsignedInt16NV;;;;
                9 UnsignedInt32NV;;;;
                10 UnsignedInt64NV;;;;
                1000491000 SignedInt8PackedNV;;;;
                1000491001 UnsignedInt8PackedNV;;;;
                1000491002 FloatE4M3NV;;;;
                1000491003 FloatE5M2NV;;;;
                """);
            case "TensorOperands" -> new Table("""
                0 NoneARM;;TensorsARM;;
                1 NontemporalARM;;TensorsARM;;
                2 OutOfBoundsValueARM;;TensorsARM;;IdRef
                4 MakeElementAvailableARM;;TensorsARM;;IdRef
                8 MakeElementVisibleARM;;TensorsARM;;IdRef
                16 NonPrivateElementARM;;TensorsARM;;
                """);
            default -> new Table();
        };
    }

    private EnumerantRows() {}
}

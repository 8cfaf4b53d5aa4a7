// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv.grammar;

/** The grammar of the core instructions. */
final class InstructionRows {
    static Table core() {
        return new Table("""
                0 Nop;1.0;;;
                1 Undef;1.0;;;IdResultType IdResult
                2 SourceContinued;1.0;;;LiteralString
                3 Source;1.0;;;SourceLanguage LiteralInteger IdRef? LiteralString?
                4 SourceExtension;1.0;;;LiteralString
                5 Name;1.0;;;IdRef LiteralString
                6 MemberName;1.0;;;IdRef LiteralInteger LiteralString
                7 String;1.0;;;IdResult LiteralString
                8 Line;1.0;;;IdRef LiteralInteger LiteralInteger
                10 Extension;1.0;;;LiteralString
                11 ExtInstImport;1.0;;;IdResult LiteralString
                12 ExtInst;1.0;;;IdResultType IdResult IdRef LiteralExtInstInteger IdRef*
                14 MemoryModel;1.0;;;AddressingModel MemoryModel
                15 EntryPoint;1.0;;;ExecutionModel IdRef LiteralString IdRef*
                16 ExecutionMode;1.0;;;IdRef ExecutionMode
                17 Capability;1.0;;;Capability
                19 TypeVoid;1.0;;;IdResult
                20 TypeBool;1.0;;;IdResult
                21 TypeInt;1.0;;;IdResult LiteralInteger LiteralInteger
                22 TypeFloat;1.0;;;IdResult LiteralInteger FPEncoding?
                23 TypeVector;1.0;;;IdResult IdRef LiteralInteger
                24 TypeMatrix;1.0;Matrix;;IdResult IdRef LiteralInteger
                25 TypeImage;1.0;;;IdResult IdRef Dim LiteralInteger LiteralInteger LiteralInteger LiteralInteger ImageFormat AccessQualifier?
                26 TypeSampler;1.0;;;IdResult
                27 TypeSampledImage;1.0;;;IdResult IdRef
                28 TypeArray;1.0;;;IdResult IdRef IdRef
                29 TypeRuntimeArray;1.0;Shader;;IdResult IdRef
                30 TypeStruct;1.0;;;IdResult IdRef*
                31 TypeOpaque;1.0;Kernel;;IdResult LiteralString
                32 TypePointer;1.0;;;IdResult StorageClass IdRef
                33 TypeFunction;1.0;;;IdResult IdRef IdRef*
                34 TypeEvent;1.0;Kernel;;IdResult
                35 TypeDeviceEvent;1.0;DeviceEnqueue;;IdResult
                36 TypeReserveId;1.0;Pipes;;IdResult
                37 TypeQueue;1.0;DeviceEnqueue;;IdResult
                38 TypePipe;1.0;Pipes;;IdResult AccessQualifier
                39 TypeForwardPointer;1.0;Addresses PhysicalStorageBufferAddresses;;IdRef StorageClass
                41 ConstantTrue;1.0;;;IdResultType IdResult
                42 ConstantFalse;1.0;;;IdResultType IdResult
                43 Constant;1.0;;;IdResultType IdResult LiteralContextDependentNumber
                44 ConstantComposite;1.0;;;IdResultType IdResult IdRef*
                45 ConstantSampler;1.0;LiteralSampler;;IdResultType IdResult SamplerAddressingMode LiteralInteger SamplerFilterMode
                46 ConstantNull;1.0;;;IdResultType IdResult
                48 SpecConstantTrue;1.0;;;IdResultType IdResult
                49 SpecConstantFalse;1.0;;;IdResultType IdResult
                50 SpecConstant;1.0;;;IdResultType IdResult LiteralContextDependentNumber
                51 SpecConstantComposite;1.0;;;IdResultType IdResult IdRef*
                52 SpecConstantOp;1.0;;;IdResultType IdResult LiteralSpecConstantOpInteger
                54 Function;1.0;;;IdResultType IdResult FunctionControl IdRef
                55 FunctionParameter;1.0;;;IdResultType IdResult
                56 FunctionEnd;1.0;;;
                57 FunctionCall;1.0;;;IdResultType IdResult IdRef IdRef*
                59 Variable;1.0;;;IdResultType IdResult StorageClass IdRef?
                60 ImageTexelPointer;1.0;;;IdResultType IdResult IdRef IdRef IdRef
                61 Load;1.0;;;IdResultType IdResult IdRef MemoryAccess?
                62 Store;1.0;;;IdRef IdRef MemoryAccess?
                63 CopyMemory;1.0;;;IdRef IdRef MemoryAccess? MemoryAccess?
                64 CopyMemorySized;1.0;Addresses UntypedPointersKHR;;IdRef IdRef IdRef MemoryAccess? MemoryAccess?
                65 AccessChain;1.0;;;IdResultType IdResult IdRef IdRef*
                66 InBoundsAccessChain;1.0;;;IdResultType IdResult IdRef IdRef*
                67 PtrAccessChain;1.0;Addresses VariablePointers VariablePointersStorageBuffer PhysicalStorageBufferAddresses;;IdResultType IdResult IdRef IdRef IdRef*
                68 ArrayLength;1.0;Shader;;IdResultType IdResult IdRef LiteralInteger
                69 GenericPtrMemSemantics;1.0;Kernel;;IdResultType IdResult IdRef
                70 InBoundsPtrAccessChain;1.0;Addresses;;IdResultType IdResult IdRef IdRef IdRef*
                71 Decorate;1.0;;;IdRef Decoration
                72 MemberDecorate;1.0;;;IdRef LiteralInteger Decoration
                73 DecorationGroup;1.0;;;IdResult
                74 GroupDecorate;1.0;;;IdRef IdRef*
                75 GroupMemberDecorate;1.0;;;IdRef PairIdRefLiteralInteger*
                77 VectorExtractDynamic;1.0;;;IdResultType IdResult IdRef IdRef
                78 VectorInsertDynamic;1.0;;;IdResultType IdResult IdRef IdRef IdRef
                79 VectorShuffle;1.0;;;IdResultType IdResult IdRef IdRef LiteralInteger*
                80 CompositeConstruct;1.0;;;IdResultType IdResult IdRef*
                81 CompositeExtract;1.0;;;IdResultType IdResult IdRef LiteralInteger*
                82 CompositeInsert;1.0;;;IdResultType IdResult IdRef IdRef LiteralInteger*
                83 CopyObject;1.0;;;IdResultType IdResult IdRef
                84 Transpose;1.0;Matrix;;IdResultType IdResult IdRef
                86 SampledImage;1.0;;;IdResultType IdResult IdRef IdRef
                87 ImageSampleImplicitLod;1.0;Shader;;IdResultType IdResult IdRef IdRef ImageOperands?
                88 ImageSampleExplicitLod;1.0;;;IdResultType IdResult IdRef IdRef ImageOperands
                89 ImageSampleDrefImplicitLod;1.0;Shader;;IdResultType IdResult IdRef IdRef IdRef ImageOperands?
                90 ImageSampleDrefExplicitLod;1.0;Shader;;IdResultType IdResult IdRef IdRef IdRef ImageOperands
                91 ImageSampleProjImplicitLod;1.0;Shader;;IdResultType IdResult IdRef IdRef ImageOperands?
                92 ImageSampleProjExplicitLod;1.0;Shader;;IdResultType IdResult IdRef IdRef ImageOperands
                93 ImageSampleProjDrefImplicitLod;1.0;Shader;;IdResultType IdResult IdRef IdRef IdRef ImageOperands?
                94 ImageSampleProjDrefExplicitLod;1.0;Shader;;IdResultType IdResult IdRef IdRef IdRef ImageOperands
                95 ImageFetch;1.0;;;IdResultType IdResult IdRef IdRef ImageOperands?
                96 ImageGather;1.0;Shader;;IdResultType IdResult IdRef IdRef IdRef ImageOperands?
                97 ImageDrefGather;1.0;Shader;;IdResultType IdResult IdRef IdRef IdRef ImageOperands?
                98 ImageRead;1.0;;;IdResultType IdResult IdRef IdRef ImageOperands?
                99 ImageWrite;1.0;;;IdRef IdRef IdRef ImageOperands?
                100 Image;1.0;;;IdResultType IdResult IdRef
                101 ImageQueryFormat;1.0;Kernel;;IdResultType IdResult IdRef
                102 ImageQueryOrder;1.0;Kernel;;IdResultType IdResult IdRef
                103 ImageQuerySizeLod;1.0;Kernel ImageQuery;;IdResultType IdResult IdRef IdRef
                104 ImageQuerySize;1.0;Kernel ImageQuery;;IdResultType IdResult IdRef
                105 ImageQueryLod;1.0;ImageQuery;;IdResultType IdResult IdRef IdRef
                106 ImageQueryLevels;1.0;Kernel ImageQuery;;IdResultType IdResult IdRef
                107 ImageQuerySamples;1.0;Kernel ImageQuery;;IdResultType IdResult IdRef
                109 ConvertFToU;1.0;;;IdResultType IdResult IdRef
                110 ConvertFToS;1.0;;;IdResultType IdResult IdRef
                111 ConvertSToF;1.0;;;IdResultType IdResult IdRef
                112 ConvertUToF;1.0;;;IdResultType IdResult IdRef
                113 UConvert;1.0;;;IdResultType IdResult IdRef
                114 SConvert;1.0;;;IdResultType IdResult IdRef
                115 FConvert;1.0;;;IdResultType IdResult IdRef
                116 QuantizeToF16;1.0;Shader;;IdResultType IdResult IdRef
                117 ConvertPtrToU;1.0;Addresses PhysicalStorageBufferAddresses;;IdResultType IdResult IdRef
                118 SatConvertSToU;1.0;Kernel;;IdResultType IdResult IdRef
                119 SatConvertUToS;1.0;Kernel;;IdResultType IdResult IdRef
                120 ConvertUToPtr;1.0;Addresses PhysicalStorageBufferAddresses;;IdResultType IdResult IdRef
                121 PtrCastToGeneric;1.0;Kernel;;IdResultType IdResult IdRef
                122 GenericCastToPtr;1.0;Kernel;;IdResultType IdResult IdRef
                123 GenericCastToPtrExplicit;1.0;Kernel;;IdResultType IdResult IdRef StorageClass
                124 Bitcast;1.0;;;IdResultType IdResult IdRef
                126 SNegate;1.0;;;IdResultType IdResult IdRef
                127 FNegate;1.0;;;IdResultType IdResult IdRef
                128 IAdd;1.0;;;IdResultType IdResult IdRef IdRef
                129 FAdd;1.0;;;IdResultType IdResult IdRef IdRef
                130 ISub;1.0;;;IdResultType IdResult IdRef IdRef
                131 FSub;1.0;;;IdResultType IdResult IdRef IdRef
                132 IMul;1.0;;;IdResultType IdResult IdRef IdRef
                133 FMul;1.0;;;IdResultType IdResult IdRef IdRef
                134 UDiv;1.0;;;IdResultType IdResult IdRef IdRef
                135 SDiv;1.0;;;IdResultType IdResult IdRef IdRef
                136 FDiv;1.0;;;IdResultType IdResult IdRef IdRef
                137 UMod;1.0;;;IdResultType IdResult IdRef IdRef
                138 SRem;1.0;;;IdResultType IdResult IdRef IdRef
                139 SMod;1.0;;;IdResultType IdResult IdRef IdRef
                140 FRem;1.0;;;IdResultType IdResult IdRef IdRef
                141 FMod;1.0;;;IdResultType IdResult IdRef IdRef
                142 VectorTimesScalar;1.0;;;IdResultType IdResult IdRef IdRef
                143 MatrixTimesScalar;1.0;Matrix;;IdResultType IdResult IdRef IdRef
                144 VectorTimesMatrix;1.0;Matrix;;IdResultType IdResult IdRef IdRef
                145 MatrixTimesVector;1.0;Matrix;;IdResultType IdResult IdRef IdRef
                146 MatrixTimesMatrix;1.0;Matrix;;IdResultType IdResult IdRef IdRef
                147 OuterProduct;1.0;Matrix;;IdResultType IdResult IdRef IdRef
                148 Dot;1.0;;;IdResultType IdResult IdRef IdRef
                149 IAddCarry;1.0;;;IdResultType IdResult IdRef IdRef
                150 ISubBorrow;1.0;;;IdResultType IdResult IdRef IdRef
                151 UMulExtended;1.0;;;IdResultType IdResult IdRef IdRef
                152 SMulExtended;1.0;;;IdResultType IdResult IdRef IdRef
                154 Any;1.0;;;IdResultType IdResult IdRef
                155 All;1.0;;;IdResultType IdResult IdRef
                156 IsNan;1.0;;;IdResultType IdResult IdRef
                157 IsInf;1.0;;;IdResultType IdResult IdRef
                158 IsFinite;1.0;Kernel;;IdResultType IdResult IdRef
                159 IsNormal;1.0;Kernel;;IdResultType IdResult IdRef
                160 SignBitSet;1.0;Kernel;;IdResultType IdResult IdRef
                161 LessOrGreater;1.0 1.5;Kernel;;IdResultType IdResult IdRef IdRef
                162 Ordered;1.0;Kernel;;IdResultType IdResult IdRef IdRef
                163 Unordered;1.0;Kernel;;IdResultType IdResult IdRef IdRef
                164 LogicalEqual;1.0;;;IdResultType IdResult IdRef IdRef
                165 LogicalNotEqual;1.0;;;IdResultType IdResult IdRef IdRef
                166 LogicalOr;1.0;;;IdResultType IdResult IdRef IdRef
                167 LogicalAnd;1.0;;;IdResultType IdResult IdRef IdRef
                168 LogicalNot;1.0;;;IdResultType IdResult IdRef
                169 Select;1.0;;;IdResultType IdResult IdRef IdRef IdRef
                170 IEqual;1.0;;;IdResultType IdResult IdRef IdRef
                171 INotEqual;1.0;;;IdResultType IdResult IdRef IdRef
                172 UGreaterThan;1.0;;;IdResultType IdResult IdRef IdRef
                173 SGreaterThan;1.0;;;IdResultType IdResult IdRef IdRef
                174 UGreaterThanEqual;1.0;;;IdResultType IdResult IdRef IdRef
                175 SGreaterThanEqual;1.0;;;IdResultType IdResult IdRef IdRef
                176 ULessThan;1.0;;;IdResultType IdResult IdRef IdRef
                177 SLessThan;1.0;;;IdResultType IdResult IdRef IdRef
                178 ULessThanEqual;1.0;;;IdResultType IdResult IdRef IdRef
                179 SLessThanEqual;1.0;;;IdResultType IdResult IdRef IdRef
                180 FOrdEqual;1.0;;;IdResultType IdResult IdRef IdRef
                181 FUnordEqual;1.0;;;IdResultType IdResult IdRef IdRef
                182 FOrdNotEqual;1.0;;;IdResultType IdResult IdRef IdRef
                183 FUnordNotEqual;1.0;;;IdResultType IdResult IdRef IdRef
                184 FOrdLessThan;1.0;;;IdResultType IdResult IdRef IdRef
                185 FUnordLessThan;1.0;;;IdResultType IdResult IdRef IdRef
                186 FOrdGreaterThan;1.0;;;IdResultType IdResult IdRef IdRef
                187 FUnordGreaterThan;1.0;;;IdResultType IdResult IdRef IdRef
                188 FOrdLessThanEqual;1.0;;;IdResultType IdResult IdRef IdRef
                189 FUnordLessThanEqual;1.0;;;IdResultType IdResult IdRef IdRef
                190 FOrdGreaterThanEqual;1.0;;;IdResultType IdResult IdRef IdRef
                191 FUnordGreaterThanEqual;1.0;;;IdResultType IdResult IdRef IdRef
                194 ShiftRightLogical;1.0;;;IdResultType IdResult IdRef IdRef
                195 ShiftRightArithmetic;1.0;;;IdResultType IdResult IdRef IdRef
                196 ShiftLeftLogical;1.0;;;IdResultType IdResult IdRef IdRef
                197 BitwiseOr;1.0;;;IdResultType IdResult IdRef IdRef
                198 BitwiseXor;1.0;;;IdResultType IdResult IdRef IdRef
                199 BitwiseAnd;1.0;;;IdResultType IdResult IdRef IdRef
                200 Not;1.0;;;IdResultType IdResult IdRef
                201 BitFieldInsert;1.0;Shader BitInstructions;;IdResultType IdResult IdRef IdRef IdRef IdRef
                202 BitFieldSExtract;1.0;Shader BitInstructions;;IdResultType IdResult IdRef IdRef IdRef
                203 BitFieldUExtract;1.0;Shader BitInstructions;;IdResultType IdResult IdRef IdRef IdRef
                204 BitReverse;1.0;Shader BitInstructions;;IdResultType IdResult IdRef
                205 BitCount;1.0;;;IdResultType IdResult IdRef
                207 DPdx;1.0;Shader;;IdResultType IdResult IdRef
                208 DPdy;1.0;Shader;;IdResultType IdResult IdRef
                209 Fwidth;1.0;Shader;;IdResultType IdResult IdRef
                210 DPdxFine;1.0;DerivativeControl;;IdResultType IdResult IdRef
                211 DPdyFine;1.0;DerivativeControl;;IdResultType IdResult IdRef
                212 FwidthFine;1.0;DerivativeControl;;IdResultType IdResult IdRef
                213 DPdxCoarse;1.0;DerivativeControl;;IdResultType IdResult IdRef
                214 DPdyCoarse;1.0;DerivativeControl;;IdResultType IdResult IdRef
                215 FwidthCoarse;1.0;DerivativeControl;;IdResultType IdResult IdRef
                218 EmitVertex;1.0;Geometry;;
                219 EndPrimitive;1.0;Geometry;;
                220 EmitStreamVertex;1.0;GeometryStreams;;IdRef
                221 EndStreamPrimitive;1.0;GeometryStreams;;IdRef
                224 ControlBarrier;1.0;;;IdScope IdScope IdMemorySemantics
                225 MemoryBarrier;1.0;;;IdScope IdMemorySemantics
                227 AtomicLoad;1.0;;;IdResultType IdResult IdRef IdScope IdMemorySemantics
                228 AtomicStore;1.0;;;IdRef IdScope IdMemorySemantics IdRef
                229 AtomicExchange;1.0;;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                230 AtomicCompareExchange;1.0;;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdMemorySemantics IdRef IdRef
                231 AtomicCompareExchangeWeak;1.0 1.3;Kernel;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdMemorySemantics IdRef IdRef
                232 AtomicIIncrement;1.0;;;IdResultType IdResult IdRef IdScope IdMemorySemantics
                233 AtomicIDecrement;1.0;;;IdResultType IdResult IdRef IdScope IdMemorySemantics
                234 AtomicIAdd;1.0;;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                235 AtomicISub;1.0;;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                236 AtomicSMin;1.0;;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                237 AtomicUMin;1.0;;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                238 AtomicSMax;1.0;;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                239 AtomicUMax;1.0;;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                240 AtomicAnd;1.0;;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                241 AtomicOr;1.0;;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                242 AtomicXor;1.0;;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                245 Phi;1.0;;;IdResultType IdResult PairIdRefIdRef*
                246 LoopMerge;1.0;;;IdRef IdRef LoopControl
                247 SelectionMerge;1.0;;;IdRef SelectionControl
                248 Label;1.0;;;IdResult
                249 Branch;1.0;;;IdRef
                250 BranchConditional;1.0;;;IdRef IdRef IdRef LiteralInteger*
                251 Switch;1.0;;;IdRef IdRef PairLiteralIntegerIdRef*
                252 Kill;1.0;Shader;;
                253 Return;1.0;;;
                254 ReturnValue;1.0;;;IdRef
                255 Unreachable;1.0;;;
                256 LifetimeStart;1.0;Kernel;;IdRef LiteralInteger
                257 LifetimeStop;1.0;Kernel;;IdRef LiteralInteger
                259 GroupAsyncCopy;1.0;Kernel;;IdResultType IdResult IdScope IdRef IdRef IdRef IdRef IdRef
                260 GroupWaitEvents;1.0;Kernel;;IdScope IdRef IdRef
                261 GroupAll;1.0;Groups;;IdResultType IdResult IdScope IdRef
                262 GroupAny;1.0;Groups;;IdResultType IdResult IdScope IdRef
                263 GroupBroadcast;1.0;Groups;;IdResultType IdResult IdScope IdRef IdRef
                264 GroupIAdd;1.0;Groups;;IdResultType IdResult IdScope GroupOperation IdRef
                265 GroupFAdd;1.0;Groups;;IdResultType IdResult IdScope GroupOperation IdRef
                266 GroupFMin;1.0;Groups;;IdResultType IdResult IdScope GroupOperation IdRef
                267 GroupUMin;1.0;Groups;;IdResultType IdResult IdScope GroupOperation IdRef
                268 GroupSMin;1.0;Groups;;IdResultType IdResult IdScope GroupOperation IdRef
                269 GroupFMax;1.0;Groups;;IdResultType IdResult IdScope GroupOperation IdRef
                270 GroupUMax;1.0;Groups;;IdResultType IdResult IdScope GroupOperation IdRef
                271 GroupSMax;1.0;Groups;;IdResultType IdResult IdScope GroupOperation IdRef
                274 ReadPipe;1.0;Pipes;;IdResultType IdResult IdRef IdRef IdRef IdRef
                275 WritePipe;1.0;Pipes;;IdResultType IdResult IdRef IdRef IdRef IdRef
                276 ReservedReadPipe;1.0;Pipes;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef
                277 ReservedWritePipe;1.0;Pipes;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef
                278 ReserveReadPipePackets;1.0;Pipes;;IdResultType IdResult IdRef IdRef IdRef IdRef
                279 ReserveWritePipePackets;1.0;Pipes;;IdResultType IdResult IdRef IdRef IdRef IdRef
                280 CommitReadPipe;1.0;Pipes;;IdRef IdRef IdRef IdRef
                281 CommitWritePipe;1.0;Pipes;;IdRef IdRef IdRef IdRef
                282 IsValidReserveId;1.0;Pipes;;IdResultType IdResult IdRef
                283 GetNumPipePackets;1.0;Pipes;;IdResultType IdResult IdRef IdRef IdRef
                284 GetMaxPipePackets;1.0;Pipes;;IdResultType IdResult IdRef IdRef IdRef
                285 GroupReserveReadPipePackets;1.0;Pipes;;IdResultType IdResult IdScope IdRef IdRef IdRef IdRef
                286 GroupReserveWritePipePackets;1.0;Pipes;;IdResultType IdResult IdScope IdRef IdRef IdRef IdRef
                287 GroupCommitReadPipe;1.0;Pipes;;IdScope IdRef IdRef IdRef IdRef
                288 GroupCommitWritePipe;1.0;Pipes;;IdScope IdRef IdRef IdRef IdRef
                291 EnqueueMarker;1.0;DeviceEnqueue;;IdResultType IdResult IdRef IdRef IdRef IdRef
                292 EnqueueKernel;1.0;DeviceEnqueue;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef*
                293 GetKernelNDrangeSubGroupCount;1.0;DeviceEnqueue;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef
                294 GetKernelNDrangeMaxSubGroupSize;1.0;DeviceEnqueue;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef
                295 GetKernelWorkGroupSize;1.0;DeviceEnqueue;;IdResultType IdResult IdRef IdRef IdRef IdRef
                296 GetKernelPreferredWorkGroupSizeMultiple;1.0;DeviceEnqueue;;IdResultType IdResult IdRef IdRef IdRef IdRef
                297 RetainEvent;1.0;DeviceEnqueue;;IdRef
                298 ReleaseEvent;1.0;DeviceEnqueue;;IdRef
                299 CreateUserEvent;1.0;DeviceEnqueue;;IdResultType IdResult
                300 IsValidEvent;1.0;DeviceEnqueue;;IdResultType IdResult IdRef
                301 SetUserEventStatus;1.0;DeviceEnqueue;;IdRef IdRef
                302 CaptureEventProfilingInfo;1.0;DeviceEnqueue;;IdRef IdRef IdRef
                303 GetDefaultQueue;1.0;DeviceEnqueue;;IdResultType IdResult
                304 BuildNDRange;1.0;DeviceEnqueue;;IdResultType IdResult IdRef IdRef IdRef
                305 ImageSparseSampleImplicitLod;1.0;SparseResidency;;IdResultType IdResult IdRef IdRef ImageOperands?
                306 ImageSparseSampleExplicitLod;1.0;SparseResidency;;IdResultType IdResult IdRef IdRef ImageOperands
                307 ImageSparseSampleDrefImplicitLod;1.0;SparseResidency;;IdResultType IdResult IdRef IdRef IdRef ImageOperands?
                308 ImageSparseSampleDrefExplicitLod;1.0;SparseResidency;;IdResultType IdResult IdRef IdRef IdRef ImageOperands
                309 ImageSparseSampleProjImplicitLod;;SparseResidency;;IdResultType IdResult IdRef IdRef ImageOperands?
                310 ImageSparseSampleProjExplicitLod;;SparseResidency;;IdResultType IdResult IdRef IdRef ImageOperands
                311 ImageSparseSampleProjDrefImplicitLod;;SparseResidency;;IdResultType IdResult IdRef IdRef IdRef ImageOperands?
                312 ImageSparseSampleProjDrefExplicitLod;;SparseResidency;;IdResultType IdResult IdRef IdRef IdRef ImageOperands
                313 ImageSparseFetch;1.0;SparseResidency;;IdResultType IdResult IdRef IdRef ImageOperands?
                314 ImageSparseGather;1.0;SparseResidency;;IdResultType IdResult IdRef IdRef IdRef ImageOperands?
                315 ImageSparseDrefGather;1.0;SparseResidency;;IdResultType IdResult IdRef IdRef IdRef ImageOperands?
                316 ImageSparseTexelsResident;1.0;SparseResidency;;IdResultType IdResult IdRef
                317 NoLine;1.0;;;
                318 AtomicFlagTestAndSet;1.0;Kernel;;IdResultType IdResult IdRef IdScope IdMemorySemantics
                319 AtomicFlagClear;1.0;Kernel;;IdRef IdScope IdMemorySemantics
                320 ImageSparseRead;1.0;SparseResidency;;IdResultType IdResult IdRef IdRef ImageOperands?
                321 SizeOf;1.1;Addresses;;IdResultType IdResult IdRef
                322 TypePipeStorage;1.1;PipeStorage;;IdResult
                323 ConstantPipeStorage;1.1;PipeStorage;;IdResultType IdResult LiteralInteger LiteralInteger LiteralInteger
                324 CreatePipeFromPipeStorage;1.1;PipeStorage;;IdResultType IdResult IdRef
                325 GetKernelLocalSizeForSubgroupCount;1.1;SubgroupDispatch;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef
                326 GetKernelMaxNumSubgroups;1.1;SubgroupDispatch;;IdResultType IdResult IdRef IdRef IdRef IdRef
                """, """
                327 TypeNamedBarrier;1.1;NamedBarrier;;IdResult
                328 NamedBarrierInitialize;1.1;NamedBarrier;;IdResultType IdResult IdRef
                329 MemoryNamedBarrier;1.1;NamedBarrier;;IdRef IdScope IdMemorySemantics
                330 ModuleProcessed;1.1;;;LiteralString
                331 ExecutionModeId;1.2;;;IdRef ExecutionMode
                332 DecorateId;1.2;;SPV_GOOGLE_hlsl_functionality1;IdRef Decoration
                333 GroupNonUniformElect;1.3;GroupNonUniform;;IdResultType IdResult IdScope
                334 GroupNonUniformAll;1.3;GroupNonUniformVote;;IdResultType IdResult IdScope IdRef
                335 GroupNonUniformAny;1.3;GroupNonUniformVote;;IdResultType IdResult IdScope IdRef
                336 GroupNonUniformAllEqual;1.3;GroupNonUniformVote;;IdResultType IdResult IdScope IdRef
                337 GroupNonUniformBroadcast;1.3;GroupNonUniformBallot;;IdResultType IdResult IdScope IdRef IdRef
                338 GroupNonUniformBroadcastFirst;1.3;GroupNonUniformBallot;;IdResultType IdResult IdScope IdRef
                339 GroupNonUniformBallot;1.3;GroupNonUniformBallot;;IdResultType IdResult IdScope IdRef
                340 GroupNonUniformInverseBallot;1.3;GroupNonUniformBallot;;IdResultType IdResult IdScope IdRef
                341 GroupNonUniformBallotBitExtract;1.3;GroupNonUniformBallot;;IdResultType IdResult IdScope IdRef IdRef
                342 GroupNonUniformBallotBitCount;1.3;GroupNonUniformBallot;;IdResultType IdResult IdScope GroupOperation IdRef
                343 GroupNonUniformBallotFindLSB;1.3;GroupNonUniformBallot;;IdResultType IdResult IdScope IdRef
                344 GroupNonUniformBallotFindMSB;1.3;GroupNonUniformBallot;;IdResultType IdResult IdScope IdRef
                345 GroupNonUniformShuffle;1.3;GroupNonUniformShuffle;;IdResultType IdResult IdScope IdRef IdRef
                346 GroupNonUniformShuffleXor;1.3;GroupNonUniformShuffle;;IdResultType IdResult IdScope IdRef IdRef
                347 GroupNonUniformShuffleUp;1.3;GroupNonUniformShuffleRelative;;IdResultType IdResult IdScope IdRef IdRef
                348 GroupNonUniformShuffleDown;1.3;GroupNonUniformShuffleRelative;;IdResultType IdResult IdScope IdRef IdRef
                349 GroupNonUniformIAdd;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                350 GroupNonUniformFAdd;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                351 GroupNonUniformIMul;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                352 GroupNonUniformFMul;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                353 GroupNonUniformSMin;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                354 GroupNonUniformUMin;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                355 GroupNonUniformFMin;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                356 GroupNonUniformSMax;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                357 GroupNonUniformUMax;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                358 GroupNonUniformFMax;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                359 GroupNonUniformBitwiseAnd;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                360 GroupNonUniformBitwiseOr;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                361 GroupNonUniformBitwiseXor;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                362 GroupNonUniformLogicalAnd;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                363 GroupNonUniformLogicalOr;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                364 GroupNonUniformLogicalXor;1.3;GroupNonUniformArithmetic GroupNonUniformClustered GroupNonUniformPartitionedEXT;;IdResultType IdResult IdScope GroupOperation IdRef IdRef?
                365 GroupNonUniformQuadBroadcast;1.3;GroupNonUniformQuad;;IdResultType IdResult IdScope IdRef IdRef
                366 GroupNonUniformQuadSwap;1.3;GroupNonUniformQuad;;IdResultType IdResult IdScope IdRef IdRef
                400 CopyLogical;1.4;;;IdResultType IdResult IdRef
                401 PtrEqual;1.4;;;IdResultType IdResult IdRef IdRef
                402 PtrNotEqual;1.4;;;IdResultType IdResult IdRef IdRef
                403 PtrDiff;1.4;Addresses VariablePointers VariablePointersStorageBuffer;;IdResultType IdResult IdRef IdRef
                4160 ColorAttachmentReadEXT;;TileImageColorReadAccessEXT;;IdResultType IdResult IdRef IdRef?
                4161 DepthAttachmentReadEXT;;TileImageDepthReadAccessEXT;;IdResultType IdResult IdRef?
                4162 StencilAttachmentReadEXT;;TileImageStencilReadAccessEXT;;IdResultType IdResult IdRef?
                4163 TypeTensorARM;;TensorsARM;;IdResult IdRef IdRef? IdRef?
                4164 TensorReadARM;;TensorsARM;;IdResultType IdResult IdRef IdRef TensorOperands?
                4165 TensorWriteARM;;TensorsARM;;IdRef IdRef IdRef TensorOperands?
                4166 TensorQuerySizeARM;;TensorsARM;;IdResultType IdResult IdRef IdRef
                4181 GraphConstantARM;;GraphARM;;IdResultType IdResult LiteralInteger
                4182 GraphEntryPointARM;;GraphARM;;IdRef LiteralString IdRef*
                4183 GraphARM;;GraphARM;;IdResultType IdResult
                4184 GraphInputARM;;GraphARM;;IdResultType IdResult IdRef IdRef*
                4185 GraphSetOutputARM;;GraphARM;;IdRef IdRef IdRef*
                4186 GraphEndARM;;GraphARM;;
                4190 TypeGraphARM;;GraphARM;;IdResult LiteralInteger IdRef*
                4416 TerminateInvocation;1.6;Shader;SPV_KHR_terminate_invocation;
                4417 TypeUntypedPointerKHR;;UntypedPointersKHR;;IdResult StorageClass
                4418 UntypedVariableKHR;;UntypedPointersKHR;;IdResultType IdResult StorageClass IdRef? IdRef?
                4419 UntypedAccessChainKHR;;UntypedPointersKHR;;IdResultType IdResult IdRef IdRef IdRef*
                4420 UntypedInBoundsAccessChainKHR;;UntypedPointersKHR;;IdResultType IdResult IdRef IdRef IdRef*
                4421 SubgroupBallotKHR;;SubgroupBallotKHR;SPV_KHR_shader_ballot;IdResultType IdResult IdRef
                4422 SubgroupFirstInvocationKHR;;SubgroupBallotKHR;SPV_KHR_shader_ballot;IdResultType IdResult IdRef
                4423 UntypedPtrAccessChainKHR;;UntypedPointersKHR;;IdResultType IdResult IdRef IdRef IdRef IdRef*
                4424 UntypedInBoundsPtrAccessChainKHR;;UntypedPointersKHR;;IdResultType IdResult IdRef IdRef IdRef IdRef*
                4425 UntypedArrayLengthKHR;;UntypedPointersKHR;;IdResultType IdResult IdRef IdRef LiteralInteger
                4426 UntypedPrefetchKHR;;UntypedPointersKHR;;IdRef IdRef IdRef? IdRef? IdRef?
                4427 FmaKHR;;FMAKHR;;IdResultType IdResult IdRef IdRef IdRef
                4428 SubgroupAllKHR;;SubgroupVoteKHR;SPV_KHR_subgroup_vote;IdResultType IdResult IdRef
                4429 SubgroupAnyKHR;;SubgroupVoteKHR;SPV_KHR_subgroup_vote;IdResultType IdResult IdRef
                4430 SubgroupAllEqualKHR;;SubgroupVoteKHR;SPV_KHR_subgroup_vote;IdResultType IdResult IdRef
                4431 GroupNonUniformRotateKHR;;GroupNonUniformRotateKHR;;IdResultType IdResult IdScope IdRef IdRef IdRef?
                4432 SubgroupReadInvocationKHR;;SubgroupBallotKHR;SPV_KHR_shader_ballot;IdResultType IdResult IdRef IdRef
                4433 ExtInstWithForwardRefsKHR;;;SPV_KHR_relaxed_extended_instruction;IdResultType IdResult IdRef LiteralExtInstInteger IdRef*
                4434 UntypedGroupAsyncCopyKHR;;UntypedPointersKHR;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef MemoryAccess? MemoryAccess?
                4445 TraceRayKHR;;RayTracingKHR;SPV_KHR_ray_tracing;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                4446 ExecuteCallableKHR;;RayTracingKHR;SPV_KHR_ray_tracing;IdRef IdRef
                4447 ConvertUToAccelerationStructureKHR;;RayTracingKHR RayQueryKHR;SPV_KHR_ray_tracing SPV_KHR_ray_query;IdResultType IdResult IdRef
                4448 IgnoreIntersectionKHR;;RayTracingKHR;SPV_KHR_ray_tracing;
                4449 TerminateRayKHR;;RayTracingKHR;SPV_KHR_ray_tracing;
                4450 SDot SDotKHR;1.6;DotProduct;SPV_KHR_integer_dot_product;IdResultType IdResult IdRef IdRef PackedVectorFormat?
                4451 UDot UDotKHR;1.6;DotProduct;SPV_KHR_integer_dot_product;IdResultType IdResult IdRef IdRef PackedVectorFormat?
                4452 SUDot SUDotKHR;1.6;DotProduct;SPV_KHR_integer_dot_product;IdResultType IdResult IdRef IdRef PackedVectorFormat?
                4453 SDotAccSat SDotAccSatKHR;1.6;DotProduct;SPV_KHR_integer_dot_product;IdResultType IdResult IdRef IdRef IdRef PackedVectorFormat?
                4454 UDotAccSat UDotAccSatKHR;1.6;DotProduct;SPV_KHR_integer_dot_product;IdResultType IdResult IdRef IdRef IdRef PackedVectorFormat?
                4455 SUDotAccSat SUDotAccSatKHR;1.6;DotProduct;SPV_KHR_integer_dot_product;IdResultType IdResult IdRef IdRef IdRef PackedVectorFormat?
                4456 TypeCooperativeMatrixKHR;;CooperativeMatrixKHR;;IdResult IdRef IdScope IdRef IdRef IdRef
                4457 CooperativeMatrixLoadKHR;;CooperativeMatrixKHR;;IdResultType IdResult IdRef IdRef IdRef? MemoryAccess?
                4458 CooperativeMatrixStoreKHR;;CooperativeMatrixKHR;;IdRef IdRef IdRef IdRef? MemoryAccess?
                4459 CooperativeMatrixMulAddKHR;;CooperativeMatrixKHR;;IdResultType IdResult IdRef IdRef IdRef CooperativeMatrixOperands?
                4460 CooperativeMatrixLengthKHR;;CooperativeMatrixKHR;;IdResultType IdResult IdRef
                4461 ConstantCompositeReplicateEXT;;ReplicatedCompositesEXT;;IdResultType IdResult IdRef
                4462 SpecConstantCompositeReplicateEXT;;ReplicatedCompositesEXT;;IdResultType IdResult IdRef
                4463 CompositeConstructReplicateEXT;;ReplicatedCompositesEXT;;IdResultType IdResult IdRef
                4472 TypeRayQueryKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResult
                4473 RayQueryInitializeKHR;;RayQueryKHR;SPV_KHR_ray_query;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                4474 RayQueryTerminateKHR;;RayQueryKHR;SPV_KHR_ray_query;IdRef
                4475 RayQueryGenerateIntersectionKHR;;RayQueryKHR;SPV_KHR_ray_query;IdRef IdRef
                4476 RayQueryConfirmIntersectionKHR;;RayQueryKHR;SPV_KHR_ray_query;IdRef
                4477 RayQueryProceedKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef
                4479 RayQueryGetIntersectionTypeKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef IdRef
                4480 ImageSampleWeightedQCOM;;TextureSampleWeightedQCOM;;IdResultType IdResult IdRef IdRef IdRef
                4481 ImageBoxFilterQCOM;;TextureBoxFilterQCOM;;IdResultType IdResult IdRef IdRef IdRef
                4482 ImageBlockMatchSSDQCOM;;TextureBlockMatchQCOM;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef
                4483 ImageBlockMatchSADQCOM;;TextureBlockMatchQCOM;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef
                4497 BitCastArrayQCOM;;CooperativeMatrixConversionQCOM;;IdResultType IdResult IdRef
                4500 ImageBlockMatchWindowSSDQCOM;;TextureBlockMatch2QCOM;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef
                4501 ImageBlockMatchWindowSADQCOM;;TextureBlockMatch2QCOM;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef
                4502 ImageBlockMatchGatherSSDQCOM;;TextureBlockMatch2QCOM;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef
                4503 ImageBlockMatchGatherSADQCOM;;TextureBlockMatch2QCOM;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef
                4540 CompositeConstructCoopMatQCOM;;CooperativeMatrixConversionQCOM;;IdResultType IdResult IdRef
                4541 CompositeExtractCoopMatQCOM;;CooperativeMatrixConversionQCOM;;IdResultType IdResult IdRef
                4542 ExtractSubArrayQCOM;;CooperativeMatrixConversionQCOM;;IdResultType IdResult IdRef IdRef
                5000 GroupIAddNonUniformAMD;;Groups;SPV_AMD_shader_ballot;IdResultType IdResult IdScope GroupOperation IdRef
                5001 GroupFAddNonUniformAMD;;Groups;SPV_AMD_shader_ballot;IdResultType IdResult IdScope GroupOperation IdRef
                5002 GroupFMinNonUniformAMD;;Groups;SPV_AMD_shader_ballot;IdResultType IdResult IdScope GroupOperation IdRef
                5003 GroupUMinNonUniformAMD;;Groups;SPV_AMD_shader_ballot;IdResultType IdResult IdScope GroupOperation IdRef
                5004 GroupSMinNonUniformAMD;;Groups;SPV_AMD_shader_ballot;IdResultType IdResult IdScope GroupOperation IdRef
                5005 GroupFMaxNonUniformAMD;;Groups;SPV_AMD_shader_ballot;IdResultType IdResult IdScope GroupOperation IdRef
                5006 GroupUMaxNonUniformAMD;;Groups;SPV_AMD_shader_ballot;IdResultType IdResult IdScope GroupOperation IdRef
                5007 GroupSMaxNonUniformAMD;;Groups;SPV_AMD_shader_ballot;IdResultType IdResult IdScope GroupOperation IdRef
                5011 FragmentMaskFetchAMD;;FragmentMaskAMD;SPV_AMD_shader_fragment_mask;IdResultType IdResult IdRef IdRef
                5012 FragmentFetchAMD;;FragmentMaskAMD;SPV_AMD_shader_fragment_mask;IdResultType IdResult IdRef IdRef IdRef
                5056 ReadClockKHR;;ShaderClockKHR;;IdResultType IdResult IdScope
                5074 AllocateNodePayloadsAMDX;;ShaderEnqueueAMDX;;IdResultType IdResult IdScope IdRef IdRef
                5075 EnqueueNodePayloadsAMDX;;ShaderEnqueueAMDX;;IdRef
                5076 TypeNodePayloadArrayAMDX;;ShaderEnqueueAMDX;;IdResult IdRef
                5078 FinishWritingNodePayloadAMDX;;ShaderEnqueueAMDX;;IdResultType IdResult IdRef
                5090 NodePayloadArrayLengthAMDX;;ShaderEnqueueAMDX;;IdResultType IdResult IdRef
                5101 IsNodePayloadValidAMDX;;ShaderEnqueueAMDX;;IdResultType IdResult IdRef IdRef
                5103 ConstantStringAMDX;;ShaderEnqueueAMDX;;IdResult LiteralString
                5104 SpecConstantStringAMDX;;ShaderEnqueueAMDX;;IdResult LiteralString
                5110 GroupNonUniformQuadAllKHR;;QuadControlKHR;;IdResultType IdResult IdRef
                5111 GroupNonUniformQuadAnyKHR;;QuadControlKHR;;IdResultType IdResult IdRef
                5115 TypeBufferEXT;;DescriptorHeapEXT;;IdResult StorageClass
                5119 BufferPointerEXT;;DescriptorHeapEXT;;IdResultType IdResult IdRef
                5121 AbortKHR;;AbortKHR;;IdRef IdRef
                5126 UntypedImageTexelPointerEXT;;DescriptorHeapEXT;;IdResultType IdResult IdRef IdRef IdRef IdRef
                5127 MemberDecorateIdEXT;;DescriptorHeapEXT;;IdRef LiteralInteger Decoration
                5129 ConstantSizeOfEXT;;DescriptorHeapEXT;;IdResultType IdResult IdRef
                5147 ConstantDataKHR;;ConstantDataKHR;;IdResultType IdResult LiteralInteger*
                5148 SpecConstantDataKHR;;ConstantDataKHR;;IdResultType IdResult LiteralInteger*
                5158 PoisonKHR;;PoisonFreezeKHR;;IdResultType IdResult
                5159 FreezeKHR;;PoisonFreezeKHR;;IdResultType IdResult IdRef
                5249 HitObjectRecordHitMotionNV;;ShaderInvocationReorderNV RayTracingMotionBlurNV;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5250 HitObjectRecordHitWithIndexMotionNV;;ShaderInvocationReorderNV RayTracingMotionBlurNV;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5251 HitObjectRecordMissMotionNV;;ShaderInvocationReorderNV RayTracingMotionBlurNV;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5252 HitObjectGetWorldToObjectNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5253 HitObjectGetObjectToWorldNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5254 HitObjectGetObjectRayDirectionNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5255 HitObjectGetObjectRayOriginNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5256 HitObjectTraceRayMotionNV;;ShaderInvocationReorderNV RayTracingMotionBlurNV;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5257 HitObjectGetShaderRecordBufferHandleNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5258 HitObjectGetShaderBindingTableRecordIndexNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5259 HitObjectRecordEmptyNV;;ShaderInvocationReorderNV;;IdRef
                5260 HitObjectTraceRayNV;;ShaderInvocationReorderNV;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5261 HitObjectRecordHitNV;;ShaderInvocationReorderNV;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5262 HitObjectRecordHitWithIndexNV;;ShaderInvocationReorderNV;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5263 HitObjectRecordMissNV;;ShaderInvocationReorderNV;;IdRef IdRef IdRef IdRef IdRef IdRef
                5264 HitObjectExecuteShaderNV;;ShaderInvocationReorderNV;;IdRef IdRef
                5265 HitObjectGetCurrentTimeNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5266 HitObjectGetAttributesNV;;ShaderInvocationReorderNV;;IdRef IdRef
                5267 HitObjectGetHitKindNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5268 HitObjectGetPrimitiveIndexNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5269 HitObjectGetGeometryIndexNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5270 HitObjectGetInstanceIdNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5271 HitObjectGetInstanceCustomIndexNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5272 HitObjectGetWorldRayDirectionNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5273 HitObjectGetWorldRayOriginNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5274 HitObjectGetRayTMaxNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5275 HitObjectGetRayTMinNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5276 HitObjectIsEmptyNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5277 HitObjectIsHitNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5278 HitObjectIsMissNV;;ShaderInvocationReorderNV;;IdResultType IdResult IdRef
                5279 ReorderThreadWithHitObjectNV;;ShaderInvocationReorderNV;;IdRef IdRef? IdRef?
                5280 ReorderThreadWithHintNV;;ShaderInvocationReorderNV;;IdRef IdRef
                5281 TypeHitObjectNV;;ShaderInvocationReorderNV;;IdResult
                5283 ImageSampleFootprintNV;;ImageFootprintNV;SPV_NV_shader_image_footprint;IdResultType IdResult IdRef IdRef IdRef IdRef ImageOperands?
                5288 TypeVectorIdEXT TypeCooperativeVectorNV;;CooperativeVectorNV LongVectorEXT;;IdResult IdRef IdRef
                5289 CooperativeVectorMatrixMulNV;;CooperativeVectorNV;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef? CooperativeMatrixOperands?
                5290 CooperativeVectorOuterProductAccumulateNV;;CooperativeVectorTrainingNV;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef?
                5291 CooperativeVectorReduceSumAccumulateNV;;CooperativeVectorTrainingNV;;IdRef IdRef IdRef
                5292 CooperativeVectorMatrixMulAddNV;;CooperativeVectorNV;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef? CooperativeMatrixOperands?
                5293 CooperativeMatrixConvertNV;;CooperativeMatrixConversionsNV;;IdResultType IdResult IdRef
                5294 EmitMeshTasksEXT;;MeshShadingEXT;;IdRef IdRef IdRef IdRef?
                5295 SetMeshOutputsEXT;;MeshShadingEXT;;IdRef IdRef
                5296 GroupNonUniformPartitionEXT GroupNonUniformPartitionNV;;GroupNonUniformPartitionedEXT;;IdResultType IdResult IdRef
                5299 WritePackedPrimitiveIndices4x8NV;;MeshShadingNV;SPV_NV_mesh_shader;IdRef IdRef
                5300 FetchMicroTriangleVertexPositionNV;;DisplacementMicromapNV;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef
                5301 FetchMicroTriangleVertexBarycentricNV;;DisplacementMicromapNV;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef
                5302 CooperativeVectorLoadNV;;CooperativeVectorNV;;IdResultType IdResult IdRef IdRef MemoryAccess?
                5303 CooperativeVectorStoreNV;;CooperativeVectorNV;;IdRef IdRef IdRef MemoryAccess?
                5304 HitObjectRecordFromQueryEXT;;ShaderInvocationReorderEXT;;IdRef IdRef IdRef IdRef
                5305 HitObjectRecordMissEXT;;ShaderInvocationReorderEXT;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5306 HitObjectRecordMissMotionEXT;;ShaderInvocationReorderEXT RayTracingMotionBlurNV;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5307 HitObjectGetIntersectionTriangleVertexPositionsEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5308 HitObjectGetRayFlagsEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5309 HitObjectSetShaderBindingTableRecordIndexEXT;;ShaderInvocationReorderEXT;;IdRef IdRef
                5310 HitObjectReorderExecuteShaderEXT;;ShaderInvocationReorderEXT;;IdRef IdRef IdRef? IdRef?
                5311 HitObjectTraceReorderExecuteEXT;;ShaderInvocationReorderEXT;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef? IdRef?
                5312 HitObjectTraceMotionReorderExecuteEXT;;ShaderInvocationReorderEXT RayTracingMotionBlurNV;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef? IdRef?
                5313 TypeHitObjectEXT;;ShaderInvocationReorderEXT;;IdResult
                5314 ReorderThreadWithHintEXT;;ShaderInvocationReorderEXT;;IdRef IdRef
                5315 ReorderThreadWithHitObjectEXT;;ShaderInvocationReorderEXT;;IdRef IdRef? IdRef?
                5316 HitObjectTraceRayEXT;;ShaderInvocationReorderEXT;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5317 HitObjectTraceRayMotionEXT;;ShaderInvocationReorderEXT RayTracingMotionBlurNV;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5318 HitObjectRecordEmptyEXT;;ShaderInvocationReorderEXT;;IdRef
                5319 HitObjectExecuteShaderEXT;;ShaderInvocationReorderEXT;;IdRef IdRef
                5320 HitObjectGetCurrentTimeEXT;;ShaderInvocationReorderEXT RayTracingMotionBlurNV;;IdResultType IdResult IdRef
                5321 HitObjectGetAttributesEXT;;ShaderInvocationReorderEXT;;IdRef IdRef
                5322 HitObjectGetHitKindEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5323 HitObjectGetPrimitiveIndexEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5324 HitObjectGetGeometryIndexEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5325 HitObjectGetInstanceIdEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5326 HitObjectGetInstanceCustomIndexEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5327 HitObjectGetObjectRayOriginEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5328 HitObjectGetObjectRayDirectionEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5329 HitObjectGetWorldRayDirectionEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5330 HitObjectGetWorldRayOriginEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5331 HitObjectGetObjectToWorldEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5332 HitObjectGetWorldToObjectEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5333 HitObjectGetRayTMaxEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5334 ReportIntersectionKHR ReportIntersectionNV;;RayTracingNV RayTracingKHR;SPV_NV_ray_tracing SPV_KHR_ray_tracing;IdResultType IdResult IdRef IdRef
                5335 IgnoreIntersectionNV;;RayTracingNV;SPV_NV_ray_tracing;
                5336 TerminateRayNV;;RayTracingNV;SPV_NV_ray_tracing;
                5337 TraceNV;;RayTracingNV;SPV_NV_ray_tracing;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5338 TraceMotionNV;;RayTracingMotionBlurNV;SPV_NV_ray_tracing_motion_blur;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5339 TraceRayMotionNV;;RayTracingMotionBlurNV;SPV_NV_ray_tracing_motion_blur;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5340 RayQueryGetIntersectionTriangleVertexPositionsKHR;;RayQueryPositionFetchKHR;;IdResultType IdResult IdRef IdRef
                5341 TypeAccelerationStructureKHR TypeAccelerationStructureNV;;RayTracingNV RayTracingKHR RayQueryKHR DisplacementMicromapNV;SPV_NV_ray_tracing SPV_KHR_ray_tracing SPV_KHR_ray_query SPV_NV_displacement_micromap;IdResult
                5344 ExecuteCallableNV;;RayTracingNV;SPV_NV_ray_tracing;IdRef IdRef
                5345 RayQueryGetIntersectionClusterIdNV RayQueryGetClusterIdNV;;RayTracingClusterAccelerationStructureNV;;IdResultType IdResult IdRef IdRef
                5346 HitObjectGetClusterIdNV;;RayTracingClusterAccelerationStructureNV;;IdResultType IdResult IdRef
                5347 HitObjectGetRayTMinEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5348 HitObjectGetShaderBindingTableRecordIndexEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5349 HitObjectGetShaderRecordBufferHandleEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5350 HitObjectIsEmptyEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5351 HitObjectIsHitEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5352 HitObjectIsMissEXT;;ShaderInvocationReorderEXT;;IdResultType IdResult IdRef
                5358 TypeCooperativeMatrixNV;;CooperativeMatrixNV;SPV_NV_cooperative_matrix;IdResult IdRef IdScope IdRef IdRef
                5359 CooperativeMatrixLoadNV;;CooperativeMatrixNV;SPV_NV_cooperative_matrix;IdResultType IdResult IdRef IdRef IdRef MemoryAccess?
                5360 CooperativeMatrixStoreNV;;CooperativeMatrixNV;SPV_NV_cooperative_matrix;IdRef IdRef IdRef IdRef MemoryAccess?
                5361 CooperativeMatrixMulAddNV;;CooperativeMatrixNV;SPV_NV_cooperative_matrix;IdResultType IdResult IdRef IdRef IdRef
                5362 CooperativeMatrixLengthNV;;CooperativeMatrixNV;SPV_NV_cooperative_matrix;IdResultType IdResult IdRef
                5364 BeginInvocationInterlockEXT;;FragmentShaderSampleInterlockEXT FragmentShaderPixelInterlockEXT FragmentShaderShadingRateInterlockEXT;SPV_EXT_fragment_shader_interlock;
                5365 EndInvocationInterlockEXT;;FragmentShaderSampleInterlockEXT FragmentShaderPixelInterlockEXT FragmentShaderShadingRateInterlockEXT;SPV_EXT_fragment_shader_interlock;
                5366 CooperativeMatrixReduceNV;;CooperativeMatrixReductionsNV;;IdResultType IdResult IdRef CooperativeMatrixReduce IdRef
                5367 CooperativeMatrixLoadTensorNV;;CooperativeMatrixTensorAddressingNV;;IdResultType IdResult IdRef IdRef IdRef MemoryAccess TensorAddressingOperands
                5368 CooperativeMatrixStoreTensorNV;;CooperativeMatrixTensorAddressingNV;;IdRef IdRef IdRef MemoryAccess TensorAddressingOperands
                5369 CooperativeMatrixPerElementOpNV;;CooperativeMatrixPerElementOperationsNV;;IdResultType IdResult IdRef IdRef IdRef*
                5370 TypeTensorLayoutNV;;TensorAddressingNV;;IdResult IdRef IdRef
                5371 TypeTensorViewNV;;TensorAddressingNV;;IdResult IdRef IdRef IdRef*
                5372 CreateTensorLayoutNV;;TensorAddressingNV;;IdResultType IdResult
                5373 TensorLayoutSetDimensionNV;;TensorAddressingNV;;IdResultType IdResult IdRef IdRef*
                5374 TensorLayoutSetStrideNV;;TensorAddressingNV;;IdResultType IdResult IdRef IdRef*
                5375 TensorLayoutSliceNV;;TensorAddressingNV;;IdResultType IdResult IdRef IdRef*
                5376 TensorLayoutSetClampValueNV;;TensorAddressingNV;;IdResultType IdResult IdRef IdRef
                5377 CreateTensorViewNV;;TensorAddressingNV;;IdResultType IdResult
                5378 TensorViewSetDimensionNV;;TensorAddressingNV;;IdResultType IdResult IdRef IdRef*
                5379 TensorViewSetStrideNV;;TensorAddressingNV;;IdResultType IdResult IdRef IdRef*
                5380 DemoteToHelperInvocation DemoteToHelperInvocationEXT;1.6;DemoteToHelperInvocation;;
                5381 IsHelperInvocationEXT;;DemoteToHelperInvocation;SPV_EXT_demote_to_helper_invocation;IdResultType IdResult
                5382 TensorViewSetClipNV;;TensorAddressingNV;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef
                5384 TensorLayoutSetBlockSizeNV;;TensorAddressingNV;;IdResultType IdResult IdRef IdRef*
                5390 CooperativeMatrixTransposeNV;;CooperativeMatrixConversionsNV;;IdResultType IdResult IdRef
                5391 ConvertUToImageNV;;BindlessTextureNV;;IdResultType IdResult IdRef
                5392 ConvertUToSamplerNV;;BindlessTextureNV;;IdResultType IdResult IdRef
                5393 ConvertImageToUNV;;BindlessTextureNV;;IdResultType IdResult IdRef
                5394 ConvertSamplerToUNV;;BindlessTextureNV;;IdResultType IdResult IdRef
                5395 ConvertUToSampledImageNV;;BindlessTextureNV;;IdResultType IdResult IdRef
                5396 ConvertSampledImageToUNV;;BindlessTextureNV;;IdResultType IdResult IdRef
                5397 SamplerImageAddressingModeNV;;BindlessTextureNV;;LiteralInteger
                5398 RawAccessChainNV;;RawAccessChainsNV;;IdResultType IdResult IdRef IdRef IdRef IdRef RawAccessChainOperands?
                5427 RayQueryGetIntersectionSpherePositionNV;;RayTracingSpheresGeometryNV;;IdResultType IdResult IdRef IdRef
                5428 RayQueryGetIntersectionSphereRadiusNV;;RayTracingSpheresGeometryNV;;IdResultType IdResult IdRef IdRef
                5429 RayQueryGetIntersectionLSSPositionsNV;;RayTracingLinearSweptSpheresGeometryNV;;IdResultType IdResult IdRef IdRef
                5430 RayQueryGetIntersectionLSSRadiiNV;;RayTracingLinearSweptSpheresGeometryNV;;IdResultType IdResult IdRef IdRef
                5431 RayQueryGetIntersectionLSSHitValueNV;;RayTracingLinearSweptSpheresGeometryNV;;IdResultType IdResult IdRef IdRef
                5432 HitObjectGetSpherePositionNV;;RayTracingSpheresGeometryNV;;IdResultType IdResult IdRef
                5433 HitObjectGetSphereRadiusNV;;RayTracingSpheresGeometryNV;;IdResultType IdResult IdRef
                5434 HitObjectGetLSSPositionsNV;;RayTracingLinearSweptSpheresGeometryNV;;IdResultType IdResult IdRef
                5435 HitObjectGetLSSRadiiNV;;RayTracingLinearSweptSpheresGeometryNV;;IdResultType IdResult IdRef
                5436 HitObjectIsSphereHitNV;;RayTracingSpheresGeometryNV;;IdResultType IdResult IdRef
                5437 HitObjectIsLSSHitNV;;RayTracingLinearSweptSpheresGeometryNV;;IdResultType IdResult IdRef
                5438 RayQueryIsSphereHitNV;;RayTracingSpheresGeometryNV;;IdResultType IdResult IdRef IdRef
                5439 RayQueryIsLSSHitNV;;RayTracingLinearSweptSpheresGeometryNV;;IdResultType IdResult IdRef IdRef
                5571 SubgroupShuffleINTEL;;SubgroupShuffleINTEL;;IdResultType IdResult IdRef IdRef
                5572 SubgroupShuffleDownINTEL;;SubgroupShuffleINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5573 SubgroupShuffleUpINTEL;;SubgroupShuffleINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5574 SubgroupShuffleXorINTEL;;SubgroupShuffleINTEL;;IdResultType IdResult IdRef IdRef
                5575 SubgroupBlockReadINTEL;;SubgroupBufferBlockIOINTEL;;IdResultType IdResult IdRef
                5576 SubgroupBlockWriteINTEL;;SubgroupBufferBlockIOINTEL;;IdRef IdRef
                5577 SubgroupImageBlockReadINTEL;;SubgroupImageBlockIOINTEL;;IdResultType IdResult IdRef IdRef
                5578 SubgroupImageBlockWriteINTEL;;SubgroupImageBlockIOINTEL;;IdRef IdRef IdRef
                5580 SubgroupImageMediaBlockReadINTEL;;SubgroupImageMediaBlockIOINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef
                5581 SubgroupImageMediaBlockWriteINTEL;;SubgroupImageMediaBlockIOINTEL;;IdRef IdRef IdRef IdRef IdRef
                5585 UCountLeadingZerosINTEL;;IntegerFunctions2INTEL;;IdResultType IdResult IdRef
                5586 UCountTrailingZerosINTEL;;IntegerFunctions2INTEL;;IdResultType IdResult IdRef
                """, """
                5587 AbsISubINTEL;;IntegerFunctions2INTEL;;IdResultType IdResult IdRef IdRef
                5588 AbsUSubINTEL;;IntegerFunctions2INTEL;;IdResultType IdResult IdRef IdRef
                5589 IAddSatINTEL;;IntegerFunctions2INTEL;;IdResultType IdResult IdRef IdRef
                5590 UAddSatINTEL;;IntegerFunctions2INTEL;;IdResultType IdResult IdRef IdRef
                5591 IAverageINTEL;;IntegerFunctions2INTEL;;IdResultType IdResult IdRef IdRef
                5592 UAverageINTEL;;IntegerFunctions2INTEL;;IdResultType IdResult IdRef IdRef
                5593 IAverageRoundedINTEL;;IntegerFunctions2INTEL;;IdResultType IdResult IdRef IdRef
                5594 UAverageRoundedINTEL;;IntegerFunctions2INTEL;;IdResultType IdResult IdRef IdRef
                5595 ISubSatINTEL;;IntegerFunctions2INTEL;;IdResultType IdResult IdRef IdRef
                5596 USubSatINTEL;;IntegerFunctions2INTEL;;IdResultType IdResult IdRef IdRef
                5597 IMul32x16INTEL;;IntegerFunctions2INTEL;;IdResultType IdResult IdRef IdRef
                5598 UMul32x16INTEL;;IntegerFunctions2INTEL;;IdResultType IdResult IdRef IdRef
                5600 ConstantFunctionPointerINTEL;;FunctionPointersINTEL;SPV_INTEL_function_pointers;IdResultType IdResult IdRef
                5601 FunctionPointerCallINTEL;;FunctionPointersINTEL;SPV_INTEL_function_pointers;IdResultType IdResult IdRef*
                5609 AsmTargetINTEL;;AsmINTEL;;IdResult LiteralString
                5610 AsmINTEL;;AsmINTEL;;IdResultType IdResult IdRef IdRef LiteralString LiteralString
                5611 AsmCallINTEL;;AsmINTEL;;IdResultType IdResult IdRef IdRef*
                5614 AtomicFMinEXT;;AtomicFloat16MinMaxEXT AtomicFloat32MinMaxEXT AtomicFloat64MinMaxEXT AtomicFloat16VectorNV;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                5615 AtomicFMaxEXT;;AtomicFloat16MinMaxEXT AtomicFloat32MinMaxEXT AtomicFloat64MinMaxEXT AtomicFloat16VectorNV;;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                5630 AssumeTrueKHR;;ExpectAssumeKHR;SPV_KHR_expect_assume;IdRef
                5631 ExpectKHR;;ExpectAssumeKHR;SPV_KHR_expect_assume;IdResultType IdResult IdRef IdRef
                5632 DecorateString DecorateStringGOOGLE;1.4;;SPV_GOOGLE_decorate_string SPV_GOOGLE_hlsl_functionality1;IdRef Decoration
                5633 MemberDecorateString MemberDecorateStringGOOGLE;1.4;;SPV_GOOGLE_decorate_string SPV_GOOGLE_hlsl_functionality1;IdRef LiteralInteger Decoration
                5699 VmeImageINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5700 TypeVmeImageINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResult IdRef
                5701 TypeAvcImePayloadINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResult
                5702 TypeAvcRefPayloadINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResult
                5703 TypeAvcSicPayloadINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResult
                5704 TypeAvcMcePayloadINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResult
                5705 TypeAvcMceResultINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResult
                5706 TypeAvcImeResultINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResult
                5707 TypeAvcImeResultSingleReferenceStreamoutINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResult
                5708 TypeAvcImeResultDualReferenceStreamoutINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResult
                5709 TypeAvcImeSingleReferenceStreaminINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResult
                5710 TypeAvcImeDualReferenceStreaminINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResult
                5711 TypeAvcRefResultINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResult
                5712 TypeAvcSicResultINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResult
                5713 SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5714 SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5715 SubgroupAvcMceGetDefaultInterShapePenaltyINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5716 SubgroupAvcMceSetInterShapePenaltyINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5717 SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5718 SubgroupAvcMceSetInterDirectionPenaltyINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5719 SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationIntraINTEL;;IdResultType IdResult IdRef IdRef
                5720 SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5721 SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult
                5722 SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult
                5723 SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult
                5724 SubgroupAvcMceSetMotionVectorCostFunctionINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef
                5725 SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationIntraINTEL;;IdResultType IdResult IdRef IdRef
                5726 SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationIntraINTEL;;IdResultType IdResult
                5727 SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationChromaINTEL;;IdResultType IdResult
                5728 SubgroupAvcMceSetAcOnlyHaarINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5729 SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5730 SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5731 SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5732 SubgroupAvcMceConvertToImePayloadINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5733 SubgroupAvcMceConvertToImeResultINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5734 SubgroupAvcMceConvertToRefPayloadINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5735 SubgroupAvcMceConvertToRefResultINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5736 SubgroupAvcMceConvertToSicPayloadINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5737 SubgroupAvcMceConvertToSicResultINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5738 SubgroupAvcMceGetMotionVectorsINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5739 SubgroupAvcMceGetInterDistortionsINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5740 SubgroupAvcMceGetBestInterDistortionsINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5741 SubgroupAvcMceGetInterMajorShapeINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5742 SubgroupAvcMceGetInterMinorShapeINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5743 SubgroupAvcMceGetInterDirectionsINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5744 SubgroupAvcMceGetInterMotionVectorCountINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5745 SubgroupAvcMceGetInterReferenceIdsINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5746 SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5747 SubgroupAvcImeInitializeINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5748 SubgroupAvcImeSetSingleReferenceINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5749 SubgroupAvcImeSetDualReferenceINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef
                5750 SubgroupAvcImeRefWindowSizeINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5751 SubgroupAvcImeAdjustRefOffsetINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef
                5752 SubgroupAvcImeConvertToMcePayloadINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5753 SubgroupAvcImeSetMaxMotionVectorCountINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5754 SubgroupAvcImeSetUnidirectionalMixDisableINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5755 SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5756 SubgroupAvcImeSetWeightedSadINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5757 SubgroupAvcImeEvaluateWithSingleReferenceINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5758 SubgroupAvcImeEvaluateWithDualReferenceINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef
                5759 SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef
                5760 SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef
                5761 SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5762 SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef
                5763 SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef
                5764 SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef
                5765 SubgroupAvcImeConvertToMceResultINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5766 SubgroupAvcImeGetSingleReferenceStreaminINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5767 SubgroupAvcImeGetDualReferenceStreaminINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5768 SubgroupAvcImeStripSingleReferenceStreamoutINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5769 SubgroupAvcImeStripDualReferenceStreamoutINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5770 SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5771 SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5772 SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5773 SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5774 SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5775 SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5776 SubgroupAvcImeGetBorderReachedINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5777 SubgroupAvcImeGetTruncatedSearchIndicationINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5778 SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5779 SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5780 SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5781 SubgroupAvcFmeInitializeINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5782 SubgroupAvcBmeInitializeINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5783 SubgroupAvcRefConvertToMcePayloadINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5784 SubgroupAvcRefSetBidirectionalMixDisableINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5785 SubgroupAvcRefSetBilinearFilterEnableINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5786 SubgroupAvcRefEvaluateWithSingleReferenceINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5787 SubgroupAvcRefEvaluateWithDualReferenceINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef
                5788 SubgroupAvcRefEvaluateWithMultiReferenceINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5789 SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef
                5790 SubgroupAvcRefConvertToMceResultINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5791 SubgroupAvcSicInitializeINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5792 SubgroupAvcSicConfigureSkcINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef
                5793 SubgroupAvcSicConfigureIpeLumaINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationIntraINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5794 SubgroupAvcSicConfigureIpeLumaChromaINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationChromaINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                5795 SubgroupAvcSicGetMotionVectorMaskINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5796 SubgroupAvcSicConvertToMcePayloadINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5797 SubgroupAvcSicSetIntraLumaShapePenaltyINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5798 SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationIntraINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef
                5799 SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationChromaINTEL;;IdResultType IdResult IdRef IdRef
                5800 SubgroupAvcSicSetBilinearFilterEnableINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5801 SubgroupAvcSicSetSkcForwardTransformEnableINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5802 SubgroupAvcSicSetBlockBasedRawSkipSadINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef
                5803 SubgroupAvcSicEvaluateIpeINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationIntraINTEL;;IdResultType IdResult IdRef IdRef
                5804 SubgroupAvcSicEvaluateWithSingleReferenceINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5805 SubgroupAvcSicEvaluateWithDualReferenceINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef
                5806 SubgroupAvcSicEvaluateWithMultiReferenceINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef
                5807 SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef
                5808 SubgroupAvcSicConvertToMceResultINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5809 SubgroupAvcSicGetIpeLumaShapeINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationIntraINTEL;;IdResultType IdResult IdRef
                5810 SubgroupAvcSicGetBestIpeLumaDistortionINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationIntraINTEL;;IdResultType IdResult IdRef
                5811 SubgroupAvcSicGetBestIpeChromaDistortionINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5812 SubgroupAvcSicGetPackedIpeLumaModesINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationIntraINTEL;;IdResultType IdResult IdRef
                5813 SubgroupAvcSicGetIpeChromaModeINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationChromaINTEL;;IdResultType IdResult IdRef
                5814 SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationIntraINTEL;;IdResultType IdResult IdRef
                5815 SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL;;SubgroupAvcMotionEstimationINTEL SubgroupAvcMotionEstimationIntraINTEL;;IdResultType IdResult IdRef
                5816 SubgroupAvcSicGetInterRawSadsINTEL;;SubgroupAvcMotionEstimationINTEL;;IdResultType IdResult IdRef
                5818 VariableLengthArrayINTEL;;VariableLengthArrayINTEL;;IdResultType IdResult IdRef
                5819 SaveMemoryINTEL;;VariableLengthArrayINTEL;;IdResultType IdResult
                5820 RestoreMemoryINTEL;;VariableLengthArrayINTEL;;IdRef
                5840 ArbitraryFloatSinCosPiALTERA ArbitraryFloatSinCosPiINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5841 ArbitraryFloatCastALTERA ArbitraryFloatCastINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5842 ArbitraryFloatCastFromIntALTERA ArbitraryFloatCastFromIntINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5843 ArbitraryFloatCastToIntALTERA ArbitraryFloatCastToIntINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5846 ArbitraryFloatAddALTERA ArbitraryFloatAddINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5847 ArbitraryFloatSubALTERA ArbitraryFloatSubINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5848 ArbitraryFloatMulALTERA ArbitraryFloatMulINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5849 ArbitraryFloatDivALTERA ArbitraryFloatDivINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5850 ArbitraryFloatGTALTERA ArbitraryFloatGTINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger
                5851 ArbitraryFloatGEALTERA ArbitraryFloatGEINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger
                5852 ArbitraryFloatLTALTERA ArbitraryFloatLTINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger
                5853 ArbitraryFloatLEALTERA ArbitraryFloatLEINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger
                5854 ArbitraryFloatEQALTERA ArbitraryFloatEQINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger
                5855 ArbitraryFloatRecipALTERA ArbitraryFloatRecipINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5856 ArbitraryFloatRSqrtALTERA ArbitraryFloatRSqrtINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5857 ArbitraryFloatCbrtALTERA ArbitraryFloatCbrtINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5858 ArbitraryFloatHypotALTERA ArbitraryFloatHypotINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5859 ArbitraryFloatSqrtALTERA ArbitraryFloatSqrtINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5860 ArbitraryFloatLogINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5861 ArbitraryFloatLog2INTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5862 ArbitraryFloatLog10INTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5863 ArbitraryFloatLog1pINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5864 ArbitraryFloatExpINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5865 ArbitraryFloatExp2INTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5866 ArbitraryFloatExp10INTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5867 ArbitraryFloatExpm1INTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5868 ArbitraryFloatSinINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5869 ArbitraryFloatCosINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5870 ArbitraryFloatSinCosINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5871 ArbitraryFloatSinPiINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5872 ArbitraryFloatCosPiINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5873 ArbitraryFloatASinINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5874 ArbitraryFloatASinPiINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5875 ArbitraryFloatACosINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5876 ArbitraryFloatACosPiINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5877 ArbitraryFloatATanINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5878 ArbitraryFloatATanPiINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5879 ArbitraryFloatATan2INTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5880 ArbitraryFloatPowINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5881 ArbitraryFloatPowRINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5882 ArbitraryFloatPowNINTEL;;ArbitraryPrecisionFloatingPointALTERA;;IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5887 LoopControlINTEL;;UnstructuredLoopControlsINTEL;SPV_INTEL_unstructured_loop_controls;LiteralInteger*
                5911 AliasDomainDeclINTEL;;MemoryAccessAliasingINTEL;SPV_INTEL_memory_access_aliasing;IdResult IdRef?
                5912 AliasScopeDeclINTEL;;MemoryAccessAliasingINTEL;SPV_INTEL_memory_access_aliasing;IdResult IdRef IdRef?
                5913 AliasScopeListDeclINTEL;;MemoryAccessAliasingINTEL;SPV_INTEL_memory_access_aliasing;IdResult IdRef*
                5923 FixedSqrtALTERA FixedSqrtINTEL;;ArbitraryPrecisionFixedPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5924 FixedRecipALTERA FixedRecipINTEL;;ArbitraryPrecisionFixedPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5925 FixedRsqrtALTERA FixedRsqrtINTEL;;ArbitraryPrecisionFixedPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5926 FixedSinALTERA FixedSinINTEL;;ArbitraryPrecisionFixedPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5927 FixedCosALTERA FixedCosINTEL;;ArbitraryPrecisionFixedPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5928 FixedSinCosALTERA FixedSinCosINTEL;;ArbitraryPrecisionFixedPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5929 FixedSinPiALTERA FixedSinPiINTEL;;ArbitraryPrecisionFixedPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5930 FixedCosPiALTERA FixedCosPiINTEL;;ArbitraryPrecisionFixedPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5931 FixedSinCosPiALTERA FixedSinCosPiINTEL;;ArbitraryPrecisionFixedPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5932 FixedLogALTERA FixedLogINTEL;;ArbitraryPrecisionFixedPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5933 FixedExpALTERA FixedExpINTEL;;ArbitraryPrecisionFixedPointALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                5934 PtrCastToCrossWorkgroupALTERA PtrCastToCrossWorkgroupINTEL;;USMStorageClassesALTERA;;IdResultType IdResult IdRef
                5938 CrossWorkgroupCastToPtrALTERA CrossWorkgroupCastToPtrINTEL;;USMStorageClassesALTERA;;IdResultType IdResult IdRef
                5946 ReadPipeBlockingALTERA ReadPipeBlockingINTEL;;BlockingPipesALTERA;;IdResultType IdResult IdRef IdRef
                5947 WritePipeBlockingALTERA WritePipeBlockingINTEL;;BlockingPipesALTERA;;IdResultType IdResult IdRef IdRef
                5949 FPGARegALTERA FPGARegINTEL;;FPGARegALTERA;;IdResultType IdResult IdRef
                6016 RayQueryGetRayTMinKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef
                6017 RayQueryGetRayFlagsKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef
                6018 RayQueryGetIntersectionTKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef IdRef
                6019 RayQueryGetIntersectionInstanceCustomIndexKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef IdRef
                6020 RayQueryGetIntersectionInstanceIdKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef IdRef
                6021 RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef IdRef
                6022 RayQueryGetIntersectionGeometryIndexKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef IdRef
                6023 RayQueryGetIntersectionPrimitiveIndexKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef IdRef
                6024 RayQueryGetIntersectionBarycentricsKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef IdRef
                6025 RayQueryGetIntersectionFrontFaceKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef IdRef
                6026 RayQueryGetIntersectionCandidateAABBOpaqueKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef
                6027 RayQueryGetIntersectionObjectRayDirectionKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef IdRef
                6028 RayQueryGetIntersectionObjectRayOriginKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef IdRef
                6029 RayQueryGetWorldRayDirectionKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef
                6030 RayQueryGetWorldRayOriginKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef
                6031 RayQueryGetIntersectionObjectToWorldKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef IdRef
                6032 RayQueryGetIntersectionWorldToObjectKHR;;RayQueryKHR;SPV_KHR_ray_query;IdResultType IdResult IdRef IdRef
                6035 AtomicFAddEXT;;AtomicFloat16AddEXT AtomicFloat32AddEXT AtomicFloat64AddEXT AtomicFloat16VectorNV;SPV_EXT_shader_atomic_float_add;IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef
                6086 TypeBufferSurfaceINTEL;;VectorComputeINTEL;;IdResult AccessQualifier
                6090 TypeStructContinuedINTEL;;LongCompositesINTEL;;IdRef*
                6091 ConstantCompositeContinuedINTEL;;LongCompositesINTEL;;IdRef*
                6092 SpecConstantCompositeContinuedINTEL;;LongCompositesINTEL;;IdRef*
                6096 CompositeConstructContinuedINTEL;;LongCompositesINTEL;;IdResultType IdResult IdRef*
                6116 ConvertFToBF16INTEL;;BFloat16ConversionINTEL;;IdResultType IdResult IdRef
                6117 ConvertBF16ToFINTEL;;BFloat16ConversionINTEL;;IdResultType IdResult IdRef
                6142 ControlBarrierArriveINTEL;;SplitBarrierINTEL;;IdScope IdScope IdMemorySemantics
                6143 ControlBarrierWaitINTEL;;SplitBarrierINTEL;;IdScope IdScope IdMemorySemantics
                6145 ArithmeticFenceEXT;;ArithmeticFenceEXT;;IdResultType IdResult IdRef
                6163 TaskSequenceCreateALTERA TaskSequenceCreateINTEL;;TaskSequenceALTERA;;IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                6164 TaskSequenceAsyncALTERA TaskSequenceAsyncINTEL;;TaskSequenceALTERA;;IdRef IdRef*
                6165 TaskSequenceGetALTERA TaskSequenceGetINTEL;;TaskSequenceALTERA;;IdResultType IdResult IdRef
                6166 TaskSequenceReleaseALTERA TaskSequenceReleaseINTEL;;TaskSequenceALTERA;;IdRef
                6199 TypeTaskSequenceALTERA TypeTaskSequenceINTEL;;TaskSequenceALTERA;;IdResult
                6221 SubgroupBlockPrefetchINTEL;;SubgroupBufferPrefetchINTEL;;IdRef IdRef MemoryAccess?
                6231 Subgroup2DBlockLoadINTEL;;Subgroup2DBlockIOINTEL;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                6232 Subgroup2DBlockLoadTransformINTEL;;Subgroup2DBlockTransformINTEL;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                6233 Subgroup2DBlockLoadTransposeINTEL;;Subgroup2DBlockTransposeINTEL;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                6234 Subgroup2DBlockPrefetchINTEL;;Subgroup2DBlockIOINTEL;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                6235 Subgroup2DBlockStoreINTEL;;Subgroup2DBlockIOINTEL;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                6237 SubgroupMatrixMultiplyAccumulateINTEL;;SubgroupMatrixMultiplyAccumulateINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef MatrixMultiplyAccumulateOperands?
                6242 BitwiseFunctionINTEL;;TernaryBitwiseFunctionINTEL;;IdResultType IdResult IdRef IdRef IdRef IdRef
                6244 UntypedVariableLengthArrayINTEL;;UntypedVariableLengthArrayINTEL;;IdResultType IdResult IdRef IdRef
                6248 ConditionalExtensionINTEL;;SpecConditionalINTEL;;IdRef LiteralString
                6249 ConditionalEntryPointINTEL;;SpecConditionalINTEL;;IdRef ExecutionModel IdRef LiteralString IdRef*
                6250 ConditionalCapabilityINTEL;;SpecConditionalINTEL;;IdRef Capability
                6251 SpecConstantTargetINTEL;;FunctionVariantsINTEL;;IdResultType IdResult LiteralInteger LiteralInteger*
                6252 SpecConstantArchitectureINTEL;;FunctionVariantsINTEL;;IdResultType IdResult LiteralInteger LiteralInteger LiteralInteger LiteralInteger
                6253 SpecConstantCapabilitiesINTEL;;FunctionVariantsINTEL;;IdResultType IdResult Capability*
                6254 ConditionalCopyObjectINTEL;;SpecConditionalINTEL;;IdResultType IdResult IdRef*
                6401 GroupIMulKHR;;GroupUniformArithmeticKHR;;IdResultType IdResult IdScope GroupOperation IdRef
                6402 GroupFMulKHR;;GroupUniformArithmeticKHR;;IdResultType IdResult IdScope GroupOperation IdRef
                6403 GroupBitwiseAndKHR;;GroupUniformArithmeticKHR;;IdResultType IdResult IdScope GroupOperation IdRef
                6404 GroupBitwiseOrKHR;;GroupUniformArithmeticKHR;;IdResultType IdResult IdScope GroupOperation IdRef
                6405 GroupBitwiseXorKHR;;GroupUniformArithmeticKHR;;IdResultType IdResult IdScope GroupOperation IdRef
                6406 GroupLogicalAndKHR;;GroupUniformArithmeticKHR;;IdResultType IdResult IdScope GroupOperation IdRef
                6407 GroupLogicalOrKHR;;GroupUniformArithmeticKHR;;IdResultType IdResult IdScope GroupOperation IdRef
                6408 GroupLogicalXorKHR;;GroupUniformArithmeticKHR;;IdResultType IdResult IdScope GroupOperation IdRef
                6426 RoundFToTF32INTEL;;TensorFloat32RoundingINTEL;;IdResultType IdResult IdRef
                6428 MaskedGatherINTEL;;MaskedGatherScatterINTEL;;IdResultType IdResult IdRef LiteralInteger IdRef IdRef
                6429 MaskedScatterINTEL;;MaskedGatherScatterINTEL;;IdRef IdRef LiteralInteger IdRef
                6529 ConvertHandleToImageINTEL;;BindlessImagesINTEL;;IdResultType IdResult IdRef
                6530 ConvertHandleToSamplerINTEL;;BindlessImagesINTEL;;IdResultType IdResult IdRef
                6531 ConvertHandleToSampledImageINTEL;;BindlessImagesINTEL;;IdResultType IdResult IdRef
                6916 FDot2MixAcc32VALVE;;DotProductFloat16AccFloat32VALVE DotProductBFloat16AccVALVE;;IdResultType IdResult IdRef IdRef IdRef
                6917 FDot2MixAcc16VALVE;;DotProductFloat16AccFloat16VALVE DotProductBFloat16AccVALVE;;IdResultType IdResult IdRef IdRef IdRef
                6918 FDot4MixAcc32VALVE;;DotProductFloat8AccFloat32VALVE;;IdResultType IdResult IdRef IdRef IdRef
                """);
    }

    private InstructionRows() {}
}

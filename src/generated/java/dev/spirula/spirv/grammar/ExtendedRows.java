// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv.grammar;

/** The grammar of the extended instruction sets. */
final class ExtendedRows {
    static Table openCl() {
        return new Table("""
                0 acos;1.0;;;IdRef
                1 acosh;1.0;;;IdRef
                2 acospi;1.0;;;IdRef
                3 asin;1.0;;;IdRef
                4 asinh;1.0;;;IdRef
                5 asinpi;1.0;;;IdRef
                6 atan;1.0;;;IdRef
                7 atan2;1.0;;;IdRef IdRef
                8 atanh;1.0;;;IdRef
                9 atanpi;1.0;;;IdRef
                10 atan2pi;1.0;;;IdRef IdRef
                11 cbrt;1.0;;;IdRef
                12 ceil;1.0;;;IdRef
                13 copysign;1.0;;;IdRef IdRef
                14 cos;1.0;;;IdRef
                15 cosh;1.0;;;IdRef
                16 cospi;1.0;;;IdRef
                17 erfc;1.0;;;IdRef
                18 erf;1.0;;;IdRef
                19 exp;1.0;;;IdRef
                20 exp2;1.0;;;IdRef
                21 exp10;1.0;;;IdRef
                22 expm1;1.0;;;IdRef
                23 fabs;1.0;;;IdRef
                24 fdim;1.0;;;IdRef IdRef
                25 floor;1.0;;;IdRef
                26 fma;1.0;;;IdRef IdRef IdRef
                27 fmax;1.0;;;IdRef IdRef
                28 fmin;1.0;;;IdRef IdRef
                29 fmod;1.0;;;IdRef IdRef
                30 fract;1.0;;;IdRef IdRef
                31 frexp;1.0;;;IdRef IdRef
                32 hypot;1.0;;;IdRef IdRef
                33 ilogb;1.0;;;IdRef
                34 ldexp;1.0;;;IdRef IdRef
                35 lgamma;1.0;;;IdRef
                36 lgamma_r;1.0;;;IdRef IdRef
                37 log;1.0;;;IdRef
                38 log2;1.0;;;IdRef
                39 log10;1.0;;;IdRef
                40 log1p;1.0;;;IdRef
                41 logb;1.0;;;IdRef
                42 mad;1.0;;;IdRef IdRef IdRef
                43 maxmag;1.0;;;IdRef IdRef
                44 minmag;1.0;;;IdRef IdRef
                45 modf;1.0;;;IdRef IdRef
                46 nan;1.0;;;IdRef
                47 nextafter;1.0;;;IdRef IdRef
                48 pow;1.0;;;IdRef IdRef
                49 pown;1.0;;;IdRef IdRef
                50 powr;1.0;;;IdRef IdRef
                51 remainder;1.0;;;IdRef IdRef
                52 remquo;1.0;;;IdRef IdRef IdRef
                53 rint;1.0;;;IdRef
                54 rootn;1.0;;;IdRef IdRef
                55 round;1.0;;;IdRef
                56 rsqrt;1.0;;;IdRef
                57 sin;1.0;;;IdRef
                58 sincos;1.0;;;IdRef IdRef
                59 sinh;1.0;;;IdRef
                60 sinpi;1.0;;;IdRef
                61 sqrt;1.0;;;IdRef
                62 tan;1.0;;;IdRef
                63 tanh;1.0;;;IdRef
                64 tanpi;1.0;;;IdRef
                65 tgamma;1.0;;;IdRef
                66 trunc;1.0;;;IdRef
                67 half_cos;1.0;;;IdRef
                68 half_divide;1.0;;;IdRef IdRef
                69 half_exp;1.0;;;IdRef
                70 half_exp2;1.0;;;IdRef
                71 half_exp10;1.0;;;IdRef
                72 half_log;1.0;;;IdRef
                73 half_log2;1.0;;;IdRef
                74 half_log10;1.0;;;IdRef
                75 half_powr;1.0;;;IdRef IdRef
                76 half_recip;1.0;;;IdRef
                77 half_rsqrt;1.0;;;IdRef
                78 half_sin;1.0;;;IdRef
                79 half_sqrt;1.0;;;IdRef
                80 half_tan;1.0;;;IdRef
                81 native_cos;1.0;;;IdRef
                82 native_divide;1.0;;;IdRef IdRef
                83 native_exp;1.0;;;IdRef
                84 native_exp2;1.0;;;IdRef
                85 native_exp10;1.0;;;IdRef
                86 native_log;1.0;;;IdRef
                87 native_log2;1.0;;;IdRef
                88 native_log10;1.0;;;IdRef
                89 native_powr;1.0;;;IdRef IdRef
                90 native_recip;1.0;;;IdRef
                91 native_rsqrt;1.0;;;IdRef
                92 native_sin;1.0;;;IdRef
                93 native_sqrt;1.0;;;IdRef
                94 native_tan;1.0;;;IdRef
                95 fclamp;1.0;;;IdRef IdRef IdRef
                96 degrees;1.0;;;IdRef
                97 fmax_common;1.0;;;IdRef IdRef
                98 fmin_common;1.0;;;IdRef IdRef
                99 mix;1.0;;;IdRef IdRef IdRef
                100 radians;1.0;;;IdRef
                101 step;1.0;;;IdRef IdRef
                102 smoothstep;1.0;;;IdRef IdRef IdRef
                103 sign;1.0;;;IdRef
                104 cross;1.0;;;IdRef IdRef
                105 distance;1.0;;;IdRef IdRef
                106 length;1.0;;;IdRef
                107 normalize;1.0;;;IdRef
                108 fast_distance;1.0;;;IdRef IdRef
                109 fast_length;1.0;;;IdRef
                110 fast_normalize;1.0;;;IdRef
                141 s_abs;1.0;;;IdRef
                142 s_abs_diff;1.0;;;IdRef IdRef
                143 s_add_sat;1.0;;;IdRef IdRef
                144 u_add_sat;1.0;;;IdRef IdRef
                145 s_hadd;1.0;;;IdRef IdRef
                146 u_hadd;1.0;;;IdRef IdRef
                147 s_rhadd;1.0;;;IdRef IdRef
                148 u_rhadd;1.0;;;IdRef IdRef
                149 s_clamp;1.0;;;IdRef IdRef IdRef
                150 u_clamp;1.0;;;IdRef IdRef IdRef
                151 clz;1.0;;;IdRef
                152 ctz;1.0;;;IdRef
                153 s_mad_hi;1.0;;;IdRef IdRef IdRef
                154 u_mad_sat;1.0;;;IdRef IdRef IdRef
                155 s_mad_sat;1.0;;;IdRef IdRef IdRef
                156 s_max;1.0;;;IdRef IdRef
                157 u_max;1.0;;;IdRef IdRef
                158 s_min;1.0;;;IdRef IdRef
                159 u_min;1.0;;;IdRef IdRef
                160 s_mul_hi;1.0;;;IdRef IdRef
                161 rotate;1.0;;;IdRef IdRef
                162 s_sub_sat;1.0;;;IdRef IdRef
                163 u_sub_sat;1.0;;;IdRef IdRef
                164 u_upsample;1.0;;;IdRef IdRef
                165 s_upsample;1.0;;;IdRef IdRef
                166 popcount;1.0;;;IdRef
                167 s_mad24;1.0;;;IdRef IdRef IdRef
                168 u_mad24;1.0;;;IdRef IdRef IdRef
                169 s_mul24;1.0;;;IdRef IdRef
                170 u_mul24;1.0;;;IdRef IdRef
                171 vloadn;1.0;;;IdRef IdRef LiteralInteger
                172 vstoren;1.0;;;IdRef IdRef IdRef
                173 vload_half;1.0;;;IdRef IdRef
                174 vload_halfn;1.0;;;IdRef IdRef LiteralInteger
                175 vstore_half;1.0;;;IdRef IdRef IdRef
                176 vstore_half_r;1.0;;;IdRef IdRef IdRef FPRoundingMode
                177 vstore_halfn;1.0;;;IdRef IdRef IdRef
                178 vstore_halfn_r;1.0;;;IdRef IdRef IdRef FPRoundingMode
                179 vloada_halfn;1.0;;;IdRef IdRef LiteralInteger
                180 vstorea_halfn;1.0;;;IdRef IdRef IdRef
                181 vstorea_halfn_r;1.0;;;IdRef IdRef IdRef FPRoundingMode
                182 shuffle;1.0;;;IdRef IdRef
                183 shuffle2;1.0;;;IdRef IdRef IdRef
                184 printf;1.0;;;IdRef IdRef*
                185 prefetch;1.0;;;IdRef IdRef
                186 bitselect;1.0;;;IdRef IdRef IdRef
                187 select;1.0;;;IdRef IdRef IdRef
                201 u_abs;1.0;;;IdRef
                202 u_abs_diff;1.0;;;IdRef IdRef
                203 u_mul_hi;1.0;;;IdRef IdRef
                204 u_mad_hi;1.0;;;IdRef IdRef IdRef
                """);
    }

    static Table glsl() {
        return new Table("""
                1 Round;1.0;;;IdRef
                2 RoundEven;1.0;;;IdRef
                3 Trunc;1.0;;;IdRef
                4 FAbs;1.0;;;IdRef
                5 SAbs;1.0;;;IdRef
                6 FSign;1.0;;;IdRef
                7 SSign;1.0;;;IdRef
                8 Floor;1.0;;;IdRef
                9 Ceil;1.0;;;IdRef
                10 Fract;1.0;;;IdRef
                11 Radians;1.0;;;IdRef
                12 Degrees;1.0;;;IdRef
                13 Sin;1.0;;;IdRef
                14 Cos;1.0;;;IdRef
                15 Tan;1.0;;;IdRef
                16 Asin;1.0;;;IdRef
                17 Acos;1.0;;;IdRef
                18 Atan;1.0;;;IdRef
                19 Sinh;1.0;;;IdRef
                20 Cosh;1.0;;;IdRef
                21 Tanh;1.0;;;IdRef
                22 Asinh;1.0;;;IdRef
                23 Acosh;1.0;;;IdRef
                24 Atanh;1.0;;;IdRef
                25 Atan2;1.0;;;IdRef IdRef
                26 Pow;1.0;;;IdRef IdRef
                27 Exp;1.0;;;IdRef
                28 Log;1.0;;;IdRef
                29 Exp2;1.0;;;IdRef
                30 Log2;1.0;;;IdRef
                31 Sqrt;1.0;;;IdRef
                32 InverseSqrt;1.0;;;IdRef
                33 Determinant;1.0;;;IdRef
                34 MatrixInverse;1.0;;;IdRef
                35 Modf;1.0;;;IdRef IdRef
                36 ModfStruct;1.0;;;IdRef
                37 FMin;1.0;;;IdRef IdRef
                38 UMin;1.0;;;IdRef IdRef
                39 SMin;1.0;;;IdRef IdRef
                40 FMax;1.0;;;IdRef IdRef
                41 UMax;1.0;;;IdRef IdRef
                42 SMax;1.0;;;IdRef IdRef
                43 FClamp;1.0;;;IdRef IdRef IdRef
                44 UClamp;1.0;;;IdRef IdRef IdRef
                45 SClamp;1.0;;;IdRef IdRef IdRef
                46 FMix;1.0;;;IdRef IdRef IdRef
                47 IMix;1.0;;;IdRef IdRef IdRef
                48 Step;1.0;;;IdRef IdRef
                49 SmoothStep;1.0;;;IdRef IdRef IdRef
                50 Fma;1.0;;;IdRef IdRef IdRef
                51 Frexp;1.0;;;IdRef IdRef
                52 FrexpStruct;1.0;;;IdRef
                53 Ldexp;1.0;;;IdRef IdRef
                54 PackSnorm4x8;1.0;;;IdRef
                55 PackUnorm4x8;1.0;;;IdRef
                56 PackSnorm2x16;1.0;;;IdRef
                57 PackUnorm2x16;1.0;;;IdRef
                58 PackHalf2x16;1.0;;;IdRef
                59 PackDouble2x32;1.0;Float64;;IdRef
                60 UnpackSnorm2x16;1.0;;;IdRef
                61 UnpackUnorm2x16;1.0;;;IdRef
                62 UnpackHalf2x16;1.0;;;IdRef
                63 UnpackSnorm4x8;1.0;;;IdRef
                64 UnpackUnorm4x8;1.0;;;IdRef
                65 UnpackDouble2x32;1.0;Float64;;IdRef
                66 Length;1.0;;;IdRef
                67 Distance;1.0;;;IdRef IdRef
                68 Cross;1.0;;;IdRef IdRef
                69 Normalize;1.0;;;IdRef
                70 FaceForward;1.0;;;IdRef IdRef IdRef
                71 Reflect;1.0;;;IdRef IdRef
                72 Refract;1.0;;;IdRef IdRef IdRef
                73 FindILsb;1.0;;;IdRef
                74 FindSMsb;1.0;;;IdRef
                75 FindUMsb;1.0;;;IdRef
                76 InterpolateAtCentroid;1.0;InterpolationFunction;;IdRef
                77 InterpolateAtSample;1.0;InterpolationFunction;;IdRef IdRef
                78 InterpolateAtOffset;1.0;InterpolationFunction;;IdRef IdRef
                79 NMin;1.0;;;IdRef IdRef
                80 NMax;1.0;;;IdRef IdRef
                81 NClamp;1.0;;;IdRef IdRef IdRef
                """);
    }

    static Table debugInfo() {
        return new Table("""
                0 DebugInfoNone;1.0;;;
                1 DebugCompilationUnit;1.0;;;IdRef IdRef IdRef IdRef
                2 DebugTypeBasic;1.0;;;IdRef IdRef IdRef IdRef
                3 DebugTypePointer;1.0;;;IdRef IdRef IdRef
                4 DebugTypeQualifier;1.0;;;IdRef IdRef
                5 DebugTypeArray;1.0;;;IdRef IdRef*
                6 DebugTypeVector;1.0;;;IdRef IdRef
                7 DebugTypedef;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef
                8 DebugTypeFunction;1.0;;;IdRef IdRef IdRef*
                9 DebugTypeEnum;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef PairIdRefIdRef*
                10 DebugTypeComposite;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef*
                11 DebugTypeMember;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef?
                12 DebugTypeInheritance;1.0;;;IdRef IdRef IdRef IdRef
                13 DebugTypePtrToMember;1.0;;;IdRef IdRef
                14 DebugTypeTemplate;1.0;;;IdRef IdRef*
                15 DebugTypeTemplateParameter;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef
                16 DebugTypeTemplateTemplateParameter;1.0;;;IdRef IdRef IdRef IdRef IdRef
                17 DebugTypeTemplateParameterPack;1.0;;;IdRef IdRef IdRef IdRef IdRef*
                18 DebugGlobalVariable;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef?
                19 DebugFunctionDeclaration;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                20 DebugFunction;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef?
                21 DebugLexicalBlock;1.0;;;IdRef IdRef IdRef IdRef IdRef?
                22 DebugLexicalBlockDiscriminator;1.0;;;IdRef IdRef IdRef
                23 DebugScope;1.0;;;IdRef IdRef?
                24 DebugNoScope;1.0;;;
                25 DebugInlinedAt;1.0;;;IdRef IdRef IdRef?
                26 DebugLocalVariable;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef?
                27 DebugInlinedVariable;1.0;;;IdRef IdRef
                28 DebugDeclare;1.0;;;IdRef IdRef IdRef IdRef*
                29 DebugValue;1.0;;;IdRef IdRef IdRef IdRef*
                30 DebugOperation;1.0;;;IdRef IdRef*
                31 DebugExpression;1.0;;;IdRef*
                32 DebugMacroDef;1.0;;;IdRef IdRef IdRef IdRef?
                33 DebugMacroUndef;1.0;;;IdRef IdRef IdRef
                34 DebugImportedEntity;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef
                35 DebugSource;1.0;;;IdRef IdRef?
                101 DebugFunctionDefinition;1.0;;;IdRef IdRef
                102 DebugSourceContinued;1.0;;;IdRef
                103 DebugLine;1.0;;;IdRef IdRef IdRef IdRef IdRef
                104 DebugNoLine;1.0;;;
                105 DebugBuildIdentifier;1.0;;;IdRef IdRef
                106 DebugStoragePath;1.0;;;IdRef
                107 DebugEntryPoint;1.0;;;IdRef IdRef IdRef IdRef
                108 DebugTypeMatrix;1.0;;;IdRef IdRef IdRef
                """);
    }

    static Table clspvReflection() {
        return new Table("""
                1 Kernel;1.0;;;IdRef IdRef IdRef? IdRef? IdRef?
                2 ArgumentInfo;1.0;;;IdRef IdRef? IdRef? IdRef? IdRef?
                3 ArgumentStorageBuffer;1.0;;;IdRef IdRef IdRef IdRef IdRef?
                4 ArgumentUniform;1.0;;;IdRef IdRef IdRef IdRef IdRef?
                5 ArgumentPodStorageBuffer;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef?
                6 ArgumentPodUniform;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef?
                7 ArgumentPodPushConstant;1.0;;;IdRef IdRef IdRef IdRef IdRef?
                8 ArgumentSampledImage;1.0;;;IdRef IdRef IdRef IdRef IdRef?
                9 ArgumentStorageImage;1.0;;;IdRef IdRef IdRef IdRef IdRef?
                10 ArgumentSampler;1.0;;;IdRef IdRef IdRef IdRef IdRef?
                11 ArgumentWorkgroup;1.0;;;IdRef IdRef IdRef IdRef IdRef?
                12 SpecConstantWorkgroupSize;1.0;;;IdRef IdRef IdRef
                13 SpecConstantGlobalOffset;1.0;;;IdRef IdRef IdRef
                14 SpecConstantWorkDim;1.0;;;IdRef
                15 PushConstantGlobalOffset;1.0;;;IdRef IdRef
                16 PushConstantEnqueuedLocalSize;1.0;;;IdRef IdRef
                17 PushConstantGlobalSize;1.0;;;IdRef IdRef
                18 PushConstantRegionOffset;1.0;;;IdRef IdRef
                19 PushConstantNumWorkgroups;1.0;;;IdRef IdRef
                20 PushConstantRegionGroupOffset;1.0;;;IdRef IdRef
                21 ConstantDataStorageBuffer;1.0;;;IdRef IdRef IdRef
                22 ConstantDataUniform;1.0;;;IdRef IdRef IdRef
                23 LiteralSampler;1.0;;;IdRef IdRef IdRef
                24 PropertyRequiredWorkgroupSize;1.0;;;IdRef IdRef IdRef IdRef
                25 SpecConstantSubgroupMaxSize;1.0;;;IdRef
                26 ArgumentPointerPushConstant;1.0;;;IdRef IdRef IdRef IdRef IdRef?
                27 ArgumentPointerUniform;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef IdRef?
                28 ProgramScopeVariablesStorageBuffer;1.0;;;IdRef IdRef IdRef
                29 ProgramScopeVariablePointerRelocation;1.0;;;IdRef IdRef IdRef
                30 ImageArgumentInfoChannelOrderPushConstant;1.0;;;IdRef IdRef IdRef IdRef
                31 ImageArgumentInfoChannelDataTypePushConstant;1.0;;;IdRef IdRef IdRef IdRef
                32 ImageArgumentInfoChannelOrderUniform;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef
                33 ImageArgumentInfoChannelDataTypeUniform;1.0;;;IdRef IdRef IdRef IdRef IdRef IdRef
                34 ArgumentStorageTexelBuffer;1.0;;;IdRef IdRef IdRef IdRef IdRef?
                35 ArgumentUniformTexelBuffer;1.0;;;IdRef IdRef IdRef IdRef IdRef?
                36 ConstantDataPointerPushConstant;1.0;;;IdRef IdRef IdRef
                37 ProgramScopeVariablePointerPushConstant;1.0;;;IdRef IdRef IdRef
                38 PrintfInfo;1.0;;;IdRef IdRef IdRef*
                39 PrintfBufferStorageBuffer;1.0;;;IdRef IdRef IdRef
                40 PrintfBufferPointerPushConstant;1.0;;;IdRef IdRef IdRef
                41 NormalizedSamplerMaskPushConstant;1.0;;;IdRef IdRef IdRef IdRef
                42 WorkgroupVariableSize;1.0;;;IdRef IdRef
                """);
    }

    private ExtendedRows() {}
}

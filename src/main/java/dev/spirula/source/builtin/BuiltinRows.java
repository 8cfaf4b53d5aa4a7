package dev.spirula.source.builtin;

import dev.spirula.ir.operation.Signature;
import dev.spirula.target.operation.RowText;
import java.util.List;

/**
 * Every function that a program declares and the compiler supplies. A row has names, a {@link Signature}, and what a
 * call becomes. Of the rows of one name, a call takes the first whose signature fits and whose instruction the target has.
 *
 * <p>In a name, {@code <n>} is a vector length, {@code <r>} is a rounding mode such as {@code _rtz}, and a last {@code *}
 * is any ending. {@code <group>}, {@code <scan>} and {@code <part>} abbreviate the lists below. {@code <c>} marks a name
 * of C, which {@link LibmNames} explains. A call becomes:
 *
 * <pre>
 * IsNan  ocl_sin  BuiltInWorkDim   a SPIR-V operation, by its name in SPIR-V friendly IR; * repeats the function's name
 * llvm.ctlz                        an intrinsic
 * A|B                              A if the first argument is signed, and B if it is unsigned
 * convert                          whatever the code of that name in Recipes builds
 * </pre>
 *
 * The further words are operands: numbers, enumerants, and arguments such as {@code $0}. Where they name no argument, all
 * follow in order. {@code $scope}, {@code $operation} and {@code $rounding} are what the function's name says, and {@code
 * $lanes} is the length of its result.
 */
final class BuiltinRows {
    private static final String GROUP = "{work_group,sub_group,intel_sub_group}";
    private static final String SCAN = "{reduce,scan_inclusive,scan_exclusive}";
    private static final String PART =
            "{non_uniform_reduce,non_uniform_scan_inclusive,non_uniform_scan_exclusive,clustered_reduce}";

    static final String TEXT = """
        # Work-items
        get_global_id                                       int(int)              BuiltInGlobalInvocationId
        get_global_size                                     int(int)              BuiltInGlobalSize
        get_global_offset                                   int(int)              BuiltInGlobalOffset
        get_local_id                                        int(int)              BuiltInLocalInvocationId
        get_local_size                                      int(int)              BuiltInWorkgroupSize
        get_enqueued_local_size                             int(int)              BuiltInEnqueuedWorkgroupSize
        get_group_id                                        int(int)              BuiltInWorkgroupId
        get_num_groups                                      int(int)              BuiltInNumWorkgroups
        get_work_dim                                        int()                 BuiltInWorkDim
        get_global_linear_id                                int()                 BuiltInGlobalLinearId
        get_local_linear_id                                 int()                 BuiltInLocalInvocationIndex
        get_sub_group_size                                  int()                 BuiltInSubgroupSize
        get_max_sub_group_size                              int()                 BuiltInSubgroupMaxSize
        get_num_sub_groups                                  int()                 BuiltInNumSubgroups
        get_enqueued_num_sub_groups                         int()                 BuiltInNumEnqueuedSubgroups
        get_sub_group_id                                    int()                 BuiltInSubgroupId
        get_sub_group_local_id                              int()                 BuiltInSubgroupLocalInvocationId
        get_sub_group_eq_mask                               4xi32()               BuiltInSubgroupEqMask
        get_sub_group_ge_mask                               4xi32()               BuiltInSubgroupGeMask
        get_sub_group_gt_mask                               4xi32()               BuiltInSubgroupGtMask
        get_sub_group_le_mask                               4xi32()               BuiltInSubgroupLeMask
        get_sub_group_lt_mask                               4xi32()               BuiltInSubgroupLtMask
        clock_read{,_hilo}_{device,work_group,sub_group}    ints()                ReadClockKHR $scope
        # Math
        {,a}{sin,cos,tan}{,h,pi} exp{,2,10,m1} log{,2,10,1p,b} sqrt rsqrt cbrt erf erfc lgamma tgamma
        {half,native}_{cos,sin,tan,exp,exp2,exp10,log,log2,log10,recip,rsqrt,sqrt}
        sign degrees radians normalize fast_normalize       F(F)                  ocl_*
        {half,native}_{divide,powr} atan2 atan2pi hypot pow powr fmod remainder
        fdim maxmag minmag nextafter cross                  F(F,F)                ocl_*
        ceil floor rint round trunc fabs                    F(F)                  llvm.*
        abs                                                 F(F)                  llvm.fabs
        copysign                                            F(F,F)                llvm.*
        fma                                                 F(F,F,F)              FmaKHR
        fma                                                 F(F,F,F)              ocl_*
        fma                                                 F(F,F,F)              llvm.*
        mad                                                 F(F,F,F)              llvm.fmuladd
        f{max,min}{,_common}                                F(F,s)                ocl_*
        max min                                             F(F,s)                ocl_f*_common
        clamp                                               F(F,s,s)              ocl_fclamp
        fract modf sincos frexp lgamma_r                    F(F,ptr)              ocl_*
        remquo                                              F(F,F,ptr)            ocl_*
        ldexp pown rootn                                    F(F,w)                ocl_*
        ilogb                                               W(F)                  ocl_*
        nan                                                 F(I)                  ocl_*
        mix                                                 F(F,F,s)              ocl_*
        step                                                F(s,F)                ocl_*
        smoothstep                                          F(s,s,F)              ocl_*
        {,fast_}length                                      e(F)                  ocl_*
        {,fast_}distance                                    e(F,F)                ocl_*
        dot                                                 e(<F>,F)              Dot
        dot                                                 f(f,f)                FMul
        # C's math library
        {,a}{sin,cos,tan}{,h,pi}<c> exp{,2,10,m1}<c> log{,2,10,1p,b}<c>
        {sqrt,rsqrt,cbrt,erf,erfc,lgamma,tgamma}<c>         f(f)                  ocl_*
        logp1<c>                                            f(f)                  ocl_log1p
        {atan2,atan2pi,hypot,pow,powr}<c>
        {fmod,remainder,fdim,nextafter}<c>                  f(f,f)                ocl_*
        {ceil,floor,trunc,round,roundeven}<c>
        {rint,nearbyint,fabs}<c>                            f(f)                  llvm.*
        {l,ll}{rint,round}<c>                               i64(f)                llvm.*
        l{rint,round}<c>                                    i32(f)                llvm.*
        copysign<c>                                         f(f,f)                llvm.*
        fma<c>                                              f(f,f,f)              llvm.*
        fmin<c>                                             f(f,f)                llvm.minnum
        fmax<c>                                             f(f,f)                llvm.maxnum
        fminimum<c>                                         f(f,f)                llvm.minimum
        fmaximum<c>                                         f(f,f)                llvm.maximum
        fminimum_num<c>                                     f(f,f)                llvm.minimumnum
        fmaximum_num<c>                                     f(f,f)                llvm.maximumnum
        {ldexp,scalbn,scalbln}<c>                           f(f,int)              llvm.ldexp
        frexp<c>                                            f(f,ptr)              storeExponent
        modf<c>                                             f(f,ptr)              storeWholePart
        sincos<c>                                           void(f,ptr,ptr)       storeBothOfSincos
        lgamma<c>_r                                         f(f,ptr)              storeInteger ocl_lgamma_r
        remquo<c>                                           f(f,f,ptr)            storeInteger ocl_remquo
        {i,l}logb<c>                                        i32(f)                exponent
        llogb<c>                                            i64(f)                exponent
        nan<c>                                              f(ptr)                quietNan
        nextup<c>                                           f(f)                  nextUp
        nextdown<c>                                         f(f)                  nextDown
        nexttoward<c>                                       f(f,double)           nextToward
        # Integers and bits
        max min                                             I(I,s)                llvm.s*|llvm.u*
        clamp                                               I(I,s,s)              llvm.spv.sclamp|llvm.spv.uclamp
        abs                                                 I(I)                  llvm.abs|ocl_u_abs
        clz                                                 I(I)                  llvm.ctlz
        ctz                                                 I(I)                  llvm.cttz
        popcount                                            I(I)                  ocl_*
        popcount                                            I(I)                  llvm.ctpop
        rotate                                              I(I,I)                ocl_*
        rotate                                              I(I,I)                llvm.fshl $0 $0 $1
        amd_bitalign                                        I(I,I,I)              llvm.fshr
        add_sat                                             I(I,I)                llvm.sadd.sat|llvm.uadd.sat
        sub_sat                                             I(I,I)                llvm.ssub.sat|llvm.usub.sat
        mul_hi                                              I(I,I)                llvm.smulh|llvm.umulh
        abs_diff hadd rhadd mul24                           I(I,I)                ocl_s_*|ocl_u_*
        mad_hi mad_sat mad24                                I(I,I,I)              ocl_s_*|ocl_u_*
        upsample                                            J(I,I)                ocl_s_*|ocl_u_*
        bit_reverse __spirv_BitReverse                      I(I)                  llvm.bitreverse
        bitfield_insert __spirv_BitFieldInsert              I(I,I,int,int)        bitField BitFieldInsert
        bitfield_extract_signed __spirv_BitFieldSExtract    I(I,int,int)          bitField BitFieldSExtract
        bitfield_extract_unsigned __spirv_BitFieldUExtract  I(I,int,int)          bitField BitFieldUExtract
        dot dot_4x8packed_{uu_uint,ss_int,us_int,su_int}
        __spirv_{S,U,SU}Dot                                 int(I,I,int?)         dot
        dot_acc_sat dot_acc_sat_4x8packed_{uu_uint,ss_int,us_int,su_int}
        __spirv_{S,U,SU}DotAccSat                           i(I,I,i,int?)         saturatedDot
        # Relations and choices
        isequal                                             J(F,F)                compare F_OEQ
        isnotequal                                          J(F,F)                compare F_UNE
        isgreater                                           J(F,F)                compare F_OGT
        isgreaterequal                                      J(F,F)                compare F_OGE
        isless                                              J(F,F)                compare F_OLT
        islessequal                                         J(F,F)                compare F_OLE
        islessgreater                                       J(F,F)                compare F_ONE
        isordered                                           J(F,F)                compare F_ORD
        isunordered                                         J(F,F)                compare F_UNO
        isfinite isinf isnan isnormal                       J(F)                  llvm.spv.*
        signbit                                             J(F)                  SignBitSet
        any                                                 int(I)                topBits Any
        all                                                 int(I)                topBits All
        bitselect                                           N(N,N,N)              ocl_*
        select                                              N(N,N,I)              ocl_*
        shuffle                                             N(num,I)              ocl_*
        shuffle2                                            N(num,num,I)          ocl_*
        # Conversions
        convert_{,u}{char,short,int,long}{,<n>}{,_sat}{,<r>}  I(N)                convert
        convert_{half,float,double}{,<n>}{,<r>}             F(N)                  convert
        intel_convert_bfloat16{,2,3,4,8,16}_as_ushort{,<n>}
        __spirv_ConvertFToBF16INTEL                         I(F)                  brainFloat ConvertFToBF16INTEL
        intel_convert_as_bfloat16{,2,3,4,8,16}_float{,<n>}
        __spirv_ConvertBF16ToFINTEL                         F(I)                  brainFloat ConvertBF16ToFINTEL
        __builtin_spirv_*                                   any(any)              smallFloat
        # Memory
        vload<n>                                            <N>(int,ptr)          ocl_vloadn $0 $1 $lanes
        vload                                               n(int,ptr)            loadElement
        vload{,a}_half                                      f(int,ptr)            ocl_vload_half
        vload_half<n>                                       <F>(int,ptr)          ocl_vload_halfn $0 $1 $lanes
        vloada_half<n>                                      <F>(int,ptr)          ocl_vloada_halfn $0 $1 $lanes
        vstore<n>                                           void(<N>,int,ptr)     ocl_vstoren
        vstore                                              void(n,int,ptr)       storeElement
        vstore{,a}_half                                     void(f,int,ptr)       ocl_vstore_half
        vstore{,a}_half<r>                                  void(f,int,ptr)       ocl_vstore_half_r $0 $1 $2 $rounding
        vstore_half<n>                                      void(<F>,int,ptr)     ocl_vstore_halfn
        vstore_half<n><r>                                   void(<F>,int,ptr)     ocl_vstore_halfn_r $0 $1 $2 $rounding
        vstorea_half<n>                                     void(<F>,int,ptr)     ocl_vstorea_halfn
        vstorea_half<n><r>                                  void(<F>,int,ptr)     ocl_vstorea_halfn_r $0 $1 $2 $rounding
        async_work_group_copy                               @(ptr,ptr,size,@)     GroupAsyncCopy Workgroup $0 $1 $2 1 $3
        async_work_group_strided_copy                       @(ptr,ptr,size,size,@)  GroupAsyncCopy Workgroup
        wait_group_events                                   void(int,ptr)         GroupWaitEvents Workgroup
        prefetch                                            void(ptr,int)         ocl_*
        {,__}to_{global,local,private}
        __spirv_GenericCastToPtrExplicit                    ptr(ptr,int?)         llvm.spv.generic.cast.to.ptr.explicit $0
        get_fence                                           int(ptr)              fenceFlags
        printf                                              int(ptr,...)          ocl_*
        # Barriers and fences
        barrier {work,sub}_group_barrier                    void(int,int?)        barrier ControlBarrier SequentiallyConsistent
        intel_work_group_barrier_arrive                     void(int,int?)        barrier ControlBarrierArriveINTEL Release
        intel_work_group_barrier_wait                       void(int,int?)        barrier ControlBarrierWaitINTEL Acquire
        mem_fence                                           void(int)             fence AcquireRelease
        read_mem_fence                                      void(int)             fence Acquire
        write_mem_fence                                     void(int)             fence Release
        atomic_work_item_fence                              void(int,int,int)     orderedFence
        # Atomics
        atom{,ic}_add                                       i(ptr,i)              relaxed AtomicIAdd
        atom{,ic}_sub                                       i(ptr,i)              relaxed AtomicISub
        atom{,ic}_and                                       i(ptr,i)              relaxed AtomicAnd
        atom{,ic}_or                                        i(ptr,i)              relaxed AtomicOr
        atom{,ic}_xor                                       i(ptr,i)              relaxed AtomicXor
        atom{,ic}_min                                       i(ptr,i)              relaxed AtomicSMin|AtomicUMin
        atom{,ic}_max                                       i(ptr,i)              relaxed AtomicSMax|AtomicUMax
        atom{,ic}_xchg                                      n(ptr,n)              relaxed AtomicExchange
        atom{,ic}_inc                                       i(ptr)                relaxed AtomicIIncrement
        atom{,ic}_dec                                       i(ptr)                relaxed AtomicIDecrement
        atom{,ic}_cmpxchg                                   i(ptr,i,i)            relaxed AtomicCompareExchange
        atomic_init                                         void(ptr,T)           Store
        atomic_load{,_explicit}                             n(ptr,int?,int?)      ordered AtomicLoad
        atomic_store{,_explicit}                            void(ptr,n,int?,int?)  ordered AtomicStore
        atomic_exchange{,_explicit}                         N(ptr,N,int?,int?)    ordered AtomicExchange
        atomic_fetch_add{,_explicit}                        i(ptr,i,int?,int?)    ordered AtomicIAdd
        atomic_fetch_sub{,_explicit}                        i(ptr,i,int?,int?)    ordered AtomicISub
        atomic_fetch_and{,_explicit}                        i(ptr,i,int?,int?)    ordered AtomicAnd
        atomic_fetch_or{,_explicit}                         i(ptr,i,int?,int?)    ordered AtomicOr
        atomic_fetch_xor{,_explicit}                        i(ptr,i,int?,int?)    ordered AtomicXor
        atomic_fetch_min{,_explicit}                        i(ptr,i,int?,int?)    ordered AtomicSMin|AtomicUMin
        atomic_fetch_max{,_explicit}                        i(ptr,i,int?,int?)    ordered AtomicSMax|AtomicUMax
        atomic_fetch_{add,sub}{,_explicit}                  F(ptr,F,int?,int?)    ordered AtomicFAddEXT
        atomic_fetch_min{,_explicit}                        F(ptr,F,int?,int?)    ordered AtomicFMinEXT
        atomic_fetch_max{,_explicit}                        F(ptr,F,int?,int?)    ordered AtomicFMaxEXT
        atomic_flag_test_and_set{,_explicit}                truth(ptr,int?,int?)  ordered AtomicFlagTestAndSet
        atomic_flag_clear{,_explicit}                       void(ptr,int?,int?)   ordered AtomicFlagClear
        atomic_compare_exchange_{strong,weak}{,_explicit}   truth(ptr,ptr,n,int?,int?,int?)  compareExchange
        # Work-groups and sub-groups
        <group>_all                                         truth(truth)          GroupAll $scope
        <group>_any                                         truth(truth)          GroupAny $scope
        <group>_broadcast                                   N(N,int,int?,int?)    broadcast
        <group>_<scan>_add                                  I(I)                  GroupIAdd $scope $operation
        <group>_<scan>_add                                  F(F)                  GroupFAdd $scope $operation
        <group>_<scan>_mul                                  I(I)                  GroupIMulKHR $scope $operation
        <group>_<scan>_mul                                  F(F)                  GroupFMulKHR $scope $operation
        <group>_<scan>_min                                  I(I)                  GroupSMin|GroupUMin $scope $operation
        <group>_<scan>_min                                  F(F)                  GroupFMin $scope $operation
        <group>_<scan>_max                                  I(I)                  GroupSMax|GroupUMax $scope $operation
        <group>_<scan>_max                                  F(F)                  GroupFMax $scope $operation
        <group>_<scan>_and                                  I(I)                  GroupBitwiseAndKHR $scope $operation
        <group>_<scan>_or                                   I(I)                  GroupBitwiseOrKHR $scope $operation
        <group>_<scan>_xor                                  I(I)                  GroupBitwiseXorKHR $scope $operation
        <group>_<scan>_logical_and                          truth(truth)          GroupLogicalAndKHR $scope $operation
        <group>_<scan>_logical_or                           truth(truth)          GroupLogicalOrKHR $scope $operation
        <group>_<scan>_logical_xor                          truth(truth)          GroupLogicalXorKHR $scope $operation
        # Parts of sub-groups, and HLSL's waves
        sub_group_<part>_add llvm.spv.wave.{reduce,prefix}.sum  I(I,int?)         GroupNonUniformIAdd Subgroup $operation
        sub_group_<part>_add llvm.spv.wave.{reduce,prefix}.sum  F(F,int?)         GroupNonUniformFAdd Subgroup $operation
        sub_group_<part>_mul llvm.spv.wave.{,prefix.}product    I(I,int?)         GroupNonUniformIMul Subgroup $operation
        sub_group_<part>_mul llvm.spv.wave.{,prefix.}product    F(F,int?)         GroupNonUniformFMul Subgroup $operation
        sub_group_<part>_min llvm.spv.wave.reduce.min       I(I,int?)             GroupNonUniformSMin|GroupNonUniformUMin Subgroup $operation
        sub_group_<part>_max llvm.spv.wave.reduce.max       I(I,int?)             GroupNonUniformSMax|GroupNonUniformUMax Subgroup $operation
        llvm.spv.wave.reduce.umin                           I(I)                  GroupNonUniformUMin Subgroup Reduce
        llvm.spv.wave.reduce.umax                           I(I)                  GroupNonUniformUMax Subgroup Reduce
        sub_group_<part>_min llvm.spv.wave.reduce.{,u}min   F(F,int?)             GroupNonUniformFMin Subgroup $operation
        sub_group_<part>_max llvm.spv.wave.reduce.{,u}max   F(F,int?)             GroupNonUniformFMax Subgroup $operation
        sub_group_<part>_and llvm.spv.wave.reduce.and       I(I,int?)             GroupNonUniformBitwiseAnd Subgroup $operation
        sub_group_<part>_or llvm.spv.wave.reduce.or         I(I,int?)             GroupNonUniformBitwiseOr Subgroup $operation
        sub_group_<part>_xor llvm.spv.wave.reduce.xor       I(I,int?)             GroupNonUniformBitwiseXor Subgroup $operation
        sub_group_<part>_logical_and                        truth(truth,int?)     GroupNonUniformLogicalAnd Subgroup $operation
        sub_group_<part>_logical_or                         truth(truth,int?)     GroupNonUniformLogicalOr Subgroup $operation
        sub_group_<part>_logical_xor                        truth(truth,int?)     GroupNonUniformLogicalXor Subgroup $operation
        llvm.spv.wave.reduce.{and,max,umin}
        llvm.spv.wave.{,prefix.}product                     B(B)                  GroupNonUniformLogicalAnd Subgroup $operation
        llvm.spv.wave.reduce.{or,min,umax}                  B(B)                  GroupNonUniformLogicalOr Subgroup Reduce
        llvm.spv.wave.{reduce.xor,reduce.sum,prefix.sum}    B(B)                  GroupNonUniformLogicalXor Subgroup $operation
        sub_group_elect llvm.spv.wave.is.first.lane         truth()               GroupNonUniformElect Subgroup
        sub_group_non_uniform_all llvm.spv.wave.all         truth(truth)          GroupNonUniformAll Subgroup
        sub_group_non_uniform_any llvm.spv.wave.any         truth(truth)          GroupNonUniformAny Subgroup
        sub_group_non_uniform_all_equal                     truth(N)              GroupNonUniformAllEqual Subgroup
        llvm.spv.wave.all.equal                             B(D)                  allEqualByLane
        sub_group_non_uniform_broadcast                     N(N,int)              nonUniformBroadcast
        sub_group_broadcast_first                           N(N)                  GroupNonUniformBroadcastFirst Subgroup
        sub_group_ballot llvm.spv.{subgroup,wave}.ballot    4xi32(truth)          GroupNonUniformBallot Subgroup
        sub_group_inverse_ballot                            truth(4xi32)          GroupNonUniformInverseBallot Subgroup
        sub_group_ballot_bit_extract                        truth(4xi32,int)      GroupNonUniformBallotBitExtract Subgroup
        sub_group_ballot_{bit_count,inclusive_scan,exclusive_scan}  int(4xi32)    GroupNonUniformBallotBitCount Subgroup $operation
        llvm.spv.wave.active.countbits
        llvm.spv.subgroup.prefix.bit.count                  i32(i1)               countVotes
        sub_group_ballot_find_lsb                           int(4xi32)            GroupNonUniformBallotFindLSB Subgroup
        sub_group_ballot_find_msb                           int(4xi32)            GroupNonUniformBallotFindMSB Subgroup
        sub_group_shuffle llvm.spv.wave.readlane            D(D,int)              GroupNonUniformShuffle Subgroup
        sub_group_shuffle_xor                               N(N,int)              GroupNonUniformShuffleXor Subgroup
        sub_group_shuffle_up                                N(N,int)              GroupNonUniformShuffleUp Subgroup
        sub_group_shuffle_down                              N(N,int)              GroupNonUniformShuffleDown Subgroup
        sub_group_{,clustered_}rotate                       N(N,int,int?)         GroupNonUniformRotateKHR Subgroup
        sub_group_{,clustered_}rotate                       N(N,int,int?)         rotateByShuffle
        llvm.spv.quad.read.across.x                         D(D)                  GroupNonUniformQuadSwap Subgroup $0 0
        llvm.spv.quad.read.across.y                         D(D)                  GroupNonUniformQuadSwap Subgroup $0 1
        llvm.spv.quad.read.across.diagonal                  D(D)                  GroupNonUniformQuadSwap Subgroup $0 2
        # Intel's sub-groups
        intel_sub_group_shuffle                             N(N,int)              SubgroupShuffleINTEL
        intel_sub_group_shuffle_xor                         N(N,int)              SubgroupShuffleXorINTEL
        intel_sub_group_shuffle_up                          N(N,N,int)            SubgroupShuffleUpINTEL
        intel_sub_group_shuffle_down                        N(N,N,int)            SubgroupShuffleDownINTEL
        intel_sub_group_block_read{,_uc,_us,_ui,_ul}{,<n>}  num(ptr)              SubgroupBlockReadINTEL
        intel_sub_group_block_read{,_uc,_us,_ui,_ul}{,<n>}  num(@,ints)           SubgroupImageBlockReadINTEL
        intel_sub_group_block_write{,_uc,_us,_ui,_ul}{,<n>}  void(ptr,num)        SubgroupBlockWriteINTEL
        intel_sub_group_block_write{,_uc,_us,_ui,_ul}{,<n>}  void(@,ints,num)     SubgroupImageBlockWriteINTEL
        intel_sub_group_block_prefetch{,_uc,_us,_ui,_ul}{,<n>}  void(ptr)         blockPrefetch
        intel_sub_group_media_block_read{,_uc,_us,_ui,_ul}{,<n>}
                                                            num(ints,int,int,@)   SubgroupImageMediaBlockReadINTEL $3 $0 $1 $2
        intel_sub_group_media_block_write{,_uc,_us,_ui,_ul}{,<n>}
                                                            void(ints,int,int,num,@)  SubgroupImageMediaBlockWriteINTEL $4 $0 $1 $2 $3
        intel_sub_group_avc_*                               any(...)              motionEstimation
        # Images
        read_image{f,h,i,ui}                                num(@,@,num,num?,num?)  sampleImage
        read_image{f,h,i,ui}                                num(@,num,int?)       readImage
        write_image{f,h,i,ui}                               void(@,num,num,num?)  writeImage
        get_image_width                                     int(@)                imageSize 0
        get_image_height                                    int(@)                imageSize 1
        get_image_depth                                     int(@)                imageSize 2
        get_image_array_size                                int(@)                imageLayers
        get_image_dim                                       W(@)                  imageDimensions
        get_image_channel_order                             int(@)                imageEnumeration ImageQueryOrder 0x10B0
        get_image_channel_data_type                         int(@)                imageEnumeration ImageQueryFormat 0x10D0
        get_image_num_samples                               int(@)                ImageQuerySamples
        get_image_num_mip_levels                            int(@)                ImageQueryLevels
        __translate_sampler_initializer                     @(int)                sampler
        # Pipes
        __read_pipe_2                                       int(@,ptr,int,int)    ReadPipe
        __write_pipe_2                                      int(@,ptr,int,int)    WritePipe
        __read_pipe_4                                       int(@,@,int,ptr,int,int)  ReservedReadPipe
        __write_pipe_4                                      int(@,@,int,ptr,int,int)  ReservedWritePipe
        __reserve_read_pipe                                 @(@,int,int,int)      ReserveReadPipePackets
        __reserve_write_pipe                                @(@,int,int,int)      ReserveWritePipePackets
        __commit_read_pipe                                  void(@,@,int,int)     CommitReadPipe
        __commit_write_pipe                                 void(@,@,int,int)     CommitWritePipe
        __{work,sub}_group_reserve_read_pipe                @(@,int,int,int)      GroupReserveReadPipePackets $scope
        __{work,sub}_group_reserve_write_pipe               @(@,int,int,int)      GroupReserveWritePipePackets $scope
        __{work,sub}_group_commit_read_pipe                 void(@,@,int,int)     GroupCommitReadPipe $scope
        __{work,sub}_group_commit_write_pipe                void(@,@,int,int)     GroupCommitWritePipe $scope
        __get_pipe_num_packets_{ro,wo}                      int(@,int,int)        GetNumPipePackets
        __get_pipe_max_packets_{ro,wo}                      int(@,int,int)        GetMaxPipePackets
        is_valid_reserve_id                                 truth(@)              IsValidReserveId
        # Enqueueing from a kernel
        get_default_queue                                   @()                   GetDefaultQueue
        enqueue_marker                                      int(@,int,ptr,ptr)    EnqueueMarker
        create_user_event                                   @()                   CreateUserEvent
        retain_event                                        void(@)               RetainEvent
        release_event                                       void(@)               ReleaseEvent
        is_valid_event                                      truth(@)              IsValidEvent
        set_user_event_status                               void(@,int)           SetUserEventStatus
        capture_event_profiling_info                        void(@,int,ptr)       CaptureEventProfilingInfo
        ndrange_1D                                          any(any,...)          range 1
        ndrange_2D                                          any(any,...)          range 2
        ndrange_3D                                          any(any,...)          range 3
        __enqueue_kernel_{basic,varargs}                    int(...)              block EnqueueKernel 3
        __enqueue_kernel_{basic_events,events_varargs}      int(...)              block EnqueueKernel 6
        __get_kernel_work_group_size_impl                   int(...)              block GetKernelWorkGroupSize 0
        __get_kernel_preferred_work_group_size_multiple_impl  int(...)            block GetKernelPreferredWorkGroupSizeMultiple 0
        __get_kernel_sub_group_count_for_ndrange_impl       int(...)              block GetKernelNDrangeSubGroupCount 1
        __get_kernel_max_sub_group_size_for_ndrange_impl    int(...)              block GetKernelNDrangeMaxSubGroupSize 1
        # HLSL's invocations, barriers and packed dot products
        llvm.spv.thread.id                                  int(i32)              BuiltInGlobalInvocationId
        llvm.spv.group.id                                   int(i32)              BuiltInWorkgroupId
        llvm.spv.thread.id.in.group                         int(i32)              BuiltInLocalInvocationId
        llvm.spv.workgroup.size                             int(i32)              BuiltInWorkgroupSize
        llvm.spv.num.workgroups                             int(i32)              BuiltInNumWorkgroups
        llvm.spv.global.size                                int(i32)              BuiltInGlobalSize
        llvm.spv.global.offset                              int(i32)              BuiltInGlobalOffset
        llvm.spv.flattened.thread.id.in.group               int()                 BuiltInLocalInvocationIndex
        llvm.spv.num.subgroups                              int()                 BuiltInNumSubgroups
        llvm.spv.subgroup.size llvm.spv.wave.get.lane.count  int()                BuiltInSubgroupSize
        llvm.spv.subgroup.id                                int()                 BuiltInSubgroupId
        llvm.spv.subgroup.max.size                          int()                 BuiltInSubgroupMaxSize
        llvm.spv.subgroup.local.invocation.id
        __hlsl_wave_get_lane_index                          int()                 BuiltInSubgroupLocalInvocationId
        llvm.spv.group.memory.barrier                       void()                MemoryBarrier Workgroup AcquireRelease+WorkgroupMemory
        llvm.spv.device.memory.barrier                      void()                MemoryBarrier Device AcquireRelease+Resources
        llvm.spv.all.memory.barrier                         void()                MemoryBarrier Device AcquireRelease+Resources+WorkgroupMemory
        llvm.spv.group.memory.barrier.with.group.sync       void()                ControlBarrier Workgroup Workgroup AcquireRelease+WorkgroupMemory
        llvm.spv.device.memory.barrier.with.group.sync      void()                ControlBarrier Workgroup Device AcquireRelease+Resources
        llvm.spv.all.memory.barrier.with.group.sync         void()                ControlBarrier Workgroup Device AcquireRelease+Resources+WorkgroupMemory
        llvm.spv.dot4add.{i8,u8}packed                      i32(i32,i32,i32)      addedDot
        # SYCL's functions with a stated accuracy
        llvm.fpbuiltin.fadd                                 F(F,F)                FAdd
        llvm.fpbuiltin.fsub                                 F(F,F)                FSub
        llvm.fpbuiltin.fmul                                 F(F,F)                FMul
        llvm.fpbuiltin.fdiv                                 F(F,F)                FDiv
        llvm.fpbuiltin.frem                                 F(F,F)                ocl_fmod
        llvm.fpbuiltin.sincos                               void(F,ptr,ptr)       storeSineAndCosine
        llvm.fpbuiltin.*                                    F(F,...)              ocl_*
        # SPIR-V friendly IR
        __spirv_SpecConstant                                any(int,any)          specConstant
        __spirv_SpecConstantComposite                       any(...)              specComposite
        __spirv_{GenericCastToPtr,PtrCastToGeneric}         ptr(ptr,int?)         castSpace
        __spirv_{AccessChain,UntypedAccessChainKHR}         ptr(ptr,...)          AccessChain
        __spirv_InBoundsAccessChain
        __spirv_UntypedInBoundsAccessChainKHR               ptr(ptr,...)          InBoundsAccessChain
        __spirv_CooperativeMatrixLengthKHR                  int(@)                matrixLength
        __spirv_{U,S}MulExtended                            any(...)              multiplyExtended
        __spirv_LessOrGreater                               any(F,F)              FOrdNotEqual
        __spirv_AtomicCompareExchangeWeak                   any(...)              AtomicCompareExchange
        __spirv_AtomicF{Add,Min,Max}EXT                     any(...)              floatAtomic
        __spirv_AbortKHR                                    void(T)               llvm.spv.abort
        __spirv_ocl_fma                                     any(...)              FmaKHR
        __spirv_ocl_fma                                     any(...)              ocl_fma
        __spirv_ocl_fma                                     F(F,F,F)              llvm.fma
        __spirv_ocl_nan                                     N(I)                  notANumber
        __spirv_ocl_vloadn                                  num(int,ptr,...)      ocl_vloadn $0 $1 $lanes
        __spirv_ocl_vload_halfn                             num(int,ptr,...)      ocl_vload_halfn $0 $1 $lanes
        __spirv_ocl_vloada_halfn                            num(int,ptr,...)      ocl_vloada_halfn $0 $1 $lanes
        __spirv_BuiltIn*                                    T(int?)               BuiltIn*
        __spirv_*                                           any(...)              instruction
        """;

    private BuiltinRows() {}

    static List<RowText> parse() {
        return RowText.parse(
                TEXT.replace("<group>", GROUP).replace("<scan>", SCAN).replace("<part>", PART));
    }
}

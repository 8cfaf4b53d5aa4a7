package dev.spirula.ir;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The intrinsics that Spirula knows, in their newest form. The readers upgrade older forms.
 *
 * <p>Each row has a name, without {@code llvm.} and type suffixes, and a signature for the verifier. In a signature, a
 * capital letter is a type variable:
 *
 * <ul>
 *   <li>{@code I}, {@code J} hold integers, {@code F}, {@code G} floats, {@code N} either, and {@code P}, {@code Q} pointers, each as a
 *       scalar or a vector; {@code T}, {@code U} are any type. The variables of one signature have the same number of
 *       lanes, except {@code T} and {@code U}.
 *   <li>{@code B} is {@code i1} with that number of lanes, and {@code e} the lane type of the first variable in the
 *       arguments.
 *   <li>{@code int} is any scalar integer, {@code ptr} any scalar pointer, and {@code any} is not checked.
 *   <li>{@code #} marks an operand that must be an integer constant, and {@code ...} any further operands.
 * </ul>
 *
 * <p>The rows come in families, which code tells apart by their first rows.
 */
public enum Intrinsic {
    // Integers
    ABS("abs", "I(I,#i1)"),
    SMAX("smax", "I(I,I)"),
    SMIN("smin", "I(I,I)"),
    UMAX("umax", "I(I,I)"),
    UMIN("umin", "I(I,I)"),
    SCMP("scmp", "J(I,I)"),
    UCMP("ucmp", "J(I,I)"),
    SADD_SAT("sadd.sat", "I(I,I)"),
    UADD_SAT("uadd.sat", "I(I,I)"),
    SSUB_SAT("ssub.sat", "I(I,I)"),
    USUB_SAT("usub.sat", "I(I,I)"),
    SSHL_SAT("sshl.sat", "I(I,I)"),
    USHL_SAT("ushl.sat", "I(I,I)"),
    SADD_WITH_OVERFLOW("sadd.with.overflow", "{I,B}(I,I)"),
    UADD_WITH_OVERFLOW("uadd.with.overflow", "{I,B}(I,I)"),
    SSUB_WITH_OVERFLOW("ssub.with.overflow", "{I,B}(I,I)"),
    USUB_WITH_OVERFLOW("usub.with.overflow", "{I,B}(I,I)"),
    SMUL_WITH_OVERFLOW("smul.with.overflow", "{I,B}(I,I)"),
    UMUL_WITH_OVERFLOW("umul.with.overflow", "{I,B}(I,I)"),
    SMUL_FIX("smul.fix", "I(I,I,#i32)"),
    UMUL_FIX("umul.fix", "I(I,I,#i32)"),
    SMUL_FIX_SAT("smul.fix.sat", "I(I,I,#i32)"),
    UMUL_FIX_SAT("umul.fix.sat", "I(I,I,#i32)"),
    SDIV_FIX("sdiv.fix", "I(I,I,#i32)"),
    UDIV_FIX("udiv.fix", "I(I,I,#i32)"),
    SDIV_FIX_SAT("sdiv.fix.sat", "I(I,I,#i32)"),
    UDIV_FIX_SAT("udiv.fix.sat", "I(I,I,#i32)"),
    // Spirula's own: the high half of a product.
    UMUL_HIGH("spirula.umul.high", "I(I,I)"),
    SMUL_HIGH("spirula.smul.high", "I(I,I)"),

    // Bits. The last two are Spirula's own: the place of a set bit, or -1 if there is none.
    CTLZ("ctlz", "I(I,#i1)"),
    CTTZ("cttz", "I(I,#i1)"),
    CTPOP("ctpop", "I(I)"),
    BSWAP("bswap", "I(I)"),
    BITREVERSE("bitreverse", "I(I)"),
    FSHL("fshl", "I(I,I,I)"),
    FSHR("fshr", "I(I,I,I)"),
    CLMUL("clmul", "I(I,I)"),
    HIGHEST_BIT("spirula.highest.bit", "I(I)"),
    LOWEST_BIT("spirula.lowest.bit", "I(I)"),

    // Floats
    FABS("fabs", "F(F)"),
    SQRT("sqrt", "F(F)"),
    FMA("fma", "F(F,F,F)"),
    FMULADD("fmuladd", "F(F,F,F)"),
    FLOOR("floor", "F(F)"),
    CEIL("ceil", "F(F)"),
    TRUNC("trunc", "F(F)"),
    ROUND("round", "F(F)"),
    ROUNDEVEN("roundeven", "F(F)"),
    RINT("rint", "F(F)"),
    NEARBYINT("nearbyint", "F(F)"),
    LROUND("lround", "I(F)"),
    LLROUND("llround", "I(F)"),
    LRINT("lrint", "I(F)"),
    LLRINT("llrint", "I(F)"),
    COPYSIGN("copysign", "F(F,F)"),
    CANONICALIZE("canonicalize", "F(F)"),
    POW("pow", "F(F,F)"),
    POWI("powi", "F(F,int)"),
    EXP("exp", "F(F)"),
    EXP2("exp2", "F(F)"),
    EXP10("exp10", "F(F)"),
    LOG("log", "F(F)"),
    LOG2("log2", "F(F)"),
    LOG10("log10", "F(F)"),
    LDEXP("ldexp", "F(F,I)"),
    FREXP("frexp", "{F,I}(F)"),
    MODF("modf", "{F,F}(F)"),
    SIN("sin", "F(F)"),
    COS("cos", "F(F)"),
    TAN("tan", "F(F)"),
    SINCOS("sincos", "{F,F}(F)"),
    SINCOSPI("sincospi", "{F,F}(F)"),
    ASIN("asin", "F(F)"),
    ACOS("acos", "F(F)"),
    ATAN("atan", "F(F)"),
    ATAN2("atan2", "F(F,F)"),
    SINH("sinh", "F(F)"),
    COSH("cosh", "F(F)"),
    TANH("tanh", "F(F)"),
    MINNUM("minnum", "F(F,F)"),
    MAXNUM("maxnum", "F(F,F)"),
    MINIMUM("minimum", "F(F,F)"),
    MAXIMUM("maximum", "F(F,F)"),
    MINIMUMNUM("minimumnum", "F(F,F)"),
    MAXIMUMNUM("maximumnum", "F(F,F)"),
    IS_FPCLASS("is.fpclass", "B(F,#i32)"),
    ARITHMETIC_FENCE("arithmetic.fence", "F(F)"),

    // Conversions
    FPTOSI_SAT("fptosi.sat", "I(F)"),
    FPTOUI_SAT("fptoui.sat", "I(F)"),
    FPTRUNC_ROUND("fptrunc.round", "G(F,metadata)"),
    CONVERT_TO_FP16("convert.to.fp16", "i16(F)"),
    CONVERT_FROM_FP16("convert.from.fp16", "F(i16)"),

    // Constrained instructions. A constrained function, such as sqrt, is read as the plain one.
    CONSTRAINED_FADD("experimental.constrained.fadd", "F(F,F,metadata,metadata)"),
    CONSTRAINED_FSUB("experimental.constrained.fsub", "F(F,F,metadata,metadata)"),
    CONSTRAINED_FMUL("experimental.constrained.fmul", "F(F,F,metadata,metadata)"),
    CONSTRAINED_FDIV("experimental.constrained.fdiv", "F(F,F,metadata,metadata)"),
    CONSTRAINED_FREM("experimental.constrained.frem", "F(F,F,metadata,metadata)"),
    CONSTRAINED_FCMP("experimental.constrained.fcmp", "B(F,F,metadata,metadata)"),
    CONSTRAINED_FPTOSI("experimental.constrained.fptosi", "I(F,metadata)"),
    CONSTRAINED_FPTOUI("experimental.constrained.fptoui", "I(F,metadata)"),
    CONSTRAINED_SITOFP("experimental.constrained.sitofp", "F(I,metadata,metadata)"),
    CONSTRAINED_UITOFP("experimental.constrained.uitofp", "F(I,metadata,metadata)"),
    CONSTRAINED_FPTRUNC("experimental.constrained.fptrunc", "G(F,metadata,metadata)"),
    CONSTRAINED_FPEXT("experimental.constrained.fpext", "G(F,metadata)"),

    // Vectors
    REDUCE_ADD("vector.reduce.add", "e(I)"),
    REDUCE_MUL("vector.reduce.mul", "e(I)"),
    REDUCE_AND("vector.reduce.and", "e(I)"),
    REDUCE_OR("vector.reduce.or", "e(I)"),
    REDUCE_XOR("vector.reduce.xor", "e(I)"),
    REDUCE_SMAX("vector.reduce.smax", "e(I)"),
    REDUCE_SMIN("vector.reduce.smin", "e(I)"),
    REDUCE_UMAX("vector.reduce.umax", "e(I)"),
    REDUCE_UMIN("vector.reduce.umin", "e(I)"),
    REDUCE_FADD("vector.reduce.fadd", "e(e,F)"),
    REDUCE_FMUL("vector.reduce.fmul", "e(e,F)"),
    REDUCE_FMAX("vector.reduce.fmax", "e(F)"),
    REDUCE_FMIN("vector.reduce.fmin", "e(F)"),
    REDUCE_FMAXIMUM("vector.reduce.fmaximum", "e(F)"),
    REDUCE_FMINIMUM("vector.reduce.fminimum", "e(F)"),
    PARTIAL_REDUCE_ADD("vector.partial.reduce.add", "I(I,U)"),
    PARTIAL_REDUCE_FADD("vector.partial.reduce.fadd", "F(F,U)"),
    VECTOR_INSERT("vector.insert", "T(T,U,#i64)"),
    VECTOR_EXTRACT("vector.extract", "U(T,#i64)"),
    VECTOR_REVERSE("vector.reverse", "T(T)"),
    VECTOR_SPLICE("vector.splice", "T(T,T,#i32)"),
    VECTOR_SPLICE_LEFT("vector.splice.left", "T(T,T,i32)"),
    VECTOR_SPLICE_RIGHT("vector.splice.right", "T(T,T,i32)"),
    VECTOR_INTERLEAVE("vector.interleave", "U(T,T,...)"),
    VECTOR_DEINTERLEAVE("vector.deinterleave", "U(T)"),
    VECTOR_COMPRESS("experimental.vector.compress", "T(T,B,T)"),
    EXTRACT_LAST_ACTIVE("experimental.vector.extract.last.active", "U(T,B,U)"),
    STEP_VECTOR("stepvector", "I()"),
    ACTIVE_LANE_MASK("get.active.lane.mask", "J(int,int)"),
    CTTZ_ELEMENTS("experimental.cttz.elts", "int(I,#i1)"),
    MATRIX_TRANSPOSE("matrix.transpose", "T(T,#i32,#i32)"),
    MATRIX_MULTIPLY("matrix.multiply", "any(T,U,#i32,#i32,#i32)"),

    // Shading languages: floats. The sign as a float is Spirula's own.
    DEGREES("spv.degrees", "F(F)"),
    RADIANS("spv.radians", "F(F)"),
    FRAC("spv.frac", "F(F)"),
    RSQRT("spv.rsqrt", "F(F)"),
    LERP("spv.lerp", "F(F,F,F)"),
    STEP("spv.step", "F(F,F)"),
    SMOOTHSTEP("spv.smoothstep", "F(F,F,F)"),
    SATURATE("spv.saturate", "F(F)"),
    NCLAMP("spv.nclamp", "F(F,F,F)"),
    FLOAT_SIGN("spirula.sign", "F(F)"),
    IS_INF("spv.isinf", "B(F)"),
    IS_NAN("spv.isnan", "B(F)"),
    IS_FINITE("spv.isfinite", "B(F)"),
    IS_NORMAL("spv.isnormal", "B(F)"),
    FDOT("spv.fdot", "e(F,F)"),
    LENGTH("spv.length", "e(F)"),
    DISTANCE("spv.distance", "e(F,F)"),
    NORMALIZE("spv.normalize", "F(F)"),
    CROSS("spv.cross", "F(F,F)"),
    FACEFORWARD("spv.faceforward", "F(F,F,F)"),
    REFLECT("spv.reflect", "F(F,F)"),
    REFRACT("spv.refract", "F(F,F,T)"),

    // Shading languages: the rest. A packed dot product is added to the first argument.
    ALL("spv.all", "i1(N)"),
    ANY("spv.any", "i1(N)"),
    SIGN("spv.sign", "I(N)"),
    SCLAMP("spv.sclamp", "I(I,I,I)"),
    UCLAMP("spv.uclamp", "I(I,I,I)"),
    FIRST_BIT_UNSIGNED_HIGH("spv.firstbituhigh", "J(I)"),
    FIRST_BIT_SIGNED_HIGH("spv.firstbitshigh", "J(I)"),
    FIRST_BIT_LOW("spv.firstbitlow", "J(I)"),
    SDOT("spv.sdot", "e(I,I)"),
    UDOT("spv.udot", "e(I,I)"),
    DOT4_ADD_SIGNED("spv.dot4add.i8packed", "i32(i32,i32,i32)"),
    DOT4_ADD_UNSIGNED("spv.dot4add.u8packed", "i32(i32,i32,i32)"),
    PACK_BYTES("spv.pack.u8", "i32(I)"),
    PACK_SIGNED_BYTES("spv.pack.clamp.s8", "i32(I)"),
    PACK_UNSIGNED_BYTES("spv.pack.clamp.u8", "i32(I)"),
    UNPACK_HALVES("spv.unpackhalf2x16", "<2 x float>(i32)"),
    PACK_HALVES("spv.packhalf2x16", "i32(<2 x float>)"),

    // Memory. Alignments are attributes of the pointer arguments.
    MEMCPY("memcpy", "void(ptr,ptr,int,#i1)"),
    MEMMOVE("memmove", "void(ptr,ptr,int,#i1)"),
    MEMSET("memset", "void(ptr,i8,int,#i1)"),
    MEMSET_PATTERN("experimental.memset.pattern", "void(ptr,T,int,#i1)"),

    // Memory, lane by lane
    MATRIX_LOAD("matrix.column.major.load", "T(ptr,int,#i1,#i32,#i32)"),
    MATRIX_STORE("matrix.column.major.store", "void(T,ptr,int,#i1,#i32,#i32)"),
    MASKED_LOAD("masked.load", "T(ptr,B,T)"),
    MASKED_STORE("masked.store", "void(T,ptr,B)"),
    MASKED_GATHER("masked.gather", "T(P,B,T)"),
    MASKED_SCATTER("masked.scatter", "void(T,P,B)"),
    MASKED_EXPANDLOAD("masked.expandload", "T(ptr,B,T)"),
    MASKED_COMPRESSSTORE("masked.compressstore", "void(T,ptr,B)"),

    // Pointers and the stack
    PTRMASK("ptrmask", "P(P,I)"),
    STACKSAVE("stacksave", "ptr()"),
    STACKRESTORE("stackrestore", "void(ptr)"),
    LIFETIME_START("lifetime.start", "void(ptr)"),
    LIFETIME_END("lifetime.end", "void(ptr)"),
    VA_START("va_start", "void(ptr)"),
    VA_COPY("va_copy", "void(ptr,ptr)"),
    VA_END("va_end", "void(ptr)"),
    THREADLOCAL_ADDRESS("threadlocal.address", "P(P)"),

    // Hints
    ASSUME("assume", "void(i1)"),
    EXPECT("expect", "I(I,I)"),
    EXPECT_WITH_PROBABILITY("expect.with.probability", "I(I,I,double)"),
    INVARIANT_START("invariant.start", "ptr(int,ptr)"),
    INVARIANT_END("invariant.end", "void(ptr,int,ptr)"),
    LAUNDER_INVARIANT_GROUP("launder.invariant.group", "P(P)"),
    STRIP_INVARIANT_GROUP("strip.invariant.group", "P(P)"),
    NOALIAS_SCOPE_DECL("experimental.noalias.scope.decl", "void(metadata)"),
    PREFETCH("prefetch", "void(ptr,...)"),
    DONOTHING("donothing", "void()"),
    SIDEEFFECT("sideeffect", "void()"),
    FAKE_USE("fake.use", "void(...)"),
    PROFILE("instrprof", "void(...)"),
    SSA_COPY("ssa.copy", "T(T)"),
    ALLOW_CHECK("allow.runtime.check", "i1(...)"),
    GET_ROUNDING("get.rounding", "i32()"),
    READ_COUNTER("readcyclecounter", "i64()"),
    IS_CONSTANT("is.constant", "i1(T)"),
    OBJECTSIZE("objectsize", "int(ptr,#i1,#i1,#i1)"),
    ANNOTATION("annotation", "I(I,...)"),
    VAR_ANNOTATION("var.annotation", "void(ptr,ptr,...)"),
    PTR_ANNOTATION("ptr.annotation", "P(P,ptr,...)"),
    TRAP("trap", "void()"),
    DEBUGTRAP("debugtrap", "void()"),
    UBSANTRAP("ubsantrap", "void(#i8)"),
    CONVERGENCE_ENTRY("experimental.convergence.entry", "token()"),
    CONVERGENCE_LOOP("experimental.convergence.loop", "token()"),
    CONVERGENCE_ANCHOR("experimental.convergence.anchor", "token()"),

    // Resources. A binding has a set, a number, an array size, an index and a name; an implicit one has an order and a
    // set in place of the first two. A further `true` says that the index is not uniform.
    HANDLE_FROM_BINDING("spv.resource.handlefrombinding", "T(i32,i32,i32,i32,ptr,...)"),
    HANDLE_FROM_IMPLICIT_BINDING("spv.resource.handlefromimplicitbinding", "T(i32,i32,i32,i32,ptr,...)"),
    COUNTER_FROM_BINDING("spv.resource.counterhandlefrombinding", "T(U,i32,i32)"),
    COUNTER_FROM_IMPLICIT_BINDING("spv.resource.counterhandlefromimplicitbinding", "T(U,i32,i32)"),
    UPDATE_COUNTER("spv.resource.updatecounter", "i32(T,i8)"),
    NON_UNIFORM_INDEX("spv.resource.nonuniformindex", "i32(i32)"),
    GET_POINTER("spv.resource.getpointer", "ptr(T,I)"),
    GET_BASE_POINTER("spv.resource.getbasepointer", "ptr(T)"),
    PUSH_CONSTANT_POINTER("spv.pushconstant.getpointer", "ptr(ptr)"),
    GET_DIMENSIONS_X("spv.resource.getdimensions.x", "i32(T)"),
    // The length of the array that ends a block, and the address of a texel in an image variable.
    ARRAY_LENGTH("spirula.array.length", "i32(ptr)"),
    TEXEL_POINTER("spirula.texel.pointer", "ptr(ptr,I)"),

    // Texels. After the coordinates come a level or a sample, and then an offset.
    STORE_TYPED_BUFFER("spv.resource.store.typedbuffer", "void(T,I,U)"),
    LOAD_TYPED_BUFFER("spv.resource.load.typedbuffer", "U(T,I)"),
    LOAD_LEVEL("spv.resource.load.level", "U(T,I,int,any)"),
    LOAD_SAMPLE("spv.resource.load.ms", "U(T,I,int,any)"),

    // Texels through a sampler. An offset comes last, or before the least level of detail.
    SAMPLE_LEVEL("spv.resource.samplelevel", "U(T,any,F,float,any)"),
    SAMPLE_GRADIENT("spv.resource.samplegrad", "U(T,any,F,any,any,any)"),
    SAMPLE_GRADIENT_CLAMP("spv.resource.samplegrad.clamp", "U(T,any,F,any,any,any,float)"),
    SAMPLE_COMPARE_LEVEL_ZERO("spv.resource.samplecmplevelzero", "U(T,any,F,float,any)"),
    GATHER("spv.resource.gather", "U(T,any,F,i32,any)"),
    GATHER_COMPARE("spv.resource.gather.cmp", "U(T,any,F,float,any)"),

    // The same at a level of detail that follows from derivatives, then that level, then the derivatives themselves.
    SAMPLE("spv.resource.sample", "U(T,any,F,any)"),
    SAMPLE_CLAMP("spv.resource.sample.clamp", "U(T,any,F,any,float)"),
    SAMPLE_BIAS("spv.resource.samplebias", "U(T,any,F,float,any)"),
    SAMPLE_BIAS_CLAMP("spv.resource.samplebias.clamp", "U(T,any,F,float,any,float)"),
    SAMPLE_COMPARE("spv.resource.samplecmp", "U(T,any,F,float,any)"),
    SAMPLE_COMPARE_CLAMP("spv.resource.samplecmp.clamp", "U(T,any,F,float,any,float)"),
    CALCULATE_LOD("spv.resource.calculate.lod", "float(T,any,F)"),
    CALCULATE_LOD_UNCLAMPED("spv.resource.calculate.lod.unclamped", "float(T,any,F)"),
    DDX("spv.ddx", "F(F)"),
    DDY("spv.ddy", "F(F)"),
    DDX_COARSE("spv.ddx.coarse", "F(F)"),
    DDY_COARSE("spv.ddy.coarse", "F(F)"),
    DDX_FINE("spv.ddx.fine", "F(F)"),
    DDY_FINE("spv.ddy.fine", "F(F)"),
    FWIDTH("spv.fwidth", "F(F)"),

    // The size of an image in any number of dimensions. Each row has a name for each number.
    GET_DIMENSIONS("spv.resource.getdimensions.xy", "I(T)"),
    GET_DIMENSIONS_AND_LEVELS("spv.resource.getdimensions.levels.xy", "I(T,i32)"),
    GET_DIMENSIONS_AND_SAMPLES("spv.resource.getdimensions.ms.xy", "I(T)"),

    // A discard leaves the invocation running as a helper. Spirula's own kill ends it, and precedes `unreachable`.
    DISCARD("spv.discard", "void()"),
    KILL("spirula.kill", "void()"),

    // Barriers
    GROUP_BARRIER("spv.group.memory.barrier", "void()"),
    GROUP_BARRIER_WITH_SYNC("spv.group.memory.barrier.with.group.sync", "void()"),
    DEVICE_BARRIER("spv.device.memory.barrier", "void()"),
    DEVICE_BARRIER_WITH_SYNC("spv.device.memory.barrier.with.group.sync", "void()"),
    ALL_BARRIER("spv.all.memory.barrier", "void()"),
    ALL_BARRIER_WITH_SYNC("spv.all.memory.barrier.with.group.sync", "void()"),

    // Waves and quads
    WAVE_IS_FIRST_LANE("spv.wave.is.first.lane", "i1()"),
    WAVE_ALL("spv.wave.all", "i1(i1)"),
    WAVE_ANY("spv.wave.any", "i1(i1)"),
    WAVE_ALL_EQUAL("spv.wave.all.equal", "B(N)"),
    WAVE_BALLOT("spv.subgroup.ballot", "<4 x i32>(i1)"),
    WAVE_COUNT_BITS("spv.wave.active.countbits", "i32(i1)"),
    WAVE_PREFIX_COUNT_BITS("spv.subgroup.prefix.bit.count", "i32(i1)"),
    WAVE_READ_LANE("spv.wave.readlane", "N(N,i32)"),
    WAVE_SUM("spv.wave.reduce.sum", "N(N)"),
    WAVE_PRODUCT("spv.wave.product", "N(N)"),
    WAVE_MIN("spv.wave.reduce.min", "N(N)"),
    WAVE_MAX("spv.wave.reduce.max", "N(N)"),
    WAVE_UMIN("spv.wave.reduce.umin", "N(N)"),
    WAVE_UMAX("spv.wave.reduce.umax", "N(N)"),
    WAVE_AND("spv.wave.reduce.and", "I(I)"),
    WAVE_OR("spv.wave.reduce.or", "I(I)"),
    WAVE_XOR("spv.wave.reduce.xor", "I(I)"),
    WAVE_PREFIX_SUM("spv.wave.prefix.sum", "N(N)"),
    WAVE_PREFIX_PRODUCT("spv.wave.prefix.product", "N(N)"),
    QUAD_READ_X("spv.quad.read.across.x", "N(N)"),
    QUAD_READ_Y("spv.quad.read.across.y", "N(N)"),
    QUAD_READ_DIAGONAL("spv.quad.read.across.diagonal", "N(N)"),

    // Work-items and subgroups
    THREAD_ID("spv.thread.id", "int(i32)"),
    GROUP_ID("spv.group.id", "int(i32)"),
    THREAD_ID_IN_GROUP("spv.thread.id.in.group", "int(i32)"),
    WORKGROUP_SIZE("spv.workgroup.size", "int(i32)"),
    NUM_WORKGROUPS("spv.num.workgroups", "int(i32)"),
    GLOBAL_SIZE("spv.global.size", "int(i32)"),
    GLOBAL_OFFSET("spv.global.offset", "int(i32)"),
    FLATTENED_THREAD_ID_IN_GROUP("spv.flattened.thread.id.in.group", "int()"),
    NUM_SUBGROUPS("spv.num.subgroups", "int()"),
    SUBGROUP_SIZE("spv.subgroup.size", "int()"),
    SUBGROUP_ID("spv.subgroup.id", "int()"),
    SUBGROUP_MAX_SIZE("spv.subgroup.max.size", "int()"),
    SUBGROUP_LOCAL_INVOCATION_ID("spv.subgroup.local.invocation.id", "int()"),
    GENERIC_CAST_TO_PTR_EXPLICIT("spv.generic.cast.to.ptr.explicit", "ptr(ptr)");

    private static final String PREFIX = "llvm.";
    private static final String EXPERIMENTAL = "experimental.";
    private static final String CONSTRAINED = "experimental.constrained.";
    private static final int MAX_INTERLEAVE = 8;
    private static final Map<String, Intrinsic> BY_NAME = byName();

    private final String shortName;
    private final String signature;

    Intrinsic(String shortName, String signature) {
        this.shortName = shortName;
        this.signature = signature;
    }

    private static Map<String, Intrinsic> byName() {
        Map<String, Intrinsic> byName = new HashMap<>();
        for (Intrinsic intrinsic : values()) {
            byName.put(intrinsic.shortName, intrinsic);
        }
        byName.put("memcpy.inline", MEMCPY);
        byName.put("memset.inline", MEMSET);
        byName.put("experimental.constrained.fcmps", CONSTRAINED_FCMP);
        byName.put("allow.ubsan.check", ALLOW_CHECK);
        byName.put("readsteadycounter", READ_COUNTER);
        byName.put("pseudoprobe", PROFILE);
        byName.put("spv.pack.s8", PACK_BYTES);
        byName.put("spv.wave.ballot", WAVE_BALLOT);
        byName.put("spv.wave.get.lane.count", SUBGROUP_SIZE);
        byName.put("spv.resource.getdimensions.xyz", GET_DIMENSIONS);
        byName.put("spv.resource.getdimensions.levels.x", GET_DIMENSIONS_AND_LEVELS);
        byName.put("spv.resource.getdimensions.levels.xyz", GET_DIMENSIONS_AND_LEVELS);
        byName.put("spv.resource.getdimensions.ms.xyz", GET_DIMENSIONS_AND_SAMPLES);
        for (String probe : List.of("increment", "increment.step", "value.profile", "cover", "timestamp", "callsite")) {
            byName.put("instrprof." + probe, PROFILE);
        }
        for (int factor = 2; factor <= MAX_INTERLEAVE; factor++) {
            byName.put("vector.interleave" + factor, VECTOR_INTERLEAVE);
            byName.put("vector.deinterleave" + factor, VECTOR_DEINTERLEAVE);
        }
        return byName;
    }

    /** The intrinsic of a function's name, with or without type suffixes; null for any other name. */
    public static @Nullable Intrinsic named(String functionName) {
        if (!functionName.startsWith(PREFIX)) {
            return null;
        }
        String name = functionName.substring(PREFIX.length());
        Intrinsic intrinsic = withShortName(name);
        if (intrinsic != null || !name.startsWith(EXPERIMENTAL)) {
            return intrinsic;
        }
        // Many intrinsics began as experimental ones.
        return withShortName(name.substring((name.startsWith(CONSTRAINED) ? CONSTRAINED : EXPERIMENTAL).length()));
    }

    private static @Nullable Intrinsic withShortName(String name) {
        for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
            Intrinsic intrinsic = startsTypeSuffix(name, dot + 1) ? BY_NAME.get(name.substring(0, dot)) : null;
            if (intrinsic != null) {
                return intrinsic;
            }
        }
        return BY_NAME.get(name);
    }

    /** Tells {@code memcpy.p0} from {@code memcpy.element}, which is another intrinsic. */
    private static boolean startsTypeSuffix(String name, int start) {
        for (String prefix : List.of("bf16", "ppcf128", "nxv", "s_", "sl_", "tspirv", "tdx")) {
            if (name.startsWith(prefix, start)) {
                return true;
            }
        }
        return start + 1 < name.length()
                && "ifvpa".indexOf(name.charAt(start)) >= 0
                && Character.isDigit(name.charAt(start + 1));
    }

    /** The name without type suffixes, such as {@code llvm.smax}. */
    public String fullName() {
        return PREFIX + shortName;
    }

    public String signature() {
        return signature;
    }

    /** Whether this is one of the rows above those for memory, which compute a value and do nothing else. */
    public boolean isArithmetic() {
        return compareTo(MEMCPY) < 0;
    }

    /** Whether this is one of the functions of shading languages, which are arithmetic too. */
    public boolean isShaderArithmetic() {
        return isBetween(DEGREES, PACK_HALVES);
    }

    public boolean movesTexel() {
        return isBetween(STORE_TYPED_BUFFER, SAMPLE_COMPARE_CLAMP);
    }

    public boolean samplesTexel() {
        return isBetween(SAMPLE_LEVEL, SAMPLE_COMPARE_CLAMP);
    }

    /** Whether the result depends on how a value differs in the neighbouring invocations. */
    public boolean takesDerivatives() {
        return isBetween(SAMPLE, FWIDTH);
    }

    public boolean isDerivative() {
        return isBetween(DDX, FWIDTH);
    }

    public boolean isBarrier() {
        return isBetween(GROUP_BARRIER, ALL_BARRIER_WITH_SYNC);
    }

    public boolean isWaveOperation() {
        return isBetween(WAVE_IS_FIRST_LANE, QUAD_READ_DIAGONAL);
    }

    private boolean isBetween(Intrinsic first, Intrinsic last) {
        return compareTo(first) >= 0 && compareTo(last) <= 0;
    }

    /** Whether LangRef defines this intrinsic for every target, unlike {@code llvm.spv.*}. */
    public boolean isGeneric() {
        return !shortName.startsWith("spv.");
    }
}

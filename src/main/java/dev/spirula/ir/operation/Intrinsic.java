package dev.spirula.ir.operation;

import org.jspecify.annotations.Nullable;

/**
 * The intrinsics that Spirula knows, in their newest form. The readers upgrade older forms.
 *
 * <p>Each row has a family, a name without {@code llvm.} and type suffixes, and a {@link Signature}. The {@code llvm.spv.*}
 * functions that are just a SPIR-V instruction are not here: they are rows in the table of builtins.
 */
public enum Intrinsic {
    // Integers
    ABS(Family.INTEGERS, "abs", "I(I,#i1)"),
    SMAX(Family.INTEGERS, "smax", "I(I,I)"),
    SMIN(Family.INTEGERS, "smin", "I(I,I)"),
    UMAX(Family.INTEGERS, "umax", "I(I,I)"),
    UMIN(Family.INTEGERS, "umin", "I(I,I)"),
    SCMP(Family.INTEGERS, "scmp", "J(I,I)"),
    UCMP(Family.INTEGERS, "ucmp", "J(I,I)"),
    SADD_SAT(Family.INTEGERS, "sadd.sat", "I(I,I)"),
    UADD_SAT(Family.INTEGERS, "uadd.sat", "I(I,I)"),
    SSUB_SAT(Family.INTEGERS, "ssub.sat", "I(I,I)"),
    USUB_SAT(Family.INTEGERS, "usub.sat", "I(I,I)"),
    SSHL_SAT(Family.INTEGERS, "sshl.sat", "I(I,I)"),
    USHL_SAT(Family.INTEGERS, "ushl.sat", "I(I,I)"),
    SADD_WITH_OVERFLOW(Family.INTEGERS, "sadd.with.overflow", "{I,B}(I,I)"),
    UADD_WITH_OVERFLOW(Family.INTEGERS, "uadd.with.overflow", "{I,B}(I,I)"),
    SSUB_WITH_OVERFLOW(Family.INTEGERS, "ssub.with.overflow", "{I,B}(I,I)"),
    USUB_WITH_OVERFLOW(Family.INTEGERS, "usub.with.overflow", "{I,B}(I,I)"),
    SMUL_WITH_OVERFLOW(Family.INTEGERS, "smul.with.overflow", "{I,B}(I,I)"),
    UMUL_WITH_OVERFLOW(Family.INTEGERS, "umul.with.overflow", "{I,B}(I,I)"),
    SMUL_FIX(Family.INTEGERS, "smul.fix", "I(I,I,#i32)"),
    UMUL_FIX(Family.INTEGERS, "umul.fix", "I(I,I,#i32)"),
    SMUL_FIX_SAT(Family.INTEGERS, "smul.fix.sat", "I(I,I,#i32)"),
    UMUL_FIX_SAT(Family.INTEGERS, "umul.fix.sat", "I(I,I,#i32)"),
    SDIV_FIX(Family.INTEGERS, "sdiv.fix", "I(I,I,#i32)"),
    UDIV_FIX(Family.INTEGERS, "udiv.fix", "I(I,I,#i32)"),
    SDIV_FIX_SAT(Family.INTEGERS, "sdiv.fix.sat", "I(I,I,#i32)"),
    UDIV_FIX_SAT(Family.INTEGERS, "udiv.fix.sat", "I(I,I,#i32)"),
    MASKED_UDIV(Family.INTEGERS, "masked.udiv", "I(I,I,B)"),
    MASKED_SDIV(Family.INTEGERS, "masked.sdiv", "I(I,I,B)"),
    MASKED_UREM(Family.INTEGERS, "masked.urem", "I(I,I,B)"),
    MASKED_SREM(Family.INTEGERS, "masked.srem", "I(I,I,B)"),
    // Spirula's own: the high half of a product.
    UMUL_HIGH(Family.INTEGERS, "spirula.umul.high", "I(I,I)"),
    SMUL_HIGH(Family.INTEGERS, "spirula.smul.high", "I(I,I)"),

    // Bits. The last two are Spirula's own, and give the index of a set bit, or -1 if there is none.
    CTLZ(Family.BITS, "ctlz", "I(I,#i1)"),
    CTTZ(Family.BITS, "cttz", "I(I,#i1)"),
    CTPOP(Family.BITS, "ctpop", "I(I)"),
    BSWAP(Family.BITS, "bswap", "I(I)"),
    BITREVERSE(Family.BITS, "bitreverse", "I(I)"),
    FSHL(Family.BITS, "fshl", "I(I,I,I)"),
    FSHR(Family.BITS, "fshr", "I(I,I,I)"),
    CLMUL(Family.BITS, "clmul", "I(I,I)"),
    PEXT(Family.BITS, "pext", "I(I,I)"),
    PDEP(Family.BITS, "pdep", "I(I,I)"),
    HIGHEST_BIT(Family.BITS, "spirula.highest.bit", "I(I)"),
    LOWEST_BIT(Family.BITS, "spirula.lowest.bit", "I(I)"),

    // Floats
    FABS(Family.FLOATS, "fabs", "F(F)"),
    SQRT(Family.FLOATS, "sqrt", "F(F)"),
    FMA(Family.FLOATS, "fma", "F(F,F,F)"),
    FMULADD(Family.FLOATS, "fmuladd", "F(F,F,F)"),
    FLOOR(Family.FLOATS, "floor", "F(F)"),
    CEIL(Family.FLOATS, "ceil", "F(F)"),
    TRUNC(Family.FLOATS, "trunc", "F(F)"),
    ROUND(Family.FLOATS, "round", "F(F)"),
    ROUNDEVEN(Family.FLOATS, "roundeven", "F(F)"),
    RINT(Family.FLOATS, "rint", "F(F)"),
    NEARBYINT(Family.FLOATS, "nearbyint", "F(F)"),
    LROUND(Family.FLOATS, "lround", "I(F)"),
    LLROUND(Family.FLOATS, "llround", "I(F)"),
    LRINT(Family.FLOATS, "lrint", "I(F)"),
    LLRINT(Family.FLOATS, "llrint", "I(F)"),
    COPYSIGN(Family.FLOATS, "copysign", "F(F,F)"),
    CANONICALIZE(Family.FLOATS, "canonicalize", "F(F)"),
    POW(Family.FLOATS, "pow", "F(F,F)"),
    POWI(Family.FLOATS, "powi", "F(F,int)"),
    EXP(Family.FLOATS, "exp", "F(F)"),
    EXP2(Family.FLOATS, "exp2", "F(F)"),
    EXP10(Family.FLOATS, "exp10", "F(F)"),
    LOG(Family.FLOATS, "log", "F(F)"),
    LOG2(Family.FLOATS, "log2", "F(F)"),
    LOG10(Family.FLOATS, "log10", "F(F)"),
    LDEXP(Family.FLOATS, "ldexp", "F(F,I)"),
    FREXP(Family.FLOATS, "frexp", "{F,I}(F)"),
    MODF(Family.FLOATS, "modf", "{F,F}(F)"),
    SIN(Family.FLOATS, "sin", "F(F)"),
    COS(Family.FLOATS, "cos", "F(F)"),
    TAN(Family.FLOATS, "tan", "F(F)"),
    SINCOS(Family.FLOATS, "sincos", "{F,F}(F)"),
    SINCOSPI(Family.FLOATS, "sincospi", "{F,F}(F)"),
    ASIN(Family.FLOATS, "asin", "F(F)"),
    ACOS(Family.FLOATS, "acos", "F(F)"),
    ATAN(Family.FLOATS, "atan", "F(F)"),
    ATAN2(Family.FLOATS, "atan2", "F(F,F)"),
    SINH(Family.FLOATS, "sinh", "F(F)"),
    COSH(Family.FLOATS, "cosh", "F(F)"),
    TANH(Family.FLOATS, "tanh", "F(F)"),
    MINNUM(Family.FLOATS, "minnum", "F(F,F)"),
    MAXNUM(Family.FLOATS, "maxnum", "F(F,F)"),
    MINIMUM(Family.FLOATS, "minimum", "F(F,F)"),
    MAXIMUM(Family.FLOATS, "maximum", "F(F,F)"),
    MINIMUMNUM(Family.FLOATS, "minimumnum", "F(F,F)"),
    MAXIMUMNUM(Family.FLOATS, "maximumnum", "F(F,F)"),
    IS_FPCLASS(Family.FLOATS, "is.fpclass", "B(F,#i32)"),
    ARITHMETIC_FENCE(Family.FLOATS, "arithmetic.fence", "F(F)"),

    // Conversions
    FPTOSI_SAT(Family.CONVERSIONS, "fptosi.sat", "I(F)"),
    FPTOUI_SAT(Family.CONVERSIONS, "fptoui.sat", "I(F)"),
    FPTRUNC_ROUND(Family.CONVERSIONS, "fptrunc.round", "G(F,metadata)"),
    CONVERT_TO_FP16(Family.CONVERSIONS, "convert.to.fp16", "i16(F)"),
    CONVERT_FROM_FP16(Family.CONVERSIONS, "convert.from.fp16", "F(i16)"),
    CONVERT_TO_ARBITRARY_FP(Family.CONVERSIONS, "convert.to.arbitrary.fp", "I(F,metadata,metadata,#i1)"),
    CONVERT_FROM_ARBITRARY_FP(Family.CONVERSIONS, "convert.from.arbitrary.fp", "F(I,metadata)"),

    // Constrained operations. Those that are not correctly rounded, such as sin, are read as the plain intrinsic.
    CONSTRAINED_FADD(Family.CONVERSIONS, "experimental.constrained.fadd", "F(F,F,metadata,metadata)"),
    CONSTRAINED_FSUB(Family.CONVERSIONS, "experimental.constrained.fsub", "F(F,F,metadata,metadata)"),
    CONSTRAINED_FMUL(Family.CONVERSIONS, "experimental.constrained.fmul", "F(F,F,metadata,metadata)"),
    CONSTRAINED_FDIV(Family.CONVERSIONS, "experimental.constrained.fdiv", "F(F,F,metadata,metadata)"),
    CONSTRAINED_FREM(Family.CONVERSIONS, "experimental.constrained.frem", "F(F,F,metadata,metadata)"),
    CONSTRAINED_FMA(Family.CONVERSIONS, "experimental.constrained.fma", "F(F,F,F,metadata,metadata)"),
    CONSTRAINED_SQRT(Family.CONVERSIONS, "experimental.constrained.sqrt", "F(F,metadata,metadata)"),
    CONSTRAINED_RINT(Family.CONVERSIONS, "experimental.constrained.rint", "F(F,metadata,metadata)"),
    CONSTRAINED_LRINT(Family.CONVERSIONS, "experimental.constrained.lrint", "I(F,metadata,metadata)"),
    CONSTRAINED_FCMP(Family.CONVERSIONS, "experimental.constrained.fcmp", "B(F,F,metadata,metadata)"),
    CONSTRAINED_FPTOSI(Family.CONVERSIONS, "experimental.constrained.fptosi", "I(F,metadata)"),
    CONSTRAINED_FPTOUI(Family.CONVERSIONS, "experimental.constrained.fptoui", "I(F,metadata)"),
    CONSTRAINED_SITOFP(Family.CONVERSIONS, "experimental.constrained.sitofp", "F(I,metadata,metadata)"),
    CONSTRAINED_UITOFP(Family.CONVERSIONS, "experimental.constrained.uitofp", "F(I,metadata,metadata)"),
    CONSTRAINED_FPTRUNC(Family.CONVERSIONS, "experimental.constrained.fptrunc", "G(F,metadata,metadata)"),
    CONSTRAINED_FPEXT(Family.CONVERSIONS, "experimental.constrained.fpext", "G(F,metadata)"),

    // Vectors
    REDUCE_ADD(Family.VECTORS, "vector.reduce.add", "e(I)"),
    REDUCE_MUL(Family.VECTORS, "vector.reduce.mul", "e(I)"),
    REDUCE_AND(Family.VECTORS, "vector.reduce.and", "e(I)"),
    REDUCE_OR(Family.VECTORS, "vector.reduce.or", "e(I)"),
    REDUCE_XOR(Family.VECTORS, "vector.reduce.xor", "e(I)"),
    REDUCE_SMAX(Family.VECTORS, "vector.reduce.smax", "e(I)"),
    REDUCE_SMIN(Family.VECTORS, "vector.reduce.smin", "e(I)"),
    REDUCE_UMAX(Family.VECTORS, "vector.reduce.umax", "e(I)"),
    REDUCE_UMIN(Family.VECTORS, "vector.reduce.umin", "e(I)"),
    REDUCE_FADD(Family.VECTORS, "vector.reduce.fadd", "e(e,F)"),
    REDUCE_FMUL(Family.VECTORS, "vector.reduce.fmul", "e(e,F)"),
    REDUCE_FMAX(Family.VECTORS, "vector.reduce.fmax", "e(F)"),
    REDUCE_FMIN(Family.VECTORS, "vector.reduce.fmin", "e(F)"),
    REDUCE_FMAXIMUM(Family.VECTORS, "vector.reduce.fmaximum", "e(F)"),
    REDUCE_FMINIMUM(Family.VECTORS, "vector.reduce.fminimum", "e(F)"),
    REDUCE_FMAXIMUMNUM(Family.VECTORS, "vector.reduce.fmaximumnum", "e(F)"),
    REDUCE_FMINIMUMNUM(Family.VECTORS, "vector.reduce.fminimumnum", "e(F)"),
    PARTIAL_REDUCE_ADD(Family.VECTORS, "vector.partial.reduce.add", "I(I,U)"),
    PARTIAL_REDUCE_FADD(Family.VECTORS, "vector.partial.reduce.fadd", "F(F,U)"),
    VECTOR_INSERT(Family.VECTORS, "vector.insert", "T(T,U,#i64)"),
    VECTOR_EXTRACT(Family.VECTORS, "vector.extract", "U(T,#i64)"),
    VECTOR_REVERSE(Family.VECTORS, "vector.reverse", "T(T)"),
    VECTOR_SPLICE(Family.VECTORS, "vector.splice", "T(T,T,#i32)"),
    VECTOR_SPLICE_LEFT(Family.VECTORS, "vector.splice.left", "T(T,T,i32)"),
    VECTOR_SPLICE_RIGHT(Family.VECTORS, "vector.splice.right", "T(T,T,i32)"),
    VECTOR_INTERLEAVE(Family.VECTORS, "vector.interleave", "U(T,T,...)"),
    VECTOR_DEINTERLEAVE(Family.VECTORS, "vector.deinterleave", "U(T)"),
    VECTOR_COMPRESS(Family.VECTORS, "experimental.vector.compress", "T(T,B,T)"),
    EXTRACT_LAST_ACTIVE(Family.VECTORS, "experimental.vector.extract.last.active", "U(T,B,U)"),
    STEP_VECTOR(Family.VECTORS, "stepvector", "I()"),
    ACTIVE_LANE_MASK(Family.VECTORS, "get.active.lane.mask", "J(i,i)"),
    CTTZ_ELEMENTS(Family.VECTORS, "experimental.cttz.elts", "int(I,#i1)"),
    BEFORE_FIRST(Family.VECTORS, "mask.beforefirst", "I(I)"),
    VECTOR_MATCH(Family.VECTORS, "experimental.vector.match", "B(I,U,B)"),
    VECTOR_LENGTH(Family.VECTORS, "experimental.get.vector.length", "i32(int,#i32,#i1)"),
    VSCALE(Family.VECTORS, "vscale", "int()"),
    READ_AFTER_WRITE_MASK(Family.VECTORS, "loop.dependence.raw.mask", "J(T,T,#int)"),
    WRITE_AFTER_READ_MASK(Family.VECTORS, "loop.dependence.war.mask", "J(T,T,#int)"),
    MATRIX_TRANSPOSE(Family.VECTORS, "matrix.transpose", "T(T,#i32,#i32)"),
    MATRIX_MULTIPLY(Family.VECTORS, "matrix.multiply", "any(T,U,#i32,#i32,#i32)"),

    // Shading languages: floats
    DEGREES(Family.SHADING_FLOATS, "spv.degrees", "F(F)"),
    RADIANS(Family.SHADING_FLOATS, "spv.radians", "F(F)"),
    FRAC(Family.SHADING_FLOATS, "spv.frac", "F(F)"),
    RSQRT(Family.SHADING_FLOATS, "spv.rsqrt", "F(F)"),
    LERP(Family.SHADING_FLOATS, "spv.lerp", "F(F,F,F)"),
    STEP(Family.SHADING_FLOATS, "spv.step", "F(F,F)"),
    SMOOTHSTEP(Family.SHADING_FLOATS, "spv.smoothstep", "F(F,F,F)"),
    SATURATE(Family.SHADING_FLOATS, "spv.saturate", "F(F)"),
    NCLAMP(Family.SHADING_FLOATS, "spv.nclamp", "F(F,F,F)"),
    FLOAT_SIGN(Family.SHADING_FLOATS, "spirula.sign", "F(F)"),
    IS_INF(Family.SHADING_FLOATS, "spv.isinf", "B(F)"),
    IS_NAN(Family.SHADING_FLOATS, "spv.isnan", "B(F)"),
    IS_FINITE(Family.SHADING_FLOATS, "spv.isfinite", "B(F)"),
    IS_NORMAL(Family.SHADING_FLOATS, "spv.isnormal", "B(F)"),
    FDOT(Family.GEOMETRY, "spv.fdot", "e(F,F)"),
    LENGTH(Family.GEOMETRY, "spv.length", "e(F)"),
    DISTANCE(Family.GEOMETRY, "spv.distance", "e(F,F)"),
    NORMALIZE(Family.GEOMETRY, "spv.normalize", "F(F)"),
    CROSS(Family.GEOMETRY, "spv.cross", "F(F,F)"),
    FACEFORWARD(Family.GEOMETRY, "spv.faceforward", "F(F,F,F)"),
    REFLECT(Family.GEOMETRY, "spv.reflect", "F(F,F)"),
    REFRACT(Family.GEOMETRY, "spv.refract", "F(F,F,T)"),

    // Shading languages: integers, bools and packing
    ALL(Family.SHADING_INTEGERS, "spv.all", "i1(N)"),
    ANY(Family.SHADING_INTEGERS, "spv.any", "i1(N)"),
    SIGN(Family.SHADING_INTEGERS, "spv.sign", "I(N)"),
    SCLAMP(Family.SHADING_INTEGERS, "spv.sclamp", "I(I,I,I)"),
    UCLAMP(Family.SHADING_INTEGERS, "spv.uclamp", "I(I,I,I)"),
    FIRST_BIT_UNSIGNED_HIGH(Family.SHADING_INTEGERS, "spv.firstbituhigh", "J(I)"),
    FIRST_BIT_SIGNED_HIGH(Family.SHADING_INTEGERS, "spv.firstbitshigh", "J(I)"),
    FIRST_BIT_LOW(Family.SHADING_INTEGERS, "spv.firstbitlow", "J(I)"),
    SDOT(Family.SHADING_INTEGERS, "spv.sdot", "e(I,I)"),
    UDOT(Family.SHADING_INTEGERS, "spv.udot", "e(I,I)"),
    PACK_BYTES(Family.SHADING_INTEGERS, "spv.pack.u8", "i32(I)"),
    PACK_SIGNED_BYTES(Family.SHADING_INTEGERS, "spv.pack.clamp.s8", "i32(I)"),
    PACK_UNSIGNED_BYTES(Family.SHADING_INTEGERS, "spv.pack.clamp.u8", "i32(I)"),
    UNPACK_HALVES(Family.SHADING_INTEGERS, "spv.unpackhalf2x16", "2xfloat(i32)"),
    PACK_HALVES(Family.SHADING_INTEGERS, "spv.packhalf2x16", "i32(2xfloat)"),

    // Memory. Alignments are attributes of the pointer arguments.
    MEMCPY(Family.COPIES, "memcpy", "void(ptr,ptr,int,#i1)"),
    MEMMOVE(Family.COPIES, "memmove", "void(ptr,ptr,int,#i1)"),
    MEMSET(Family.COPIES, "memset", "void(ptr,i8,int,#i1)"),
    MEMSET_PATTERN(Family.COPIES, "experimental.memset.pattern", "void(ptr,T,int,#i1)"),

    // Memory, lane by lane
    MATRIX_LOAD(Family.LANE_ACCESSES, "matrix.column.major.load", "T(ptr,int,#i1,#i32,#i32)"),
    MATRIX_STORE(Family.LANE_ACCESSES, "matrix.column.major.store", "void(T,ptr,int,#i1,#i32,#i32)"),
    MASKED_LOAD(Family.LANE_ACCESSES, "masked.load", "T(ptr,B,T)"),
    MASKED_STORE(Family.LANE_ACCESSES, "masked.store", "void(T,ptr,B)"),
    MASKED_GATHER(Family.LANE_ACCESSES, "masked.gather", "T(P,B,T)"),
    MASKED_SCATTER(Family.LANE_ACCESSES, "masked.scatter", "void(T,P,B)"),
    MASKED_EXPANDLOAD(Family.LANE_ACCESSES, "masked.expandload", "T(ptr,B,T)"),
    MASKED_COMPRESSSTORE(Family.LANE_ACCESSES, "masked.compressstore", "void(T,ptr,B)"),
    HISTOGRAM_ADD(Family.HISTOGRAMS, "experimental.vector.histogram.add", "void(P,int,B)"),
    HISTOGRAM_UADD_SAT(Family.HISTOGRAMS, "experimental.vector.histogram.uadd.sat", "void(P,int,B)"),
    HISTOGRAM_UMAX(Family.HISTOGRAMS, "experimental.vector.histogram.umax", "void(P,int,B)"),
    HISTOGRAM_UMIN(Family.HISTOGRAMS, "experimental.vector.histogram.umin", "void(P,int,B)"),

    // Pointers and the stack
    PTRMASK(Family.POINTERS, "ptrmask", "P(P,I)"),
    LOAD_RELATIVE(Family.POINTERS, "load.relative", "ptr(ptr,int)"),
    RETURN_ADDRESS(Family.POINTERS, "returnaddress", "ptr(#i32)"),
    FRAME_ADDRESS(Family.POINTERS, "frameaddress", "ptr(#i32)"),
    STACKSAVE(Family.POINTERS, "stacksave", "ptr()"),
    STACKRESTORE(Family.POINTERS, "stackrestore", "void(ptr)"),
    LIFETIME_START(Family.POINTERS, "lifetime.start", "void(ptr)"),
    LIFETIME_END(Family.POINTERS, "lifetime.end", "void(ptr)"),
    VA_START(Family.POINTERS, "va_start", "void(ptr)"),
    VA_COPY(Family.POINTERS, "va_copy", "void(ptr,ptr)"),
    VA_END(Family.POINTERS, "va_end", "void(ptr)"),
    THREADLOCAL_ADDRESS(Family.POINTERS, "threadlocal.address", "P(P)"),
    GENERIC_CAST_TO_PTR_EXPLICIT(Family.POINTERS, "spv.generic.cast.to.ptr.explicit", "ptr(ptr)"),
    // The readers turn calls of these four into plain instructions.
    STRUCTURED_GEP(Family.POINTERS, "structured.gep", "ptr(ptr,...)"),
    STRUCTURED_ALLOCA(Family.POINTERS, "structured.alloca", "ptr()"),
    INTERLOCKED_ADD(Family.POINTERS, "spv.interlocked.add", "I(ptr,I)"),
    INTERLOCKED_OR(Family.POINTERS, "spv.interlocked.or", "I(ptr,I)"),

    // Hints
    ASSUME(Family.HINTS, "assume", "void(i1)"),
    EXPECT(Family.HINTS, "expect", "I(I,I)"),
    EXPECT_WITH_PROBABILITY(Family.HINTS, "expect.with.probability", "I(I,I,double)"),
    INVARIANT_START(Family.HINTS, "invariant.start", "ptr(int,ptr)"),
    INVARIANT_END(Family.HINTS, "invariant.end", "void(ptr,int,ptr)"),
    LAUNDER_INVARIANT_GROUP(Family.HINTS, "launder.invariant.group", "P(P)"),
    STRIP_INVARIANT_GROUP(Family.HINTS, "strip.invariant.group", "P(P)"),
    NOALIAS_SCOPE_DECL(Family.HINTS, "experimental.noalias.scope.decl", "void(metadata)"),
    PREFETCH(Family.HINTS, "prefetch", "void(ptr,...)"),
    DONOTHING(Family.HINTS, "donothing", "void()"),
    SIDEEFFECT(Family.HINTS, "sideeffect", "void()"),
    FAKE_USE(Family.HINTS, "fake.use", "void(...)"),
    PROFILE(Family.HINTS, "instrprof", "void(...)"),
    SSA_COPY(Family.HINTS, "ssa.copy", "T(T)"),
    ALLOW_CHECK(Family.HINTS, "allow.runtime.check", "i1(...)"),
    WIDENABLE_CONDITION(Family.HINTS, "experimental.widenable.condition", "i1()"),
    GET_ROUNDING(Family.HINTS, "get.rounding", "i32()"),
    READ_COUNTER(Family.HINTS, "readcyclecounter", "i64()"),
    IS_CONSTANT(Family.HINTS, "is.constant", "i1(T)"),
    OBJECTSIZE(Family.HINTS, "objectsize", "int(ptr,#i1,#i1,#i1)"),
    ANNOTATION(Family.HINTS, "annotation", "I(I,...)"),
    VAR_ANNOTATION(Family.HINTS, "var.annotation", "void(ptr,ptr,...)"),
    PTR_ANNOTATION(Family.HINTS, "ptr.annotation", "P(P,ptr,...)"),
    TRAP(Family.HINTS, "trap", "void()"),
    DEBUGTRAP(Family.HINTS, "debugtrap", "void()"),
    UBSANTRAP(Family.HINTS, "ubsantrap", "void(#i8)"),
    ABORT(Family.HINTS, "spv.abort", "void(T)"),
    CONVERGENCE_ENTRY(Family.HINTS, "experimental.convergence.entry", "token()"),
    CONVERGENCE_LOOP(Family.HINTS, "experimental.convergence.loop", "token()"),
    CONVERGENCE_ANCHOR(Family.HINTS, "experimental.convergence.anchor", "token()"),

    // Resources. A binding takes a set, a binding number, an array size, an index and a name; an implicit binding
    // starts with an order and a set instead. An extra `true` marks the index as non-uniform.
    HANDLE_FROM_BINDING(Family.RESOURCES, "spv.resource.handlefrombinding", "T(i32,i32,i32,i32,ptr,...)"),
    HANDLE_FROM_IMPLICIT_BINDING(
            Family.RESOURCES, "spv.resource.handlefromimplicitbinding", "T(i32,i32,i32,i32,ptr,...)"),
    COUNTER_FROM_BINDING(Family.RESOURCES, "spv.resource.counterhandlefrombinding", "T(U,i32,i32)"),
    COUNTER_FROM_IMPLICIT_BINDING(Family.RESOURCES, "spv.resource.counterhandlefromimplicitbinding", "T(U,i32,i32)"),
    UPDATE_COUNTER(Family.RESOURCES, "spv.resource.updatecounter", "i32(T,i8)"),
    NON_UNIFORM_INDEX(Family.RESOURCES, "spv.resource.nonuniformindex", "i32(i32)"),
    GET_POINTER(Family.RESOURCES, "spv.resource.getpointer", "ptr(T,I)"),
    GET_BASE_POINTER(Family.RESOURCES, "spv.resource.getbasepointer", "ptr(T)"),
    PUSH_CONSTANT_POINTER(Family.RESOURCES, "spv.pushconstant.getpointer", "ptr(ptr)"),
    GET_DIMENSIONS_X(Family.IMAGE_SIZES, "spv.resource.getdimensions.x", "i32(T)"),
    // The length of the runtime array that ends a buffer, and the address of a texel in an image variable.
    ARRAY_LENGTH(Family.RESOURCES, "spirula.array.length", "i32(ptr)"),
    TEXEL_POINTER(Family.RESOURCES, "spirula.texel.pointer", "ptr(ptr,I)"),
    // An image of OpenCL, as one of Vulkan's type. The address space that a pointer really leads into.
    IMAGE_VIEW(Family.RESOURCES, "spirula.image.view", "T(U)"),
    SPACE_OF(Family.RESOURCES, "spirula.space.of", "i32(ptr)"),
    // A pointer to a T at a device address, and whether accesses through it are coherent.
    DEVICE_POINTER(Family.RESOURCES, "spirula.device.pointer", "ptr(i64,T,#i1)"),

    // Texels. After the coordinates come a level or a sample, and then an offset.
    STORE_TYPED_BUFFER(Family.TEXELS, "spv.resource.store.typedbuffer", "void(T,I,U)"),
    LOAD_TYPED_BUFFER(Family.TEXELS, "spv.resource.load.typedbuffer", "U(T,I)"),
    LOAD_LEVEL(Family.TEXELS, "spv.resource.load.level", "U(T,I,int,any)"),
    LOAD_SAMPLE(Family.TEXELS, "spv.resource.load.ms", "U(T,I,int,any)"),

    // Sampling. The offset is the last argument, except that a clamp's minimum level of detail follows it.
    SAMPLE_LEVEL(Family.SAMPLES, "spv.resource.samplelevel", "U(T,any,F,float,any)"),
    SAMPLE_GRADIENT(Family.SAMPLES, "spv.resource.samplegrad", "U(T,any,F,any,any,any)"),
    SAMPLE_GRADIENT_CLAMP(Family.SAMPLES, "spv.resource.samplegrad.clamp", "U(T,any,F,any,any,any,float)"),
    SAMPLE_COMPARE_LEVEL_ZERO(Family.SAMPLES, "spv.resource.samplecmplevelzero", "U(T,any,F,float,any)"),
    GATHER(Family.SAMPLES, "spv.resource.gather", "U(T,any,F,i32,any)"),
    GATHER_COMPARE(Family.SAMPLES, "spv.resource.gather.cmp", "U(T,any,F,float,any)"),

    // These need derivatives: sampling at an implicit level of detail, queries of that level, and plain derivatives.
    SAMPLE(Family.SAMPLES, "spv.resource.sample", "U(T,any,F,any)"),
    SAMPLE_CLAMP(Family.SAMPLES, "spv.resource.sample.clamp", "U(T,any,F,any,float)"),
    SAMPLE_BIAS(Family.SAMPLES, "spv.resource.samplebias", "U(T,any,F,float,any)"),
    SAMPLE_BIAS_CLAMP(Family.SAMPLES, "spv.resource.samplebias.clamp", "U(T,any,F,float,any,float)"),
    SAMPLE_COMPARE(Family.SAMPLES, "spv.resource.samplecmp", "U(T,any,F,float,any)"),
    SAMPLE_COMPARE_CLAMP(Family.SAMPLES, "spv.resource.samplecmp.clamp", "U(T,any,F,float,any,float)"),
    CALCULATE_LOD(Family.DETAIL_LEVELS, "spv.resource.calculate.lod", "float(T,any,F)"),
    CALCULATE_LOD_UNCLAMPED(Family.DETAIL_LEVELS, "spv.resource.calculate.lod.unclamped", "float(T,any,F)"),
    DDX(Family.DERIVATIVES, "spv.ddx", "F(F)"),
    DDY(Family.DERIVATIVES, "spv.ddy", "F(F)"),
    DDX_COARSE(Family.DERIVATIVES, "spv.ddx.coarse", "F(F)"),
    DDY_COARSE(Family.DERIVATIVES, "spv.ddy.coarse", "F(F)"),
    DDX_FINE(Family.DERIVATIVES, "spv.ddx.fine", "F(F)"),
    DDY_FINE(Family.DERIVATIVES, "spv.ddy.fine", "F(F)"),
    FWIDTH(Family.DERIVATIVES, "spv.fwidth", "F(F)"),

    // The size of an image. IntrinsicNames maps the names for other numbers of dimensions to these rows.
    GET_DIMENSIONS(Family.IMAGE_SIZES, "spv.resource.getdimensions.xy", "I(T)"),
    GET_DIMENSIONS_AND_LEVELS(Family.IMAGE_SIZES, "spv.resource.getdimensions.levels.xy", "I(T,i32)"),
    GET_DIMENSIONS_AND_SAMPLES(Family.IMAGE_SIZES, "spv.resource.getdimensions.ms.xy", "I(T)"),

    // A discard leaves the invocation running as a helper. Spirula's own kill ends it, and precedes `unreachable`.
    DISCARD(Family.DISCARDS, "spv.discard", "void()"),
    KILL(Family.DISCARDS, "spirula.kill", "void()"),

    // A shader's printf, whose format is an attachment.
    DEBUG_PRINTF(Family.MESSAGES, "spirula.debug.printf", "void(...)");

    /** Intrinsics that one class expands or lowers, and that other code treats alike. */
    public enum Family {
        INTEGERS,
        BITS,
        FLOATS,
        CONVERSIONS,
        VECTORS,
        SHADING_FLOATS,
        /** Functions of shading languages that take a vector as a whole, and not lane by lane. */
        GEOMETRY,
        SHADING_INTEGERS,
        COPIES,
        LANE_ACCESSES,
        HISTOGRAMS,
        POINTERS,
        HINTS,
        RESOURCES,
        TEXELS,
        SAMPLES,
        IMAGE_SIZES,
        DETAIL_LEVELS,
        DERIVATIVES,
        DISCARDS,
        MESSAGES
    }

    /** Each signature is decoded on first use. Threads that race here make equal, immutable results. */
    private static final class Decoded {
        static final @Nullable Signature[] SIGNATURES = new Signature[values().length];
    }

    /** The start of the name of every intrinsic, known or not. */
    public static final String PREFIX = "llvm.";

    private final Family family;
    private final String shortName;
    private final String notation;

    Intrinsic(Family family, String shortName, String notation) {
        this.family = family;
        this.shortName = shortName;
        this.notation = notation;
    }

    /** The intrinsic of a function's name, with or without type suffixes; null for any other name. */
    public static @Nullable Intrinsic named(String functionName) {
        return functionName.startsWith(PREFIX) ? IntrinsicNames.find(functionName.substring(PREFIX.length())) : null;
    }

    String shortName() {
        return shortName;
    }

    /** The name without type suffixes, such as {@code llvm.smax}. */
    public String fullName() {
        return PREFIX + shortName;
    }

    public Signature signature() {
        Signature known = Decoded.SIGNATURES[ordinal()];
        if (known == null) {
            known = Signature.ofIntrinsic(notation);
            Decoded.SIGNATURES[ordinal()] = known;
        }
        return known;
    }

    public boolean takesMetadata() {
        return notation.contains("metadata");
    }

    public Family family() {
        return family;
    }

    /** Whether this computes a value from its arguments, and does nothing else. */
    public boolean isArithmetic() {
        return switch (family) {
            case INTEGERS, BITS, FLOATS, CONVERSIONS, VECTORS -> true;
            default -> isShaderArithmetic();
        };
    }

    /** Whether this is an arithmetic function of shading languages. */
    public boolean isShaderArithmetic() {
        return family == Family.SHADING_FLOATS || family == Family.GEOMETRY || family == Family.SHADING_INTEGERS;
    }

    /** Whether this makes the handle of a resource, or of its counter. */
    public boolean isBinding() {
        return this == HANDLE_FROM_BINDING
                || this == HANDLE_FROM_IMPLICIT_BINDING
                || this == COUNTER_FROM_BINDING
                || this == COUNTER_FROM_IMPLICIT_BINDING;
    }

    /** Whether this only yields a handle, a pointer or an index for a resource, and accesses no memory. */
    public boolean namesResource() {
        return switch (this) {
            case GET_POINTER,
                    GET_BASE_POINTER,
                    PUSH_CONSTANT_POINTER,
                    NON_UNIFORM_INDEX,
                    IMAGE_VIEW,
                    SPACE_OF,
                    DEVICE_POINTER -> true;
            default -> isBinding();
        };
    }

    public boolean movesTexel() {
        return family == Family.TEXELS || family == Family.SAMPLES;
    }

    public boolean usesImage() {
        return movesTexel() || family == Family.DETAIL_LEVELS || family == Family.IMAGE_SIZES;
    }

    public boolean isReduction() {
        return family == Family.VECTORS && shortName.startsWith("vector.reduce.");
    }

    public boolean isDerivative() {
        return family == Family.DERIVATIVES;
    }

    /** Whether this depends on the neighbouring pixels, as a derivative or through an implicit level of detail. */
    public boolean needsDerivatives() {
        return switch (this) {
            case SAMPLE, SAMPLE_CLAMP, SAMPLE_BIAS, SAMPLE_BIAS_CLAMP, SAMPLE_COMPARE, SAMPLE_COMPARE_CLAMP -> true;
            default -> isDerivative() || family == Family.DETAIL_LEVELS;
        };
    }

    /** Whether LangRef defines this intrinsic for every target, unlike {@code llvm.spv.*}. */
    public boolean isGeneric() {
        return !shortName.startsWith("spv.");
    }
}

package dev.spirula.target;

import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.spirv.GlslStd;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import org.jspecify.annotations.Nullable;

/** The SPIR-V instruction of each IR operation that is just one. {@link NativeIntrinsics} says when an intrinsic is. */
public final class Opcodes {
    /** An instruction of an extended set, or with a null {@code set} a core one. */
    public record Native(@Nullable InstructionSet set, int number) {}

    /** Stands for an instruction that a set lacks. */
    private static final int NONE = -1;

    private Opcodes() {}

    /** For arithmetic and casts on numbers and pointers; not on {@code i1}. */
    public static int of(Opcode opcode) {
        return switch (opcode) {
            case ADD -> Op.IAdd;
            case SUB -> Op.ISub;
            case MUL -> Op.IMul;
            case UDIV -> Op.UDiv;
            case SDIV -> Op.SDiv;
            case UREM -> Op.UMod;
            case SREM -> Op.SRem;
            case SHL -> Op.ShiftLeftLogical;
            case LSHR -> Op.ShiftRightLogical;
            case ASHR -> Op.ShiftRightArithmetic;
            case AND -> Op.BitwiseAnd;
            case OR -> Op.BitwiseOr;
            case XOR -> Op.BitwiseXor;
            case FADD -> Op.FAdd;
            case FSUB -> Op.FSub;
            case FMUL -> Op.FMul;
            case FDIV -> Op.FDiv;
            case FREM -> Op.FRem;
            case FNEG -> Op.FNegate;
            case TRUNC, ZEXT -> Op.UConvert;
            case SEXT -> Op.SConvert;
            case FP_TRUNC, FP_EXT -> Op.FConvert;
            case FP_TO_UI -> Op.ConvertFToU;
            case FP_TO_SI -> Op.ConvertFToS;
            case UI_TO_FP -> Op.ConvertUToF;
            case SI_TO_FP -> Op.ConvertSToF;
            case PTR_TO_INT -> Op.ConvertPtrToU;
            case INT_TO_PTR -> Op.ConvertUToPtr;
            case BITCAST -> Op.Bitcast;
            default -> throw new IllegalArgumentException(opcode + " has no single opcode");
        };
    }

    /** The twin of an access chain that is told the type of its base. */
    public static int untyped(int accessChain) {
        return switch (accessChain) {
            case Op.AccessChain -> Op.UntypedAccessChainKHR;
            case Op.InBoundsAccessChain -> Op.UntypedInBoundsAccessChainKHR;
            case Op.PtrAccessChain -> Op.UntypedPtrAccessChainKHR;
            case Op.InBoundsPtrAccessChain -> Op.UntypedInBoundsPtrAccessChainKHR;
            default -> throw new IllegalArgumentException(accessChain + " is no access chain");
        };
    }

    /** For arithmetic on {@code i1}. */
    public static int logical(Opcode opcode) {
        return switch (opcode) {
            case AND -> Op.LogicalAnd;
            case OR -> Op.LogicalOr;
            case XOR -> Op.LogicalNotEqual;
            default -> throw new IllegalArgumentException(opcode + " is not legal on i1");
        };
    }

    /** For comparisons of numbers. {@code ord} and {@code uno} have these opcodes in kernels only. */
    public static int of(Predicate predicate) {
        return switch (predicate) {
            case EQ -> Op.IEqual;
            case NE -> Op.INotEqual;
            case UGT -> Op.UGreaterThan;
            case UGE -> Op.UGreaterThanEqual;
            case ULT -> Op.ULessThan;
            case ULE -> Op.ULessThanEqual;
            case SGT -> Op.SGreaterThan;
            case SGE -> Op.SGreaterThanEqual;
            case SLT -> Op.SLessThan;
            case SLE -> Op.SLessThanEqual;
            case F_OEQ -> Op.FOrdEqual;
            case F_OGT -> Op.FOrdGreaterThan;
            case F_OGE -> Op.FOrdGreaterThanEqual;
            case F_OLT -> Op.FOrdLessThan;
            case F_OLE -> Op.FOrdLessThanEqual;
            case F_ONE -> Op.FOrdNotEqual;
            case F_ORD -> Op.Ordered;
            case F_UNO -> Op.Unordered;
            case F_UEQ -> Op.FUnordEqual;
            case F_UGT -> Op.FUnordGreaterThan;
            case F_UGE -> Op.FUnordGreaterThanEqual;
            case F_ULT -> Op.FUnordLessThan;
            case F_ULE -> Op.FUnordLessThanEqual;
            case F_UNE -> Op.FUnordNotEqual;
            case F_FALSE, F_TRUE -> throw new IllegalArgumentException(predicate + " is a constant");
        };
    }

    public static int of(AtomicOperation operation) {
        return switch (operation) {
            case XCHG -> Op.AtomicExchange;
            case ADD -> Op.AtomicIAdd;
            case SUB -> Op.AtomicISub;
            case AND -> Op.AtomicAnd;
            case OR -> Op.AtomicOr;
            case XOR -> Op.AtomicXor;
            case MAX -> Op.AtomicSMax;
            case MIN -> Op.AtomicSMin;
            case UMAX -> Op.AtomicUMax;
            case UMIN -> Op.AtomicUMin;
            case FADD, FSUB -> Op.AtomicFAddEXT;
            case FMAX -> Op.AtomicFMaxEXT;
            case FMIN -> Op.AtomicFMinEXT;
            default -> throw new IllegalArgumentException("atomicrmw " + operation.keyword() + " is not legal");
        };
    }

    /** Null for an intrinsic that the target has no instruction for, on any type. */
    static @Nullable Native of(Intrinsic intrinsic, Target target) {
        return switch (intrinsic) {
            case ABS -> either(target, OpenClStd.s_abs, GlslStd.SAbs);
            case SMAX -> either(target, OpenClStd.s_max, GlslStd.SMax);
            case SMIN -> either(target, OpenClStd.s_min, GlslStd.SMin);
            case UMAX -> either(target, OpenClStd.u_max, GlslStd.UMax);
            case UMIN -> either(target, OpenClStd.u_min, GlslStd.UMin);
            case SCLAMP -> either(target, OpenClStd.s_clamp, GlslStd.SClamp);
            case UCLAMP -> either(target, OpenClStd.u_clamp, GlslStd.UClamp);
            case CTLZ -> either(target, OpenClStd.clz, NONE);
            case CTTZ -> either(target, OpenClStd.ctz, NONE);
            case HIGHEST_BIT, FIRST_BIT_UNSIGNED_HIGH -> either(target, NONE, GlslStd.FindUMsb);
            case FIRST_BIT_SIGNED_HIGH -> either(target, NONE, GlslStd.FindSMsb);
            case LOWEST_BIT, FIRST_BIT_LOW -> either(target, NONE, GlslStd.FindILsb);
            case SIGN -> either(target, NONE, GlslStd.SSign);
            case SADD_SAT -> either(target, OpenClStd.s_add_sat, NONE);
            case UADD_SAT -> either(target, OpenClStd.u_add_sat, NONE);
            case SSUB_SAT -> either(target, OpenClStd.s_sub_sat, NONE);
            case USUB_SAT -> either(target, OpenClStd.u_sub_sat, NONE);
            case UMUL_HIGH -> either(target, OpenClStd.u_mul_hi, NONE);
            case SMUL_HIGH -> either(target, OpenClStd.s_mul_hi, NONE);
            case FABS -> either(target, OpenClStd.fabs, GlslStd.FAbs);
            case SQRT -> either(target, OpenClStd.sqrt, GlslStd.Sqrt);
            case RSQRT -> either(target, OpenClStd.rsqrt, GlslStd.InverseSqrt);
            case FMA ->
                target.allowsExtension("SPV_KHR_fma") ? core(Op.FmaKHR) : either(target, OpenClStd.fma, GlslStd.Fma);
            case FMULADD -> either(target, OpenClStd.mad, GlslStd.Fma);
            case FLOOR -> either(target, OpenClStd.floor, GlslStd.Floor);
            case CEIL -> either(target, OpenClStd.ceil, GlslStd.Ceil);
            case TRUNC -> either(target, OpenClStd.trunc, GlslStd.Trunc);
            case ROUND -> either(target, OpenClStd.round, NONE);
            case ROUNDEVEN, RINT, NEARBYINT -> either(target, OpenClStd.rint, GlslStd.RoundEven);
            case FRAC -> either(target, NONE, GlslStd.Fract);
            case COPYSIGN -> either(target, OpenClStd.copysign, NONE);
            case FLOAT_SIGN -> either(target, OpenClStd.sign, GlslStd.FSign);
            case MINNUM -> either(target, OpenClStd.fmin, GlslStd.NMin);
            case MAXNUM -> either(target, OpenClStd.fmax, GlslStd.NMax);
            case NCLAMP -> either(target, OpenClStd.fclamp, GlslStd.NClamp);
            case POW -> either(target, OpenClStd.pow, GlslStd.Pow);
            case POWI -> either(target, OpenClStd.pown, NONE);
            case LDEXP -> either(target, OpenClStd.ldexp, NONE);
            case EXP -> either(target, OpenClStd.exp, GlslStd.Exp);
            case EXP2 -> either(target, OpenClStd.exp2, GlslStd.Exp2);
            case EXP10 -> either(target, OpenClStd.exp10, NONE);
            case LOG -> either(target, OpenClStd.log, GlslStd.Log);
            case LOG2 -> either(target, OpenClStd.log2, GlslStd.Log2);
            case LOG10 -> either(target, OpenClStd.log10, NONE);
            case SIN -> either(target, OpenClStd.sin, GlslStd.Sin);
            case COS -> either(target, OpenClStd.cos, GlslStd.Cos);
            case TAN -> either(target, OpenClStd.tan, GlslStd.Tan);
            case ASIN -> either(target, OpenClStd.asin, GlslStd.Asin);
            case ACOS -> either(target, OpenClStd.acos, GlslStd.Acos);
            case ATAN -> either(target, OpenClStd.atan, GlslStd.Atan);
            case ATAN2 -> either(target, OpenClStd.atan2, GlslStd.Atan2);
            case SINH -> either(target, OpenClStd.sinh, GlslStd.Sinh);
            case COSH -> either(target, OpenClStd.cosh, GlslStd.Cosh);
            case TANH -> either(target, OpenClStd.tanh, GlslStd.Tanh);
            case DEGREES -> either(target, OpenClStd.degrees, GlslStd.Degrees);
            case RADIANS -> either(target, OpenClStd.radians, GlslStd.Radians);
            case LERP -> either(target, OpenClStd.mix, GlslStd.FMix);
            case STEP -> either(target, OpenClStd.step, GlslStd.Step);
            case SMOOTHSTEP -> either(target, OpenClStd.smoothstep, GlslStd.SmoothStep);
            case LENGTH -> either(target, OpenClStd.length, GlslStd.Length);
            case DISTANCE -> either(target, OpenClStd.distance, GlslStd.Distance);
            case NORMALIZE -> either(target, OpenClStd.normalize, GlslStd.Normalize);
            case CROSS -> either(target, OpenClStd.cross, GlslStd.Cross);
            case FACEFORWARD -> either(target, NONE, GlslStd.FaceForward);
            case REFLECT -> either(target, NONE, GlslStd.Reflect);
            case REFRACT -> either(target, NONE, GlslStd.Refract);
            case UNPACK_HALVES -> either(target, NONE, GlslStd.UnpackHalf2x16);
            case PACK_HALVES -> either(target, NONE, GlslStd.PackHalf2x16);
            case CTPOP -> core(Op.BitCount);
            case BITREVERSE -> core(Op.BitReverse);
            case IS_INF -> core(Op.IsInf);
            case IS_NAN -> core(Op.IsNan);
            case IS_FINITE -> core(Op.IsFinite);
            case IS_NORMAL -> core(Op.IsNormal);
            case ALL -> core(Op.All);
            case ANY -> core(Op.Any);
            case FDOT -> core(Op.Dot);
            case SDOT -> core(Op.SDot);
            case UDOT -> core(Op.UDot);
            case DDX -> core(Op.DPdx);
            case DDY -> core(Op.DPdy);
            case DDX_COARSE -> core(Op.DPdxCoarse);
            case DDY_COARSE -> core(Op.DPdyCoarse);
            case DDX_FINE -> core(Op.DPdxFine);
            case DDY_FINE -> core(Op.DPdyFine);
            case FWIDTH -> core(Op.Fwidth);
            case DISCARD -> core(Op.DemoteToHelperInvocation);
            case ASSUME -> core(Op.AssumeTrueKHR);
            case EXPECT, EXPECT_WITH_PROBABILITY -> core(Op.ExpectKHR);
            case ARITHMETIC_FENCE -> core(Op.ArithmeticFenceEXT);
            default -> null;
        };
    }

    private static Native core(int opcode) {
        return new Native(null, opcode);
    }

    private static @Nullable Native either(Target target, int openCl, int glsl) {
        int number = target.runsOnVulkan() ? glsl : openCl;
        return number == NONE
                ? null
                : new Native(target.runsOnVulkan() ? InstructionSet.GLSL : InstructionSet.OPENCL, number);
    }
}

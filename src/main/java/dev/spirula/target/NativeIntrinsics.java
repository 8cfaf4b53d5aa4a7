package dev.spirula.target;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.GlslStd;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import org.jspecify.annotations.Nullable;

/**
 * The intrinsics that the lowering takes as they are. Most are one SPIR-V instruction with LangRef's meaning, to the
 * precision that the client API promises. Vector length is left to the type legaliser.
 */
public final class NativeIntrinsics {
    /**
     * The instruction for an intrinsic.
     *
     * @param set null for a core opcode
     * @param operandCount how many leading arguments are passed on
     */
    public record Native(@Nullable InstructionSet set, int number, int operandCount) {}

    private NativeIntrinsics() {}

    /** Whether the lowering takes {@code call}, either as {@link #find} says or by a rule of its own. */
    public static boolean accepts(Instruction call, Target target) {
        boolean onOpenCl = !target.runsOnVulkan();
        return switch (call.intrinsic()) {
            case MEMCPY -> onOpenCl && isCopyLength(call.operand(2));
            case FPTOSI_SAT, FPTOUI_SAT ->
                onOpenCl
                        && Target.isCoreNumber(call.type())
                        && Target.isCoreNumber(call.operand(0).type());
            case MINNUM, MAXNUM -> !mayOrderZeros(call) && find(call, target) != null;
            case LIFETIME_START, LIFETIME_END -> onOpenCl;
            case STACKSAVE, STACKRESTORE -> target.hasRunTimeAllocation();
            case CONVERGENCE_ENTRY, CONVERGENCE_LOOP, CONVERGENCE_ANCHOR -> true;
            case DISCARD -> onOpenCl || target.hasDemotion();
            case KILL, ARRAY_LENGTH, TEXEL_POINTER -> true;
            default -> acceptsByFamily(call, target);
        };
    }

    private static boolean acceptsByFamily(Instruction call, Target target) {
        Intrinsic intrinsic = call.intrinsic();
        if (intrinsic.movesTexel()) {
            return NativeShaderIntrinsics.isWholeTexelAccess(call);
        } else if (intrinsic.isDerivative()) {
            return call.type().scalar() == FloatType.FLOAT;
        }
        return !(intrinsic.isGeneric() || intrinsic.isArithmetic()) || find(call, target) != null;
    }

    /** The one instruction that {@code call} is, if there is one. */
    public static @Nullable Native find(Instruction call, Target target) {
        Type type = call.type();
        if (call.intrinsic().isShaderArithmetic()) {
            return new NativeShaderIntrinsics(call, target).find();
        }
        if (call.intrinsic().isDerivative()) {
            return core(NativeShaderIntrinsics.derivative(call.intrinsic()), 1);
        }
        if (call.is(Intrinsic.DISCARD)) {
            return core(Op.DemoteToHelperInvocation, 0);
        }
        if (call.is(Intrinsic.ASSUME)) {
            return ifAllowed(target, Op.AssumeTrueKHR, 1);
        }
        if (call.is(Intrinsic.EXPECT) || call.is(Intrinsic.EXPECT_WITH_PROBABILITY)) {
            return type == IntType.I1 || Target.isCoreNumber(type) ? ifAllowed(target, Op.ExpectKHR, 2) : null;
        }
        if (!Target.isCoreNumber(type)) {
            return null;
        }
        if (call.is(Intrinsic.ARITHMETIC_FENCE)) {
            return ifAllowed(target, Op.ArithmeticFenceEXT, 1);
        }
        if (call.is(Intrinsic.FMA) && target.allowsExtension("SPV_KHR_fma")) {
            return core(Op.FmaKHR, 3);
        }
        return target.runsOnVulkan() ? inShader(call) : inKernel(call, target);
    }

    /** Whether an instruction is a {@code frem} that must be exact. Neither API promises that of {@code OpFRem}. */
    public static boolean isExactRemainder(Instruction instruction) {
        return instruction.opcode() == Opcode.FREM
                && Target.isCoreNumber(instruction.type())
                && !instruction.has(Flags.APPROXIMATE_FUNCTIONS | Flags.ALLOW_RECIPROCAL);
    }

    /** Whether OpenCL's {@code fmod} serves for such a remainder, once the legaliser has split its vectors. */
    public static boolean isFmod(Instruction instruction, Target target) {
        int lanes = instruction.type().lanes();
        boolean staysLong =
                instruction.type().isVector() && target.isLegalVectorLength(lanes) && !target.isCoreVectorLength(lanes);
        return isExactRemainder(instruction) && !target.runsOnVulkan() && !staysLong;
    }

    /** LangRef puts -0 below +0, where the instructions of both APIs may return either. */
    private static boolean mayOrderZeros(Instruction call) {
        return !call.has(Flags.NO_SIGNED_ZEROS) && mayBeZero(call.operand(0)) && mayBeZero(call.operand(1));
    }

    private static boolean mayBeZero(Value real) {
        if (real instanceof FloatConstant number) {
            long sign = 1L << (real.type().scalarBits() - 1);
            return (number.bits() & (sign - 1)) == 0;
        } else if (real instanceof AggregateConstant vector) {
            for (Constant lane : vector.parts()) {
                if (mayBeZero(lane)) {
                    return true;
                }
            }
            return false;
        }
        return true;
    }

    /** OpCopyMemorySized may not be given a constant zero. */
    private static boolean isCopyLength(Value length) {
        boolean zero = length instanceof Constant constant && constant.isZero();
        return !zero && (length.type() == IntType.I32 || length.type() == IntType.I64);
    }

    private static @Nullable Native inKernel(Instruction call, Target target) {
        return switch (call.intrinsic()) {
            case ABS -> openCl(OpenClStd.s_abs, 1);
            case SMAX -> openCl(OpenClStd.s_max, 2);
            case SMIN -> openCl(OpenClStd.s_min, 2);
            case UMAX -> openCl(OpenClStd.u_max, 2);
            case UMIN -> openCl(OpenClStd.u_min, 2);
            case CTLZ -> openCl(OpenClStd.clz, 1);
            case CTTZ -> openCl(OpenClStd.ctz, 1);
            case CTPOP -> core(Op.BitCount, 1);
            case BITREVERSE -> ifAllowed(target, Op.BitReverse, 1);
            case SADD_SAT -> openCl(OpenClStd.s_add_sat, 2);
            case UADD_SAT -> openCl(OpenClStd.u_add_sat, 2);
            case SSUB_SAT -> openCl(OpenClStd.s_sub_sat, 2);
            case USUB_SAT -> openCl(OpenClStd.u_sub_sat, 2);
            case UMUL_HIGH -> openCl(OpenClStd.u_mul_hi, 2);
            case SMUL_HIGH -> openCl(OpenClStd.s_mul_hi, 2);
            case FABS -> openCl(OpenClStd.fabs, 1);
            case SQRT -> openCl(OpenClStd.sqrt, 1);
            case FMA -> openCl(OpenClStd.fma, 3);
            case FMULADD -> openCl(OpenClStd.mad, 3);
            case FLOOR -> openCl(OpenClStd.floor, 1);
            case CEIL -> openCl(OpenClStd.ceil, 1);
            case TRUNC -> openCl(OpenClStd.trunc, 1);
            case ROUND -> openCl(OpenClStd.round, 1);
            case ROUNDEVEN, RINT, NEARBYINT -> openCl(OpenClStd.rint, 1);
            case COPYSIGN -> openCl(OpenClStd.copysign, 2);
            case POW -> openCl(OpenClStd.pow, 2);
            case POWI -> hasInt32Exponents(call) ? openCl(OpenClStd.pown, 2) : null;
            case LDEXP -> hasInt32Exponents(call) ? openCl(OpenClStd.ldexp, 2) : null;
            case EXP -> openCl(OpenClStd.exp, 1);
            case EXP2 -> openCl(OpenClStd.exp2, 1);
            case EXP10 -> openCl(OpenClStd.exp10, 1);
            case LOG -> openCl(OpenClStd.log, 1);
            case LOG2 -> openCl(OpenClStd.log2, 1);
            case LOG10 -> openCl(OpenClStd.log10, 1);
            case SIN -> openCl(OpenClStd.sin, 1);
            case COS -> openCl(OpenClStd.cos, 1);
            case TAN -> openCl(OpenClStd.tan, 1);
            case ASIN -> openCl(OpenClStd.asin, 1);
            case ACOS -> openCl(OpenClStd.acos, 1);
            case ATAN -> openCl(OpenClStd.atan, 1);
            case ATAN2 -> openCl(OpenClStd.atan2, 2);
            case SINH -> openCl(OpenClStd.sinh, 1);
            case COSH -> openCl(OpenClStd.cosh, 1);
            case TANH -> openCl(OpenClStd.tanh, 1);
            case MINNUM -> openCl(OpenClStd.fmin, 2);
            case MAXNUM -> openCl(OpenClStd.fmax, 2);
            default -> null;
        };
    }

    private static boolean hasInt32Exponents(Instruction call) {
        Type exponent = call.operand(1).type();
        return exponent.scalar() == IntType.I32
                && exponent.isVector() == call.type().isVector();
    }

    private static @Nullable Native inShader(Instruction call) {
        boolean word = call.type().scalar() == IntType.I32;
        return switch (call.intrinsic()) {
            case ABS -> glsl(GlslStd.SAbs, 1);
            case SMAX -> glsl(GlslStd.SMax, 2);
            case SMIN -> glsl(GlslStd.SMin, 2);
            case UMAX -> glsl(GlslStd.UMax, 2);
            case UMIN -> glsl(GlslStd.UMin, 2);
            case CTPOP -> word ? core(Op.BitCount, 1) : null;
            case BITREVERSE -> word ? core(Op.BitReverse, 1) : null;
            case HIGHEST_BIT -> word ? glsl(GlslStd.FindUMsb, 1) : null;
            case LOWEST_BIT -> word ? glsl(GlslStd.FindILsb, 1) : null;
            case FABS -> glsl(GlslStd.FAbs, 1);
            case SQRT -> isApproximate(call) ? glsl(GlslStd.Sqrt, 1) : null;
            case FMA, FMULADD -> glsl(GlslStd.Fma, 3);
            case FLOOR -> glsl(GlslStd.Floor, 1);
            case CEIL -> glsl(GlslStd.Ceil, 1);
            case TRUNC -> glsl(GlslStd.Trunc, 1);
            case ROUNDEVEN, RINT, NEARBYINT -> glsl(GlslStd.RoundEven, 1);
            case MINNUM -> glsl(GlslStd.NMin, 2);
            case MAXNUM -> glsl(GlslStd.NMax, 2);
            default -> call.type().scalar() == FloatType.DOUBLE ? null : belowDouble(call);
        };
    }

    /** The functions that GLSL.std.450 has for half and float only. */
    private static @Nullable Native belowDouble(Instruction call) {
        return switch (call.intrinsic()) {
            case EXP -> glsl(GlslStd.Exp, 1);
            case EXP2 -> glsl(GlslStd.Exp2, 1);
            case SIN -> glsl(GlslStd.Sin, 1);
            case COS -> glsl(GlslStd.Cos, 1);
            case TAN -> glsl(GlslStd.Tan, 1);
            case ATAN -> glsl(GlslStd.Atan, 1);
            case SINH -> glsl(GlslStd.Sinh, 1);
            case COSH -> glsl(GlslStd.Cosh, 1);
            case TANH -> glsl(GlslStd.Tanh, 1);
            case LOG -> isApproximate(call) ? glsl(GlslStd.Log, 1) : null;
            case LOG2 -> isApproximate(call) ? glsl(GlslStd.Log2, 1) : null;
            case POW -> isApproximate(call) ? glsl(GlslStd.Pow, 2) : null;
            case ASIN -> isApproximate(call) ? glsl(GlslStd.Asin, 1) : null;
            case ACOS -> isApproximate(call) ? glsl(GlslStd.Acos, 1) : null;
            case ATAN2 -> isApproximate(call) ? glsl(GlslStd.Atan2, 2) : null;
            default -> null;
        };
    }

    /** Some GLSL.std.450 functions are undefined on part of their domain. They serve where {@code afn} allows that. */
    private static boolean isApproximate(Instruction call) {
        return call.has(Flags.APPROXIMATE_FUNCTIONS);
    }

    static @Nullable Native ifAllowed(Target target, int opcode, int operandCount) {
        return target.environment().allowsInstruction(opcode) ? core(opcode, operandCount) : null;
    }

    private static Native core(int opcode, int operandCount) {
        return new Native(null, opcode, operandCount);
    }

    private static Native openCl(int number, int operandCount) {
        return new Native(InstructionSet.OPENCL, number, operandCount);
    }

    private static Native glsl(int number, int operandCount) {
        return new Native(InstructionSet.GLSL, number, operandCount);
    }
}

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
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * The intrinsics that the lowering takes as they are. Most are one SPIR-V instruction with LangRef's meaning, to the
 * precision that the client API promises. Vector length is left to the type legaliser.
 */
public final class NativeIntrinsics {
    /** Geometric functions stop at four lanes even in a kernel. */
    private static final int MOST_GEOMETRIC_LANES = 4;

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
            case KILL, ARRAY_LENGTH, TEXEL_POINTER, IMAGE_VIEW, SPACE_OF, DEVICE_POINTER, DEBUG_PRINTF -> true;
            default -> acceptsByFamily(call, target);
        };
    }

    private static boolean acceptsByFamily(Instruction call, Target target) {
        Intrinsic intrinsic = call.intrinsic();
        if (intrinsic.movesTexel()) {
            return isWholeTexelAccess(call);
        } else if (intrinsic.isDerivative()) {
            return call.type().scalar() == FloatType.FLOAT;
        }
        return !(intrinsic.isGeneric() || intrinsic.isArithmetic()) || find(call, target) != null;
    }

    /** An image instruction moves whole texels, and has no operand that is a vector of one lane. */
    private static boolean isWholeTexelAccess(Instruction call) {
        for (int i = 0; i < call.argumentCount(); i++) {
            if (call.operand(i).type().isVector() && call.operand(i).type().lanes() == 1) {
                return false;
            }
        }
        return (call.type().isVoid() ? call.operand(2).type() : call.type()).lanes() == ImageType.TEXEL_LANES;
    }

    /** The one instruction that {@code call} is, if there is one. */
    public static Opcodes.@Nullable Native find(Instruction call, Target target) {
        Opcodes.Native instruction = Opcodes.of(call.intrinsic(), target);
        if (instruction == null || call.intrinsic().isDerivative() || call.is(Intrinsic.DISCARD)) {
            // Nothing can stand in for these, so the linker is left to say what the target lacks.
            return instruction;
        }
        boolean isAllowed = instruction.set() != null || target.environment().allowsInstruction(instruction.number());
        return isAllowed && takesTypes(call, target) && (!target.runsOnVulkan() || suitsVulkan(call))
                ? instruction
                : null;
    }

    /** How many leading arguments the instruction takes. Any others only allow poison, or give a probability. */
    public static int operandCount(Instruction call) {
        return switch (call.intrinsic()) {
            case ABS, CTLZ, CTTZ, EXPECT_WITH_PROBABILITY -> call.argumentCount() - 1;
            default -> call.argumentCount();
        };
    }

    private static boolean takesTypes(Instruction call, Target target) {
        Type type = call.operand(0).type();
        boolean isNumber = Target.isCoreNumber(type);
        boolean isShortVector = type.lanes() > 1 && type.lanes() <= MOST_GEOMETRIC_LANES;
        boolean isGeometric = isNumber && (isShortVector || !type.isVector());
        return switch (call.intrinsic()) {
            case ASSUME -> true;
            case EXPECT, EXPECT_WITH_PROBABILITY -> isNumber || type == IntType.I1;
            case ALL, ANY -> type.holdsBools() && isShortVector;
            case POWI, LDEXP ->
                isNumber
                        && call.operand(1).type().scalar() == IntType.I32
                        && call.operand(1).type().hasShapeOf(type);
            case SIGN, FIRST_BIT_UNSIGNED_HIGH, FIRST_BIT_SIGNED_HIGH, FIRST_BIT_LOW ->
                type.scalar() == IntType.I32 && call.type() == type;
            case FDOT -> isNumber && isShortVector;
            case SDOT, UDOT -> isNumber && isShortVector && target.runsOnVulkan();
            case LENGTH, DISTANCE, NORMALIZE, CROSS, FACEFORWARD, REFLECT -> isGeometric;
            case REFRACT -> isGeometric && call.operand(2).type() == type.scalar();
            default -> isNumber;
        };
    }

    /**
     * Vulkan has its bit instructions for 32 bits only, and its elementary functions not for {@code double}. Some of those
     * are undefined on part of their domain, and so serve only where {@code afn} allows that.
     */
    private static boolean suitsVulkan(Instruction call) {
        Type lane = call.type().scalar();
        return switch (call.intrinsic()) {
            case CTPOP, BITREVERSE, HIGHEST_BIT, LOWEST_BIT -> lane == IntType.I32;
            case EXP, EXP2, SIN, COS, TAN, ATAN, SINH, COSH, TANH, DEGREES, RADIANS -> lane != FloatType.DOUBLE;
            case LOG, LOG2, POW, ASIN, ACOS, ATAN2 -> lane != FloatType.DOUBLE && call.has(Flags.APPROXIMATE_FUNCTIONS);
            case SQRT -> call.has(Flags.APPROXIMATE_FUNCTIONS);
            // lavapipe leaves doubles above 2^24 as they are in these.
            case TRUNC, ROUNDEVEN, RINT, NEARBYINT -> lane != FloatType.DOUBLE;
            default -> true;
        };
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
}

package dev.spirula.target;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.metadata.MetadataOperand;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.FloatType;
import dev.spirula.spirv.OpenClStd;
import org.jspecify.annotations.Nullable;

/** The math operations of a shader that the runtime library computes, since Vulkan's are missing or too inaccurate. */
public final class LibraryMath {
    private LibraryMath() {}

    /** The library's function for {@code operation}, by its name in OpenCL C; null if the driver's instructions serve. */
    public static @Nullable String functionFor(Instruction operation, FloatFreedom freedom, Target target) {
        String name = operation.opcode() == Opcode.INTRINSIC
                ? ofIntrinsic(operation, freedom, target)
                : operation.opcode() == Opcode.SPIRV
                        ? ofOpenCl(operation.spirv().operation())
                        : null;
        return name != null && operation.operand(0).type().scalarBits() <= Long.SIZE ? name : null;
    }

    private static @Nullable String ofIntrinsic(Instruction call, FloatFreedom freedom, Target target) {
        return switch (call.intrinsic()) {
            case SQRT, CONSTRAINED_SQRT ->
                roundsToNearest(call) && isStrict(call, Flags.APPROXIMATE_FUNCTIONS, freedom, target) ? "sqrt" : null;
            case FMA, CONSTRAINED_FMA ->
                roundsToNearest(call)
                                && isStrict(
                                        call, Flags.APPROXIMATE_FUNCTIONS | Flags.ALLOW_REASSOCIATION, freedom, target)
                                && !target.allowsExtension("SPV_KHR_fma")
                        ? "fma"
                        : null;
            // GLSL.std.450 has none of these on double.
            case EXP,
                    EXP2,
                    EXP10,
                    LOG,
                    LOG2,
                    LOG10,
                    POW,
                    SIN,
                    COS,
                    TAN,
                    SINCOS,
                    SINCOSPI,
                    ASIN,
                    ACOS,
                    ATAN,
                    ATAN2,
                    SINH,
                    COSH,
                    TANH ->
                call.operand(0).type().scalar() == FloatType.DOUBLE
                                || isStrict(call, Flags.APPROXIMATE_FUNCTIONS, freedom, target)
                        ? call.intrinsic().fullName().substring(Intrinsic.PREFIX.length())
                        : null;
            default -> null;
        };
    }

    private static boolean isStrict(Instruction call, int waivers, FloatFreedom freedom, Target target) {
        return ((call.flags() | freedom.flagsOf(call)) & waivers) == 0
                && !target.shaders().relaxed().contains(FloatGuarantee.ACCURACY);
    }

    /** The other modes have an exact expansion of their own. */
    private static boolean roundsToNearest(Instruction call) {
        if (!call.intrinsic().takesMetadata()) {
            return true;
        }
        String mode = MetadataOperand.textOf(call.operand(call.argumentCount() - 2));
        return "round.tonearest".equals(mode) || "round.dynamic".equals(mode);
    }

    /** The functions that no intrinsic stands for. */
    private static @Nullable String ofOpenCl(SpirvOperation operation) {
        if (operation.source() != SpirvOperation.Source.OPENCL_STD) {
            return null;
        }
        return switch (operation.number()) {
            case OpenClStd.acosh,
                    OpenClStd.acospi,
                    OpenClStd.asinh,
                    OpenClStd.asinpi,
                    OpenClStd.atan2pi,
                    OpenClStd.atanh,
                    OpenClStd.atanpi,
                    OpenClStd.cbrt,
                    OpenClStd.cospi,
                    OpenClStd.erf,
                    OpenClStd.erfc,
                    OpenClStd.expm1,
                    OpenClStd.hypot,
                    OpenClStd.lgamma,
                    OpenClStd.lgamma_r,
                    OpenClStd.log1p,
                    OpenClStd.pown,
                    OpenClStd.powr,
                    OpenClStd.remainder,
                    OpenClStd.remquo,
                    OpenClStd.rootn,
                    OpenClStd.rsqrt,
                    OpenClStd.sinpi,
                    OpenClStd.tanpi,
                    OpenClStd.tgamma -> operation.name().substring("ocl_".length());
            default -> null;
        };
    }
}

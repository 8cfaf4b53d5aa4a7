package dev.spirula.target;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.GlslStd;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.target.NativeIntrinsics.Native;
import org.jspecify.annotations.Nullable;

/** The part of {@link NativeIntrinsics} for the functions of shading languages, most of which kernels have too. */
final class NativeShaderIntrinsics {
    /** Geometric functions stop at four lanes even in a kernel. */
    private static final int MAX_LANES = 4;

    /** Stands for an instruction that a set lacks. */
    private static final int NONE = -1;

    private final Instruction call;
    private final Target target;
    private final boolean vulkan;

    /** The type of the first argument. */
    private final Type type;

    NativeShaderIntrinsics(Instruction call, Target target) {
        this.call = call;
        this.target = target;
        this.vulkan = target.runsOnVulkan();
        this.type = call.operand(0).type();
    }

    /** An image instruction moves whole texels, and has no operand that is a vector of one lane. */
    static boolean isWholeTexelAccess(Instruction call) {
        for (int i = 0; i < call.argumentCount(); i++) {
            if (call.operand(i).type().isVector() && call.operand(i).type().lanes() == 1) {
                return false;
            }
        }
        return (call.type().isVoid() ? call.operand(2).type() : call.type()).lanes() == ImageType.TEXEL_LANES;
    }

    static int derivative(Intrinsic intrinsic) {
        return switch (intrinsic) {
            case DDX -> Op.DPdx;
            case DDY -> Op.DPdy;
            case DDX_COARSE -> Op.DPdxCoarse;
            case DDY_COARSE -> Op.DPdyCoarse;
            case DDX_FINE -> Op.DPdxFine;
            case DDY_FINE -> Op.DPdyFine;
            default -> Op.Fwidth;
        };
    }

    @Nullable
    Native find() {
        if (call.is(Intrinsic.ALL) || call.is(Intrinsic.ANY)) {
            return type.holdsBools() && isShortVector() ? core(call.is(Intrinsic.ALL) ? Op.All : Op.Any) : null;
        }
        if (!Target.isCoreNumber(type)) {
            return null;
        }
        boolean words = type.scalar() == IntType.I32 && call.type() == type;
        return switch (call.intrinsic()) {
            case DEGREES -> extended(type.scalar() == FloatType.DOUBLE ? NONE : GlslStd.Degrees, OpenClStd.degrees);
            case RADIANS -> extended(type.scalar() == FloatType.DOUBLE ? NONE : GlslStd.Radians, OpenClStd.radians);
            case FRAC -> extended(GlslStd.Fract, NONE);
            case RSQRT -> extended(GlslStd.InverseSqrt, OpenClStd.rsqrt);
            case LERP -> extended(GlslStd.FMix, OpenClStd.mix);
            case STEP -> extended(GlslStd.Step, OpenClStd.step);
            case SMOOTHSTEP -> extended(GlslStd.SmoothStep, OpenClStd.smoothstep);
            case NCLAMP -> extended(GlslStd.NClamp, OpenClStd.fclamp);
            case SCLAMP -> extended(GlslStd.SClamp, OpenClStd.s_clamp);
            case UCLAMP -> extended(GlslStd.UClamp, OpenClStd.u_clamp);
            case FLOAT_SIGN -> extended(GlslStd.FSign, OpenClStd.sign);
            case SIGN -> words ? extended(GlslStd.SSign, NONE) : null;
            case FIRST_BIT_UNSIGNED_HIGH -> words ? extended(GlslStd.FindUMsb, NONE) : null;
            case FIRST_BIT_SIGNED_HIGH -> words ? extended(GlslStd.FindSMsb, NONE) : null;
            case FIRST_BIT_LOW -> words ? extended(GlslStd.FindILsb, NONE) : null;
            case IS_INF -> core(Op.IsInf);
            case IS_NAN -> core(Op.IsNan);
            case IS_FINITE -> core(Op.IsFinite);
            case IS_NORMAL -> core(Op.IsNormal);
            case UNPACK_HALVES -> extended(GlslStd.UnpackHalf2x16, NONE);
            case PACK_HALVES -> extended(GlslStd.PackHalf2x16, NONE);
            case FDOT -> isShortVector() ? core(Op.Dot) : null;
            case SDOT -> vulkan && isShortVector() ? core(Op.SDot) : null;
            case UDOT -> vulkan && isShortVector() ? core(Op.UDot) : null;
            default -> isShortVector() || !type.isVector() ? geometric() : null;
        };
    }

    private @Nullable Native geometric() {
        return switch (call.intrinsic()) {
            case LENGTH -> extended(GlslStd.Length, OpenClStd.length);
            case DISTANCE -> extended(GlslStd.Distance, OpenClStd.distance);
            case NORMALIZE -> extended(GlslStd.Normalize, OpenClStd.normalize);
            case CROSS -> extended(GlslStd.Cross, OpenClStd.cross);
            case FACEFORWARD -> extended(GlslStd.FaceForward, NONE);
            case REFLECT -> extended(GlslStd.Reflect, NONE);
            case REFRACT -> call.operand(2).type() == type.scalar() ? extended(GlslStd.Refract, NONE) : null;
            default -> null;
        };
    }

    private boolean isShortVector() {
        return type.lanes() > 1 && type.lanes() <= MAX_LANES;
    }

    private @Nullable Native core(int opcode) {
        return NativeIntrinsics.ifAllowed(target, opcode, call.argumentCount());
    }

    private @Nullable Native extended(int glsl, int openCl) {
        int number = vulkan ? glsl : openCl;
        InstructionSet set = vulkan ? InstructionSet.GLSL : InstructionSet.OPENCL;
        return number == NONE ? null : new Native(set, number, call.argumentCount());
    }
}

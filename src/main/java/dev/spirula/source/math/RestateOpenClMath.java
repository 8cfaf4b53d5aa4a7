package dev.spirula.source.math;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.target.FloatFreedom;
import dev.spirula.target.LibraryMath;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Restates the math of {@code OpenCL.std}, which Vulkan lacks, as intrinsics and plain IR. It leaves the functions that
 * only the {@linkplain LibraryMath runtime library} has.
 *
 * <pre>
 * call float @__spirv_ocl_sin(float %x)          becomes   call float @llvm.sin(float %x)
 * call float @__spirv_ocl_native_sin(float %x)   becomes   call afn float @llvm.sin(float %x)
 * </pre>
 */
public final class RestateOpenClMath {
    private static final int INEXACT_DIVISION = Flags.APPROXIMATE_FUNCTIONS | Flags.ALLOW_RECIPROCAL;

    private final Instruction call;
    private final Builder builder;
    private final Reals reals;
    private final Value x;

    private RestateOpenClMath(Instruction call, Builder builder, int flags) {
        this.call = call;
        this.builder = builder;
        this.reals = new Reals(builder, flags);
        this.x = call.operand(0);
    }

    public static void run(IrModule module, Function function) {
        Rewriter.rewrite(module, function, RestateOpenClMath::isOfOpenCl, (call, builder) -> {
            int flags = call.type().holdsFloats() ? new FloatFreedom(function).flagsOf(call) : Flags.NONE;
            return new RestateOpenClMath(call, builder, flags).restate();
        });
    }

    private static boolean isOfOpenCl(Instruction instruction) {
        return instruction.opcode() == Opcode.SPIRV
                && instruction.spirv().operation().source() == SpirvOperation.Source.OPENCL_STD;
    }

    private Value restate() {
        int function = call.spirv().operation().number();
        Intrinsic same = sameAs(function);
        if (same != null) {
            return apply(reals, same);
        }
        Intrinsic approximated = approximatedBy(function);
        return approximated != null ? apply(reals.with(Flags.APPROXIMATE_FUNCTIONS), approximated) : build(function);
    }

    private Value apply(Reals flagged, Intrinsic intrinsic) {
        return flagged.apply(intrinsic, call.type(), Arrays.copyOf(call.copyOperands(), call.argumentCount()));
    }

    private static @Nullable Intrinsic sameAs(int function) {
        return switch (function) {
            case OpenClStd.acos -> Intrinsic.ACOS;
            case OpenClStd.asin -> Intrinsic.ASIN;
            case OpenClStd.atan -> Intrinsic.ATAN;
            case OpenClStd.atan2 -> Intrinsic.ATAN2;
            case OpenClStd.ceil -> Intrinsic.CEIL;
            case OpenClStd.copysign -> Intrinsic.COPYSIGN;
            case OpenClStd.cos -> Intrinsic.COS;
            case OpenClStd.cosh -> Intrinsic.COSH;
            case OpenClStd.degrees -> Intrinsic.DEGREES;
            case OpenClStd.exp -> Intrinsic.EXP;
            case OpenClStd.exp2 -> Intrinsic.EXP2;
            case OpenClStd.exp10 -> Intrinsic.EXP10;
            case OpenClStd.fabs -> Intrinsic.FABS;
            case OpenClStd.fclamp -> Intrinsic.NCLAMP;
            case OpenClStd.floor -> Intrinsic.FLOOR;
            case OpenClStd.fma -> Intrinsic.FMA;
            case OpenClStd.fmax -> Intrinsic.MAXNUM;
            case OpenClStd.fmin -> Intrinsic.MINNUM;
            case OpenClStd.ldexp -> Intrinsic.LDEXP;
            case OpenClStd.log -> Intrinsic.LOG;
            case OpenClStd.log2 -> Intrinsic.LOG2;
            case OpenClStd.log10 -> Intrinsic.LOG10;
            case OpenClStd.mad -> Intrinsic.FMULADD;
            case OpenClStd.mix -> Intrinsic.LERP;
            case OpenClStd.pow -> Intrinsic.POW;
            case OpenClStd.radians -> Intrinsic.RADIANS;
            case OpenClStd.rint -> Intrinsic.RINT;
            case OpenClStd.round -> Intrinsic.ROUND;
            case OpenClStd.sin -> Intrinsic.SIN;
            case OpenClStd.sinh -> Intrinsic.SINH;
            case OpenClStd.smoothstep -> Intrinsic.SMOOTHSTEP;
            case OpenClStd.sqrt -> Intrinsic.SQRT;
            case OpenClStd.step -> Intrinsic.STEP;
            case OpenClStd.tan -> Intrinsic.TAN;
            case OpenClStd.tanh -> Intrinsic.TANH;
            case OpenClStd.trunc -> Intrinsic.TRUNC;
            default -> null;
        };
    }

    private static @Nullable Intrinsic approximatedBy(int function) {
        return switch (function) {
            case OpenClStd.native_cos, OpenClStd.half_cos -> Intrinsic.COS;
            case OpenClStd.native_exp, OpenClStd.half_exp -> Intrinsic.EXP;
            case OpenClStd.native_exp2, OpenClStd.half_exp2 -> Intrinsic.EXP2;
            case OpenClStd.native_exp10, OpenClStd.half_exp10 -> Intrinsic.EXP10;
            case OpenClStd.native_log, OpenClStd.half_log -> Intrinsic.LOG;
            case OpenClStd.native_log2, OpenClStd.half_log2 -> Intrinsic.LOG2;
            case OpenClStd.native_log10, OpenClStd.half_log10 -> Intrinsic.LOG10;
            case OpenClStd.native_powr, OpenClStd.half_powr -> Intrinsic.POW;
            case OpenClStd.native_rsqrt, OpenClStd.half_rsqrt -> Intrinsic.RSQRT;
            case OpenClStd.native_sin, OpenClStd.half_sin -> Intrinsic.SIN;
            case OpenClStd.native_sqrt, OpenClStd.half_sqrt -> Intrinsic.SQRT;
            case OpenClStd.native_tan, OpenClStd.half_tan -> Intrinsic.TAN;
            case OpenClStd.fast_distance -> Intrinsic.DISTANCE;
            case OpenClStd.fast_length -> Intrinsic.LENGTH;
            default -> null;
        };
    }

    private Value build(int function) {
        boolean isApproximate = (reals.flags() & Flags.APPROXIMATE_FUNCTIONS) != 0;
        return switch (function) {
            case OpenClStd.native_divide, OpenClStd.half_divide ->
                reals.with(INEXACT_DIVISION).binary(Opcode.FDIV, x, second());
            case OpenClStd.native_recip, OpenClStd.half_recip ->
                reals.with(INEXACT_DIVISION).binary(Opcode.FDIV, Reals.like(x, 1), x);
            case OpenClStd.rsqrt -> isApproximate ? apply(reals, Intrinsic.RSQRT) : call;
            case OpenClStd.powr -> isApproximate ? apply(reals, Intrinsic.POW) : call;
            case OpenClStd.fmax_common -> apply(reals.with(Flags.NO_SIGNED_ZEROS), Intrinsic.MAXNUM);
            case OpenClStd.fmin_common -> apply(reals.with(Flags.NO_SIGNED_ZEROS), Intrinsic.MINNUM);
            case OpenClStd.maxmag -> reals.byMagnitude(x, second(), Predicate.F_OGT, Intrinsic.MAXNUM);
            case OpenClStd.minmag -> reals.byMagnitude(x, second(), Predicate.F_OLT, Intrinsic.MINNUM);
            case OpenClStd.fmod -> reals.binary(Opcode.FREM, x, second());
            case OpenClStd.fdim -> reals.positiveDifference(x, second());
            case OpenClStd.nextafter -> reals.next(x, second());
            case OpenClStd.sign -> reals.sign(x);
            case OpenClStd.nan -> Reals.like(call, Double.NaN);
            case OpenClStd.logb -> reals.realExponent(x);
            case OpenClStd.ilogb -> reals.exponent(x, call.type(), Integer.MAX_VALUE);
            case OpenClStd.frexp -> storeSecond(Intrinsic.FREXP, reals.wordsLike(x));
            case OpenClStd.modf -> storeSecond(Intrinsic.MODF, x.type());
            case OpenClStd.sincos -> storeSecond(Intrinsic.SINCOS, x.type());
            case OpenClStd.fract -> reals.fraction(x, stored(reals.apply(Intrinsic.FLOOR, x)));
            case OpenClStd.cross -> reals.cross(x, second());
            case OpenClStd.length -> isApproximate ? apply(reals, Intrinsic.LENGTH) : reals.length(x);
            case OpenClStd.distance ->
                isApproximate ? apply(reals, Intrinsic.DISTANCE) : reals.length(reals.binary(Opcode.FSUB, x, second()));
            case OpenClStd.normalize -> isApproximate ? reals.roughDirection(x) : reals.direction(x);
            case OpenClStd.fast_normalize ->
                reals.with(Flags.APPROXIMATE_FUNCTIONS).roughDirection(x);
            default -> call;
        };
    }

    private Value second() {
        return call.operand(1);
    }

    private Value storeSecond(Intrinsic intrinsic, Type type) {
        Value both = reals.applyForTwo(intrinsic, x, type);
        stored(builder.extract(both, 1));
        return builder.extract(both, 0);
    }

    private Value stored(Value value) {
        builder.store(second(), value, builder.layout().alignment(value.type().scalar()));
        return value;
    }
}

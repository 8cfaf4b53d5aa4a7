package dev.spirula.source.math;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.target.FloatFreedom;
import dev.spirula.target.FloatGuarantee;
import dev.spirula.target.Target;

/**
 * Keeps a kernel's divisions of floats within OpenCL's bound. Vulkan promises that bound only for divisors up to
 * 2<sup>126</sup>, since many devices multiply by a reciprocal, which beyond that is flushed to zero.
 *
 * <pre>
 * fdiv float %x, %y   becomes   fdiv (%x * %s), (%y * %s)   where %s is 1/4 for so large a %y, and else 1
 * </pre>
 */
public final class ScaleDivisions {
    private static final double LARGEST_DIVISOR = 0x1p126;
    private static final double SCALE = 0.25;

    private ScaleDivisions() {}

    public static void run(IrModule module, Function function, Target target) {
        FloatFreedom freedom = new FloatFreedom(function);
        if (!target.shaders().relaxed().contains(FloatGuarantee.ACCURACY)) {
            Rewriter.rewrite(module, function, division -> needsScale(division, freedom), ScaleDivisions::scale);
        }
    }

    private static boolean needsScale(Instruction division, FloatFreedom freedom) {
        return division.opcode() == Opcode.FDIV
                && division.type().scalar() == FloatType.FLOAT
                && (freedom.flagsOf(division) & (Flags.ALLOW_RECIPROCAL | Flags.APPROXIMATE_FUNCTIONS)) == 0
                && mayBeLarge(division.operand(1));
    }

    private static boolean mayBeLarge(Value divisor) {
        if (divisor instanceof FloatConstant known) {
            return Math.abs(Float.intBitsToFloat((int) known.bits())) > LARGEST_DIVISOR;
        } else if (divisor instanceof AggregateConstant vector) {
            return vector.parts().stream().anyMatch(ScaleDivisions::mayBeLarge);
        }
        return true;
    }

    private static Value scale(Instruction division, Builder builder) {
        Reals reals = new Reals(builder, division.flags());
        Value divisor = division.operand(1);
        Value isLarge = builder.compare(
                Predicate.F_OGT, reals.apply(Intrinsic.FABS, divisor), Reals.like(divisor, LARGEST_DIVISOR));
        Value scale = builder.select(isLarge, Reals.like(divisor, SCALE), Reals.like(divisor, 1));
        division.setOperands(
                reals.binary(Opcode.FMUL, division.operand(0), scale), reals.binary(Opcode.FMUL, divisor, scale));
        return division;
    }
}

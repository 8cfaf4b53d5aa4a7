package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.operation.OperandRules;
import org.jspecify.annotations.Nullable;

/**
 * Holds {@code bfloat}, where the target lacks it, as its bits in an {@code i16}, and computes in {@code float}. A
 * float has more than twice the precision, so rounding the result of a basic operation twice does no harm.
 *
 * <pre>
 * fadd bfloat %a, %b   becomes   the rounded upper half of fadd float (%a &lt;&lt; 16), (%b &lt;&lt; 16)
 * </pre>
 */
final class BrainFloats extends Retyper {
    private static final int DROPPED_BITS = 16;
    private static final int DROPPED_MASK = 0xFFFF;
    private static final int HALFWAY = 0x8000;
    static final int SIGN = 0x8000;
    private static final int QUIET = 0x40;

    BrainFloats(Context context, Function function) {
        super(context, function);
    }

    @Override
    Type retype(Type scalar) {
        return scalar == FloatType.BFLOAT && !legal.isLegalValue(scalar) ? IntType.I16 : scalar;
    }

    @Override
    Constant retype(Constant scalar, Type type) {
        return scalar instanceof FloatConstant real ? Constant.integer(type, real.bits()) : Constant.undef(type);
    }

    @Override
    @Nullable
    Value convert(Instruction instruction, Builder builder) {
        Opcode opcode = instruction.opcode();
        return switch (opcode) {
            case FNEG -> builder.binary(Opcode.XOR, part(instruction, 0), SIGN);
            case FADD, FSUB, FMUL, FDIV, FREM, FCMP, FP_TO_UI, FP_TO_SI, INTRINSIC -> inFloat(instruction, builder);
            case FP_EXT -> builder.cast(opcode, widen(part(instruction, 0), builder), instruction.type());
            case FP_TRUNC, UI_TO_FP, SI_TO_FP -> narrow(approximate(opcode, instruction.operand(0), builder), builder);
            case SPIRV -> onBits(instruction, builder);
            case PHI, SELECT -> {
                // Fast-math flags are not for integers.
                instruction.setFlags(Flags.NONE);
                yield null;
            }
            default -> null;
        };
    }

    /** Builtin arithmetic is already in float, so this SPIR-V operation either only moves bits or must be refused. */
    private Value onBits(Instruction operation, Builder builder) {
        operation.setFlags(operation.flags() & ~Flags.FAST_MATH);
        Instruction moved = (Instruction) partByPart(operation, builder).getFirst();
        if (OperandRules.mismatch(moved, context.layout()) != null) {
            throw operation.spirv().refusal("has no form for bfloat without --spirv-ext=+SPV_KHR_bfloat16");
        }
        return moved;
    }

    private Value inFloat(Instruction instruction, Builder builder) {
        Value[] operands = instruction.copyOperands();
        for (int i = 0; i < operands.length; i++) {
            if (changes(operands[i].type())) {
                operands[i] = widen(part(instruction, i), builder);
            }
        }
        Type type = instruction.type();
        return changes(type)
                ? narrow(builder.emitLike(instruction, types.withScalar(type, FloatType.FLOAT), operands), builder)
                : builder.emitLike(instruction, type, operands);
    }

    private Value widen(Value bits, Builder builder) {
        Type type = types.withScalar(bits.type(), FloatType.FLOAT);
        return builder.bitcast(builder.shl(builder.zextOrTrunc(bits, types.bitsOf(type)), DROPPED_BITS), type);
    }

    /** Rounds to nearest even. A NaN is made quiet instead, so that it cannot become an infinity. */
    private Value narrow(Value real, Builder builder) {
        Value bits = builder.bitcast(real, types.bitsOf(real.type()));
        Value truncated = builder.lshr(bits, DROPPED_BITS);
        Value bias = builder.add(builder.and(truncated, 1), HALFWAY - 1);
        Value rounded = builder.lshr(builder.add(bits, bias), DROPPED_BITS);
        Value isNan = builder.compare(Predicate.F_UNO, real, real);
        Value result = builder.select(isNan, builder.binary(Opcode.OR, truncated, QUIET), rounded);
        return builder.zextOrTrunc(result, types.withScalar(real.type(), IntType.I16));
    }

    /**
     * A float that rounds to the same bfloat as {@code exact}. The nearest one does, unless it falls just halfway
     * between two bfloats; then it moves one step back towards the exact value.
     */
    private Value approximate(Opcode conversion, Value exact, Builder builder) {
        Type type = types.withScalar(exact.type(), FloatType.FLOAT);
        if (exact.type() == type) {
            return exact;
        }
        Value nearest = builder.cast(conversion, exact, type);
        Value bits = builder.bitcast(nearest, types.bitsOf(type));
        Value isHalfway = builder.compare(Predicate.EQ, builder.and(bits, DROPPED_MASK), HALFWAY);
        Value halfway = builder.select(isHalfway, nearest, Constant.zero(type));
        Value restored = builder.cast(inverse(conversion), halfway, exact.type());
        boolean isFloat = conversion == Opcode.FP_TRUNC;
        Predicate integerGreater = conversion == Opcode.SI_TO_FP ? Predicate.SGT : Predicate.UGT;
        Value differs = builder.compare(isFloat ? Predicate.F_ONE : Predicate.NE, exact, restored);
        Value isAbove = builder.compare(isFloat ? Predicate.F_OGT : integerGreater, exact, restored);
        Value isNearerZero = builder.compare(Predicate.EQ, isAbove, builder.compare(Predicate.SLT, bits, 0));
        Value moved = builder.select(isNearerZero, builder.add(bits, -1), builder.add(bits, 1));
        return builder.bitcast(builder.select(builder.and(isHalfway, differs), moved, bits), type);
    }

    private static Opcode inverse(Opcode conversion) {
        return switch (conversion) {
            case UI_TO_FP -> Opcode.FP_TO_UI;
            case SI_TO_FP -> Opcode.FP_TO_SI;
            case FP_TRUNC -> Opcode.FP_EXT;
            default -> throw new IllegalStateException(conversion + " does not round to a float");
        };
    }
}

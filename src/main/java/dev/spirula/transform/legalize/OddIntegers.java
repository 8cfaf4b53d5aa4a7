package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Widens each integer of an illegal width to the next legal one, or beyond those to a whole number of limbs. The added
 * bits are always zero, so results are masked, and signed operations extend the sign first.
 *
 * <pre>
 * add i3 %a, %b   becomes   and (add i8 %a, %b), 7
 * </pre>
 */
final class OddIntegers extends Retyper {
    OddIntegers(Context context, Function function) {
        super(context, function);
    }

    @Override
    Type retype(Type scalar) {
        return scalar instanceof IntType && !legal.isLegalValue(scalar)
                ? types.integer(LegalTypes.roundUpWidth(scalar.scalarBits()))
                : scalar;
    }

    /** Undef becomes zero, since the added bits must be zero. */
    @Override
    Constant retype(Constant scalar, Type type) {
        return scalar instanceof IntConstant integer
                ? Constant.integer(type, integer.toUnsignedBig())
                : Constant.zero(type);
    }

    @Override
    @Nullable
    Value convert(Instruction instruction, Builder builder) {
        Opcode opcode = instruction.opcode();
        Type type = instruction.type();
        Type widened = newType(type);
        return switch (opcode) {
            case AND, OR, XOR, UDIV, UREM, LSHR -> builder.binary(opcode, part(instruction, 0), part(instruction, 1));
            case ADD, SUB, MUL, SHL ->
                mask(builder.binary(opcode, part(instruction, 0), part(instruction, 1)), type, builder);
            case SDIV, SREM -> {
                Value dividend = signed(instruction, 0, builder);
                yield mask(builder.binary(opcode, dividend, signed(instruction, 1, builder)), type, builder);
            }
            case ASHR -> mask(builder.ashr(signed(instruction, 0, builder), part(instruction, 1)), type, builder);
            case ICMP -> compare(instruction, builder);
            case ZEXT -> builder.zextOrTrunc(part(instruction, 0), widened);
            case TRUNC -> mask(builder.zextOrTrunc(part(instruction, 0), widened), type, builder);
            case SEXT -> mask(builder.sextOrTrunc(signed(instruction, 0, builder), widened), type, builder);
            case UI_TO_FP -> builder.cast(opcode, part(instruction, 0), type);
            case SI_TO_FP -> builder.cast(opcode, signed(instruction, 0, builder), type);
            case FP_TO_UI, FP_TO_SI -> mask(builder.cast(opcode, instruction.operand(0), widened), type, builder);
            case FREEZE -> mask(builder.emitLike(instruction, widened, part(instruction, 0)), type, builder);
            default -> null;
        };
    }

    private Value compare(Instruction comparison, Builder builder) {
        Predicate predicate = comparison.predicate();
        return predicate.isSigned()
                ? builder.compare(predicate, signed(comparison, 0, builder), signed(comparison, 1, builder))
                : builder.compare(predicate, part(comparison, 0), part(comparison, 1));
    }

    private static Value mask(Value value, Type original, Builder builder) {
        if (value.type() == original) {
            return value;
        }
        BigInteger ones = BigInteger.ONE.shiftLeft(original.scalarBits()).subtract(BigInteger.ONE);
        return builder.and(value, Constant.integer(value.type(), ones));
    }

    /** An operand with its sign copied into the added bits. Unlike two shifts, this touches only the top limb. */
    private Value signed(Instruction instruction, int operand, Builder builder) {
        Value original = instruction.operand(operand);
        Value value = part(instruction, operand);
        if (value == original) {
            return value;
        }
        if (original instanceof IntConstant constant) {
            return Constant.integer(value.type(), constant.toSignedBig());
        }
        BigInteger signBit = BigInteger.ONE.shiftLeft(original.type().scalarBits() - 1);
        Constant sign = Constant.integer(value.type(), signBit);
        return builder.sub(builder.xor(value, sign), sign);
    }
}

package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Loop;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;

/**
 * Reduces division, switches and float conversions on wide integers to what {@link WideIntegers} can do limb by limb.
 *
 * <pre>
 * udiv i128 %a, %b   becomes   a loop of 128 rounds of shl, icmp, sub and select
 * </pre>
 */
final class WideOperations {
    private final Builder builder;

    private WideOperations(Builder builder) {
        this.builder = builder;
    }

    static void run(Context context, Function function) {
        context.rewrite(
                function,
                WideOperations::needsWork,
                (instruction, builder) -> new WideOperations(builder).rewrite(instruction));
    }

    private static boolean needsWork(LegalTypes legal, Instruction instruction) {
        return switch (instruction.opcode()) {
            case UDIV, UREM, SDIV, SREM, FP_TO_UI, FP_TO_SI -> legal.isWide(instruction.type());
            case UI_TO_FP, SI_TO_FP, SWITCH ->
                legal.isWide(instruction.operand(0).type());
            default -> false;
        };
    }

    private Value rewrite(Instruction instruction) {
        Value first = instruction.operand(0);
        return switch (instruction.opcode()) {
            case UDIV -> divide(first, instruction.operand(1)).quotient();
            case UREM -> divide(first, instruction.operand(1)).remainder();
            case SDIV, SREM -> divideSigned(instruction);
            case UI_TO_FP -> toFloat(first, (FloatType) instruction.type());
            case SI_TO_FP -> {
                Value isNegative = isNegative(first);
                Value magnitude = toFloat(negateIf(isNegative, first), (FloatType) instruction.type());
                Value negated = builder.emit(Opcode.FNEG, magnitude.type(), null, magnitude);
                yield builder.select(isNegative, negated, magnitude);
            }
            case SWITCH -> numberCases(instruction);
            case FP_TO_UI, FP_TO_SI -> fromFloat(first, instruction.type());
            default -> throw new IllegalStateException(instruction.opcode() + " needs no work");
        };
    }

    /** Switches on the number of the case that matches, or on zero if none does. */
    private Value numberCases(Instruction choice) {
        Value number = IntConstant.i32(0);
        for (int i = 1; i < choice.successorCount(); i++) {
            Value matches = builder.compare(Predicate.EQ, choice.operand(0), choice.caseValue(i));
            number = builder.select(matches, IntConstant.i32(i), number);
            choice.setCaseValue(i, IntConstant.i32(i));
        }
        choice.setOperand(0, number);
        return choice;
    }

    // Division

    private record Division(Value quotient, Value remainder) {}

    private Value divideSigned(Instruction instruction) {
        Value dividend = instruction.operand(0);
        Value divisor = instruction.operand(1);
        Value dividendIsNegative = isNegative(dividend);
        Value divisorIsNegative = isNegative(divisor);
        Division division = divide(negateIf(dividendIsNegative, dividend), negateIf(divisorIsNegative, divisor));
        return instruction.opcode() == Opcode.SDIV
                ? negateIf(builder.xor(dividendIsNegative, divisorIsNegative), division.quotient())
                : negateIf(dividendIsNegative, division.remainder());
    }

    /** Long division, a bit at a time. The dividend leaves one register at the top as the quotient enters below. */
    private Division divide(Value dividend, Value divisor) {
        Type type = dividend.type();
        int bits = type.scalarBits();
        Loop loop = new Loop(builder);
        Instruction step = loop.variable(IntConstant.i32(0));
        Instruction register = loop.variable(dividend);
        Instruction remainder = loop.variable(Constant.zero(type));
        Value extended = builder.or(builder.shl(remainder, 1), builder.lshr(register, bits - 1));
        Value fits = builder.compare(Predicate.UGE, extended, divisor);
        Value nextRemainder = builder.select(fits, builder.sub(extended, divisor), extended);
        Value nextRegister = builder.or(builder.shl(register, 1), builder.zextOrTrunc(fits, type));
        loop.next(register, nextRegister);
        loop.next(remainder, nextRemainder);
        loop.repeatWhile(builder.compare(Predicate.ULT, loop.next(step, builder.add(step, 1)), bits));
        return new Division(nextRegister, nextRemainder);
    }

    // Floats

    /**
     * Converts the leading 64 bits and scales the result. Their lowest bit is set if any bit below is, so that the one
     * rounding can tell a tie from a value just above it.
     */
    private Value toFloat(Value value, FloatType type) {
        Value lowest = limb(value, 0);
        Value zero = Constant.zero(IntType.I64);
        Value high = lowest;
        Value next = zero;
        Value rest = zero;
        Value position = zero;
        Value passed = zero;
        for (int i = 1; i < value.type().scalarBits() / Limbs.BITS; i++) {
            Value leads = builder.compare(Predicate.NE, limb(value, i), 0);
            high = builder.select(leads, limb(value, i), high);
            next = builder.select(leads, limb(value, i - 1), next);
            rest = builder.select(leads, passed, rest);
            position = builder.select(leads, Constant.integer(IntType.I64, (long) i * Limbs.BITS), position);
            passed = builder.or(passed, limb(value, i - 1));
        }
        Value zeros =
                builder.intrinsic(Intrinsic.CTLZ, IntType.I64, builder.binary(Opcode.OR, high, 1), IntConstant.FALSE);
        Value isInexact = builder.compare(Predicate.NE, builder.or(builder.shl(next, zeros), rest), 0);
        Value leading = builder.or(
                new Limbs(builder).funnel(Opcode.SHL, high, next, zeros), builder.zextOrTrunc(isInexact, IntType.I64));
        Value isSmall = builder.compare(Predicate.EQ, position, 0);
        Value rounded = builder.cast(Opcode.UI_TO_FP, builder.select(isSmall, lowest, leading), type);
        Value exponent = builder.select(isSmall, zero, builder.sub(position, zeros));
        return builder.binary(Opcode.FMUL, rounded, powerOfTwo(exponent, type));
    }

    /** Stops at the greatest power that {@code type} has, which still makes a 64-bit number overflow. */
    private Value powerOfTwo(Value exponent, FloatType type) {
        Value greatest = Constant.integer(exponent.type(), type.exponentBias());
        Value biased = builder.add(minimum(exponent, greatest), greatest);
        Value bits = builder.zextOrTrunc(biased, builder.types().bitsOf(type));
        return builder.bitcast(builder.shl(bits, type.fractionBits()), type);
    }

    /** Shifts the significand into place. A value that does not fit gives poison, so signed and unsigned are alike. */
    private Value fromFloat(Value real, Type result) {
        FloatType type = (FloatType) real.type();
        int fractionBits = type.fractionBits();
        Value raw = builder.bitcast(real, builder.types().bitsOf(type));
        Value bits = builder.zextOrTrunc(raw, IntType.I64);
        Value significand = builder.binary(Opcode.OR, builder.and(bits, (1L << fractionBits) - 1), 1L << fractionBits);
        Value biased = builder.and(builder.lshr(bits, fractionBits), (1L << type.exponentBits()) - 1);
        Value shift = builder.add(biased, -(type.exponentBias() + fractionBits));
        Value hasFraction = isNegative(shift);
        Value zero = Constant.zero(IntType.I64);
        Value down = minimum(
                builder.select(hasFraction, builder.negate(shift), zero),
                Constant.integer(IntType.I64, Limbs.BITS - 1));
        Value up = builder.select(hasFraction, zero, shift);
        Value whole = builder.zextOrTrunc(builder.lshr(significand, down), result);
        return negateIf(isNegative(raw), builder.shl(whole, builder.zextOrTrunc(up, result)));
    }

    private Value limb(Value value, int index) {
        return builder.zextOrTrunc(builder.lshr(value, (long) index * Limbs.BITS), IntType.I64);
    }

    private Value minimum(Value left, Value right) {
        return builder.intrinsic(Intrinsic.UMIN, left.type(), left, right);
    }

    private Value isNegative(Value value) {
        return builder.zextOrTrunc(builder.lshr(value, value.type().scalarBits() - 1), IntType.I1);
    }

    private Value negateIf(Value condition, Value value) {
        return builder.select(condition, builder.negate(value), value);
    }
}

package dev.spirula.transform.expand;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.Type;

/**
 * Comparing, saturating, overflow-checking and fixed-point arithmetic. Each works at any width, {@code i1} included.
 */
final class IntegerArithmetic extends Expansion {
    private final Value left;
    private final Type operandType;
    private final int width;

    IntegerArithmetic(Site site) {
        super(site);
        left = argument(0);
        operandType = left.type();
        width = operandType.scalarBits();
    }

    Value expand() {
        Value right = argument(1);
        return switch (call.intrinsic()) {
            case ABS -> builder.select(isNegative(left), builder.negate(left), left);
            case SMAX -> leftIf(Predicate.SGT, right);
            case SMIN -> leftIf(Predicate.SLT, right);
            case UMAX -> leftIf(Predicate.UGT, right);
            case UMIN -> leftIf(Predicate.ULT, right);
            case SCMP -> threeWay(Predicate.SLT, Predicate.SGT, right);
            case UCMP -> threeWay(Predicate.ULT, Predicate.UGT, right);
            case SADD_SAT, SADD_WITH_OVERFLOW -> {
                Value sum = builder.add(left, right);
                yield checked(sum, isNegative(builder.and(builder.xor(left, sum), builder.xor(right, sum))));
            }
            case SSUB_SAT, SSUB_WITH_OVERFLOW -> {
                Value difference = builder.sub(left, right);
                yield checked(
                        difference, isNegative(builder.and(builder.xor(left, right), builder.xor(left, difference))));
            }
            case UADD_SAT, UADD_WITH_OVERFLOW -> {
                Value sum = builder.add(left, right);
                yield checked(sum, builder.compare(Predicate.ULT, sum, left));
            }
            case USUB_SAT, USUB_WITH_OVERFLOW ->
                checked(builder.sub(left, right), builder.compare(Predicate.ULT, left, right));
            case SSHL_SAT -> checkedShift(Opcode.ASHR, right);
            case USHL_SAT -> checkedShift(Opcode.LSHR, right);
            case SMUL_WITH_OVERFLOW -> {
                Value product = builder.mul(left, right);
                Value high = apply(Intrinsic.SMUL_HIGH, left, right);
                yield checked(product, builder.compare(Predicate.NE, high, signOf(product)));
            }
            case UMUL_WITH_OVERFLOW -> {
                Value high = apply(Intrinsic.UMUL_HIGH, left, right);
                yield checked(builder.mul(left, right), builder.compare(Predicate.NE, high, 0));
            }
            case MASKED_UDIV -> maskedDivision(Opcode.UDIV, right);
            case MASKED_SDIV -> maskedDivision(Opcode.SDIV, right);
            case MASKED_UREM -> maskedDivision(Opcode.UREM, right);
            case MASKED_SREM -> maskedDivision(Opcode.SREM, right);
            case SMUL_HIGH -> highProduct(right, true);
            case UMUL_HIGH -> highProduct(right, false);
            case SMUL_FIX, SMUL_FIX_SAT -> fixedProduct(right, true);
            case UMUL_FIX, UMUL_FIX_SAT -> fixedProduct(right, false);
            case SDIV_FIX, SDIV_FIX_SAT -> fixedQuotient(right, true);
            case UDIV_FIX, UDIV_FIX_SAT -> fixedQuotient(right, false);
            default -> throw notInFamily();
        };
    }

    private Value leftIf(Predicate predicate, Value right) {
        return builder.select(builder.compare(predicate, left, right), left, right);
    }

    private Value maskedDivision(Opcode opcode, Value divisor) {
        return builder.binary(opcode, left, builder.select(argument(2), divisor, Constant.integer(type, 1)));
    }

    private Value threeWay(Predicate less, Predicate greater, Value right) {
        Value notLess = builder.zextOrTrunc(builder.compare(greater, left, right), type);
        return builder.select(builder.compare(less, left, right), Constant.integer(type, -1), notLess);
    }

    /** All ones for a negative value, and otherwise zero. */
    private Value signOf(Value value) {
        return builder.ashr(value, width - 1);
    }

    private Value checkedShift(Opcode back, Value amount) {
        Value shifted = builder.shl(left, amount);
        return checked(shifted, builder.compare(Predicate.NE, builder.binary(back, shifted, amount), left));
    }

    /** Saturates a wrapped result, or reports its overflow. A signed one overflows on the side of the left operand. */
    private Value checked(Value wrapped, Value overflow) {
        return switch (call.intrinsic()) {
            case SADD_SAT, SSUB_SAT, SSHL_SAT ->
                builder.select(overflow, builder.xor(signOf(left), signedMaximum(type)), wrapped);
            case UADD_SAT, USHL_SAT -> builder.select(overflow, Constant.integer(type, -1), wrapped);
            case USUB_SAT -> builder.select(overflow, Constant.zero(type), wrapped);
            default -> pair(wrapped, overflow);
        };
    }

    private Value highProduct(Value right, boolean signed) {
        if (2 * width <= Integer.SIZE) {
            Value product = builder.mul(resize(left, Integer.SIZE, signed), resize(right, Integer.SIZE, signed));
            return builder.zextOrTrunc(builder.lshr(product, width), type);
        }
        int rounded = roundedWidth(width);
        if (rounded != width) {
            Value scaled = builder.shl(resize(left, rounded, signed), rounded - width);
            return builder.zextOrTrunc(apply(call.intrinsic(), scaled, resize(right, rounded, signed)), type);
        }
        if (signed) {
            Value correction = builder.add(builder.and(signOf(left), right), builder.and(signOf(right), left));
            return builder.sub(apply(Intrinsic.UMUL_HIGH, left, right), correction);
        }
        return highProductOfHalves(right);
    }

    /** Long multiplication on two digits each. No partial sum overflows. */
    private Value highProductOfHalves(Value right) {
        int half = width / 2;
        Constant digit = lowBits(type, half);
        Value leftLow = builder.and(left, digit);
        Value leftHigh = builder.lshr(left, half);
        Value rightLow = builder.and(right, digit);
        Value rightHigh = builder.lshr(right, half);
        Value first = builder.add(builder.mul(leftHigh, rightLow), builder.lshr(builder.mul(leftLow, rightLow), half));
        Value second = builder.add(builder.mul(leftLow, rightHigh), builder.and(first, digit));
        Value carries = builder.add(builder.lshr(first, half), builder.lshr(second, half));
        return builder.add(builder.mul(leftHigh, rightHigh), carries);
    }

    private Value fixedProduct(Value right, boolean signed) {
        Value product = builder.mul(resize(left, 2 * width, signed), resize(right, 2 * width, signed));
        return narrowFixed(builder.binary(signed ? Opcode.ASHR : Opcode.LSHR, product, scale(signed)));
    }

    /** LangRef leaves the rounding open. It is downwards, as in LLVM's code generators. */
    private Value fixedQuotient(Value right, boolean signed) {
        Value dividend = builder.shl(resize(left, 2 * width, signed), scale(signed));
        Value divisor = resize(right, 2 * width, signed);
        Value quotient = builder.binary(signed ? Opcode.SDIV : Opcode.UDIV, dividend, divisor);
        if (signed) {
            Value inexact = builder.compare(Predicate.NE, builder.mul(quotient, divisor), dividend);
            Value roundedUp = builder.and(inexact, isNegative(builder.xor(left, right)));
            quotient = builder.sub(quotient, builder.zextOrTrunc(roundedUp, quotient.type()));
        }
        return narrowFixed(quotient);
    }

    private long scale(boolean signed) {
        long scale = call.immediate(2);
        if (scale > (signed ? width - 1 : width)) {
            throw refusal("has a scale that is too large for " + operandType);
        }
        return scale;
    }

    private Value narrowFixed(Value exact) {
        Constant greatest = lowBits(exact.type(), width - 1);
        Value limited = switch (call.intrinsic()) {
            case SMUL_FIX_SAT, SDIV_FIX_SAT -> clamp(exact, builder.not(greatest), greatest);
            case UMUL_FIX_SAT, UDIV_FIX_SAT -> apply(Intrinsic.UMIN, exact, lowBits(exact.type(), width));
            default -> exact;
        };
        return builder.zextOrTrunc(limited, type);
    }
}

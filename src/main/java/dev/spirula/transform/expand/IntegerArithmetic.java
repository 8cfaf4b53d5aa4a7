package dev.spirula.transform.expand;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;

/** Comparing, saturating, overflow-checking and fixed-point arithmetic, at any width down to {@code i1}. */
final class IntegerArithmetic extends Expansion {
    private final Value left;
    private final Value right;
    private final int width;

    IntegerArithmetic(Site site) {
        super(site);
        left = argument(0);
        right = argument(1);
        width = left.type().scalarBits();
    }

    Value expand() {
        return switch (call.intrinsic()) {
            case ABS -> builder.select(isNegative(left), builder.negate(left), left);
            case SMAX -> leftIf(Predicate.SGT);
            case SMIN -> leftIf(Predicate.SLT);
            case UMAX -> leftIf(Predicate.UGT);
            case UMIN -> leftIf(Predicate.ULT);
            case SCMP -> threeWay(Predicate.SLT, Predicate.SGT);
            case UCMP -> threeWay(Predicate.ULT, Predicate.UGT);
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
            case SSHL_SAT -> checkedShift(Opcode.ASHR);
            case USHL_SAT -> checkedShift(Opcode.LSHR);
            case SMUL_WITH_OVERFLOW -> {
                Value product = builder.mul(left, right);
                Value high = apply(Intrinsic.SMUL_HIGH, left, right);
                yield checked(product, builder.compare(Predicate.NE, high, signOf(product)));
            }
            case UMUL_WITH_OVERFLOW -> {
                Value high = apply(Intrinsic.UMUL_HIGH, left, right);
                yield checked(builder.mul(left, right), builder.compare(Predicate.NE, high, 0));
            }
            case MASKED_UDIV -> maskedDivision(Opcode.UDIV);
            case MASKED_SDIV -> maskedDivision(Opcode.SDIV);
            case MASKED_UREM -> maskedDivision(Opcode.UREM);
            case MASKED_SREM -> maskedDivision(Opcode.SREM);
            case SMUL_HIGH -> highProduct(true);
            case UMUL_HIGH -> highProduct(false);
            case SMUL_FIX, SMUL_FIX_SAT -> fixedProduct(true);
            case UMUL_FIX, UMUL_FIX_SAT -> fixedProduct(false);
            case SDIV_FIX, SDIV_FIX_SAT -> fixedQuotient(true);
            case UDIV_FIX, UDIV_FIX_SAT -> fixedQuotient(false);
            default -> throw notInFamily();
        };
    }

    private Value leftIf(Predicate predicate) {
        return builder.select(builder.compare(predicate, left, right), left, right);
    }

    private Value maskedDivision(Opcode opcode) {
        return builder.binary(opcode, left, builder.select(argument(2), right, Constant.integer(type, 1)));
    }

    private Value threeWay(Predicate less, Predicate greater) {
        Value notLess = builder.zextOrTrunc(builder.compare(greater, left, right), type);
        return builder.select(builder.compare(less, left, right), Constant.integer(type, -1), notLess);
    }

    /** All ones for a negative value, and otherwise zero. */
    private Value signOf(Value value) {
        return builder.ashr(value, width - 1);
    }

    private Value checkedShift(Opcode back) {
        Value shifted = builder.shl(left, right);
        return checked(shifted, builder.compare(Predicate.NE, builder.binary(back, shifted, right), left));
    }

    /** Saturates a wrapped result, or pairs it with its overflow. A signed limit has the sign of the left operand. */
    private Value checked(Value wrapped, Value overflow) {
        return switch (call.intrinsic()) {
            case SADD_SAT, SSUB_SAT, SSHL_SAT ->
                builder.select(overflow, builder.xor(signOf(left), signedMaximum(type)), wrapped);
            case UADD_SAT, USHL_SAT -> builder.select(overflow, Constant.integer(type, -1), wrapped);
            case USUB_SAT -> builder.select(overflow, Constant.zero(type), wrapped);
            case SADD_WITH_OVERFLOW,
                    UADD_WITH_OVERFLOW,
                    SSUB_WITH_OVERFLOW,
                    USUB_WITH_OVERFLOW,
                    SMUL_WITH_OVERFLOW,
                    UMUL_WITH_OVERFLOW -> pair(wrapped, overflow);
            default -> throw notInFamily();
        };
    }

    private Value highProduct(boolean signed) {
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
        return highProductOfHalves();
    }

    /** Long multiplication on two digits each. No partial sum overflows. */
    private Value highProductOfHalves() {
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

    private Value fixedProduct(boolean signed) {
        Value product = builder.mul(resize(left, 2 * width, signed), resize(right, 2 * width, signed));
        return narrowFixed(builder.binary(signed ? Opcode.ASHR : Opcode.LSHR, product, scale(signed)));
    }

    /** LangRef leaves the rounding open. This rounds downwards, as LLVM's code generators do. */
    private Value fixedQuotient(boolean signed) {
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
            throw refusal("has a scale that is too large for " + left.type());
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

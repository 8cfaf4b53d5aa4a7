package dev.spirula.transform.legalize;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Builds arithmetic on numbers that are lists of 64-bit limbs, lowest first. Extensions, masks and constants bring many
 * limbs of zero, and those cost nothing.
 */
final class Limbs {
    static final int BITS = LegalTypes.MAX_INTEGER_BITS;
    static final Value ZERO = IntConstant.of(IntType.I64, 0);

    /** One limb of a result, and the carry or borrow that it passes up. */
    private record Digit(Value value, Value carry) {}

    private final Builder builder;

    Limbs(Builder builder) {
        this.builder = builder;
    }

    List<Value> bitwise(Opcode opcode, List<Value> left, List<Value> right) {
        List<Value> result = new ArrayList<>();
        for (int i = 0; i < left.size(); i++) {
            result.add(fold(opcode, left.get(i), right.get(i)));
        }
        return result;
    }

    /** Adds or subtracts, passing the carry or the borrow up from limb to limb. */
    List<Value> ripple(Opcode opcode, List<Value> left, List<Value> right) {
        List<Value> result = new ArrayList<>();
        Value carry = ZERO;
        for (int i = 0; i < left.size(); i++) {
            Digit digit = combine(opcode, left.get(i), right.get(i), carry);
            result.add(digit.value());
            carry = digit.carry();
        }
        return result;
    }

    /** A product of two limbs with two more added still fits two limbs, so a row's carry never overflows. */
    List<Value> multiply(List<Value> left, List<Value> right) {
        List<Value> result = new ArrayList<>(Collections.nCopies(left.size(), ZERO));
        for (int i = 0; i < left.size(); i++) {
            Value carry = ZERO;
            for (int j = 0; i + j < result.size(); j++) {
                Value low = fold(Opcode.MUL, left.get(i), right.get(j));
                Value high = isZero(low)
                        ? ZERO
                        : builder.intrinsic(Intrinsic.UMUL_HIGH, IntType.I64, left.get(i), right.get(j));
                Digit digit = combine(Opcode.ADD, result.get(i + j), low, carry);
                result.set(i + j, digit.value());
                carry = fold(Opcode.ADD, high, digit.carry());
            }
        }
        return result;
    }

    private Digit combine(Opcode opcode, Value first, Value second, Value third) {
        Digit partial = combine(opcode, first, second);
        Digit whole = combine(opcode, partial.value(), third);
        return new Digit(whole.value(), fold(Opcode.ADD, partial.carry(), whole.carry()));
    }

    private Digit combine(Opcode opcode, Value left, Value right) {
        Value result = fold(opcode, left, right);
        if (isZero(right) || (opcode == Opcode.ADD && isZero(left))) {
            return new Digit(result, ZERO);
        }
        Value wraps = builder.compare(Predicate.ULT, opcode == Opcode.ADD ? result : left, right);
        return new Digit(result, builder.zextOrTrunc(wraps, IntType.I64));
    }

    /** The highest pair of limbs that differ decides the order. Only the top limb has a sign. */
    Value compare(Predicate predicate, List<Value> left, List<Value> right) {
        if (predicate.isEquality()) {
            Value difference = ZERO;
            for (Value limb : bitwise(Opcode.XOR, left, right)) {
                difference = fold(Opcode.OR, difference, limb);
            }
            return builder.compare(predicate, difference, ZERO);
        }
        Value result = builder.compare(predicate.unsigned(), left.getFirst(), right.getFirst());
        for (int i = 1; i < left.size(); i++) {
            Predicate relation = i == left.size() - 1 ? predicate : predicate.unsigned();
            Value areEqual = builder.compare(Predicate.EQ, left.get(i), right.get(i));
            result = builder.select(areEqual, result, builder.compare(relation, left.get(i), right.get(i)));
        }
        return result;
    }

    /** Moves whole limbs, and then the bits that remain. */
    List<Value> shift(Opcode opcode, List<Value> limbs, Value amount) {
        boolean leftwards = opcode == Opcode.SHL;
        Value fill = opcode == Opcode.ASHR ? builder.ashr(limbs.getLast(), BITS - 1) : ZERO;
        // Reversing the limbs of a left shift lets both directions drop from the front and fill at the back.
        List<Value> queue = dropLimbs(leftwards ? limbs.reversed() : limbs, amount, fill);
        Value bits = fold(Opcode.AND, amount, IntConstant.of(IntType.I64, BITS - 1));
        List<Value> result = new ArrayList<>();
        for (int i = 0; i < queue.size(); i++) {
            Value behind = i + 1 < queue.size() ? queue.get(i + 1) : fill;
            result.add(funnel(leftwards ? Opcode.SHL : Opcode.LSHR, queue.get(i), behind, bits));
        }
        return leftwards ? result.reversed() : result;
    }

    /** Shifts by whole limbs, as a barrel shifter does: one stage for each bit of the amount. */
    private List<Value> dropLimbs(List<Value> limbs, Value amount, Value fill) {
        List<Value> result = new ArrayList<>(limbs);
        for (int count = 1; count < limbs.size(); count *= 2) {
            Value bit = fold(Opcode.AND, amount, IntConstant.of(IntType.I64, (long) count * BITS));
            if (isZero(bit)) {
                continue;
            }
            Value drops = bit instanceof IntConstant ? null : builder.compare(Predicate.NE, bit, ZERO);
            for (int i = 0; i < result.size(); i++) {
                Value moved = i + count < result.size() ? result.get(i + count) : fill;
                result.set(i, drops == null ? moved : builder.select(drops, moved, result.get(i)));
            }
        }
        return result;
    }

    /** Shifts {@code limb} by less than its width, and fills the gap from {@code behind}. */
    Value funnel(Opcode direction, Value limb, Value behind, Value bits) {
        if (isZero(bits)) {
            return limb;
        }
        Opcode opposite = direction == Opcode.SHL ? Opcode.LSHR : Opcode.SHL;
        Value entering;
        if (bits instanceof IntConstant known) {
            entering = fold(opposite, behind, IntConstant.of(IntType.I64, BITS - known.unsigned()));
        } else {
            // The bits move in two steps, since a shift by a whole limb is poison.
            Value firstStep = fold(opposite, behind, IntConstant.of(IntType.I64, 1));
            entering = fold(opposite, firstStep, builder.binary(Opcode.XOR, bits, BITS - 1));
        }
        return fold(Opcode.OR, fold(direction, limb, bits), entering);
    }

    /** Builds an operation on single limbs, or folds it if an operand is zero or a constant mask. */
    private Value fold(Opcode opcode, Value left, Value right) {
        if (opcode == Opcode.AND && right instanceof IntConstant mask) {
            if (left instanceof IntConstant known) {
                return IntConstant.of(IntType.I64, known.unsigned() & mask.unsigned());
            }
            if (mask.signed() == -1) {
                return left;
            }
        }
        if (isZero(right)) {
            return opcode == Opcode.AND || opcode == Opcode.MUL ? ZERO : left;
        }
        if (isZero(left) && opcode != Opcode.SUB) {
            return opcode == Opcode.ADD || opcode == Opcode.OR || opcode == Opcode.XOR ? right : ZERO;
        }
        return builder.binary(opcode, left, right);
    }

    private static boolean isZero(Value limb) {
        return limb instanceof IntConstant constant && constant.isZero();
    }
}

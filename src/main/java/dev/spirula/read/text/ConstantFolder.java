package dev.spirula.read.text;

import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.operation.Casts;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Folds the constant expressions that LLVM's parser folds, and that bitcode therefore never holds. An ill-typed
 * expression is left as it is, for the verifier to refuse.
 */
final class ConstantFolder {
    private ConstantFolder() {}

    static Constant fold(ConstantExpression expression) {
        Constant folded = switch (expression.opcode()) {
            case GEP -> address(expression);
            case EXTRACT_ELEMENT -> extractLane(expression);
            case INSERT_ELEMENT -> insertLane(expression);
            case SHUFFLE -> shuffle(expression);
            default ->
                switch (expression.opcode().group()) {
                    case CAST -> cast(expression.opcode(), expression.operand(0), expression.type());
                    case INTEGER_BINARY -> binary(expression, expression.operand(0), expression.operand(1));
                    default -> null;
                };
        };
        return folded != null ? folded : expression;
    }

    private static boolean hasLanes(Constant constant) {
        return constant.type().isVector() && !(constant instanceof ConstantExpression);
    }

    private static @Nullable Constant address(ConstantExpression gep) {
        Constant base = gep.operand(0);
        boolean moves = false;
        for (Constant index : gep.parts().subList(1, gep.operandCount())) {
            if (!index.type().holdsIntegers()) {
                return null;
            }
            moves |= !index.isZero() && !(index instanceof UndefConstant);
        }
        if (!base.type().holdsPointers()) {
            return null;
        }
        if (base instanceof UndefConstant undefined) {
            return undefined.withType(gep.type());
        }
        if (moves) {
            return null;
        }
        return base.type() == gep.type() ? base : Constant.splat(gep.type(), base);
    }

    private static @Nullable Constant cast(Opcode opcode, Constant value, Type type) {
        if (!isFoldable(opcode, value.type(), type)) {
            return null;
        }
        if (value.type() == type) {
            return value;
        }
        if (value instanceof UndefConstant undefined) {
            boolean extendsValue = opcode == Opcode.ZEXT || opcode == Opcode.SEXT;
            return extendsValue && !undefined.isPoison() ? Constant.zero(type) : undefined.withType(type);
        }
        if (value.isZero() && opcode != Opcode.ADDRSPACE_CAST) {
            return Constant.zero(type);
        }
        if (value instanceof ConstantExpression inner) {
            return castOfCast(opcode, inner, type);
        }
        if (type.isVector() && type.hasShapeOf(value.type())) {
            List<Constant> lanes = new ArrayList<>();
            for (int i = 0; i < type.lanes(); i++) {
                lanes.add(foldedCast(opcode, value.member(i), type.scalar()));
            }
            return Constant.aggregate(type, lanes);
        }
        return castNumber(opcode, value, type);
    }

    private static Constant foldedCast(Opcode opcode, Constant value, Type type) {
        return fold(new ConstantExpression(opcode, type, List.of(value), null, Flags.NONE));
    }

    /** Whether a cast is well typed, and of a kind that is folded here. */
    private static boolean isFoldable(Opcode opcode, Type from, Type to) {
        boolean convertsFloats = opcode != Opcode.BITCAST && (from.holdsFloats() || to.holdsFloats());
        return !convertsFloats && !(from instanceof TargetType) && Casts.isValid(opcode, from, to);
    }

    private static @Nullable Constant castOfCast(Opcode opcode, ConstantExpression inner, Type type) {
        Opcode first = inner.opcode();
        boolean repeats = first == opcode && opcode != Opcode.PTR_TO_INT && opcode != Opcode.INT_TO_PTR;
        boolean narrowsAddress = first == Opcode.PTR_TO_INT && opcode == Opcode.TRUNC;
        if (!(repeats || narrowsAddress) || !isFoldable(first, inner.operand(0).type(), inner.type())) {
            return null;
        }
        Constant origin = inner.operand(0);
        return origin.type() == type ? origin : foldedCast(first, origin, type);
    }

    private static @Nullable Constant castNumber(Opcode opcode, Constant value, Type type) {
        if (value instanceof IntConstant integer && type instanceof IntType target) {
            return IntConstant.of(target, opcode == Opcode.SEXT ? integer.toSignedBig() : integer.toUnsignedBig());
        }
        if (type.scalarBits() > Long.SIZE) {
            return null;
        }
        if (value instanceof IntConstant integer && type instanceof FloatType target) {
            return FloatConstant.ofBits(target, integer.unsigned());
        }
        if (value instanceof FloatConstant real && type instanceof IntType target) {
            return IntConstant.of(target, real.bits());
        }
        return null;
    }

    private static @Nullable Constant binary(ConstantExpression model, Constant left, Constant right) {
        Type type = left.type();
        Opcode opcode = model.opcode();
        if (!type.holdsIntegers() || right.type() != type) {
            return null;
        }
        if (isPoison(left) || isPoison(right)) {
            return Constant.poison(type);
        }
        if (left instanceof IntConstant first && right instanceof IntConstant second) {
            return integers(opcode, first, second);
        }
        boolean commutes = opcode == Opcode.ADD || opcode == Opcode.XOR;
        if (commutes || opcode == Opcode.SUB) {
            if (left instanceof UndefConstant || right instanceof UndefConstant) {
                boolean cancels =
                        opcode == Opcode.XOR && left instanceof UndefConstant && right instanceof UndefConstant;
                return cancels ? Constant.zero(type) : Constant.undef(type);
            }
            if (right.isZero()) {
                return left;
            }
        }
        if (commutes && left instanceof IntConstant) {
            return fold(new ConstantExpression(opcode, type, List.of(right, left), null, model.flags()));
        }
        return hasLanes(left) && hasLanes(right) ? laneByLane(opcode, left, right) : null;
    }

    private static boolean isPoison(Constant constant) {
        return constant instanceof UndefConstant undefined && undefined.isPoison();
    }

    private static Constant laneByLane(Opcode opcode, Constant left, Constant right) {
        Type type = left.type();
        List<Constant> lanes = new ArrayList<>();
        for (int i = 0; i < type.lanes(); i++) {
            List<Constant> pair = List.of(left.member(i), right.member(i));
            lanes.add(fold(new ConstantExpression(opcode, type.scalar(), pair, null, Flags.NONE)));
        }
        return Constant.aggregate(type, lanes);
    }

    private static @Nullable Constant integers(Opcode opcode, IntConstant left, IntConstant right) {
        BigInteger first = left.toUnsignedBig();
        BigInteger second = right.toUnsignedBig();
        boolean shifts = opcode == Opcode.SHL || opcode == Opcode.LSHR || opcode == Opcode.ASHR;
        if (shifts && second.compareTo(BigInteger.valueOf(left.type().scalarBits())) >= 0) {
            return Constant.poison(left.type());
        }
        BigInteger result = switch (opcode) {
            case ADD -> first.add(second);
            case SUB -> first.subtract(second);
            case MUL -> first.multiply(second);
            case AND -> first.and(second);
            case OR -> first.or(second);
            case XOR -> first.xor(second);
            case SHL -> first.shiftLeft(second.intValue());
            case LSHR -> first.shiftRight(second.intValue());
            case ASHR -> left.toSignedBig().shiftRight(second.intValue());
            default -> null;
        };
        return result == null ? null : Constant.integer(left.type(), result);
    }

    /** The lane that {@code index} selects, or the number of lanes if there is none. */
    private static int laneOf(IntConstant index, Constant vector) {
        return index.toUnsignedBig()
                .min(BigInteger.valueOf(vector.type().lanes()))
                .intValue();
    }

    private static @Nullable Constant extractLane(ConstantExpression extract) {
        Constant vector = extract.operand(0);
        if (!hasLanes(vector) || !(extract.operand(1) instanceof IntConstant index)) {
            return null;
        }
        int lane = laneOf(index, vector);
        return lane < vector.type().lanes() ? vector.member(lane) : Constant.poison(extract.type());
    }

    private static @Nullable Constant insertLane(ConstantExpression insert) {
        Constant vector = insert.operand(0);
        Type type = vector.type();
        if (!hasLanes(vector)
                || insert.operand(1).type() != type.scalar()
                || !(insert.operand(2) instanceof IntConstant index)) {
            return null;
        }
        int lane = laneOf(index, vector);
        List<Constant> lanes = new ArrayList<>();
        for (int i = 0; i < type.lanes(); i++) {
            lanes.add(i == lane ? insert.operand(1) : vector.member(i));
        }
        return lane < type.lanes() ? Constant.aggregate(type, lanes) : Constant.poison(type);
    }

    private static @Nullable Constant shuffle(ConstantExpression shuffle) {
        Constant first = shuffle.operand(0);
        Constant second = shuffle.operand(1);
        if (!hasLanes(first) || !hasLanes(second) || first.type() != second.type()) {
            return null;
        }
        int length = first.type().lanes();
        List<Constant> lanes = new ArrayList<>();
        for (int lane : shuffle.indices()) {
            if (lane >= 2 * length) {
                return null;
            }
            lanes.add(
                    lane == Detail.Indices.POISON
                            ? Constant.undef(first.type().scalar())
                            : (lane < length ? first : second).member(lane % length));
        }
        return Constant.aggregate(shuffle.type(), lanes);
    }
}

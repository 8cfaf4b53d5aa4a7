package dev.spirula.transform.expand;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** Reductions, permutations and matrices, as operations on single lanes and shuffles. */
final class VectorOperations extends Expansion {
    VectorOperations(Site site) {
        super(site);
    }

    /** The verifier does not compare the vector lengths in these intrinsics, so this checks the result's type. */
    Value expand() {
        Value result = compute();
        if (result.type() != type) {
            throw misfit();
        }
        return result;
    }

    private InputException misfit() {
        return refusal("has types that do not fit together");
    }

    private Value compute() {
        int length = type.lanes();
        return switch (call.intrinsic()) {
            case REDUCE_ADD -> reduce(builder::add);
            case REDUCE_MUL -> reduce(builder::mul);
            case REDUCE_AND -> reduce(builder::and);
            case REDUCE_OR -> reduce(builder::or);
            case REDUCE_XOR -> reduce(builder::xor);
            case REDUCE_SMAX -> reduce(Intrinsic.SMAX);
            case REDUCE_SMIN -> reduce(Intrinsic.SMIN);
            case REDUCE_UMAX -> reduce(Intrinsic.UMAX);
            case REDUCE_UMIN -> reduce(Intrinsic.UMIN);
            case REDUCE_FMAX -> reduce(Intrinsic.MAXNUM);
            case REDUCE_FMIN -> reduce(Intrinsic.MINNUM);
            case REDUCE_FMAXIMUM -> reduce(Intrinsic.MAXIMUM);
            case REDUCE_FMINIMUM -> reduce(Intrinsic.MINIMUM);
            case REDUCE_FMAXIMUMNUM -> reduce(Intrinsic.MAXIMUMNUM);
            case REDUCE_FMINIMUMNUM -> reduce(Intrinsic.MINIMUMNUM);
            case REDUCE_FADD -> fold(argument(0), argument(1), 0, this::sum);
            case REDUCE_FMUL -> fold(argument(0), argument(1), 0, this::product);
            case PARTIAL_REDUCE_ADD, PARTIAL_REDUCE_FADD -> partialSum();
            case VECTOR_INSERT -> overlay(argument(0), argument(1), call.immediate(2));
            case VECTOR_EXTRACT -> slice(argument(0), call.immediate(1), length);
            case VECTOR_REVERSE -> permute(argument(0), length, lane -> length - 1 - lane);
            case VECTOR_SPLICE -> {
                long start = ((IntConstant) argument(2)).signed();
                yield slice(concatenation(2), start < 0 ? length + start : start, length);
            }
            case VECTOR_SPLICE_LEFT, VECTOR_SPLICE_RIGHT -> splice(call.is(Intrinsic.VECTOR_SPLICE_LEFT));
            case VECTOR_INTERLEAVE ->
                transpose(
                        concatenation(call.argumentCount()), argument(0).type().lanes());
            case VECTOR_DEINTERLEAVE -> deinterleave();
            case VECTOR_COMPRESS -> compress();
            case EXTRACT_LAST_ACTIVE -> lastActive();
            case STEP_VECTOR -> lanes(lane -> Constant.integer(type.scalar(), lane));
            case ACTIVE_LANE_MASK,
                    READ_AFTER_WRITE_MASK,
                    WRITE_AFTER_READ_MASK,
                    BEFORE_FIRST,
                    VECTOR_MATCH,
                    CTTZ_ELEMENTS,
                    VECTOR_LENGTH,
                    VSCALE -> new LaneMasks(site).expand();
            case MATRIX_TRANSPOSE -> transpose(argument(0), call.immediate(1));
            case MATRIX_MULTIPLY -> matrixProduct();
            default -> throw notInFamily();
        };
    }

    private Value reduce(Intrinsic step) {
        return reduce((left, right) -> withCallFlags(apply(step, left, right)));
    }

    private Value reduce(BinaryOperator<Value> step) {
        return fold(builder.extract(argument(0), 0), argument(0), 1, step);
    }

    /** Combines the lanes in order, since float arithmetic is not associative. */
    private Value fold(Value start, Value vector, int firstLane, BinaryOperator<Value> step) {
        Value result = start;
        for (int lane = firstLane; lane < vector.type().lanes(); lane++) {
            result = step.apply(result, builder.extract(vector, lane));
        }
        return result;
    }

    private Value sum(Value left, Value right) {
        return withCallFlags(builder.binary(type.holdsFloats() ? Opcode.FADD : Opcode.ADD, left, right));
    }

    private Value product(Value left, Value right) {
        return withCallFlags(builder.binary(type.holdsFloats() ? Opcode.FMUL : Opcode.MUL, left, right));
    }

    private Value partialSum() {
        Value result = argument(0);
        for (int start = 0; start < argument(1).type().lanes(); start += type.lanes()) {
            result = sum(result, slice(argument(1), start, type.lanes()));
        }
        return result;
    }

    /** The call's result, lane by lane. */
    private Value lanes(IntFunction<Value> lane) {
        Value result = Constant.poison(type);
        for (int i = 0; i < type.lanes(); i++) {
            result = builder.insert(result, i, lane.apply(i));
        }
        return result;
    }

    /** A vector whose lanes come from the given lanes of {@code vector}; poison where there is no such lane. */
    private Value permute(Value vector, int length, IntUnaryOperator source) {
        if (!vector.type().isVector() || (!type.isAggregate() && vector.type().scalar() != type.scalar())) {
            throw misfit();
        }
        int[] mask = new int[length];
        for (int i = 0; i < length; i++) {
            int lane = source.applyAsInt(i);
            mask[i] = lane >= 0 && lane < vector.type().lanes() ? lane : Detail.Indices.POISON;
        }
        return builder.shuffle(vector, Constant.poison(vector.type()), mask);
    }

    private Value slice(Value vector, long start, int length) {
        return permute(vector, length, lane -> (int) start + lane);
    }

    /** {@code vector} with {@code part} in its lanes from {@code start} on. */
    private Value overlay(Value vector, Value part, long start) {
        int length = vector.type().lanes();
        int[] mask = new int[length];
        Arrays.setAll(mask, i -> i >= start && i - start < part.type().lanes() ? length + i : i);
        return builder.shuffle(vector, slice(part, -start, length), mask);
    }

    private Value concatenation(int argumentCount) {
        int length = argument(0).type().lanes();
        Value result = slice(argument(0), 0, argumentCount * length);
        for (int i = 1; i < argumentCount; i++) {
            result = overlay(result, argument(i), (long) i * length);
        }
        return result;
    }

    private Value splice(boolean toLeft) {
        Value both = concatenation(2);
        int length = type.lanes();
        if (argument(2) instanceof IntConstant offset) {
            return slice(both, toLeft ? offset.unsigned() : length - offset.unsigned(), length);
        }
        Value start = toLeft ? argument(2) : builder.sub(IntConstant.i32(length), argument(2));
        return lanes(lane -> builder.extractLane(both, builder.add(start, lane)));
    }

    /** Transposes a matrix that is held column by column. */
    private Value transpose(Value matrix, long rowCount) {
        int length = matrix.type().lanes();
        if (rowCount == 0 || length % rowCount != 0) {
            throw misfit();
        }
        int rows = (int) rowCount;
        int columns = length / rows;
        return permute(matrix, length, lane -> lane % columns * rows + lane / columns);
    }

    private Value deinterleave() {
        if (!(type instanceof StructType)) {
            throw misfit();
        }
        int factor = (int) type.memberCount();
        List<Value> parts = new ArrayList<>();
        for (int i = 0; i < factor; i++) {
            int first = i;
            parts.add(permute(argument(0), argument(0).type().lanes() / factor, lane -> first + lane * factor));
            if (parts.getLast().type() != type.member(i)) {
                throw misfit();
            }
        }
        return builder.compose(type, parts);
    }

    private void checkMask() {
        Type vector = argument(0).type();
        if (!vector.isVector() || argument(1).type() != integers(vector, 1)) {
            throw misfit();
        }
    }

    private Value compress() {
        checkMask();
        Value result = argument(2);
        Value count = IntConstant.i32(0);
        for (int lane = 0; lane < type.lanes(); lane++) {
            Value active = builder.extract(argument(1), lane);
            Value longer =
                    builder.emit(Opcode.INSERT_ELEMENT, type, null, result, builder.extract(argument(0), lane), count);
            result = builder.select(active, longer, result);
            count = builder.add(count, builder.zextOrTrunc(active, IntType.I32));
        }
        return result;
    }

    private Value lastActive() {
        checkMask();
        Value result = argument(2);
        for (int lane = 0; lane < argument(0).type().lanes(); lane++) {
            result = builder.select(builder.extract(argument(1), lane), builder.extract(argument(0), lane), result);
        }
        return result;
    }

    /** The sum of the outer products of the left matrix's columns and the right one's rows. */
    private Value matrixProduct() {
        int rows = (int) call.immediate(2);
        int inner = (int) call.immediate(3);
        long columns = call.immediate(4);
        int length = type.lanes();
        if (rows * columns != length
                || (long) rows * inner != argument(0).type().lanes()
                || inner * columns != argument(1).type().lanes()) {
            throw misfit();
        }
        IntFunction<Value> term = k -> product(
                permute(argument(0), length, lane -> k * rows + lane % rows),
                permute(argument(1), length, lane -> lane / rows * inner + k));
        Value result = term.apply(0);
        for (int k = 1; k < inner; k++) {
            result = sum(result, term.apply(k));
        }
        return result;
    }
}

package dev.spirula.transform.expand;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.metadata.MetadataOperand;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Rewrites one call of {@code llvm.vp.*} without its mask and its length. A lane that is off gives poison, so most
 * calls become the plain operation. Divisions, reductions and memory accesses must leave such lanes out.
 */
final class PredicatedCall {
    static final String MARK = ".vp.";

    private static final String REDUCE = "reduce.";

    private final Instruction call;
    private final String fullName;
    private final Builder builder;
    private final Type type;

    /** What follows {@link #MARK}: the operation and the type suffixes. */
    private final String name;

    /** The parts of {@link #name} between its dots. */
    private final String[] words;

    PredicatedCall(Instruction call, String fullName, Builder builder) {
        this.call = call;
        this.fullName = fullName;
        this.builder = builder;
        this.type = call.type();
        this.name = fullName.substring(fullName.indexOf(MARK) + MARK.length());
        this.words = name.split("\\.", -1);
    }

    /** Returns the call itself if the operation is unknown. */
    Value expand() {
        if (name.startsWith(REDUCE)) {
            Intrinsic reduction = Intrinsic.named("llvm.vector." + name);
            return reduction == null ? call : reduce(reduction);
        }
        return switch (word(0)) {
            case "select" -> builder.select(argument(0), argument(1), argument(2));
            case "merge" -> builder.select(active(0, 3), argument(1), argument(2));
            case "load" ->
                word(1).equals("ff") ? loadFirst() : load(Intrinsic.MASKED_LOAD, type, argument(0), active());
            case "gather" -> load(Intrinsic.MASKED_GATHER, type, argument(0), active());
            case "store" -> store(Intrinsic.MASKED_STORE, argument(1));
            case "scatter" -> store(Intrinsic.MASKED_SCATTER, argument(1));
            case "strided" ->
                type.isVoid()
                        ? store(Intrinsic.MASKED_SCATTER, strided(1))
                        : load(Intrinsic.MASKED_GATHER, type, strided(0), active());
            case "splat" -> builder.splat(type, scalarOf(type, argument(0)));
            case "reverse" -> reverse();
            case "splice" -> splice();
            case "cttz" -> word(1).equals("elts") ? leadingZeroLanes() : laneWise();
            default -> laneWise();
        };
    }

    private String word(int index) {
        return index < words.length ? words[index] : "";
    }

    private void require(boolean fits) {
        if (!fits) {
            throw ExpandVariants.misfit(fullName);
        }
    }

    private Value argument(int index) {
        require(index >= 0 && index < call.argumentCount());
        return call.operand(index);
    }

    private Value scalarOf(Type vector, Value lane) {
        require(vector.isVector() && lane.type() == vector.scalar());
        return lane;
    }

    private Value length(int index) {
        require(argument(index).type() == IntType.I32);
        return argument(index);
    }

    /** The mask of the lanes that are on, for a call whose last two arguments are its mask and its length. */
    private Value active() {
        return active(call.argumentCount() - 2, call.argumentCount() - 1);
    }

    private Value active(int mask, int length) {
        Type shape = argument(mask).type();
        require(shape.isVector() && shape.holdsBools());
        return builder.select(
                LaneMasks.firstLanes(builder, shape, length(length)), argument(mask), Constant.zero(shape));
    }

    private Instruction withCallFlags(Instruction instruction) {
        instruction.setFlags(call.flags() & Flags.FAST_MATH);
        return instruction;
    }

    // Arithmetic

    private Value laneWise() {
        require(call.argumentCount() > 2);
        Value[] operands = Arrays.copyOf(call.copyOperands(), call.argumentCount() - 2);

        for (Opcode opcode : Opcode.values()) {
            if (opcode.keyword().equals(word(0))) {
                return instruction(opcode, operands);
            }
        }
        Intrinsic intrinsic =
                word(0).equals("roundtozero") ? Intrinsic.TRUNC : Intrinsic.named(Intrinsic.PREFIX + name);
        return intrinsic == null ? call : withCallFlags(builder.intrinsic(intrinsic, type, operands));
    }

    private Value instruction(Opcode opcode, Value[] operands) {
        if (opcode == Opcode.ICMP || opcode == Opcode.FCMP) {
            return builder.compare(predicate(opcode == Opcode.FCMP), argument(0), argument(1));
        }
        boolean isUnary = opcode.isCast() || opcode == Opcode.FNEG;
        require((isUnary && operands.length == 1) || (opcode.isBinary() && operands.length == 2));
        if (opcode == Opcode.UDIV || opcode == Opcode.SDIV || opcode == Opcode.UREM || opcode == Opcode.SREM) {
            require(type.holdsIntegers());
            operands[1] = builder.select(active(), operands[1], Constant.integer(type, 1));
        }
        return withCallFlags(builder.emit(opcode, type, null, operands));
    }

    private Predicate predicate(boolean ofFloats) {
        String text = MetadataOperand.textOf(argument(2));
        Predicate predicate = text == null ? null : Predicate.named(text, ofFloats);
        if (predicate == null) {
            throw new InputException("the third argument of " + fullName + " must name a predicate");
        }
        return predicate;
    }

    /** Lanes that are off become the operation's identity, or the start value if repeating that is harmless. */
    private Value reduce(Intrinsic reduction) {
        Type vector = argument(1).type();
        Value start = scalarOf(vector, argument(0));
        require(reduction.signature().toString().contains("F") ? vector.holdsFloats() : vector.holdsIntegers());
        Value neutral = switch (reduction) {
            case REDUCE_ADD, REDUCE_XOR -> Constant.zero(vector);
            case REDUCE_MUL -> Constant.integer(vector, 1);
            case REDUCE_FADD -> Constant.real(vector, -0.0);
            case REDUCE_FMUL -> Constant.real(vector, 1);
            case REDUCE_AND, REDUCE_OR, REDUCE_SMAX, REDUCE_SMIN, REDUCE_UMAX, REDUCE_UMIN ->
                builder.splat(vector, start);
            case REDUCE_FMAX, REDUCE_FMIN, REDUCE_FMAXIMUM, REDUCE_FMINIMUM, REDUCE_FMAXIMUMNUM, REDUCE_FMINIMUMNUM ->
                builder.splat(vector, start);
            default -> throw new IllegalStateException(reduction + " is not a reduction");
        };
        Value lanes = builder.select(active(), argument(1), neutral);
        if (reduction == Intrinsic.REDUCE_FADD || reduction == Intrinsic.REDUCE_FMUL) {
            return withCallFlags(builder.intrinsic(reduction, type, start, lanes));
        }
        Value rest = withCallFlags(builder.intrinsic(reduction, type, lanes));
        Value both = builder.compose(builder.types().vector(start.type(), 2), List.of(start, rest));
        return withCallFlags(builder.intrinsic(reduction, type, both));
    }

    // Lanes

    private Value leadingZeroLanes() {
        require(type instanceof IntType);
        Value lanes =
                builder.select(active(), argument(0), Constant.zero(argument(0).type()));
        Value count = builder.intrinsic(Intrinsic.CTTZ_ELEMENTS, IntType.I32, lanes, IntConstant.FALSE);
        return builder.zextOrTrunc(builder.intrinsic(Intrinsic.UMIN, IntType.I32, count, length(3)), type);
    }

    private Value reverse() {
        Value last = builder.add(length(2), -1);
        return lanes(lane -> laneAt(argument(0), builder.add(last, -lane)));
    }

    /** The first vector has a length argument of its own, and a negative offset counts back from that length. */
    private Value splice() {
        require(argument(2) instanceof IntConstant);
        Value firstLength = length(4);
        long offset = ((IntConstant) argument(2)).signed();
        Value start = offset < 0 ? builder.add(firstLength, offset) : IntConstant.i32((int) offset);
        return lanes(lane -> {
            Value index = builder.add(start, lane);
            Value inFirst = builder.compare(Predicate.ULT, index, firstLength);
            return builder.select(
                    inFirst, laneAt(argument(0), index), laneAt(argument(1), builder.sub(index, firstLength)));
        });
    }

    private Value lanes(IntFunction<Value> lane) {
        require(type.isVector());
        List<Value> lanes = new ArrayList<>();
        for (int i = 0; i < type.lanes(); i++) {
            lanes.add(lane.apply(i));
        }
        return builder.compose(type, lanes);
    }

    /** Extracts a lane. An index that is out of range gives the last lane. */
    private Value laneAt(Value vector, Value index) {
        Value inside = builder.intrinsic(Intrinsic.UMIN, IntType.I32, index, IntConstant.i32(type.lanes() - 1));
        return builder.emit(Opcode.EXTRACT_ELEMENT, type.scalar(), null, vector, inside);
    }

    // Memory. A masked access has its pointer at the same argument index, so the call's attributes carry over.

    private Value load(Intrinsic masked, Type loaded, Value address, Value mask) {
        Detail detail = new Detail.IntrinsicCall(masked, call.callAttributes());
        return builder.emit(Opcode.INTRINSIC, loaded, detail, address, mask, Constant.poison(loaded));
    }

    private Value store(Intrinsic masked, Value address) {
        Detail detail = new Detail.IntrinsicCall(masked, call.callAttributes());
        return builder.emit(Opcode.INTRINSIC, MarkerType.VOID, detail, argument(0), address, active());
    }

    /** A load that may stop before a fault. Only the first lane is known to cause none. */
    private Value loadFirst() {
        require(type instanceof StructType && type.memberCount() == 2);
        Value count = builder.intrinsic(Intrinsic.UMIN, IntType.I32, length(2), IntConstant.i32(1));
        Value mask = active();
        Value first = builder.and(LaneMasks.firstLanes(builder, mask.type(), count), mask);
        return builder.compose(type, List.of(load(Intrinsic.MASKED_LOAD, type.member(0), argument(0), first), count));
    }

    /** The address of each lane, from the pointer at {@code base} and the stride after it. */
    private Value strided(int base) {
        Type shape = argument(base + 2).type();
        Value pointer = argument(base);
        Value stride = argument(base + 1);
        require(shape.isVector() && pointer.type() instanceof PointerType && stride.type() instanceof IntType);
        Type offsets = builder.types().withScalar(shape, builder.addressType(pointer.type()));
        Value strides = builder.splat(offsets, builder.sextOrTrunc(stride, offsets.scalar()));
        Value pointers = builder.splat(builder.types().withScalar(shape, pointer.type()), pointer);
        return builder.addBytes(pointers, builder.mul(builder.intrinsic(Intrinsic.STEP_VECTOR, offsets), strides));
    }
}

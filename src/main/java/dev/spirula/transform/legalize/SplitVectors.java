package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.legalize.memory.Access;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Cuts vectors of illegal length into pieces whose lengths are powers of two, longest first. Vectors of pointers and of
 * wide integers become scalars. No lane is added, as a spare one could divide by zero or overrun memory.
 *
 * <pre>
 * add &lt;7 x i32&gt;   becomes   add &lt;4 x i32&gt;; add &lt;2 x i32&gt;; add i32
 * </pre>
 */
final class SplitVectors extends Splitter {
    private static final int LONGEST_PIECE = 16;

    /** One lane of a piece. A piece starts at a multiple of its length, so masking an index gives the lane in it. */
    private record Lane(Value piece, int index) {}

    SplitVectors(Context context, Function function) {
        super(context, function);
    }

    @Override
    protected List<Type> splitType(Type type) {
        if (!type.isVector()) {
            return List.of(type);
        }
        if (becomesScalars(type)) {
            return Collections.nCopies(type.lanes(), type.scalar());
        }
        if (legal.isLegalVectorLength(type.lanes())) {
            return List.of(type);
        }
        List<Type> pieces = new ArrayList<>();
        int remaining = type.lanes();
        for (int length = LONGEST_PIECE; remaining > 0; length /= 2) {
            while (remaining >= length && (length == 1 || legal.isLegalVectorLength(length))) {
                pieces.add(types.scalarOrVector(type.scalar(), length));
                remaining -= length;
            }
        }
        return pieces;
    }

    private boolean becomesScalars(Type type) {
        return type.isVector() && (type.holdsPointers() || legal.isWide(type));
    }

    @Override
    protected List<Value> splitConstant(Constant constant) {
        List<Value> pieces = new ArrayList<>();
        int next = 0;
        for (Type piece : partTypes(constant.type())) {
            List<Constant> lanes = new ArrayList<>();
            for (int i = 0; i < piece.lanes(); i++) {
                lanes.add(constant.member(next++));
            }
            pieces.add(piece.isVector() ? Constant.aggregate(piece, lanes) : lanes.getFirst());
        }
        return pieces;
    }

    @Override
    protected List<Value> compute(Instruction instruction, Builder builder) {
        return switch (instruction.opcode()) {
            case PHI, FREEZE, EXTRACT_VALUE, INSERT_VALUE, CALL, RET, ATOMIC_RMW, CMPXCHG, VA_ARG ->
                move(instruction, builder);
            case LOAD -> load(instruction, builder);
            case STORE -> store(instruction, builder);
            case EXTRACT_ELEMENT -> List.of(extract(instruction, builder));
            case INSERT_ELEMENT -> insert(instruction, builder);
            case SHUFFLE -> shuffle(instruction, builder);
            default -> laneWise(instruction, builder);
        };
    }

    // Arithmetic

    /** Repeats an operation on each piece. One that is not lane-wise is refused if any of its vectors is cut. */
    private List<Value> laneWise(Instruction instruction, Builder builder) {
        Type result = instruction.type();
        boolean byLane = becomesScalars(result);
        boolean isCut = partTypes(result).size() > 1;
        boolean lengthsAgree = true;
        for (int i = 0; i < instruction.operandCount(); i++) {
            Type type = instruction.operand(i).type();
            byLane |= becomesScalars(type);
            isCut |= partTypes(type).size() > 1;
            lengthsAgree &= !type.isVector() || type.lanes() == result.lanes();
        }
        boolean needsWhole = instruction.opcode() == Opcode.SPIRV
                && !instruction.spirv().operation().isLaneWise();
        if (isCut && (needsWhole || !lengthsAgree)) {
            throw refuse(instruction);
        }
        boolean hasLanes = lengthsAgree && (isCut || result.isVector());
        return byLane && hasLanes ? laneByLane(instruction, builder) : partByPart(instruction, builder);
    }

    private List<Value> laneByLane(Instruction instruction, Builder builder) {
        Type type = instruction.type();
        List<List<Value>> sources = new ArrayList<>();
        for (int i = 0; i < instruction.operandCount(); i++) {
            sources.add(parts(instruction.operand(i)));
        }
        List<Value> lanes = new ArrayList<>();
        for (int lane = 0; lane < type.lanes(); lane++) {
            Value[] operands = instruction.copyOperands();
            for (int i = 0; i < operands.length; i++) {
                if (operands[i].type().isVector()) {
                    operands[i] = read(findLane(sources.get(i), lane), builder);
                }
            }
            lanes.add(repeat(instruction, type.scalar(), operands, builder));
        }
        List<Value> pieces = new ArrayList<>();
        int first = 0;
        for (Type piece : partTypes(type)) {
            pieces.add(compose(piece, lanes.subList(first, first + piece.lanes()), builder));
            first += piece.lanes();
        }
        return pieces;
    }

    // Memory

    private List<Value> load(Instruction load, Builder builder) {
        Access access = new Access(load, builder);
        List<Value> pieces = new ArrayList<>();
        long offset = 0;
        for (Type piece : partTypes(load.type())) {
            pieces.add(access.load(piece, offset));
            offset += context.layout().storeSize(piece);
        }
        return pieces;
    }

    private List<Value> store(Instruction store, Builder builder) {
        Access access = new Access(store, builder);
        long offset = 0;
        for (Value piece : parts(store.operand(1))) {
            access.store(piece, offset);
            offset += context.layout().storeSize(piece.type());
        }
        return List.of();
    }

    // Lanes

    private Value extract(Instruction extract, Builder builder) {
        List<Value> pieces = parts(extract.operand(0));
        Value index = extract.operand(1);
        if (index instanceof IntConstant constant) {
            return isInside(constant, extract.operand(0).type())
                    ? read(findLane(pieces, (int) constant.unsigned()), builder)
                    : Constant.poison(extract.type());
        }
        index = builder.zextOrTrunc(index, IntType.I32);
        Value found = Constant.poison(extract.type());
        int first = 0;
        for (Value piece : pieces) {
            Value candidate =
                    piece.type().isVector() ? builder.extractLane(piece, within(piece, index, builder)) : piece;
            found = first == 0 ? candidate : builder.select(holds(piece, first, index, builder), candidate, found);
            first += piece.type().lanes();
        }
        return found;
    }

    private List<Value> insert(Instruction insert, Builder builder) {
        Value index = insert.operand(2);
        Value lane = insert.operand(1);
        List<Value> pieces = new ArrayList<>(parts(insert.operand(0)));
        if (index instanceof IntConstant constant) {
            if (isInside(constant, insert.type())) {
                int at = findPiece(pieces, (int) constant.unsigned());
                Value piece = pieces.get(at);
                int place = (int) constant.unsigned() % piece.type().lanes();
                pieces.set(at, piece.type().isVector() ? builder.insert(piece, place, lane) : lane);
            }
            return pieces;
        }
        index = builder.zextOrTrunc(index, IntType.I32);
        int first = 0;
        for (int at = 0; at < pieces.size(); at++) {
            Value piece = pieces.get(at);
            Value updated = piece.type().isVector()
                    ? builder.emit(
                            Opcode.INSERT_ELEMENT, piece.type(), null, piece, lane, within(piece, index, builder))
                    : lane;
            pieces.set(at, builder.select(holds(piece, first, index, builder), updated, piece));
            first += piece.type().lanes();
        }
        return pieces;
    }

    private static boolean isInside(IntConstant index, Type vector) {
        return Long.compareUnsigned(index.unsigned(), vector.lanes()) < 0;
    }

    /** An index that is safe in {@code piece}, and right if the piece holds the lane. */
    private static Value within(Value piece, Value index, Builder builder) {
        return builder.and(index, piece.type().lanes() - 1);
    }

    private static Value holds(Value piece, int first, Value index, Builder builder) {
        int length = piece.type().lanes();
        return builder.compare(Predicate.EQ, length == 1 ? index : builder.and(index, -length), first);
    }

    private List<Value> shuffle(Instruction shuffle, Builder builder) {
        int sourceLength = shuffle.operand(0).type().lanes();
        List<List<Value>> sources = List.of(parts(shuffle.operand(0)), parts(shuffle.operand(1)));
        Lane hole = new Lane(Constant.poison(shuffle.type().scalar()), 0);
        List<Value> pieces = new ArrayList<>();
        int next = 0;
        for (Type piece : partTypes(shuffle.type())) {
            List<Lane> lanes = new ArrayList<>();
            for (int i = 0; i < piece.lanes(); i++) {
                int pick = shuffle.indices()[next++];
                boolean isHole = pick == Detail.Indices.POISON;
                lanes.add(isHole ? hole : findLane(sources.get(pick / sourceLength), pick % sourceLength));
            }
            pieces.add(gather(piece, lanes, builder));
        }
        return pieces;
    }

    /** One shuffle if the lanes come from two pieces of one type, and otherwise lane by lane. */
    private static Value gather(Type type, List<Lane> lanes, Builder builder) {
        Value first = lanes.getFirst().piece();
        Value second = first;
        int[] mask = new int[lanes.size()];
        boolean shuffles = type.isVector() && first.type().isVector();
        for (int i = 0; i < mask.length && shuffles; i++) {
            Value piece = lanes.get(i).piece();
            if (second == first && piece.type() == first.type()) {
                second = piece;
            }
            boolean undefined = piece instanceof UndefConstant undef && undef.isPoison();
            shuffles = undefined || piece == first || piece == second;
            int offset = piece == first ? 0 : first.type().lanes();
            mask[i] = undefined ? Detail.Indices.POISON : offset + lanes.get(i).index();
        }
        if (shuffles) {
            return builder.shuffle(first, second, mask);
        }
        List<Value> scalars = new ArrayList<>();
        for (Lane lane : lanes) {
            scalars.add(read(lane, builder));
        }
        return compose(type, scalars, builder);
    }

    private static int findPiece(List<Value> pieces, int lane) {
        int longest = pieces.getFirst().type().lanes();
        int at = lane / longest;
        int remaining = lane % longest;
        while (remaining >= pieces.get(at).type().lanes()) {
            remaining -= pieces.get(at++).type().lanes();
        }
        return at;
    }

    private static Lane findLane(List<Value> pieces, int lane) {
        Value piece = pieces.get(findPiece(pieces, lane));
        return new Lane(piece, lane % piece.type().lanes());
    }

    private static Value read(Lane lane, Builder builder) {
        return lane.piece().type().isVector() ? builder.extract(lane.piece(), lane.index()) : lane.piece();
    }

    private static Value compose(Type piece, List<Value> lanes, Builder builder) {
        return piece.isVector() ? builder.compose(piece, lanes) : lanes.getFirst();
    }
}

package dev.spirula.transform.optimize;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.GepOffset;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns small copies and fills into loads and stores of the members that the memory was declared with, and does the
 * same to aggregates that move to or from an alloca. Members can then be promoted, and memory can keep its type.
 * Lifetime markers, which mean nothing to a shader, are dropped.
 *
 * <p>The declared type is only a hint: any way of cutting a copy is right, as padding is copied too.
 */
final class SplitAccesses {
    /** How many GEPs and casts are searched for a declared type. */
    private static final int SEARCH_DEPTH = 16;

    /** A pointer is {@code offset} bytes into an array of {@code type}. */
    private record Hint(Type type, long offset, boolean isAlloca) {}

    private final IrModule module;
    private final DataLayout layout;

    private SplitAccesses(IrModule module) {
        this.module = module;
        this.layout = module.layout();
    }

    static void run(IrModule module, Function function) {
        Rewriter.rewrite(module, function, SplitAccesses::isCandidate, new SplitAccesses(module)::split);
    }

    private static boolean isCandidate(Instruction instruction) {
        if (instruction.opcode() != Opcode.INTRINSIC) {
            return Places.isPlainAccess(instruction)
                    && instruction.accessedType().isAggregate();
        }
        return switch (instruction.intrinsic()) {
            case LIFETIME_START, LIFETIME_END -> true;
            case MEMCPY, MEMMOVE, MEMSET ->
                instruction.operand(2) instanceof IntConstant length
                        && Long.compareUnsigned(length.unsigned(), Integer.MAX_VALUE) <= 0
                        && instruction.immediate(3) == 0;
            default -> false;
        };
    }

    private @Nullable Value split(Instruction instruction, Builder builder) {
        if (instruction.opcode() != Opcode.INTRINSIC) {
            return splitAggregate(instruction, builder);
        }
        return switch (instruction.intrinsic()) {
            case MEMCPY, MEMMOVE -> splitCopy(instruction, builder);
            case MEMSET -> splitClear(instruction, builder);
            case LIFETIME_START, LIFETIME_END -> null;
            default -> throw new IllegalArgumentException(instruction.title());
        };
    }

    private @Nullable Value splitCopy(Instruction copy, Builder builder) {
        List<Piece> pieces = piecesAt(copy, 0);
        List<Piece> sourcePieces = piecesAt(copy, 1);
        if (pieces == null || (sourcePieces != null && sourcePieces.size() < pieces.size())) {
            pieces = sourcePieces;
        }
        if (pieces == null) {
            return copy;
        }
        List<Value> values = new ArrayList<>();
        for (Piece piece : pieces) {
            values.add(builder.load(piece.type(), at(copy, 1, piece, builder), alignment(copy, 1, piece)));
        }
        for (int i = 0; i < pieces.size(); i++) {
            builder.store(at(copy, 0, pieces.get(i), builder), values.get(i), alignment(copy, 0, pieces.get(i)));
        }
        return null;
    }

    private @Nullable Value splitClear(Instruction fill, Builder builder) {
        List<Piece> pieces = fill.operand(1) instanceof Constant value && value.isZero() ? piecesAt(fill, 0) : null;
        if (pieces == null) {
            return fill;
        }
        for (Piece piece : pieces) {
            builder.store(at(fill, 0, piece, builder), Constant.zero(piece.type()), alignment(fill, 0, piece));
        }
        return null;
    }

    private @Nullable List<Piece> piecesAt(Instruction call, int argument) {
        Hint hint = hint(call.operand(argument));
        return hint == null || hint.type() == IntType.I8
                ? null
                : Pieces.of(module, hint.type(), hint.offset(), call.immediate(2));
    }

    private static Value at(Instruction call, int argument, Piece piece, Builder builder) {
        return builder.addBytes(call.operand(argument), piece.offset());
    }

    private static long alignment(Instruction call, int argument, Piece piece) {
        long stated = Math.max(1, call.callAttributes().parameter(argument).alignment());
        return AccessMode.plain(stated).alignmentAt(piece.offset());
    }

    private @Nullable Value splitAggregate(Instruction access, Builder builder) {
        Hint hint = hint(access.operand(0));
        if (hint == null || !hint.isAlloca() || partsLeft(access.accessedType(), Pieces.LIMIT) < 0) {
            return access;
        }
        if (access.opcode() == Opcode.LOAD) {
            return load(access, access.type(), 0, builder);
        }
        store(access, access.operand(1), 0, builder);
        return null;
    }

    /** What remains of {@code budget} after the parts of {@code type} are counted; negative if it is too small. */
    private static int partsLeft(Type type, int budget) {
        int left = budget - 1;
        for (int i = 0; type.isAggregate() && i < type.memberCount() && left >= 0; i++) {
            left = partsLeft(type.member(i), left);
        }
        return left;
    }

    private Value load(Instruction whole, Type type, long offset, Builder builder) {
        if (!type.isAggregate()) {
            return builder.load(
                    type,
                    builder.addBytes(whole.operand(0), offset),
                    whole.access().alignmentAt(offset));
        }
        List<Value> members = new ArrayList<>();
        for (int i = 0; i < type.memberCount(); i++) {
            members.add(load(whole, type.member(i), offset + layout.offsetOf(type, i), builder));
        }
        return builder.compose(type, members);
    }

    private void store(Instruction whole, Value value, long offset, Builder builder) {
        if (!value.type().isAggregate()) {
            builder.store(
                    builder.addBytes(whole.operand(0), offset),
                    value,
                    whole.access().alignmentAt(offset));
            return;
        }
        for (int i = 0; i < value.type().memberCount(); i++) {
            store(whole, builder.extract(value, i), offset + layout.offsetOf(value.type(), i), builder);
        }
    }

    private @Nullable Hint hint(Value start) {
        Value pointer = start;
        long offset = 0;
        for (int depth = 0; depth < SEARCH_DEPTH; depth++) {
            if (!(pointer instanceof Instruction step && Places.isConstantStep(step))) {
                break;
            }
            offset += Places.distance(step, layout);
            pointer = step.operand(0);
        }
        Type type = declaredType(pointer);
        boolean isAlloca = pointer instanceof Instruction instruction && instruction.opcode() == Opcode.ALLOCA;
        return type != null && type.isSized() && offset >= 0 && offset <= Integer.MAX_VALUE
                ? new Hint(type, offset, isAlloca)
                : null;
    }

    private @Nullable Type declaredType(Value pointer) {
        if (pointer instanceof GlobalVariable variable) {
            return variable.valueType();
        }
        if (!(pointer instanceof Instruction instruction)) {
            return null;
        }
        if (instruction.opcode() == Opcode.ALLOCA) {
            return instruction.allocation().type();
        }
        if (instruction.opcode() == Opcode.GEP) {
            return GepOffset.of(instruction, layout).selected();
        }
        return instruction.is(Intrinsic.GET_POINTER) ? elementOf(instruction) : null;
    }

    private static @Nullable Type elementOf(Instruction getPointer) {
        Type handle = getPointer.operand(0).type();
        Type contents = Handles.isBuffer(handle) ? Handles.contents(handle) : null;
        if (contents instanceof StructType struct
                && getPointer.operand(1) instanceof IntConstant member
                && Long.compareUnsigned(member.unsigned(), struct.memberCount()) < 0) {
            return struct.member((int) member.unsigned());
        }
        return contents instanceof ArrayType array ? array.element() : null;
    }
}

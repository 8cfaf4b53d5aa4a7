package dev.spirula.transform.expand;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Loop;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.optimize.Piece;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code memcpy}, {@code memmove} and {@code memset}: a few loads and stores when short, and otherwise loops. */
final class MemoryCopies extends MemoryExpansion {
    private static final int VOLATILE_ARGUMENT = 3;

    /** The most pieces that are copied without a loop in physical memory. */
    private static final long KERNEL_PIECES = 16;

    /** The most bytes that are copied without a loop in logical memory, where a loop loses a structure's type. */
    private static final long SHADER_BYTES = 256;

    private static final long ONE_IN_EACH_BYTE = 0x0101010101010101L;

    private final Value destination;

    /** A pointer, or what to fill with. */
    private final Value source;

    private final boolean fills;
    private final boolean isLogical;

    /** The widest number of bytes that both sides are aligned to. */
    private final long unit;

    MemoryCopies(Site site) {
        super(site, site.call().immediate(VOLATILE_ARGUMENT) != 0);
        destination = argument(0);
        source = argument(1);
        fills = call.is(Intrinsic.MEMSET) || call.is(Intrinsic.MEMSET_PATTERN);
        isLogical = target.isLogical(destination.type().addressSpace());
        long widest = isLogical ? Integer.BYTES : Long.BYTES;
        unit = Math.min(widest, fills ? alignmentOf(0) : Math.min(alignmentOf(0), alignmentOf(1)));
    }

    @Nullable
    Value expand() {
        Value length = argument(2) instanceof UndefConstant ? Constant.zero(indexType()) : toIndex(argument(2));
        if (call.is(Intrinsic.MEMSET_PATTERN)) {
            repeatPattern(length);
        } else if (length instanceof IntConstant bytes && isShort(bytes.unsigned())) {
            transfer(piecesOf(bytes.unsigned()));
        } else if (call.is(Intrinsic.MEMMOVE) && mayOverlap()) {
            move(length);
        } else if (fills || isLogical) {
            loops(length, false);
        } else {
            callAgain(Intrinsic.MEMCPY, destination, source, length);
        }
        return null;
    }

    private void callAgain(Intrinsic intrinsic, Value to, Value from, Value length) {
        Detail detail = new Detail.IntrinsicCall(intrinsic, call.callAttributes());
        builder.emit(Opcode.INTRINSIC, type, detail, to, from, length, argument(VOLATILE_ARGUMENT));
    }

    /** Copies in the direction that is safe for the overlap. Pointers compare only within one address space. */
    private void move(Value length) {
        if (destination.type() == source.type()) {
            Value sourceBelow = builder.compare(Predicate.ULT, source, destination);
            Branches.either(builder, sourceBelow, () -> loops(length, true), () -> loops(length, false));
            return;
        }
        Type common = builder.types().pointer(commonSpace());
        Value to = builder.cast(Opcode.ADDRSPACE_CAST, destination, common);
        callAgain(Intrinsic.MEMMOVE, to, builder.cast(Opcode.ADDRSPACE_CAST, source, common), length);
    }

    private void repeatPattern(Value count) {
        long alignment = alignmentAfter(alignmentOf(0), builder.layout().allocSize(source.type()));
        Loop.over(builder, Constant.zero(indexType()), count, false, index -> {
            store(builder.gep(source.type(), destination, index), source, alignment);
        });
    }

    private boolean isShort(long bytes) {
        return bytes >= 0 && bytes <= (isLogical ? SHADER_BYTES : KERNEL_PIECES * unit);
    }

    /** Logical memory is cut into words, aligned or not. Copies that match a variable's type were split earlier. */
    private List<Piece> piecesOf(long bytes) {
        return Piece.integers(builder.types(), 0, bytes, isLogical ? Integer.BYTES : unit);
    }

    /** Reads all the pieces before it writes any, so they may overlap. */
    private void transfer(List<Piece> pieces) {
        List<Value> values = new ArrayList<>();
        for (Piece piece : pieces) {
            values.add(fills ? inEachByte(builder, source, piece.type()) : read(piece));
        }
        for (int i = 0; i < pieces.size(); i++) {
            long offset = pieces.get(i).offset();
            store(builder.addBytes(destination, offset), values.get(i), alignmentAfter(alignmentOf(0), offset));
        }
    }

    private Value read(Piece piece) {
        long offset = piece.offset();
        return load(piece.type(), builder.addBytes(source, offset), alignmentAfter(alignmentOf(1), offset));
    }

    static Value inEachByte(Builder builder, Value filler, Type integer) {
        if (filler instanceof IntConstant constant) {
            return Constant.integer(integer, constant.unsigned() * ONE_IN_EACH_BYTE);
        }
        return integer == IntType.I8 ? filler : builder.mul(builder.zextOrTrunc(filler, integer), ONE_IN_EACH_BYTE);
    }

    /** Copies the whole units in a loop, and the bytes that remain after them separately. */
    private void loops(Value length, boolean descending) {
        int shift = Long.numberOfTrailingZeros(unit);
        Value count = length instanceof IntConstant bytes
                ? Constant.integer(indexType(), bytes.unsigned() >>> shift)
                : builder.lshr(length, shift);
        if (descending) {
            remainingBytes(length, true);
        }
        loop(unit, Constant.zero(indexType()), count, descending);
        if (!descending) {
            remainingBytes(length, false);
        }
    }

    private void remainingBytes(Value length, boolean descending) {
        if (length instanceof IntConstant bytes) {
            transfer(Piece.integers(builder.types(), bytes.unsigned() & -unit, bytes.unsigned(), unit));
        } else if (!isWholeUnits(argument(2))) {
            loop(1, builder.and(length, -unit), length, descending);
        }
    }

    /** Whether {@code length} is visibly a multiple of the unit, as {@code n << 2} is of 4. */
    private boolean isWholeUnits(Value length) {
        if (length instanceof Instruction step
                && step.opcode().isBinary()
                && step.operand(1) instanceof IntConstant by) {
            return switch (step.opcode()) {
                case SHL -> by.unsigned() >= Long.numberOfTrailingZeros(unit);
                case MUL, AND -> by.unsigned() % unit == 0;
                default -> unit == 1;
            };
        }
        return unit == 1;
    }

    private void loop(long size, Value start, Value end, boolean descending) {
        Type element = builder.types().integer((int) size * Byte.SIZE);
        Loop.over(builder, start, end, descending, index -> {
            Value value = fills
                    ? inEachByte(builder, source, element)
                    : load(element, builder.gep(element, source, index), size);
            store(builder.gep(element, destination, index), value, size);
        });
    }

    private boolean mayOverlap() {
        int to = destination.type().addressSpace();
        int from = source.type().addressSpace();
        if (to == from) {
            return true;
        }
        boolean eitherIsCommon = to == commonSpace() || from == commonSpace();
        return from != AddressSpace.CONSTANT && (eitherIsCommon || (isGlobal(to) && isGlobal(from)));
    }

    private static boolean isGlobal(int space) {
        return space == AddressSpace.GLOBAL || space == AddressSpace.DEVICE_ONLY || space == AddressSpace.HOST_ONLY;
    }

    /** The address space to which pointers into others may be cast. */
    private int commonSpace() {
        boolean generic = !isLogical
                || destination.type().addressSpace() == AddressSpace.GENERIC
                || source.type().addressSpace() == AddressSpace.GENERIC;
        return generic ? AddressSpace.GENERIC : AddressSpace.FUNCTION;
    }
}

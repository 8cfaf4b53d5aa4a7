package dev.spirula.transform.logical.access;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.transform.expand.atomic.SharedAtomic;
import dev.spirula.transform.logical.root.BlockRules;
import dev.spirula.transform.logical.root.Offset;
import dev.spirula.transform.logical.root.Position;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.Span;
import dev.spirula.transform.logical.root.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Accesses a root that is an array of <em>units</em>, usually 32-bit words, which any access fits. A number is cut into
 * fields that each lie within one unit, so only the units that the access overlaps are touched.
 */
final class WordMemory extends Memory {
    /** {@code size} bytes of the unit at {@code pointer}, from bit {@code shift} on. */
    private record Field(Value pointer, Value shift, int size) {}

    private final Variable variable;
    private final IntType unit;
    private final int unitSize;
    private final int space;

    WordMemory(Variable variable, IntType unit, Instruction origin, Scratch scratch, Builder builder) {
        super(origin, scratch, builder);
        this.variable = variable;
        this.unit = unit;
        this.unitSize = unit.scalarBits() / Byte.SIZE;
        this.space = variable.pointer().type().addressSpace();
    }

    /** An array of units for {@code size} bytes. A uniform buffer needs a stride of 16, so it gets rows of four. */
    static Type type(IntType unit, long size, int space, Types types) {
        boolean rows = space == AddressSpace.UNIFORM;
        Type element = rows ? types.vector(unit, BlockRules.ROW / Integer.BYTES) : unit;
        long bounded = rows && size == Root.UNBOUNDED ? BlockRules.MAX_UNIFORM_SIZE : Math.max(1, size);
        long stride = (long) element.lanes() * unit.scalarBits() / Byte.SIZE;
        Type array = types.array(element, bounded == Root.UNBOUNDED ? 0 : Math.ceilDiv(bounded, stride));
        return AddressSpace.holdsBlocks(space) ? types.struct(List.of(array), true) : array;
    }

    /** Whether {@code type} moves as one integer. A double moves as two words instead, which needs no Int64. */
    private boolean isOneNumber(Type type) {
        if (type instanceof TargetType) {
            throw new InputException(type + " cannot be accessed in memory that is also used as another type");
        }
        int bits = type.scalarBits() * type.lanes();
        return Integer.bitCount(bits) == 1 && bits <= Math.max(Integer.SIZE, unit.scalarBits());
    }

    @Override
    @Nullable
    Value loadWhole(Type type, Position position) {
        if (!isOneNumber(type)) {
            return null;
        }
        int size = (int) layout.storeSize(type);
        Type wide = size > Integer.BYTES ? IntType.I64 : IntType.I32;
        Value bits = null;
        for (int done = 0; done < size; ) {
            Field field = field(position.plus(done), size - done);
            Value part = builder.zextOrTrunc(shifted(Opcode.LSHR, read(unit, field.pointer()), field), wide);
            boolean last = done + field.size() == size;
            part = builder.shl(last ? part : builder.and(part, mask(field)), (long) done * Byte.SIZE);
            bits = bits == null ? part : builder.or(bits, part);
            done += field.size();
        }
        return builder.bitcast(builder.zextOrTrunc(Objects.requireNonNull(bits), integer(size)), type);
    }

    @Override
    boolean storeWhole(Value value, Position position) {
        if (!isOneNumber(value.type())) {
            return false;
        }
        int size = (int) layout.storeSize(value.type());
        Value bits = builder.bitcast(value, integer(size));
        for (int done = 0; done < size; ) {
            Field field = field(position.plus(done), size - done);
            Value part = builder.zextOrTrunc(builder.lshr(bits, (long) done * Byte.SIZE), unit);
            if (field.size() == unitSize) {
                write(field.pointer(), part);
            } else {
                storeField(field, done + field.size() == size ? part : builder.and(part, mask(field)));
            }
            done += field.size();
        }
        return true;
    }

    /** Uses atomics in shared memory, since another invocation may be writing the rest of the unit. */
    private void storeField(Field field, Value part) {
        Value others = field.shift() instanceof IntConstant shift
                ? Constant.integer(unit, ~(mask(field) << shift.unsigned()))
                : builder.not(builder.shl(Constant.integer(unit, mask(field)), field.shift()));
        Value placed = shifted(Opcode.SHL, part, field);
        if (space == AddressSpace.STORAGE_BUFFER || space == AddressSpace.WORKGROUP) {
            modify(AtomicOperation.AND, field.pointer(), others, builder);
            modify(AtomicOperation.OR, field.pointer(), placed, builder);
        } else {
            write(field.pointer(), builder.or(builder.and(read(unit, field.pointer()), others), placed));
        }
    }

    static Value modify(AtomicOperation operation, Value pointer, Value operand, Builder builder) {
        Detail update = AccessMode.update(operand.type().scalarBits() / Byte.SIZE, Ordering.MONOTONIC, "", operation);
        return builder.emit(Opcode.ATOMIC_RMW, operand.type(), update, pointer, operand);
    }

    /** Builds an atomic access to shared memory. */
    Value atomic(Instruction access, Position position) {
        int size = (int) layout.storeSize(access.accessedType());
        Field field = field(position, size);
        if (field.size() < size) {
            throw new InputException("an atomic access must be aligned to its size");
        }
        return access.accessedType() == unit
                ? BuildAccesses.redirect(access, field.pointer(), builder)
                : SharedAtomic.inCell(access, field.pointer(), unit, field.shift(), builder);
    }

    /** The longest field at {@code position}, of at most {@code size} bytes, that certainly lies within one unit. */
    private Field field(Position position, int size) {
        Span span = position.span();
        Value pointer = pointerToUnit(position);
        if (span.step() % unitSize == 0) {
            int start = (int) (span.low() % unitSize);
            return new Field(
                    pointer, Constant.integer(unit, (long) start * Byte.SIZE), Math.min(size, unitSize - start));
        }
        Value start = Offset.remainder(position.offset().build(builder), unitSize, builder);
        Value shift = builder.zextOrTrunc(builder.mul(start, Byte.SIZE), unit);
        return new Field(pointer, shift, (int) Math.min(size, span.granule(unitSize)));
    }

    private Value pointerToUnit(Position position) {
        List<Value> indices = new ArrayList<>();
        if (AddressSpace.holdsBlocks(space)) {
            indices.add(IntConstant.i32(0));
        }
        Offset offset = position.offset();
        if (space == AddressSpace.UNIFORM) {
            indices.add(offset.quotient(BlockRules.ROW, builder));
            indices.add(
                    position.span().step() % BlockRules.ROW == 0
                            ? IntConstant.i32((int) (position.span().low() % BlockRules.ROW / unitSize))
                            : Offset.remainder(offset.quotient(unitSize, builder), BlockRules.ROW / unitSize, builder));
        } else {
            indices.add(offset.quotient(unitSize, builder));
        }
        return variable.chain(indices, builder);
    }

    private Value shifted(Opcode direction, Value value, Field field) {
        return field.shift() instanceof Constant shift && shift.isZero()
                ? value
                : builder.binary(direction, value, field.shift());
    }

    private static long mask(Field field) {
        return -1L >>> (Long.SIZE - field.size() * Byte.SIZE);
    }

    private IntType integer(int size) {
        return builder.types().integer(size * Byte.SIZE);
    }
}

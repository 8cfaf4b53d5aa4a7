package dev.spirula.transform.expand.atomic;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Loop;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Expands one atomic instruction on shared memory. Its value is a field of a <em>cell</em>: the integer that holds its
 * bits, or in a kernel the aligned 32-bit word around a smaller value.
 */
public final class SharedAtomic {
    private final Instruction original;
    private final AccessMode access;
    private final Builder builder;
    private final Type valueType;
    private final IntType fieldType;
    private final IntType cellType;
    private final Value cell;

    /** Where the field begins in its cell; null if it begins at bit 0. */
    private final @Nullable Value shift;

    private SharedAtomic(Instruction original, Value cell, IntType cellType, @Nullable Value shift, Builder builder) {
        this.original = original;
        this.access = original.access();
        this.builder = builder;
        this.valueType = original.accessedType();
        this.fieldType = fieldTypeOf(original, builder);
        this.cellType = cellType;
        this.cell = cell;
        this.shift = cellType == fieldType ? null : shift;
    }

    /** Expands {@code original} in its cell. In logical memory, a later step finds the word around a small value. */
    static Value replace(Instruction original, Builder builder, Target target) {
        IntType fieldType = fieldTypeOf(original, builder);
        Value pointer = original.operand(0);
        boolean fillsCell = target.isLogical(pointer.type().addressSpace()) || fieldType == IntType.I64;
        IntType cellType = fillsCell ? fieldType : IntType.I32;
        if (cellType == fieldType || original.access().alignment() >= Integer.BYTES) {
            return new SharedAtomic(original, pointer, cellType, null, builder).expand();
        }
        Value address = builder.cast(Opcode.PTR_TO_INT, pointer, builder.addressType(pointer.type()));
        Value offset = builder.and(address, Integer.BYTES - 1);
        Value cell = builder.addBytes(pointer, builder.negate(offset));
        return inCell(original, cell, cellType, builder.mul(builder.zextOrTrunc(offset, cellType), Byte.SIZE), builder);
    }

    /** Builds {@code original} on the field that begins at bit {@code shift} of the integer at {@code cell}. */
    public static Value inCell(Instruction original, Value cell, IntType cellType, Value shift, Builder builder) {
        return new SharedAtomic(original, cell, cellType, shift, builder).expand();
    }

    private static IntType fieldTypeOf(Instruction original, Builder builder) {
        Type valueType = original.accessedType();
        int bits = builder.layout().bits(valueType);
        if (bits < Byte.SIZE || bits > Long.SIZE || Integer.bitCount(bits) != 1) {
            throw new InputException("SPIR-V has no atomic access to " + valueType + ": it needs 8, 16, 32 or 64 bits");
        }
        if (original.access().alignment() * Byte.SIZE < bits) {
            throw new InputException("an atomic access to " + valueType + " needs 'align " + bits / Byte.SIZE + "'");
        }
        return builder.types().integer(bits);
    }

    private Value expand() {
        return switch (original.opcode()) {
            case LOAD -> valueIn(load(access.ordering()));
            case STORE -> {
                Value stored = original.operand(1);
                yield isWholeCell()
                        ? sameOnCell(MarkerType.VOID, toField(stored))
                        : retry(AtomicOperation.XCHG, stored);
            }
            case CMPXCHG -> compareExchange(toField(original.operand(1)), toField(original.operand(2)));
            case ATOMIC_RMW -> readModifyWrite(access.operation(), original.operand(1));
            default -> throw new IllegalStateException(original.opcode() + " is not an atomic access");
        };
    }

    private boolean isWholeCell() {
        return cellType == fieldType;
    }

    private Value readModifyWrite(AtomicOperation operation, Value operand) {
        // A bitwise operation leaves the rest of the cell alone if its operand holds the identity there.
        return switch (operation) {
            case OR, XOR -> valueIn(sameOnCell(cellType, positioned(toField(operand))));
            case AND -> valueIn(sameOnCell(cellType, withField(Constant.integer(cellType, -1), toField(operand))));
            case XCHG -> isWholeCell() ? valueIn(sameOnCell(cellType, toField(operand))) : retry(operation, operand);
            default -> retry(operation, operand);
        };
    }

    /** A compare-exchange loop, which repeats until no other invocation has changed the cell in between. */
    private Value retry(AtomicOperation operation, Value operand) {
        Value first = load(Ordering.MONOTONIC);
        Loop loop = new Loop(builder);
        Instruction expected = loop.variable(first);
        Value old = valueIn(expected);
        Value updated = withField(expected, toField(PlainAtomics.update(builder, operation, old, operand)));
        Value outcome = exchange(expected, updated, Ordering.MONOTONIC);
        loop.next(expected, builder.extract(outcome, 0));
        loop.repeatWhile(builder.not(builder.extract(outcome, 1)));
        return old;
    }

    /** The exchange must not fail because another field of the cell changed, so it is retried in that case. */
    private Value compareExchange(Value expected, Value desired) {
        if (isWholeCell()) {
            Value outcome = exchange(expected, desired, access.failureOrdering());
            return result(builder.extract(outcome, 0), builder.extract(outcome, 1));
        }
        Value first = load(Ordering.MONOTONIC);
        Loop loop = new Loop(builder);
        Instruction rest = loop.variable(first);
        Value outcome = exchange(withField(rest, expected), withField(rest, desired), access.failureOrdering());
        Value seen = loop.next(rest, builder.extract(outcome, 0));
        Value stored = builder.extract(outcome, 1);
        loop.repeatWhile(builder.and(builder.not(stored), builder.compare(Predicate.EQ, fieldIn(seen), expected)));
        return result(seen, stored);
    }

    private Value result(Value seen, Value stored) {
        return builder.compose(original.type(), List.of(valueIn(seen), stored));
    }

    // Accesses to the cell

    private long cellAlignment() {
        return cellType.scalarBits() / Byte.SIZE;
    }

    private Value sameOnCell(Type result, Value operand) {
        Detail detail = new AccessMode(
                cellAlignment(), access.ordering(), access.failureOrdering(), access.scope(), access.operation());
        return emit(original.opcode(), result, detail, cell, operand);
    }

    private Value load(Ordering ordering) {
        return emit(Opcode.LOAD, cellType, AccessMode.atomic(cellAlignment(), ordering, access.scope()), cell);
    }

    private Value exchange(Value expected, Value desired, Ordering onFailure) {
        Ordering ordering = access.ordering() == Ordering.UNORDERED ? Ordering.MONOTONIC : access.ordering();
        Detail detail = new AccessMode(cellAlignment(), ordering, onFailure, access.scope(), AtomicOperation.XCHG);
        Type outcome = builder.types().struct(List.of(cellType, IntType.I1), false);
        return emit(Opcode.CMPXCHG, outcome, detail, cell, expected, desired);
    }

    private Value emit(Opcode opcode, Type type, Detail detail, Value... operands) {
        Instruction instruction = builder.emit(opcode, type, detail, operands);
        instruction.setFlags(original.flags() & Flags.VOLATILE);
        return instruction;
    }

    // Values, fields and cells

    private Value toField(Value value) {
        Value number = valueType.holdsPointers()
                ? builder.cast(Opcode.PTR_TO_INT, value, builder.addressType(valueType))
                : value;
        return builder.bitcast(number, fieldType);
    }

    private Value valueIn(Value contents) {
        Value field = fieldIn(contents);
        return valueType.holdsPointers()
                ? builder.cast(Opcode.INT_TO_PTR, builder.bitcast(field, builder.addressType(valueType)), valueType)
                : builder.bitcast(field, valueType);
    }

    private Value fieldIn(Value contents) {
        return builder.zextOrTrunc(shift == null ? contents : builder.lshr(contents, shift), fieldType);
    }

    private Value positioned(Value field) {
        Value wide = builder.zextOrTrunc(field, cellType);
        return shift == null ? wide : builder.shl(wide, shift);
    }

    private Value withField(Value contents, Value field) {
        if (isWholeCell()) {
            return field;
        }
        Value others = builder.not(positioned(Constant.integer(fieldType, -1)));
        return builder.or(builder.and(contents, others), positioned(field));
    }
}

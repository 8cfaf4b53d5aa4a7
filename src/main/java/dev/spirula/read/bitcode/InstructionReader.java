package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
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
import dev.spirula.read.ComputedGotos;
import dev.spirula.read.Inexpressible;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the record of any instruction but a call into that instruction. Operand types are left to the verifier. */
final class InstructionReader {
    private static final int BINARY = 2;
    private static final int CAST = 3;
    private static final int EXTRACT_ELEMENT = 6;
    private static final int INSERT_ELEMENT = 7;
    private static final int SHUFFLE = 8;
    private static final int RETURN = 10;
    private static final int BRANCH = 11;
    private static final int SWITCH = 12;
    private static final int UNREACHABLE = 15;
    private static final int INDIRECT_BRANCH = 31;
    private static final int PHI = 16;
    private static final int ALLOCA = 19;
    private static final int LOAD = 20;
    private static final int VA_ARG = 23;
    private static final int EXTRACT_VALUE = 26;
    private static final int INSERT_VALUE = 27;
    private static final int COMPARE = 28;
    private static final int SELECT = 29;
    private static final int FENCE = 36;
    private static final int ATOMIC_LOAD = 41;
    private static final int GEP = 43;
    private static final int STORE = 44;
    private static final int ATOMIC_STORE = 45;
    private static final int CMPXCHG = 46;
    private static final int NEGATE = 56;
    private static final int FREEZE = 58;
    private static final int ATOMIC_RMW = 59;

    /** An alloca's alignment has five low bits, and three high ones above three flags. */
    private static final int ALLOCA_ALIGNMENT_LOW = 0x1F;

    private static final int ALLOCA_ALIGNMENT_HIGH = 0xE0;
    private static final int ALLOCA_FLAG_BITS = 3;

    /** Ignores {@code elementwise}, since an operation that is atomic as a whole is also atomic in each element. */
    private static final int ATOMIC_OPERATION_MASK = 0x1F;

    private final ModuleTables tables;
    private final Function function;
    private final BitRecord record;
    private final Operands operands;
    private final ComputedGotos gotos;

    InstructionReader(
            ModuleTables tables, Function function, BitRecord record, Operands operands, ComputedGotos gotos) {
        this.tables = tables;
        this.function = function;
        this.record = record;
        this.operands = operands;
        this.gotos = gotos;
    }

    Instruction read() {
        return switch (record.code()) {
            case RETURN -> record.hasNext() ? terminator(Opcode.RET, operands.value()) : terminator(Opcode.RET);
            case BRANCH -> branch();
            case SWITCH -> switchOn();
            case INDIRECT_BRANCH -> indirectBranch();
            case UNREACHABLE -> terminator(Opcode.UNREACHABLE);
            case PHI -> phi();
            case BINARY -> binary();
            case NEGATE -> unary(Opcode.FNEG);
            case FREEZE -> unary(Opcode.FREEZE);
            case CAST -> cast();
            case COMPARE -> compare();
            case SELECT -> select();
            case EXTRACT_ELEMENT -> extractElement();
            case INSERT_ELEMENT -> insertElement();
            case SHUFFLE -> shuffle();
            case EXTRACT_VALUE -> extractValue();
            case INSERT_VALUE -> insertValue();
            case ALLOCA -> alloca();
            case GEP -> gep();
            case LOAD, ATOMIC_LOAD -> load();
            case STORE, ATOMIC_STORE -> access(Opcode.STORE, MarkerType.VOID, operands.value(), operands.value());
            case ATOMIC_RMW -> atomicUpdate();
            case CMPXCHG -> compareAndExchange();
            case FENCE -> create(Opcode.FENCE, MarkerType.VOID, AccessMode.atomic(1, ordering(), scope()));
            case VA_ARG -> nextArgument();
            default -> throw refusal();
        };
    }

    private InputException refusal() {
        return switch (record.code()) {
            case 48 -> Inexpressible.EXCEPTIONS.refuse("'cleanupret'");
            case 49 -> Inexpressible.EXCEPTIONS.refuse("'catchret'");
            case 50 -> Inexpressible.EXCEPTIONS.refuse("'catchpad'");
            case 51 -> Inexpressible.EXCEPTIONS.refuse("'cleanuppad'");
            case 52 -> Inexpressible.EXCEPTIONS.refuse("'catchswitch'");
            case 57 -> Inexpressible.BRANCHING_ASSEMBLY.refuse("'callbr'");
            default -> Malformed.unknown("instruction", record.code());
        };
    }

    private Instruction create(Opcode opcode, Type type, @Nullable Detail detail, Value... values) {
        return new Instruction(function, opcode, type, detail, values);
    }

    /** An instruction whose record may end with its flags. */
    private Instruction flagged(Opcode opcode, Type type, @Nullable Detail detail, Value... values) {
        return withFlags(create(opcode, type, detail, values), Encodings.flags(opcode, record.nextOrZero()));
    }

    private static Instruction withFlags(Instruction instruction, int flags) {
        instruction.setFlags(flags);
        return instruction;
    }

    // Control flow

    private Instruction terminator(Opcode opcode, Value... values) {
        return create(opcode, MarkerType.VOID, null, values);
    }

    private Instruction branch() {
        Block first = operands.block();
        if (!record.hasNext()) {
            return terminator(Opcode.BR, first);
        }
        Block second = operands.block();
        return terminator(Opcode.BR, operands.value(IntType.I1), first, second);
    }

    private Instruction switchOn() {
        Type type = operands.type();
        Value[] values = new Value[Math.max(2, record.remaining() & ~1)];
        values[0] = operands.value(type);
        values[1] = operands.block();
        for (int i = 2; i < values.length; i += 2) {
            values[i] = operands.absoluteValue(type);
            values[i + 1] = operands.block();
            if (!(values[i] instanceof IntConstant)) {
                throw Malformed.bitcode("a case of a switch must be an integer constant");
            }
        }
        return terminator(Opcode.SWITCH, values);
    }

    private Instruction indirectBranch() {
        Value address = operands.value(operands.type());
        List<Block> targets = new ArrayList<>();
        while (record.hasNext()) {
            targets.add(operands.block());
        }
        return gotos.branch(address, targets);
    }

    private Instruction phi() {
        Type type = operands.type();
        Value[] values = new Value[record.remaining() & ~1];
        for (int i = 0; i < values.length; i += 2) {
            values[i] = operands.signedValue(type);
            values[i + 1] = operands.block();
        }
        return flagged(Opcode.PHI, type, null, values);
    }

    // Arithmetic

    private Instruction binary() {
        Value left = operands.value();
        Type type = left.type();
        Value right = operands.value(type);
        return flagged(Encodings.binary(record.next(), type), type, null, left, right);
    }

    private Instruction unary(Opcode opcode) {
        Value value = operands.value();
        if (opcode == Opcode.FNEG && record.next() != 0) {
            throw Malformed.bitcode("the only unary operation is 'fneg'");
        }
        return flagged(opcode, value.type(), null, value);
    }

    private Instruction cast() {
        Value value = operands.value();
        Type type = operands.type();
        return flagged(Encodings.cast(record.next()), type, null, value);
    }

    private Instruction compare() {
        Value left = operands.value();
        Value right = operands.value(left.type());
        Predicate predicate = Encodings.predicate(record.next());
        return flagged(predicate.opcode(), tables.irTypes.withScalar(left.type(), IntType.I1), predicate, left, right);
    }

    private Instruction select() {
        Value ifTrue = operands.value();
        Value ifFalse = operands.value(ifTrue.type());
        return flagged(Opcode.SELECT, ifTrue.type(), null, operands.value(), ifTrue, ifFalse);
    }

    // Vectors and aggregates

    private Instruction extractElement() {
        Value vector = operands.value();
        return create(Opcode.EXTRACT_ELEMENT, vector.type().scalar(), null, vector, operands.value());
    }

    private Instruction insertElement() {
        Value vector = operands.value();
        Type type = vector.type();
        return create(Opcode.INSERT_ELEMENT, type, null, vector, operands.value(type.scalar()), operands.value());
    }

    private Instruction shuffle() {
        Value first = operands.value();
        Value second = operands.value(first.type());
        Detail.Indices mask = Encodings.shuffleMask(operands.value());
        tables.budget.payForParts(mask.values().length);
        return create(
                Opcode.SHUFFLE,
                tables.irTypes.vector(first.type().scalar(), mask.values().length),
                mask,
                first,
                second);
    }

    private Instruction extractValue() {
        Value aggregate = operands.value();
        int[] path = new int[record.remaining()];
        return create(Opcode.EXTRACT_VALUE, readPath(aggregate.type(), path), new Detail.Indices(path), aggregate);
    }

    private Instruction insertValue() {
        Value aggregate = operands.value();
        Value member = operands.value();
        int[] path = new int[record.remaining()];
        readPath(aggregate.type(), path);
        return create(Opcode.INSERT_VALUE, aggregate.type(), new Detail.Indices(path), aggregate, member);
    }

    /** Fills {@code path}, and returns the type that it leads to. */
    private Type readPath(Type aggregate, int[] path) {
        Type type = aggregate;
        for (int i = 0; i < path.length; i++) {
            long index = record.next();
            if (!type.isAggregate() || index < 0 || index >= Math.min(type.memberCount(), Integer.MAX_VALUE)) {
                throw Malformed.bitcode(type + " has no member " + index);
            }
            path[i] = (int) index;
            type = type.member(path[i]);
        }
        return type;
    }

    // Memory

    private Instruction alloca() {
        Type type = operands.type();
        Value count = operands.absoluteValue(operands.type());
        long packed = record.next();
        long field = (packed & ALLOCA_ALIGNMENT_LOW) | (packed >>> ALLOCA_FLAG_BITS & ALLOCA_ALIGNMENT_HIGH);
        long alignment = field == 0 ? tables.layout.preferredAlignment(type) : Encodings.alignment(field);
        Type pointer = tables.types.pointer(record.hasNext() ? record.next() : tables.allocaSpace);
        return create(Opcode.ALLOCA, pointer, new Detail.Allocation(type, alignment), count);
    }

    private Instruction gep() {
        int flags = Encodings.flags(Opcode.GEP, record.next());
        Detail source = new Detail.SourceType(operands.type());
        Value[] values = new Value[Math.max(1, record.remaining())];
        values[0] = operands.value();
        Type type = values[0].type();
        int count = 1;
        while (record.hasNext()) {
            Value index = operands.value();
            values[count++] = index;
            type = type.isVector() ? type : tables.irTypes.withScalar(index.type(), type);
        }
        Value[] used = count == values.length ? values : Arrays.copyOf(values, count);
        return withFlags(create(Opcode.GEP, type, source, used), flags);
    }

    private Instruction load() {
        Value pointer = operands.value();
        return access(Opcode.LOAD, operands.type(), pointer);
    }

    /** A load or a store, whose records end alike. */
    private Instruction access(Opcode opcode, Type type, Value... values) {
        long field = record.next();
        Type accessed = opcode == Opcode.LOAD ? type : values[1].type();
        long alignment = field == 0 ? tables.layout.alignment(accessed) : Encodings.alignment(field);
        int flags = flag(Flags.VOLATILE);
        boolean atomic = record.code() == ATOMIC_LOAD || record.code() == ATOMIC_STORE;
        Detail detail = atomic ? AccessMode.atomic(alignment, ordering(), scope()) : AccessMode.plain(alignment);
        return withFlags(create(opcode, type, detail, values), flags);
    }

    private Instruction atomicUpdate() {
        Value pointer = operands.value();
        Value value = operands.value();
        AtomicOperation operation = Encodings.atomicOperation(record.next() & ATOMIC_OPERATION_MASK);
        int flags = flag(Flags.VOLATILE);
        Ordering ordering = ordering();
        String scope = scope();
        Detail detail = AccessMode.update(atomicAlignment(value.type()), ordering, scope, operation);
        return withFlags(create(Opcode.ATOMIC_RMW, value.type(), detail, pointer, value), flags);
    }

    private Instruction compareAndExchange() {
        Value pointer = operands.value();
        Value expected = operands.value();
        Value replacement = operands.value(expected.type());
        int flags = flag(Flags.VOLATILE);
        Ordering success = ordering();
        String scope = scope();
        Ordering failure = ordering();
        flags |= flag(Flags.WEAK);
        Detail detail = AccessMode.exchange(atomicAlignment(expected.type()), success, failure, scope);
        Type type = tables.irTypes.struct(List.of(expected.type(), IntType.I1), false);
        return withFlags(create(Opcode.CMPXCHG, type, detail, pointer, expected, replacement), flags);
    }

    private Instruction nextArgument() {
        Value list = operands.value(operands.type());
        return create(Opcode.VA_ARG, operands.type(), null, list);
    }

    private int flag(int flag) {
        return record.next() != 0 ? flag : Flags.NONE;
    }

    /** An atomic operation that states no alignment is aligned to its size. */
    private long atomicAlignment(Type type) {
        long field = record.next();
        return field == 0 ? Long.highestOneBit(Math.max(1, tables.layout.storeSize(type))) : Encodings.alignment(field);
    }

    private Ordering ordering() {
        return Encodings.ordering(record.next());
    }

    private String scope() {
        return tables.syncScope(record.next());
    }
}

package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The record of an aggregate or a constant expression, kept until the constants that it refers to exist. */
final class CompoundConstant {
    private static final int AGGREGATE = 7;
    private static final int BINARY = 10;
    private static final int CAST = 11;
    private static final int GEP_PLAIN = 12;
    private static final int SELECT = 13;
    private static final int EXTRACT_ELEMENT = 14;
    private static final int INSERT_ELEMENT = 15;
    private static final int SHUFFLE = 16;
    private static final int COMPARE = 17;
    private static final int SHUFFLE_WITH_TYPE = 19;
    private static final int GEP_IN_BOUNDS = 20;
    private static final int GEP_WITH_RANGE_INDEX = 24;
    private static final int NEGATE = 25;
    private static final int DSO_LOCAL_EQUIVALENT = 27;
    private static final int NO_CFI = 29;
    private static final int GEP_WITH_RANGE = 31;
    private static final int GEP = 32;

    private final int code;
    private final int position;
    private final Type type;
    private final long[] partIds;
    private @Nullable Opcode opcode;
    private @Nullable Detail detail;
    private int flags;

    CompoundConstant(BitRecord record, Type type, TypeRecords types) {
        this.code = record.code();
        this.position = record.position();
        this.type = type;
        this.partIds = switch (code) {
            case AGGREGATE -> record.rest();
            case DSO_LOCAL_EQUIVALENT, NO_CFI -> new long[] {typedId(record)};
            case CAST -> operation(Encodings.cast(record.next()), typedId(record));
            case BINARY -> binary(record);
            case NEGATE -> operation(Opcode.FNEG, typedId(record));
            case COMPARE -> compare(record);
            case SELECT -> operation(Opcode.SELECT, record.next(), record.next(), record.next());
            case EXTRACT_ELEMENT -> operation(Opcode.EXTRACT_ELEMENT, typedId(record), typedId(record));
            case INSERT_ELEMENT -> operation(Opcode.INSERT_ELEMENT, record.next(), record.next(), typedId(record));
            case SHUFFLE -> operation(Opcode.SHUFFLE, record.next(), record.next(), record.next());
            case SHUFFLE_WITH_TYPE -> operation(Opcode.SHUFFLE, typedId(record), record.next(), record.next());
            case GEP, GEP_WITH_RANGE, GEP_PLAIN, GEP_IN_BOUNDS, GEP_WITH_RANGE_INDEX -> gep(record, types);
            default -> throw Malformed.unknown("constant", code);
        };
    }

    static InputException wrongType(Type type) {
        return Malformed.bitcode("a constant does not fit its type " + type);
    }

    int position() {
        return position;
    }

    long[] partIds() {
        return partIds;
    }

    Constant build(List<Constant> parts) {
        if (opcode == Opcode.SHUFFLE) {
            return new ConstantExpression(
                    opcode, type, parts.subList(0, 2), Encodings.shuffleMask(parts.get(2)), flags);
        }
        if (opcode != null) {
            return new ConstantExpression(opcode, type, parts, detail, flags);
        }
        // dso_local_equivalent and no_cfi only concern a linker, so they stand for their global.
        return code == AGGREGATE ? aggregate(parts) : parts.getFirst();
    }

    private Constant aggregate(List<Constant> members) {
        if (!(type.isAggregate() || type.isVector()) || type.memberCount() != members.size()) {
            throw wrongType(type);
        }
        for (int i = 0; i < members.size(); i++) {
            if (members.get(i).type() != type.member(i)) {
                throw wrongType(type);
            }
        }
        return Constant.aggregate(type, members);
    }

    /** Reads a type, which is redundant, and returns the value number after it. */
    private static long typedId(BitRecord record) {
        record.skip(1);
        return record.next();
    }

    private long[] operation(Opcode operation, long... operands) {
        opcode = operation;
        return operands;
    }

    private long[] binary(BitRecord record) {
        Opcode operation = Encodings.binary(record.next(), type);
        long[] operands = operation(operation, record.next(), record.next());
        flags = Encodings.flags(operation, record.nextOrZero());
        return operands;
    }

    private long[] compare(BitRecord record) {
        long left = typedId(record);
        long right = record.next();
        Predicate predicate = Encodings.predicate(record.next());
        detail = predicate;
        return operation(predicate.opcode(), left, right);
    }

    /** Before LLVM 19, {@code inbounds} was in the record's code or in the low bit of a field. Now it is a flag. */
    private long[] gep(BitRecord record, TypeRecords types) {
        detail = new Detail.SourceType(types.get(record.next()));
        flags = switch (code) {
            case GEP_PLAIN -> Flags.NONE;
            case GEP_IN_BOUNDS -> Flags.IN_BOUNDS;
            case GEP_WITH_RANGE_INDEX -> Encodings.flags(Opcode.GEP, record.next() & 1);
            case GEP, GEP_WITH_RANGE -> Encodings.flags(Opcode.GEP, record.next());
            default -> throw Malformed.unknown("constant", code);
        };
        if (code == GEP_WITH_RANGE) {
            record.skipRange(record.next());
        }
        long[] operands = new long[Math.max(1, record.remaining() / 2)];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = typedId(record);
        }
        return operation(Opcode.GEP, operands);
    }
}

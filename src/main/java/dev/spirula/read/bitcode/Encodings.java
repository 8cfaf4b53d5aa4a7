package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Value;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Type;

/** The codes and bit sets that several kinds of record share. */
final class Encodings {
    private static final Opcode[] INTEGER_OPERATIONS = {
        Opcode.ADD,
        Opcode.SUB,
        Opcode.MUL,
        Opcode.UDIV,
        Opcode.SDIV,
        Opcode.UREM,
        Opcode.SREM,
        Opcode.SHL,
        Opcode.LSHR,
        Opcode.ASHR,
        Opcode.AND,
        Opcode.OR,
        Opcode.XOR
    };

    /** The last is {@code ptrtoaddr}. */
    private static final Opcode[] CASTS = {
        Opcode.TRUNC,
        Opcode.ZEXT,
        Opcode.SEXT,
        Opcode.FP_TO_UI,
        Opcode.FP_TO_SI,
        Opcode.UI_TO_FP,
        Opcode.SI_TO_FP,
        Opcode.FP_TRUNC,
        Opcode.FP_EXT,
        Opcode.PTR_TO_INT,
        Opcode.INT_TO_PTR,
        Opcode.BITCAST,
        Opcode.ADDRSPACE_CAST,
        Opcode.PTR_TO_INT
    };

    private static final Predicate[] PREDICATES = Predicate.values();
    private static final Ordering[] ORDERINGS = Ordering.values();
    private static final AtomicOperation[] ATOMIC_OPERATIONS = AtomicOperation.values();

    private static final int FIRST_INTEGER_PREDICATE = 32;
    private static final int MAX_LOG_ALIGNMENT = Long.numberOfTrailingZeros(DataLayout.MAX_ALIGNMENT);

    private Encodings() {}

    /** A float operation shares the code of the signed integer operation. */
    static Opcode binary(long code, Type type) {
        Opcode opcode = pick(INTEGER_OPERATIONS, code, "operation");
        if (!type.holdsFloats()) {
            return opcode;
        }
        return switch (opcode) {
            case ADD -> Opcode.FADD;
            case SUB -> Opcode.FSUB;
            case MUL -> Opcode.FMUL;
            case SDIV -> Opcode.FDIV;
            case SREM -> Opcode.FREM;
            default -> throw Malformed.bitcode("'" + opcode.keyword() + "' does not take " + type);
        };
    }

    static Opcode cast(long code) {
        return pick(CASTS, code, "cast");
    }

    static Predicate predicate(long code) {
        int floats = Predicate.EQ.ordinal();
        if (code >= floats && code < FIRST_INTEGER_PREDICATE) {
            throw Malformed.unknown("predicate", code);
        }
        return pick(PREDICATES, code < floats ? code : code - FIRST_INTEGER_PREDICATE + floats, "predicate");
    }

    static Ordering ordering(long code) {
        return pick(ORDERINGS, code, "ordering");
    }

    static AtomicOperation atomicOperation(long code) {
        return pick(ATOMIC_OPERATIONS, code, "atomic operation");
    }

    /** An alignment is stored as its logarithm plus one. */
    static long alignment(long field) {
        if (field < 1 || field > MAX_LOG_ALIGNMENT + 1) {
            throw badAlignment();
        }
        return 1L << (field - 1);
    }

    static long checkAlignment(long bytes) {
        if (Long.bitCount(bytes) != 1 || Long.numberOfTrailingZeros(bytes) > MAX_LOG_ALIGNMENT) {
            throw badAlignment();
        }
        return bytes;
    }

    private static InputException badAlignment() {
        return Malformed.bitcode("an alignment must be a power of two, up to 2^" + MAX_LOG_ALIGNMENT);
    }

    /** The {@link Flags} that an operation's optional last field stands for. */
    static int flags(Opcode opcode, long field) {
        if (field == 0) {
            return Flags.NONE;
        }
        return switch (opcode) {
            case ADD, SUB, MUL, SHL, TRUNC ->
                flag(field, 0, Flags.NO_UNSIGNED_WRAP) | flag(field, 1, Flags.NO_SIGNED_WRAP);
            case UDIV, SDIV, LSHR, ASHR -> flag(field, 0, Flags.EXACT);
            case OR -> flag(field, 0, Flags.DISJOINT);
            case ZEXT -> flag(field, 0, Flags.NON_NEGATIVE);
            case UI_TO_FP -> flag(field, 0, Flags.NON_NEGATIVE) | fastMath(field >>> 1);
            case ICMP -> flag(field, 0, Flags.SAME_SIGN);
            case GEP -> flag(field, 0, Flags.IN_BOUNDS) | flag(field, 2, Flags.NO_UNSIGNED_WRAP);
            case FADD, FSUB, FMUL, FDIV, FREM, FNEG, FCMP, FP_TRUNC, FP_EXT, SI_TO_FP, SELECT, PHI, CALL ->
                fastMath(field);
            default -> Flags.NONE;
        };
    }

    /** The lowest bit is an older way to say {@code fast}. */
    private static int fastMath(long field) {
        return flag(field, 0, Flags.FAST_MATH) | ((int) field & Flags.FAST_MATH);
    }

    private static int flag(long field, int bit, int flag) {
        return (field >>> bit & 1) != 0 ? flag : Flags.NONE;
    }

    /** The mask of a shuffle, which is stored as a constant vector. */
    static Detail.Indices shuffleMask(Value mask) {
        Detail.Indices indices = Detail.Indices.ofMask(mask);
        if (indices == null) {
            throw Malformed.bitcode("the mask of a shuffle must be a constant vector of i32");
        }
        return indices;
    }

    private static <T> T pick(T[] table, long code, String what) {
        if (code < 0 || code >= table.length) {
            throw Malformed.unknown(what, code);
        }
        return table[(int) code];
    }
}

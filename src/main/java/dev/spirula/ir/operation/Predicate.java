package dev.spirula.ir.operation;

import org.jspecify.annotations.Nullable;

/** The relation that a comparison tests. Floats come first, and each kind is in bitcode's order. */
public enum Predicate implements Detail {
    F_FALSE("false"),
    F_OEQ("oeq"),
    F_OGT("ogt"),
    F_OGE("oge"),
    F_OLT("olt"),
    F_OLE("ole"),
    F_ONE("one"),
    F_ORD("ord"),
    F_UNO("uno"),
    F_UEQ("ueq"),
    F_UGT("ugt"),
    F_UGE("uge"),
    F_ULT("ult"),
    F_ULE("ule"),
    F_UNE("une"),
    F_TRUE("true"),
    EQ("eq"),
    NE("ne"),
    UGT("ugt"),
    UGE("uge"),
    ULT("ult"),
    ULE("ule"),
    SGT("sgt"),
    SGE("sge"),
    SLT("slt"),
    SLE("sle");

    private final String keyword;

    Predicate(String keyword) {
        this.keyword = keyword;
    }

    /** Null if no predicate of that kind has the keyword. */
    public static @Nullable Predicate named(String keyword, boolean ofFloats) {
        for (Predicate predicate : values()) {
            if (predicate.isFloat() == ofFloats && predicate.keyword.equals(keyword)) {
                return predicate;
            }
        }
        return null;
    }

    public String keyword() {
        return keyword;
    }

    public boolean isFloat() {
        return compareTo(EQ) < 0;
    }

    public Opcode opcode() {
        return isFloat() ? Opcode.FCMP : Opcode.ICMP;
    }

    public boolean isSigned() {
        return compareTo(SGT) >= 0;
    }

    public boolean isEquality() {
        return this == EQ || this == NE;
    }

    /** The same relation on signed integers. */
    public Predicate signed() {
        return switch (this) {
            case UGT -> SGT;
            case UGE -> SGE;
            case ULT -> SLT;
            case ULE -> SLE;
            default -> this;
        };
    }

    /** The same relation on unsigned integers. */
    public Predicate unsigned() {
        return switch (this) {
            case SGT -> UGT;
            case SGE -> UGE;
            case SLT -> ULT;
            case SLE -> ULE;
            default -> this;
        };
    }

    /** The relation of integers that holds just where this does not. */
    public Predicate inverse() {
        return switch (this) {
            case EQ -> NE;
            case NE -> EQ;
            case UGT -> ULE;
            case UGE -> ULT;
            case ULT -> UGE;
            case ULE -> UGT;
            case SGT -> SLE;
            case SGE -> SLT;
            case SLT -> SGE;
            case SLE -> SGT;
            default -> throw new IllegalStateException(this + " compares floats");
        };
    }
}

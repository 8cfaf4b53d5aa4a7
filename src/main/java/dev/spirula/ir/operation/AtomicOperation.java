package dev.spirula.ir.operation;

import java.util.Locale;

/** What an {@code atomicrmw} computes, in bitcode's order. */
public enum AtomicOperation {
    XCHG,
    ADD,
    SUB,
    AND,
    NAND,
    OR,
    XOR,
    MAX,
    MIN,
    UMAX,
    UMIN,
    FADD,
    FSUB,
    FMAX,
    FMIN,
    UINC_WRAP,
    UDEC_WRAP,
    USUB_COND,
    USUB_SAT,
    FMAXIMUM,
    FMINIMUM,
    FMAXIMUMNUM,
    FMINIMUMNUM;

    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isFloat() {
        return name().startsWith("F");
    }
}

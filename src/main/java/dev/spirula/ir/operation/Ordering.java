package dev.spirula.ir.operation;

/** The ordering of an atomic access, in bitcode's order. */
public enum Ordering {
    NOT_ATOMIC(""),
    UNORDERED("unordered"),
    MONOTONIC("monotonic"),
    ACQUIRE("acquire"),
    RELEASE("release"),
    ACQUIRE_RELEASE("acq_rel"),
    SEQUENTIALLY_CONSISTENT("seq_cst");

    private final String keyword;

    Ordering(String keyword) {
        this.keyword = keyword;
    }

    public String keyword() {
        return keyword;
    }
}

package dev.spirula.ir.operation;

import java.util.Locale;

/** The words that follow an opcode in text and stand for {@link Flags}, in the order that LLVM writes them. */
public enum FlagKeyword {
    FAST(Flags.FAST_MATH),
    REASSOC(Flags.ALLOW_REASSOCIATION),
    NNAN(Flags.NO_NANS),
    NINF(Flags.NO_INFINITIES),
    NSZ(Flags.NO_SIGNED_ZEROS),
    ARCP(Flags.ALLOW_RECIPROCAL),
    CONTRACT(Flags.ALLOW_CONTRACTION),
    AFN(Flags.APPROXIMATE_FUNCTIONS),
    INBOUNDS(Flags.IN_BOUNDS),
    NUW(Flags.NO_UNSIGNED_WRAP),
    NSW(Flags.NO_SIGNED_WRAP),
    EXACT(Flags.EXACT),
    DISJOINT(Flags.DISJOINT),
    NNEG(Flags.NON_NEGATIVE),
    SAMESIGN(Flags.SAME_SIGN);

    private final int flags;

    FlagKeyword(int flags) {
        this.flags = flags;
    }

    public int flags() {
        return flags;
    }

    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package dev.spirula.ir.operation;

/** The one-bit properties of an {@link Operation}. The fast-math bits are numbered as in bitcode. */
public final class Flags {
    public static final int NONE = 0;

    public static final int NO_NANS = 1 << 1;
    public static final int NO_INFINITIES = 1 << 2;
    public static final int NO_SIGNED_ZEROS = 1 << 3;
    public static final int ALLOW_RECIPROCAL = 1 << 4;
    public static final int ALLOW_CONTRACTION = 1 << 5;
    public static final int APPROXIMATE_FUNCTIONS = 1 << 6;
    public static final int ALLOW_REASSOCIATION = 1 << 7;
    public static final int FAST_MATH = NO_NANS
            | NO_INFINITIES
            | NO_SIGNED_ZEROS
            | ALLOW_RECIPROCAL
            | ALLOW_CONTRACTION
            | APPROXIMATE_FUNCTIONS
            | ALLOW_REASSOCIATION;

    public static final int NO_UNSIGNED_WRAP = 1 << 8;
    public static final int NO_SIGNED_WRAP = 1 << 9;
    public static final int EXACT = 1 << 10;
    public static final int DISJOINT = 1 << 11;
    public static final int NON_NEGATIVE = 1 << 12;
    public static final int SAME_SIGN = 1 << 13;
    public static final int IN_BOUNDS = 1 << 14;

    public static final int VOLATILE = 1 << 15;
    public static final int WEAK = 1 << 16;

    /** The call's last operand is the token of its {@code "convergencectrl"} bundle. No other bundle is kept. */
    public static final int CONVERGENCE_TOKEN = 1 << 17;

    /** A call marked {@code tail} or {@code musttail}: the callee uses none of the allocas that the input's caller has. */
    public static final int TAIL = 1 << 18;

    private Flags() {}
}

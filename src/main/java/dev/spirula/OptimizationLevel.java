package dev.spirula;

/** How freely the compiler may depart from its input. Every level gives the same values. */
public enum OptimizationLevel {
    /** Translates all that it is given. */
    O0,
    /** May also drop dead code and fold. */
    O1,
    /** The default; the same as {@link #O1}. */
    O2,
    /** The same as {@link #O1}. */
    O3
}

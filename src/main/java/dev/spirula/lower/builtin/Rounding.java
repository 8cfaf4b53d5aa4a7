package dev.spirula.lower.builtin;

import dev.spirula.spirv.FPRoundingMode;

/** The rounding suffixes of builtins' names. */
final class Rounding {
    static final int DEFAULT = -1;

    private Rounding() {}

    /** The {@code FPRoundingMode} that ends {@code name}, or {@link #DEFAULT}. */
    static int of(String name) {
        return switch (name.substring(Math.max(0, name.lastIndexOf('_')))) {
            case "_rte" -> FPRoundingMode.RTE;
            case "_rtz" -> FPRoundingMode.RTZ;
            case "_rtp" -> FPRoundingMode.RTP;
            case "_rtn" -> FPRoundingMode.RTN;
            default -> DEFAULT;
        };
    }

    /** {@code name} without its rounding suffix. */
    static String strip(String name) {
        return of(name) == DEFAULT ? name : name.substring(0, name.lastIndexOf('_'));
    }
}

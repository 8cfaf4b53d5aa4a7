package dev.spirula.transform.expand.floats;

import org.jspecify.annotations.Nullable;

/** The rounding modes of IEEE 754. */
enum Rounding {
    TIES_TO_EVEN,
    TIES_AWAY,
    TOWARD_ZERO,
    UPWARD,
    DOWNWARD;

    /** The mode that an intrinsic's metadata names. The dynamic mode is always the default, as nothing can set it. */
    static @Nullable Rounding named(String name) {
        return switch (name) {
            case "round.dynamic", "round.tonearest" -> TIES_TO_EVEN;
            case "round.tonearestaway" -> TIES_AWAY;
            case "round.towardzero" -> TOWARD_ZERO;
            case "round.upward" -> UPWARD;
            case "round.downward" -> DOWNWARD;
            default -> null;
        };
    }

    boolean isDirected() {
        return this != TIES_TO_EVEN && this != TIES_AWAY;
    }
}

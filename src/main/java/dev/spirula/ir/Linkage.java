package dev.spirula.ir;

import java.util.Locale;

/** How a global is seen from other modules. */
public enum Linkage {
    EXTERNAL,
    EXTERN_WEAK,
    AVAILABLE_EXTERNALLY,
    LINKONCE,
    LINKONCE_ODR,
    WEAK,
    WEAK_ODR,
    COMMON,
    APPENDING,
    INTERNAL,
    PRIVATE;

    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isLocal() {
        return this == INTERNAL || this == PRIVATE;
    }

    /** Whether a definition may be dropped when its own module does not use it. */
    public boolean isDiscardable() {
        return isLocal() || this == LINKONCE || this == LINKONCE_ODR || this == AVAILABLE_EXTERNALLY;
    }
}

package dev.spirula.lower.builtin;

/** A row in a table of builtins. {@link Signature} explains the notation of {@code signature}. */
record Builtin(String signature, Body body) {
    /** Writes the instructions for one call. */
    @FunctionalInterface
    interface Body {
        /** Returns the id of the result, or 0 if there is none. */
        int lower(BuiltinCall call);
    }
}

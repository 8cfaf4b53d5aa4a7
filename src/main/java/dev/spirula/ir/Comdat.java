package dev.spirula.ir;

import java.util.Locale;

/** A group of globals of which a program keeps the copies from one input. Only linking reads it. */
public record Comdat(String name, Selection selection) {
    /** Which input's copies are kept. In the order of their codes in bitcode, which start at 1. */
    public enum Selection {
        ANY,
        EXACTMATCH,
        LARGEST,
        NODEDUPLICATE,
        SAMESIZE;

        public String keyword() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}

package dev.spirula.read.text.outline;

import dev.spirula.read.text.token.Tokens;

/** One item at the top level. It ends where the next begins. */
public record Entity(Kind kind, int start, int end) {
    public enum Kind {
        /** The triple, the data layout or the name of the source file. */
        PROPERTY,
        TYPE,
        COMDAT,
        ATTRIBUTE_GROUP,
        /** A variable or an alias. */
        VARIABLE,
        FUNCTION,
        NAMED_METADATA,
        METADATA_NODE,
        /** Module assembly, a use-list order or a summary entry, none of which means anything to SPIR-V. */
        IGNORED
    }

    /** Checks that parsing has reached the end of this entity. */
    public void expectEnd(Tokens tokens) {
        if (tokens.position() != end) {
            throw tokens.expected(TopLevel.ANY_ENTITY);
        }
    }
}

package dev.spirula.read.text;

import dev.spirula.ir.AtomicOperation;
import dev.spirula.ir.Attribute;
import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.Ordering;
import dev.spirula.ir.Predicate;
import dev.spirula.ir.Type;
import dev.spirula.read.Inexpressible;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one bare word can mean, so that a single look-up serves whichever parser meets it. {@link Vocabulary}
 * fills the fields in, and nothing changes them afterwards.
 */
final class Word {
    /** An unknown word, or a token that is no word. */
    static final Word UNKNOWN = new Word();

    /** Whether an attribute is followed by something in parentheses. */
    enum Operands {
        NEVER,
        OPTIONAL,
        ALWAYS
    }

    Keyword keyword = Keyword.OTHER;

    @Nullable
    Type type;

    @Nullable
    Opcode opcode;

    /** The {@link Flags} that the word stands for after an opcode. */
    int flags;

    @Nullable
    Predicate integerPredicate;

    @Nullable
    Predicate floatPredicate;

    @Nullable
    Ordering ordering;

    @Nullable
    AtomicOperation atomicOperation;

    @Nullable
    Linkage linkage;

    @Nullable
    CallingConvention convention;

    /** Null unless the word is an attribute. */
    @Nullable
    Operands attributeOperands;

    /** Null for an attribute that the IR does not keep. */
    @Nullable
    Attribute attribute;

    @Nullable
    Inexpressible refusal;
}

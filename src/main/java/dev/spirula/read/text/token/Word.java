package dev.spirula.read.text.token;

import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.Type;
import dev.spirula.read.Inexpressible;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one bare word can mean, so that a single look-up serves whichever parser meets it. {@link Vocabulary}
 * fills the fields in, and nothing changes them afterwards.
 */
public final class Word {
    /** An unknown word, or a token that is no word. */
    public static final Word UNKNOWN = new Word();

    /** Whether an attribute is followed by something in parentheses. */
    public enum Operands {
        NEVER,
        OPTIONAL,
        ALWAYS
    }

    public Keyword keyword = Keyword.OTHER;

    public @Nullable Type type;

    public @Nullable Opcode opcode;

    /** The {@link Flags} that the word stands for after an opcode. */
    public int flags;

    public @Nullable Predicate integerPredicate;

    public @Nullable Predicate floatPredicate;

    public @Nullable Ordering ordering;

    public @Nullable AtomicOperation atomicOperation;

    public @Nullable Linkage linkage;

    public @Nullable CallingConvention convention;

    /** Null unless the word is an attribute. */
    public @Nullable Operands attributeOperands;

    /** Null for an attribute that the IR does not keep. */
    public @Nullable Attribute attribute;

    @Nullable
    Inexpressible refusal;
}

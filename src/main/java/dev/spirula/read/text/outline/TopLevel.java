package dev.spirula.read.text.outline;

import dev.spirula.diagnostic.InputException;
import dev.spirula.read.text.token.Characters;
import dev.spirula.read.text.token.Keyword;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A quick scan that finds the extent of each top-level entity. It skips bracketed text without lexing it. */
public final class TopLevel {
    static final String ANY_ENTITY = "a definition or a declaration";

    private static final List<String> C_OPENINGS = List.of(
            "#",
            "//",
            "__",
            "kernel ",
            "void ",
            "int ",
            "float",
            "typedef ",
            "struct ",
            "static ",
            "inline ",
            "const",
            "extern ",
            "enum ",
            "template",
            "namespace ",
            "using ");

    private static final int LONGEST_OPENING = 16;

    private final byte[] bytes;
    private final int base;
    private final Tokens tokens;
    private final List<Entity> entities = new ArrayList<>();
    private Entity.@Nullable Kind openKind;
    private int openStart;

    /** The first string that spans lines. If the scan fails, this string probably lacks its closing quote. */
    private int suspectString = InputException.NO_POSITION;

    private TopLevel(byte[] bytes, int base) {
        this.bytes = bytes;
        this.base = base;
        this.tokens = new Tokens(bytes, 0);
    }

    /** The scan works with offsets, and adds {@code base} to those that it hands out. */
    public static List<Entity> of(byte[] bytes, int base) {
        TopLevel outline = new TopLevel(bytes, base);
        try {
            outline.scan();
        } catch (InputException e) {
            InputException fault = outline.explain(e);
            throw new InputException(base + fault.position(), String.valueOf(fault.getMessage()));
        }
        return outline.entities;
    }

    private InputException explain(InputException fault) {
        if (suspectString != InputException.NO_POSITION) {
            return Characters.unclosedString(suspectString);
        }
        int position = fault.position();
        int length = Math.min(LONGEST_OPENING, bytes.length - position);
        String text = new String(bytes, position, length, StandardCharsets.ISO_8859_1);
        for (String opening : C_OPENINGS) {
            if (openKind == null && text.startsWith(opening)) {
                return new InputException(
                        position, "this looks like source code, not LLVM IR; compile it first with clang -emit-llvm");
            }
        }
        return fault;
    }

    private void scan() {
        tokens.seek(Characters.textStart(bytes));
        while (!tokens.at(Token.END)) {
            int start = tokens.position();
            Entity.Kind kind = step();
            if (kind != null) {
                close(start);
                openKind = kind;
                openStart = start;
            } else if (openKind == null) {
                tokens.seek(start);
                throw tokens.expected(ANY_ENTITY);
            }
        }
        close(bytes.length);
    }

    private void close(int end) {
        if (openKind != null) {
            entities.add(new Entity(openKind, base + openStart, base + end));
        }
    }

    /** Skips a token or a bracketed group, and returns the kind of entity that it begins, if any. */
    private Entity.@Nullable Kind step() {
        Token token = tokens.token();
        Keyword keyword = tokens.keyword();
        if (token == Token.OPEN_BRACE || token == Token.OPEN_PAREN || token == Token.OPEN_BRACKET) {
            tokens.seek(groupEnd(tokens.position()));
            return null;
        }
        if (openKind == null && keyword == Keyword.OTHER && (token == Token.WORD || token == Token.DEBUG_RECORD)) {
            throw tokens.expected(ANY_ENTITY);
        }
        if (token == Token.STRING) {
            passString(tokens.position());
        }
        tokens.next();
        if (token == Token.WORD) {
            return kindAfter(keyword);
        }
        return tokens.at(Token.EQUALS) ? kindNamedBy(token) : null;
    }

    private Entity.@Nullable Kind kindAfter(Keyword keyword) {
        return switch (keyword) {
            case DEFINE, DECLARE -> Entity.Kind.FUNCTION;
            case ATTRIBUTES -> Entity.Kind.ATTRIBUTE_GROUP;
            case SOURCE_FILENAME -> Entity.Kind.PROPERTY;
            case TARGET -> tokens.at(Token.OPEN_PAREN) ? null : Entity.Kind.PROPERTY;
            case MODULE -> tokens.at(Keyword.ASM) ? Entity.Kind.IGNORED : null;
            case USELISTORDER, USELISTORDER_BB -> Entity.Kind.IGNORED;
            default -> null;
        };
    }

    private static Entity.@Nullable Kind kindNamedBy(Token name) {
        return switch (name) {
            case LOCAL -> Entity.Kind.TYPE;
            case GLOBAL -> Entity.Kind.VARIABLE;
            case COMDAT -> Entity.Kind.COMDAT;
            case METADATA_NAME -> Entity.Kind.NAMED_METADATA;
            case METADATA_NUMBER -> Entity.Kind.METADATA_NODE;
            case SUMMARY -> Entity.Kind.IGNORED;
            default -> null;
        };
    }

    /**
     * The offset after the bracket that closes the one at {@code open}. Only brackets of that kind count, so that a
     * mistake in a function's body hides nothing that follows it.
     */
    private int groupEnd(int open) {
        byte opening = bytes[open];
        byte closing = switch (opening) {
            case '{' -> '}';
            case '[' -> ']';
            default -> ')';
        };
        int depth = 1;
        int at = open + 1;
        while (depth > 0) {
            at = nextNotable(at, opening, closing);
            if (at == bytes.length) {
                throw new InputException(open, "this '" + (char) opening + "' is never closed");
            }
            if (bytes[at] == opening) {
                depth++;
            } else if (bytes[at] == closing) {
                depth--;
            }
            at = pass(at);
        }
        return at;
    }

    /** Most of the input goes through this loop, which is kept small so that the JIT compiles it early. */
    private int nextNotable(int from, byte opening, byte closing) {
        byte[] text = bytes;
        for (int at = from; at < text.length; at++) {
            byte next = text[at];
            if (next == opening || next == closing || next == '"' || next == ';' || next == '/') {
                return at;
            }
        }
        return text.length;
    }

    private int pass(int at) {
        if (bytes[at] == '"') {
            return passString(at);
        }
        if (bytes[at] == ';') {
            return Characters.lineEnd(bytes, at);
        }
        return Characters.startsBlockComment(bytes, at) ? Characters.blockCommentEnd(bytes, at) : at + 1;
    }

    private int passString(int quote) {
        int end = Characters.stringEnd(bytes, quote);
        for (int at = quote; at < end && suspectString == InputException.NO_POSITION; at++) {
            if (bytes[at] == '\n') {
                suspectString = quote;
            }
        }
        return end;
    }
}

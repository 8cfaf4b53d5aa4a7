package dev.spirula.read.text;

import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.read.text.outline.Entity;
import dev.spirula.read.text.token.Keyword;
import dev.spirula.read.text.token.Name;
import dev.spirula.read.text.token.NameTable;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses metadata: references, strings, tuples and debug nodes. */
final class MetadataParser {
    private static final Name DEBUG = Name.of(Attachments.DEBUG);

    private final ModuleNames symbols;
    private final Tokens tokens;
    private final ConstantParser constants;

    /** The kinds of attachment seen so far, so that each is converted to a string once. */
    private @Nullable NameTable<String> kinds;

    MetadataParser(ModuleNames symbols, Tokens tokens, ConstantParser constants) {
        this.symbols = symbols;
        this.tokens = tokens;
        this.constants = constants;
    }

    /** The node that {@code definition} defines, which is parsed when it is first asked for its contents. */
    static MetadataNode lazyNode(ModuleNames symbols, Entity definition) {
        return new MetadataNode(definition.start(), () -> {
            MetadataParser parser = new Parsers(symbols, 0).metadata;
            MetadataNode.Contents contents = parser.contents(parser.enter(definition));
            definition.expectEnd(parser.tokens);
            return contents;
        });
    }

    /** Skips {@code !0 =}, and says whether {@code distinct} followed. */
    private boolean enter(Entity definition) {
        tokens.seek(definition.start());
        tokens.next();
        tokens.expect(Token.EQUALS);
        return tokens.accept(Keyword.DISTINCT);
    }

    /**
     * Checks a numbered node, since lazy parsing may never reach it. Debug nodes are so many that they are only
     * searched for undefined names.
     */
    void check(Entity definition) {
        boolean distinct = enter(definition);
        if (tokens.at(Token.METADATA_NAME)) {
            debugKind();
            checkReferences();
        } else {
            contents(distinct);
        }
        definition.expectEnd(tokens);
    }

    private void checkReferences() {
        for (int open = 1; open > 0; tokens.next()) {
            switch (tokens.token()) {
                case OPEN_PAREN -> open++;
                case CLOSE_PAREN -> open--;
                case METADATA_NUMBER -> tokens.lookUp(symbols.nodes);
                case GLOBAL -> tokens.lookUp(symbols.globals);
                case END, EQUALS -> throw tokens.expected("')'");
                default -> {}
            }
        }
    }

    /** Parses {@code !kind !node}. */
    Attachments attach(Attachments attachments) {
        tokens.require(Token.METADATA_NAME);
        String kind = tokens.name().matches(DEBUG) ? Attachments.DEBUG : kind(tokens.name());
        tokens.next();
        return attachments.with(kind, node());
    }

    /** Parses the attachments of an instruction, from after their first comma. */
    Attachments attachAll() {
        Attachments attachments = Attachments.NONE;
        do {
            attachments = attach(attachments);
        } while (tokens.accept(Token.COMMA));
        return attachments;
    }

    private String kind(Name name) {
        if (kinds == null) {
            kinds = new NameTable<>();
        }
        String kind = kinds.get(name);
        if (kind == null) {
            kind = name.text();
            kinds.put(name, kind);
        }
        return kind;
    }

    /** Whether the current token begins metadata other than a typed value. */
    boolean atMetadata() {
        return tokens.at(Token.METADATA_NUMBER) || tokens.at(Token.EXCLAMATION) || tokens.at(Token.METADATA_NAME);
    }

    /** A reference to a node, or a node written in place. */
    MetadataNode node() {
        if (tokens.at(Token.METADATA_NUMBER)) {
            MetadataNode node = tokens.lookUp(symbols.nodes);
            tokens.next();
            return node;
        }
        int position = tokens.position();
        MetadataNode.Contents contents = contents(false);
        return new MetadataNode(position, () -> contents);
    }

    Metadata metadata() {
        if (!atMetadata()) {
            return new Metadata.OfConstant(constants.typedValue());
        }
        int start = tokens.position();
        if (tokens.accept(Token.EXCLAMATION)) {
            if (tokens.at(Token.STRING)) {
                return new Metadata.Text(tokens.string());
            }
            tokens.seek(start);
        }
        return node();
    }

    private MetadataNode.Contents contents(boolean distinct) {
        tokens.descend("metadata nodes");
        MetadataNode.Contents contents;
        if (tokens.accept(Token.EXCLAMATION)) {
            contents = MetadataNode.Contents.ofTuple(distinct, tupleOperands());
        } else if (tokens.at(Token.METADATA_NAME)) {
            contents = debugNode(distinct);
        } else {
            throw tokens.expected("a metadata node");
        }
        tokens.ascend();
        return contents;
    }

    private List<Metadata> tupleOperands() {
        tokens.expect(Token.OPEN_BRACE);
        List<Metadata> operands = new ArrayList<>();
        if (!tokens.accept(Token.CLOSE_BRACE)) {
            do {
                operands.add(tokens.accept(Keyword.NULL) ? Metadata.NULL : metadata());
            } while (tokens.continuesUntil(Token.CLOSE_BRACE));
        }
        return operands;
    }

    /** Takes an opening such as {@code !DILocation(}, and returns its kind. */
    private String debugKind() {
        String kind = DebugKinds.find(tokens.name());
        if (kind == null) {
            throw tokens.expected("a metadata node");
        }
        tokens.next();
        tokens.expect(Token.OPEN_PAREN);
        return kind;
    }

    private MetadataNode.Contents debugNode(boolean distinct) {
        String kind = debugKind();
        boolean hasFieldNames = !kind.equals("DIExpression");
        List<String> names = new ArrayList<>();
        List<Metadata> operands = new ArrayList<>();
        if (!tokens.accept(Token.CLOSE_PAREN)) {
            do {
                if (hasFieldNames) {
                    tokens.require(Token.LABEL);
                    names.add(tokens.name().text());
                    tokens.next();
                }
                operands.add(field(kind));
            } while (tokens.continuesUntil(Token.CLOSE_PAREN));
        }
        DebugKinds.addImpliedFields(kind, names, operands);
        return new MetadataNode.Contents(kind, distinct, names, operands);
    }

    /** As in LLVM, an empty string is an absent field everywhere but in a file's node. */
    private Metadata field(String kind) {
        if (tokens.at(Token.STRING)) {
            String text = tokens.string();
            return text.isEmpty() && !kind.equals("DIFile") ? Metadata.NULL : new Metadata.Text(text);
        }
        if (tokens.at(Token.OPEN_BRACE)) {
            return MetadataNode.tuple(tokens.position(), tupleOperands());
        }
        if (tokens.accept(Keyword.NULL)) {
            return Metadata.NULL;
        }
        if (!atNumeral()) {
            return metadata();
        }
        long value = 0;
        do {
            value |= numeral();
        } while (tokens.accept(Token.BAR));
        return new Metadata.Numeral(value);
    }

    /** The names of DWARF values and flags begin with a capital, and no type does. */
    private boolean atNumeral() {
        return tokens.at(Token.INTEGER)
                || tokens.at(Keyword.TRUE)
                || tokens.at(Keyword.FALSE)
                || (tokens.at(Token.WORD) && Character.isUpperCase(tokens.name().byteAt(0)));
    }

    private long numeral() {
        if (!tokens.at(Token.INTEGER)) {
            return tokens.expect(DebugNames.valueOf(tokens.spelling()), "a number, a DWARF name or a flag");
        }
        long value = tokens.isShortInteger()
                ? tokens.shortInteger()
                : tokens.bigInteger().longValue();
        tokens.next();
        return value;
    }
}

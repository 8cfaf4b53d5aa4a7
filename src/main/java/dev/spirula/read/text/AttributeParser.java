package dev.spirula.read.text;

import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.read.DenormalModes;
import dev.spirula.read.text.token.Keyword;
import dev.spirula.read.text.token.Name;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import dev.spirula.read.text.token.Word;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Parses attributes and calling conventions, and keeps those that the IR has a form for. */
final class AttributeParser {
    private static final List<String> CAPTURE_COMPONENTS =
            List.of("none", "address", "address_is_null", "provenance", "read_provenance");

    private final ModuleNames symbols;
    private final Tokens tokens;
    private final TypeParser types;

    AttributeParser(ModuleNames symbols, Tokens tokens, TypeParser types) {
        this.symbols = symbols;
        this.tokens = tokens;
        this.types = types;
    }

    /** The list for a function or a call. It stops at the last parameter that has attributes. */
    static AttributeList list(Attributes function, Attributes result, List<Attributes> parameters) {
        int count = parameters.size();
        while (count > 0 && parameters.get(count - 1) == Attributes.NONE) {
            count--;
        }
        if (count == 0 && function == Attributes.NONE && result == Attributes.NONE) {
            return AttributeList.NONE;
        }
        return new AttributeList(function, result, count == 0 ? List.of() : List.copyOf(parameters.subList(0, count)));
    }

    CallingConvention convention() {
        CallingConvention named = tokens.word().convention;
        if (tokens.accept(Keyword.CC)) {
            return numberedConvention();
        }
        if (named != null) {
            boolean takesWidth = tokens.at(Keyword.RISCV_VLS_CC);
            tokens.next();
            if (takesWidth && tokens.at(Token.OPEN_PAREN)) {
                tokens.skipParenthesized();
            }
            return named;
        }
        // The number may follow without a space.
        if (tokens.word() == Word.UNKNOWN
                && tokens.at(Token.WORD)
                && tokens.name().startsWith("cc")) {
            tokens.seek(tokens.position() + "cc".length());
            return numberedConvention();
        }
        return CallingConvention.C;
    }

    private CallingConvention numberedConvention() {
        return CallingConvention.numbered(tokens.unsigned(Integer.MAX_VALUE));
    }

    /** The attributes of a parameter, an argument or a result. */
    Attributes ofValue() {
        Attributes attributes = Attributes.NONE;
        while (atAttribute()) {
            attributes = tokens.at(Token.STRING) ? strings(attributes) : keyword(attributes);
        }
        return attributes;
    }

    /**
     * The attributes of a function, a call or a variable, which may refer to groups. As in LLVM, a group that is never
     * defined is empty.
     */
    Attributes ofFunction() {
        Attributes attributes = Attributes.NONE;
        Attributes grouped = Attributes.NONE;
        while (true) {
            if (tokens.at(Token.ATTRIBUTE_GROUP)) {
                Attributes group = symbols.attributeGroups.get(tokens.name());
                grouped = group == null ? grouped : grouped.merge(group);
                tokens.next();
            } else if (tokens.accept(Keyword.ALIGN)) {
                // The alignment of a function's code is not kept.
                tokens.accept(Token.EQUALS);
                tokens.alignment();
            } else if (atAttribute()) {
                attributes = tokens.at(Token.STRING) ? strings(attributes) : keyword(attributes);
            } else {
                return grouped == Attributes.NONE ? attributes : attributes.merge(grouped);
            }
        }
    }

    /** Parses {@code attributes #0 = { ... }}. A second definition of a group adds to the first. */
    void defineGroup() {
        tokens.expect(Keyword.ATTRIBUTES);
        Name name = tokens.name().copy();
        tokens.expect(Token.ATTRIBUTE_GROUP);
        tokens.expect(Token.EQUALS);
        tokens.expect(Token.OPEN_BRACE);
        Attributes attributes = ofFunction();
        if (!tokens.accept(Token.CLOSE_BRACE)) {
            throw tokens.expected("an attribute or '}'");
        }
        Attributes earlier = symbols.attributeGroups.get(name);
        symbols.attributeGroups.put(name, earlier == null ? attributes : earlier.merge(attributes));
    }

    private boolean atAttribute() {
        return tokens.word().attributeOperands != null || tokens.at(Token.STRING);
    }

    private Attributes strings(Attributes attributes) {
        Map<String, String> strings = new HashMap<>();
        while (tokens.at(Token.STRING)) {
            strings.put(tokens.string(), tokens.accept(Token.EQUALS) ? tokens.string() : "");
        }
        return attributes.withStrings(strings);
    }

    private Attributes keyword(Attributes attributes) {
        Word word = tokens.word();
        tokens.next();
        if (word.attribute != null) {
            return kept(attributes, word.attribute);
        }
        if (word.keyword == Keyword.MEMORY) {
            return memory(attributes);
        }
        if (word.keyword == Keyword.CAPTURES) {
            return captures(attributes);
        }
        if (word.keyword == Keyword.DENORMAL_FPENV) {
            return denormalModes(attributes);
        }
        if (word.keyword == Keyword.RANGE) {
            range();
        } else if (word.keyword == Keyword.ALIGNSTACK && tokens.accept(Token.EQUALS)) {
            tokens.alignment();
        } else if (word.attributeOperands == Word.Operands.ALWAYS
                || (word.attributeOperands == Word.Operands.OPTIONAL && tokens.at(Token.OPEN_PAREN))) {
            tokens.skipParenthesized();
        }
        return attributes;
    }

    private Attributes kept(Attributes attributes, Attribute attribute) {
        return switch (attribute) {
            case ALIGN ->
                tokens.accept(Token.OPEN_PAREN)
                        ? closing(attributes.withAlignment(tokens.alignment()))
                        : attributes.withAlignment(tokens.alignment());
            case DEREFERENCEABLE -> {
                tokens.expect(Token.OPEN_PAREN);
                yield closing(attributes.withDereferenceable(tokens.unsigned(Long.MAX_VALUE)));
            }
            case BY_VALUE, BY_REFERENCE, STRUCT_RETURN, ELEMENT_TYPE -> {
                tokens.expect(Token.OPEN_PAREN);
                yield closing(attributes.with(attribute).withPointee(types.type()));
            }
            default -> attributes.with(attribute);
        };
    }

    private Attributes closing(Attributes attributes) {
        tokens.expect(Token.CLOSE_PAREN);
        return attributes;
    }

    private Attributes memory(Attributes attributes) {
        boolean reads = false;
        boolean writes = false;
        tokens.expect(Token.OPEN_PAREN);
        do {
            skipLocation();
            switch (tokens.keyword()) {
                case NONE -> {}
                case READ -> reads = true;
                case WRITE, READWRITE -> writes = true;
                default -> throw tokens.expected("'none', 'read', 'write' or 'readwrite'");
            }
            tokens.next();
        } while (tokens.continuesUntil(Token.CLOSE_PAREN));
        return writes ? attributes : attributes.with(reads ? Attribute.READ_ONLY : Attribute.READ_NONE);
    }

    /** Skips a prefix such as {@code argmem:}, which may have a space before its colon. */
    private void skipLocation() {
        int start = tokens.position();
        if (!tokens.accept(Token.LABEL) && tokens.accept(Token.WORD) && !tokens.accept(Token.COLON)) {
            tokens.seek(start);
        }
    }

    private Attributes captures(Attributes attributes) {
        boolean captured = false;
        tokens.expect(Token.OPEN_PAREN);
        do {
            skipLocation();
            if (!CAPTURE_COMPONENTS.contains(tokens.spelling())) {
                throw tokens.expected("a part of a pointer such as 'address', or 'none'");
            }
            captured |= !tokens.at(Keyword.NONE);
            tokens.next();
        } while (tokens.continuesUntil(Token.CLOSE_PAREN));
        return captured ? attributes : attributes.with(Attribute.NO_CAPTURE);
    }

    /** Parses a list such as {@code (ieee|dynamic, float: preservesign)}. The modes for float default to the others. */
    private Attributes denormalModes(Attributes attributes) {
        int general = 0;
        int ofFloat = -1;
        tokens.expect(Token.OPEN_PAREN);
        do {
            int start = tokens.position();
            skipLocation();
            if (tokens.position() == start) {
                general = denormalPair();
            } else {
                ofFloat = denormalPair();
            }
        } while (tokens.continuesUntil(Token.CLOSE_PAREN));
        return DenormalModes.add(
                attributes, general | (long) (ofFloat < 0 ? general : ofFloat) << DenormalModes.PAIR_BITS);
    }

    private int denormalPair() {
        int output = denormalMode();
        return output | (tokens.accept(Token.BAR) ? denormalMode() : output) << DenormalModes.MODE_BITS;
    }

    private int denormalMode() {
        int mode = DenormalModes.numberOf(tokens.spelling());
        if (mode < 0) {
            throw tokens.expected("'ieee', 'preservesign', 'positivezero' or 'dynamic'");
        }
        tokens.next();
        return mode;
    }

    private void range() {
        tokens.expect(Token.OPEN_PAREN);
        types.valueType();
        tokens.expect(Token.INTEGER);
        tokens.expect(Token.COMMA);
        tokens.expect(Token.INTEGER);
        tokens.expect(Token.CLOSE_PAREN);
    }
}

package dev.spirula.read.text.token;

import dev.spirula.diagnostic.InputException;
import java.nio.charset.StandardCharsets;

/** Cuts bytes into tokens, one at a time. The current token lives in this object's fields. */
public class Lexer {
    /** A decimal of at most this many digits fits a {@code long}. */
    private static final int SHORT_DIGITS = 18;

    private final byte[] bytes;
    private final int base;
    private final Name name = new Name();
    private Token token = Token.END;
    private Word word = Word.UNKNOWN;
    private int start;
    private int end;
    private long integer;
    private boolean shortInteger;

    /** The end of a run of name characters that no colon follows, so that the run is searched only once. */
    private int noLabelBefore;

    /** {@code base} is the position of the first byte. */
    Lexer(byte[] bytes, int base) {
        this.bytes = bytes;
        this.base = base;
    }

    public final Token token() {
        return token;
    }

    /** The position of the current token. */
    public final int position() {
        return base + start;
    }

    public final Word word() {
        return word;
    }

    /** The decoded text or the number of a word, name, label or string. The next token overwrites it. */
    public final Name name() {
        return name;
    }

    /** Whether the current integer's value is {@link #shortInteger}; otherwise it must be read from its spelling. */
    public final boolean isShortInteger() {
        return shortInteger;
    }

    public final long shortInteger() {
        return integer;
    }

    /** The current token as it is written. */
    public final String spelling() {
        return new String(bytes, start, end - start, StandardCharsets.UTF_8);
    }

    /** Goes to the first token at or after {@code position}. */
    public final void seek(int position) {
        end = position - base;
        noLabelBefore = 0;
        next();
    }

    public final void next() {
        byte[] text = bytes;
        int at = end;
        while (at < text.length && (text[at] == ' ' || text[at] == '\n')) {
            at++;
        }
        if (at < text.length && (text[at] < ' ' || text[at] == ';' || text[at] == '/')) {
            at = skipBlanksAndComments(at);
        }
        start = at;
        end = at + 1;
        word = Word.UNKNOWN;
        if (at < text.length) {
            token = scan(text[at]);
        } else {
            end = at;
            token = Token.END;
        }
    }

    private int skipBlanksAndComments(int from) {
        int at = from;
        while (at < bytes.length) {
            byte next = bytes[at];
            if (next == ' ' || next == '\n' || next == '\r' || next == '\t') {
                at++;
            } else if (next == ';') {
                at = Characters.lineEnd(bytes, at);
            } else if (Characters.startsBlockComment(bytes, at)) {
                at = Characters.blockCommentEnd(bytes, at);
            } else {
                break;
            }
        }
        return at;
    }

    private Token scan(byte first) {
        return switch (first) {
            case ',' -> Token.COMMA;
            case '=' -> Token.EQUALS;
            case ':' -> Token.COLON;
            case '*' -> Token.STAR;
            case '|' -> Token.BAR;
            case '(' -> Token.OPEN_PAREN;
            case ')' -> Token.CLOSE_PAREN;
            case '[' -> Token.OPEN_BRACKET;
            case ']' -> Token.CLOSE_BRACKET;
            case '{' -> Token.OPEN_BRACE;
            case '}' -> Token.CLOSE_BRACE;
            case '<' -> Token.OPEN_ANGLE;
            case '>' -> Token.CLOSE_ANGLE;
            case '%' -> scanName(Token.LOCAL);
            case '@' -> scanName(Token.GLOBAL);
            case '^' -> scanName(Token.SUMMARY);
            case '$' -> scanLabel(start) ? Token.LABEL : scanName(Token.COMDAT);
            case '#' -> scanName(Characters.isDigit(peek(end)) ? Token.ATTRIBUTE_GROUP : Token.DEBUG_RECORD);
            case '!' -> scanMetadata();
            case '"' -> scanString();
            case '.' -> scanDot();
            case '+', '-' -> scanNumber(start + 1);
            case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> scanNumber(start);
            default -> scanWord();
        };
    }

    private byte peek(int at) {
        return at < bytes.length ? bytes[at] : 0;
    }

    private Token scanWord() {
        byte[] text = bytes;
        int at = start;
        int hash = 0;
        while (at < text.length && Characters.isInWord(text[at])) {
            hash = Name.extendHash(hash, text[at++]);
        }
        if (at == start) {
            throw unexpectedCharacter();
        }
        if (peek(at) != ' ' && scanLabel(at)) {
            return Token.LABEL;
        }
        end = at;
        name.setText(text, start, at, hash);
        word = Vocabulary.find(name);
        return word != Word.UNKNOWN ? Token.WORD : classifyUnknownWord();
    }

    /** Hexadecimal literals may begin with a letter. */
    private Token classifyUnknownWord() {
        shortInteger = false;
        if (name.startsWith("u0x") || name.startsWith("s0x")) {
            return Token.INTEGER;
        }
        return name.startsWith("f0x") ? Token.FLOAT : Token.WORD;
    }

    /** Takes the token as a label if the name characters at {@code from} lead to a colon. */
    private boolean scanLabel(int from) {
        if (from < noLabelBefore) {
            return false;
        }
        int at = from;
        while (Characters.isInName(peek(at))) {
            at++;
        }
        if (peek(at) != ':') {
            noLabelBefore = at;
            return false;
        }
        name.setText(bytes, start, at);
        end = at + 1;
        return true;
    }

    private Token scanName(Token kind) {
        byte[] text = bytes;
        int from = start + 1;
        byte first = peek(from);
        if (Characters.isDigit(first)) {
            scanNameNumber(from);
        } else if (first == '"') {
            scanQuoted(from);
        } else {
            int at = from;
            int hash = 0;
            while (at < text.length && Characters.isInName(text[at])) {
                hash = Name.extendHash(hash, text[at++]);
            }
            if (at == from) {
                throw new InputException(position(), "expected a name after '" + (char) text[start] + "'");
            }
            name.setText(text, from, at, hash);
            end = at;
        }
        return kind;
    }

    private void scanNameNumber(int from) {
        scanDigits(from);
        if (!shortInteger || integer > Name.LARGEST_NUMBER) {
            throw new InputException(position(), "this number is too large for a name");
        }
        name.setNumber(integer);
    }

    private void scanDigits(int from) {
        byte[] text = bytes;
        int at = from;
        long value = 0;
        while (at < text.length && Characters.isDigit(text[at])) {
            value = 10 * value + (text[at++] - '0');
        }
        end = at;
        integer = value;
        shortInteger = at - from <= SHORT_DIGITS;
    }

    private Token scanMetadata() {
        if (Characters.isDigit(peek(end))) {
            scanNameNumber(end);
            return Token.METADATA_NUMBER;
        }
        boolean escaped = false;
        for (; Characters.isInName(peek(end)) || peek(end) == '\\'; end++) {
            escaped |= bytes[end] == '\\';
        }
        if (escaped) {
            Characters.unescape(bytes, start + 1, end, name);
        } else {
            name.setText(bytes, start + 1, end);
        }
        return end == start + 1 ? Token.EXCLAMATION : Token.METADATA_NAME;
    }

    private Token scanString() {
        scanQuoted(start);
        if (peek(end) != ':') {
            return Token.STRING;
        }
        end++;
        return Token.LABEL;
    }

    private void scanQuoted(int quote) {
        end = Characters.stringEnd(bytes, quote);
        Characters.unescape(bytes, quote + 1, end - 1, name);
    }

    private Token scanDot() {
        if (scanLabel(start)) {
            return Token.LABEL;
        }
        if (peek(start + 1) != '.' || peek(start + 2) != '.') {
            throw unexpectedCharacter();
        }
        end = start + "...".length();
        return Token.ELLIPSIS;
    }

    /** {@code digits} is the offset after any sign. */
    private Token scanNumber(int digits) {
        scanDigits(digits);
        byte following = peek(end);
        if (following == ':' && digits == start) {
            scanNameNumber(start);
            end++;
            return Token.LABEL;
        }
        if (bytes[start] != '+' && scanLabel(end)) {
            return Token.LABEL;
        }
        boolean hexadecimal = following == 'x' && integer == 0 && Characters.isInWord(peek(end + 1));
        if (end == digits || following == '.' || hexadecimal) {
            return scanFloat();
        }
        integer = bytes[start] == '-' ? -integer : integer;
        return Token.INTEGER;
    }

    /** Finds only the end of the literal; {@link FloatLiterals} checks its form. */
    private Token scanFloat() {
        while (Characters.isInWord(peek(end)) || peek(end) == '.' || isExponentSign(end)) {
            end++;
        }
        if (peek(end) == '(') {
            do {
                end++;
            } while (Characters.isInWord(peek(end)));
            end += peek(end) == ')' ? 1 : 0;
        }
        return Token.FLOAT;
    }

    private boolean isExponentSign(int at) {
        return (peek(at) == '+' || peek(at) == '-') && "eEpP".indexOf(bytes[at - 1]) >= 0;
    }

    private InputException unexpectedCharacter() {
        return new InputException(position(), "unexpected " + StrayCharacters.describe(bytes, start));
    }
}

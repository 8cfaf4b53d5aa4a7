package dev.spirula.read.text.token;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Type;
import dev.spirula.read.Inexpressible;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A lexer with the helpers that every parser needs to test tokens, take them and report errors. */
public final class Tokens extends Lexer {
    private static final int LONGEST_QUOTATION = 60;

    /** More characters than the widest integer type has any use for. */
    private static final int LONGEST_INTEGER = Limits.INTEGER_BITS / 2;

    private static final int HEXADECIMAL = 16;

    private int depth;

    /** The offset of the token after the last comma that {@link #acceptComma} took. */
    private int afterComma = -1;

    public Tokens(byte[] bytes, int base) {
        super(bytes, base);
    }

    public Keyword keyword() {
        return word().keyword;
    }

    public boolean at(Token kind) {
        return token() == kind;
    }

    public boolean at(Keyword keyword) {
        return word().keyword == keyword;
    }

    public boolean accept(Token kind) {
        if (token() != kind) {
            return false;
        }
        next();
        return true;
    }

    public boolean accept(Keyword keyword) {
        if (word().keyword != keyword) {
            return false;
        }
        next();
        return true;
    }

    /** Checks the current token, and stays on it. */
    public void require(Token kind) {
        if (token() != kind) {
            throw expected(kind.description());
        }
    }

    public void expect(Token kind) {
        require(kind);
        next();
    }

    public void expect(Keyword keyword) {
        if (!accept(keyword)) {
            throw expected("'" + keyword.spelling() + "'");
        }
    }

    /** Takes the current token and returns {@code meaning}. If that is null, reports that {@code what} was expected. */
    public <T> T expect(@Nullable T meaning, String what) {
        if (meaning == null) {
            throw expected(what);
        }
        next();
        return meaning;
    }

    /** After an item of a list: takes a comma and says that more follow, or takes the list's closing token. */
    public boolean continuesUntil(Token close) {
        if (accept(Token.COMMA)) {
            return true;
        }
        if (!accept(close)) {
            throw expected("',' or " + close.description());
        }
        return false;
    }

    /** Takes a comma, and says whether an operand follows it and not an instruction's attachments. */
    public boolean continuesOperands() {
        return acceptComma() && !at(Token.METADATA_NAME);
    }

    /** Takes a comma. Until the next token is taken, further calls return true and take nothing. */
    public boolean acceptComma() {
        if (!tookComma() && accept(Token.COMMA)) {
            afterComma = position();
        }
        return tookComma();
    }

    public boolean tookComma() {
        return position() == afterComma;
    }

    /** Returns what the current name stands for in {@code table}, and stays on the name. */
    public <T> T lookUp(NameTable<T> table) {
        T definition = table.get(name());
        if (definition == null) {
            throw undefined();
        }
        return definition;
    }

    public String string() {
        require(Token.STRING);
        String text = name().text();
        next();
        return text;
    }

    /** An integer from 0 to {@code limit}. */
    public long unsigned(long limit) {
        require(Token.INTEGER);
        long value = shortInteger();
        if (!isShortInteger()) {
            BigInteger big = bigInteger();
            value = big.bitLength() < Long.SIZE ? big.longValue() : -1;
        }
        if (value < 0 || value > limit) {
            throw expected("an integer from 0 to " + limit);
        }
        next();
        return value;
    }

    public long alignment() {
        int position = position();
        long alignment = unsigned(DataLayout.MAX_ALIGNMENT);
        if (Long.bitCount(alignment) != 1) {
            throw new InputException(position, "an alignment must be a power of two");
        }
        return alignment;
    }

    /** The value of the current integer, in any notation. After {@code s0x}, the highest set bit is the sign. */
    public BigInteger bigInteger() {
        String text = spelling();
        if (text.length() > LONGEST_INTEGER) {
            throw error("this integer is too long");
        }
        if (!Character.isLetter(text.charAt(0))) {
            return new BigInteger(text);
        }
        BigInteger value = hexadecimal(text.substring("u0x".length()));
        boolean negative = text.charAt(0) == 's' && value.signum() != 0;
        return negative ? value.subtract(BigInteger.ONE.shiftLeft(value.bitLength())) : value;
    }

    /** The value of some digits of the current token. */
    BigInteger hexadecimal(String digits) {
        if (digits.length() > LONGEST_INTEGER) {
            throw error("this number is too long");
        }
        try {
            return new BigInteger(digits, HEXADECIMAL);
        } catch (NumberFormatException e) {
            throw malformedNumber();
        }
    }

    /** Takes parentheses and what they hold. */
    public void skipParenthesized() {
        expect(Token.OPEN_PAREN);
        for (int open = 1; open > 0; next()) {
            if (at(Token.END) || at(Token.EQUALS)) {
                throw expected("')'");
            }
            if (at(Token.OPEN_PAREN)) {
                open++;
            } else if (at(Token.CLOSE_PAREN)) {
                open--;
            }
        }
    }

    /** Counts a level of recursion, until {@link #ascend}; {@code what} is a plural, such as "types". */
    public void descend(String what) {
        try {
            Limits.checkNesting(++depth, what);
        } catch (InputException e) {
            throw e.orAt(position());
        }
    }

    public void ascend() {
        depth--;
    }

    public InputException error(String cause) {
        return new InputException(position(), cause);
    }

    InputException malformedNumber() {
        return error(quoted() + " is not a well-formed number");
    }

    public InputException undefined() {
        return error(quoted() + " is not defined");
    }

    public InputException redefined() {
        return error(quoted() + " is defined twice");
    }

    /** The refusal of a use whose type is not that of the definition. */
    public InputException mistyped(Type actual, Type written) {
        return error(quoted() + " has type " + actual + ", but is used as " + written);
    }

    public InputException unsupported(Inexpressible reason) {
        return reason.refuse(quoted()).orAt(position());
    }

    public InputException expected(String what) {
        Inexpressible refusal = word().refusal;
        return refusal != null ? unsupported(refusal) : error("expected " + what + ", found " + quoted());
    }

    /** The current token for a message: on one line, and not too long. */
    public String quoted() {
        if (at(Token.END)) {
            return Token.END.description();
        }
        String text = spelling();
        int length = 0;
        while (length < Math.min(text.length(), LONGEST_QUOTATION) && text.charAt(length) >= ' ') {
            length++;
        }
        return "'" + text.substring(0, length) + (length < text.length() ? "...'" : "'");
    }
}

package dev.spirula.read.text.token;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.type.FloatType;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Gives floating-point literals their values. */
public final class FloatLiterals {
    private static final int WORD_DIGITS = 16;

    private final Tokens tokens;
    private final FloatType type;
    private final String text;

    private FloatLiterals(Tokens tokens, FloatType type) {
        this.tokens = tokens;
        this.type = type;
        this.text = tokens.spelling();
    }

    /** The value of the current token. */
    public static FloatConstant parse(Tokens tokens, FloatType type) {
        try {
            return new FloatLiterals(tokens, type).parse();
        } catch (InputException e) {
            throw e.orAt(tokens.position());
        }
    }

    private FloatConstant parse() {
        if (text.startsWith("f0x")) {
            return ofBits(tokens.hexadecimal(text.substring("f0x".length())));
        }
        if (text.indexOf('.') >= 0) {
            return rounded();
        }
        return text.startsWith("0x") ? olderHexadecimal() : infinityOrNan();
    }

    private FloatConstant ofBits(BigInteger bits) {
        if (bits.signum() < 0 || bits.bitLength() > type.scalarBits()) {
            throw doesNotFit();
        }
        return type.scalarBits() <= Long.SIZE
                ? FloatConstant.ofBits(type, bits.longValue())
                : FloatConstant.ofWideBits(
                        type, bits.longValue(), bits.shiftRight(Long.SIZE).longValue());
    }

    /** A letter after {@code 0x} names the format of the bits. Without one they are a double, whatever the type. */
    private FloatConstant olderHexadecimal() {
        FloatType written = switch (text.charAt("0x".length())) {
            case 'H' -> FloatType.HALF;
            case 'R' -> FloatType.BFLOAT;
            case 'K' -> FloatType.X86_FP80;
            case 'L' -> FloatType.FP128;
            case 'M' -> FloatType.PPC_FP128;
            default -> FloatType.DOUBLE;
        };
        if (written == FloatType.DOUBLE) {
            return exactly(tokens.hexadecimal(text.substring("0x".length())));
        }
        if (written != type) {
            throw doesNotFit();
        }
        String digits = text.substring("0xH".length());
        boolean lowWordFirst = type.scalarBits() == 2 * Long.SIZE && digits.length() == 2 * WORD_DIGITS;
        return ofBits(tokens.hexadecimal(
                lowWordFirst ? digits.substring(WORD_DIGITS) + digits.substring(0, WORD_DIGITS) : digits));
    }

    private FloatConstant exactly(BigInteger doubleBits) {
        FloatConstant constant = FloatConstant.of(type, Double.longBitsToDouble(doubleBits.longValue()));
        if (doubleBits.bitLength() > Long.SIZE
                || Double.doubleToRawLongBits(constant.toDouble()) != doubleBits.longValue()) {
            throw doesNotFit();
        }
        return constant;
    }

    /** A decimal, or a hexadecimal with a binary exponent as in C. */
    private FloatConstant rounded() {
        char last = text.charAt(text.length() - 1);
        if (!Characters.isDigit(last) && last != '.') {
            throw tokens.malformedNumber();
        }
        try {
            double value = Double.parseDouble(text);
            FloatConstant constant = FloatConstant.of(type, value);
            if (constant.toDouble() != value && text.indexOf('x') < 0) {
                constant = FloatConstant.of(type, awayFromTie(value));
            }
            if (Double.isInfinite(constant.toDouble()) && type != FloatType.DOUBLE) {
                throw doesNotFit();
            }
            return constant;
        } catch (NumberFormatException e) {
            throw tokens.malformedNumber();
        }
    }

    /** Avoids double rounding: nudges a value that may be a tie of the narrower type towards the written one. */
    private double awayFromTie(double value) {
        // A tie needs far fewer bits than a double has, so its last byte is zero.
        boolean couldBeTie = (byte) Double.doubleToRawLongBits(value) == 0;
        int side = couldBeTie ? new BigDecimal(text).compareTo(new BigDecimal(value)) : 0;
        return side == 0 ? value : Math.nextAfter(value, side * Double.POSITIVE_INFINITY);
    }

    private FloatConstant infinityOrNan() {
        boolean negative = text.startsWith("-");
        long infinity = FloatConstant.of(type, negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY)
                .bits();
        long quiet = 1L << (type.fractionBits() - 1);
        String name = text.substring(1);
        long fraction;
        if (name.equals("inf")) {
            fraction = 0;
        } else if (name.equals("qnan")) {
            fraction = quiet;
        } else if (name.startsWith("snan")) {
            long payload = payload(name, "snan(0x");
            fraction = payload != 0 ? payload : quiet >> 1;
        } else {
            fraction = quiet | payload(name, "nan(0x");
        }
        return FloatConstant.ofBits(type, infinity | fraction);
    }

    private long payload(String name, String opening) {
        if (!name.startsWith(opening) || !name.endsWith(")")) {
            throw tokens.malformedNumber();
        }
        BigInteger payload = tokens.hexadecimal(name.substring(opening.length(), name.length() - 1));
        if (payload.bitLength() >= type.fractionBits()) {
            throw doesNotFit();
        }
        return payload.longValue();
    }

    private InputException doesNotFit() {
        return tokens.error(tokens.quoted() + " does not fit type " + type);
    }
}

package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;

/** A layout for records, which the input defines so that common ones take fewer bits. Immutable. */
final class Abbreviation {
    private static final int LITERAL = 0;
    private static final int FIXED = 1;
    private static final int VARIABLE = 2;
    private static final int ARRAY = 3;
    private static final int CHAR6 = 4;
    private static final int BLOB = 5;

    private static final int COUNT_WIDTH = 5;
    private static final int LITERAL_WIDTH = 8;
    private static final int ENCODING_WIDTH = 3;
    private static final int LENGTH_WIDTH = 6;
    private static final int CHAR6_WIDTH = 6;
    private static final String CHAR6_ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

    /** Far more than any abbreviation that LLVM writes has. */
    private static final int MAX_FIELDS = 256;

    /**
     * How far literals may outnumber other fields. They take no input bits, so a tiny file could become huge. Zig's
     * compile units need 13.
     */
    private static final int SPARE_LITERALS = 16;

    private final int[] encodings;

    /** The value of a literal, or the width of a number. */
    private final long[] arguments;

    /** As in LLVM, only a use of an invalid layout is a fault. Zig defines one in every file. */
    private boolean isUsable = true;

    /** Reads a definition. */
    Abbreviation(BitReader bits) {
        long count = bits.variable(COUNT_WIDTH);
        if (count < 1 || count > MAX_FIELDS) {
            throw invalid();
        }
        encodings = new int[(int) count];
        arguments = new long[(int) count];
        int surplus = 0;
        for (int i = 0; i < encodings.length; i++) {
            define(bits, i);
            surplus += encodings[i] == LITERAL ? 1 : -1;
        }
        if (surplus > SPARE_LITERALS) {
            throw invalid();
        }
    }

    private void define(BitReader bits, int index) {
        int encoding = LITERAL;
        if (bits.fixed(1) == 1) {
            arguments[index] = bits.variable(LITERAL_WIDTH);
        } else {
            encoding = (int) bits.fixed(ENCODING_WIDTH);
            if (encoding < FIXED || encoding > BLOB) {
                throw invalid();
            } else if (encoding == FIXED || encoding == VARIABLE) {
                arguments[index] = bits.variable(COUNT_WIDTH);
                encoding = arguments[index] == 0 ? LITERAL : encoding;
            }
        }
        encodings[index] = encoding;
        isUsable &= isValid(index);
    }

    /** The first field is a scalar, an array is followed only by its non-literal element, and a blob is last. */
    private boolean isValid(int index) {
        boolean isElement = index > 0 && encodings[index - 1] == ARRAY;
        return switch (encodings[index]) {
            case LITERAL -> !isElement;
            case FIXED -> arguments[index] > 0 && arguments[index] <= BitReader.MAX_WIDTH;
            case VARIABLE -> arguments[index] > 1 && arguments[index] <= BitReader.MAX_WIDTH;
            case CHAR6 -> true;
            case ARRAY -> index > 0 && index == encodings.length - 2;
            case BLOB -> index > 0 && index == encodings.length - 1 && !isElement;
            default -> false;
        };
    }

    private static InputException invalid() {
        return Malformed.bitcode("an abbreviation is invalid");
    }

    /** Reads a record that has no abbreviation. */
    static void readPlain(BitReader bits, BitRecord record) {
        record.add(bits.variable(LENGTH_WIDTH));
        for (int count = bits.checkCount(bits.variable(LENGTH_WIDTH)); count > 0; count--) {
            record.add(bits.variable(LENGTH_WIDTH));
        }
    }

    void read(BitReader bits, BitRecord record) {
        if (!isUsable) {
            throw invalid();
        }
        for (int i = 0; i < encodings.length; i++) {
            if (encodings[i] == ARRAY) {
                for (int count = bits.checkCount(bits.variable(LENGTH_WIDTH)); count > 0; count--) {
                    record.add(scalar(bits, i + 1));
                }
                return;
            }
            if (encodings[i] == BLOB) {
                long length = bits.variable(LENGTH_WIDTH);
                int start = bits.skipBytes(length);
                record.setBlob(start, start + (int) length);
                return;
            }
            record.add(scalar(bits, i));
        }
    }

    private long scalar(BitReader bits, int index) {
        return switch (encodings[index]) {
            case FIXED -> bits.fixed((int) arguments[index]);
            case VARIABLE -> bits.variable((int) arguments[index]);
            case CHAR6 -> CHAR6_ALPHABET.charAt((int) bits.fixed(CHAR6_WIDTH));
            case LITERAL -> arguments[index];
            default -> throw new IllegalStateException("not a scalar encoding: " + encodings[index]);
        };
    }
}

package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The record that was read last: a code, and numeric fields that are taken in order. A reader reuses one object. */
final class BitRecord {
    private static final int INITIAL_CAPACITY = 64;

    /** The code is at index 0. */
    private long[] fields = new long[INITIAL_CAPACITY];

    private int size;
    private int cursor;
    private int position = InputException.NO_POSITION;
    private int blobStart;
    private int blobEnd;

    void begin(int position) {
        this.position = position;
        size = 0;
        cursor = 1;
        blobEnd = blobStart;
    }

    void add(long field) {
        if (size == fields.length) {
            fields = Arrays.copyOf(fields, 2 * size);
        }
        fields[size++] = field;
    }

    void setBlob(int start, int end) {
        blobStart = start;
        blobEnd = end;
    }

    int position() {
        return position;
    }

    int code() {
        return (int) fields[0];
    }

    /** The offset in the input of the raw bytes that end this record. */
    int blobStart() {
        return blobStart;
    }

    int blobEnd() {
        return blobEnd;
    }

    int remaining() {
        return size - cursor;
    }

    boolean hasNext() {
        return cursor < size;
    }

    long next() {
        if (cursor >= size) {
            throw tooShort();
        }
        return fields[cursor++];
    }

    /** A trailing field that may be left out. */
    long nextOrZero() {
        return cursor < size ? fields[cursor++] : 0;
    }

    /** A field that keeps its sign in the lowest bit. */
    long nextSigned() {
        return signed(next());
    }

    static long signed(long field) {
        if ((field & 1) == 0) {
            return field >>> 1;
        }
        return field == 1 ? Long.MIN_VALUE : -(field >>> 1);
    }

    void skip(long count) {
        cursor += checkAvailable(count);
    }

    /** Skips trailing fields that may be left out. */
    void skipAtMost(int count) {
        cursor += Math.min(count, remaining());
    }

    /** Skips the bounds of a range of integers that have {@code bits} bits. */
    void skipRange(long bits) {
        if (bits > Long.SIZE) {
            long wordCounts = next();
            skip((wordCounts >>> Integer.SIZE) + (wordCounts & 0xFFFF_FFFFL));
        } else {
            skip(2);
        }
    }

    long[] rest() {
        long[] rest = Arrays.copyOfRange(fields, cursor, size);
        cursor = size;
        return rest;
    }

    String restAsString() {
        return nextString(remaining());
    }

    String nextString(long length) {
        byte[] text = new byte[checkAvailable(length)];
        for (int i = 0; i < text.length; i++) {
            text[i] = (byte) fields[cursor++];
        }
        return new String(text, StandardCharsets.UTF_8);
    }

    String nextTerminatedString() {
        int end = cursor;
        while (end < size && fields[end] != 0) {
            end++;
        }
        String text = nextString(end - cursor);
        skip(1);
        return text;
    }

    private int checkAvailable(long count) {
        if (count < 0 || count > remaining()) {
            throw tooShort();
        }
        return (int) count;
    }

    private static InputException tooShort() {
        return Malformed.bitcode("a record has too few fields");
    }
}

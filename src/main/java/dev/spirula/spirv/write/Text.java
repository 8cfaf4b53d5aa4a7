package dev.spirula.spirv.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A growing buffer of UTF-8 text, without the locking of a stream or the final encoding pass of a string builder. */
final class Text {
    private static final int MAX_INT_DIGITS = 10;

    private byte[] bytes;
    private int size;

    Text(int capacity) {
        bytes = new byte[capacity];
    }

    /** Adds an ASCII character or a raw byte. */
    Text add(int unit) {
        reserve(1);
        bytes[size++] = (byte) unit;
        return this;
    }

    Text add(String text) {
        byte[] more = text.getBytes(UTF_8);
        reserve(more.length);
        System.arraycopy(more, 0, bytes, size, more.length);
        size += more.length;
        return this;
    }

    Text addUnsigned(int number) {
        if (number < 0) {
            return add(Integer.toUnsignedString(number));
        }
        reserve(MAX_INT_DIGITS);
        int digits = 1;
        for (int rest = number / 10; rest > 0; rest /= 10) {
            digits++;
        }
        size += digits;
        for (int i = 1, rest = number; i <= digits; i++, rest /= 10) {
            bytes[size - i] = (byte) ('0' + rest % 10);
        }
        return this;
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    private void reserve(int extra) {
        if (size + extra > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + extra, 2 * bytes.length));
        }
    }
}

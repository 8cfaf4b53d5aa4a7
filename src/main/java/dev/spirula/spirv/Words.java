package dev.spirula.spirv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A growable sequence of 32-bit words. */
public final class Words {
    private static final int INITIAL_CAPACITY = 8;

    private int[] words = new int[INITIAL_CAPACITY];
    private int size;

    /** The words of a string literal: UTF-8, first byte lowest, ended and padded by zero bytes. */
    public static int[] ofString(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        // A zero byte ends the string early, as it would for any reader.
        int length = 0;
        while (length < bytes.length && bytes[length] != 0) {
            length++;
        }
        int[] packed = new int[length / Integer.BYTES + 1];
        for (int i = 0; i < length; i++) {
            packed[i / Integer.BYTES] |= Byte.toUnsignedInt(bytes[i]) << (i % Integer.BYTES * Byte.SIZE);
        }
        return packed;
    }

    /** The bytes of the string literal that starts at {@code start}. */
    public static byte[] bytesAt(int[] words, int start) {
        int length = 0;
        while (byteAt(words, start, length) != 0) {
            length++;
        }
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = byteAt(words, start, i);
        }
        return bytes;
    }

    public static String stringAt(int[] words, int start) {
        return new String(bytesAt(words, start), UTF_8);
    }

    private static byte byteAt(int[] words, int start, int index) {
        return (byte) (words[start + index / Integer.BYTES] >>> (index % Integer.BYTES * Byte.SIZE));
    }

    public Words add(int word) {
        if (size == words.length) {
            grow(1);
        }
        words[size++] = word;
        return this;
    }

    public Words addAll(int[] more) {
        return addAll(more, 0, more.length);
    }

    public Words addAll(int[] source, int from, int to) {
        int count = to - from;
        reserve(count);
        System.arraycopy(source, from, words, size, count);
        size += count;
        return this;
    }

    public void reserve(int extra) {
        if (size + extra > words.length) {
            grow(extra);
        }
    }

    public Words addString(String text) {
        return addAll(ofString(text));
    }

    public int size() {
        return size;
    }

    public int[] toArray() {
        return Arrays.copyOf(words, size);
    }

    public int get(int index) {
        return words[index];
    }

    public void set(int index, int word) {
        words[index] = word;
    }

    public void clear() {
        size = 0;
    }

    /** The backing array, valid up to {@link #size} and until the next addition. */
    public int[] array() {
        return words;
    }

    /** Copies the words to {@code target} at {@code offset} and returns the offset after them. */
    public int copyTo(int[] target, int offset) {
        System.arraycopy(words, 0, target, offset, size);
        return offset + size;
    }

    private void grow(int extra) {
        words = Arrays.copyOf(words, Math.max(size + extra, 2 * words.length));
    }
}

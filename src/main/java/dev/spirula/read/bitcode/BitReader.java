package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.type.DataLayout;

/** Reads numbers of any width, low bits first, from a range of 32-bit words. */
final class BitReader {
    static final int MAX_WIDTH = Integer.SIZE;

    private final byte[] bytes;
    private final int end;
    private final int base;

    /** The offset of the first word that has not entered the window. */
    private int next;

    private long window;
    private int available;

    BitReader(byte[] bytes, int start, int end, int base) {
        this.bytes = bytes;
        this.base = base;
        this.next = start;
        this.end = end;
    }

    static int wordAt(byte[] bytes, int offset) {
        return (bytes[offset] & 0xFF)
                | (bytes[offset + 1] & 0xFF) << 8
                | (bytes[offset + 2] & 0xFF) << 16
                | bytes[offset + 3] << 24;
    }

    /** Offsets past 256 MB overflow an int, and have no position. */
    int position() {
        long bit = (long) next * Byte.SIZE - available + base;
        return bit <= Integer.MAX_VALUE ? (int) bit : InputException.NO_POSITION;
    }

    long remainingBits() {
        return (long) (end - next) * Byte.SIZE + available;
    }

    /** A number of at most {@link #MAX_WIDTH} bits. */
    long fixed(int width) {
        if (available < width) {
            refill();
        }
        long value = window & ((1L << width) - 1);
        window >>>= width;
        available -= width;
        return value;
    }

    /** A number in chunks of {@code width} bits, whose top bits say whether another chunk follows. */
    long variable(int width) {
        long more = 1L << (width - 1);
        long chunk = fixed(width);
        if (chunk < more) {
            return chunk;
        }
        long value = chunk & (more - 1);
        for (int shift = width - 1; chunk >= more; shift += width - 1) {
            if (shift >= Long.SIZE) {
                throw Malformed.bitcode("a number has more than 64 bits");
            }
            chunk = fixed(width);
            value |= (chunk & (more - 1)) << shift;
        }
        return value;
    }

    /** Moves to the next word, passes {@code count} bytes and their padding, and returns the offset of the first. */
    int skipBytes(long count) {
        // The window never holds a whole unread word, so what it holds is padding.
        window = 0;
        available = 0;
        if (count < 0 || count > end - next) {
            throw truncated();
        }
        int start = next;
        next += (int) DataLayout.alignUp(count, Integer.BYTES);
        return start;
    }

    /** Moves to the next word and reads it. */
    long alignedWord() {
        return Integer.toUnsignedLong(wordAt(bytes, skipBytes(Integer.BYTES)));
    }

    /** Returns {@code count} if there is room for that many items of at least one bit. */
    int checkCount(long count) {
        if (count < 0 || count > Math.min(remainingBits(), Integer.MAX_VALUE / 2)) {
            throw truncated();
        }
        return (int) count;
    }

    private void refill() {
        if (end - next < Integer.BYTES) {
            throw truncated();
        }
        window |= (wordAt(bytes, next) & 0xFFFF_FFFFL) << available;
        available += Integer.SIZE;
        next += Integer.BYTES;
    }

    private static InputException truncated() {
        return new InputException("the bitcode ends too early: it is truncated or damaged");
    }
}

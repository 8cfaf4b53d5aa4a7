package dev.spirula.read.text.token;

import java.nio.charset.StandardCharsets;

/** A number, or a slice of bytes with its hash. It is mutable so that looking a token up allocates nothing. */
public final class Name {
    /** As in LLVM. */
    public static final long LARGEST_NUMBER = 0xFFFF_FFFFL;

    private static final int NOT_A_NUMBER = -1;

    private byte[] bytes = {};
    private int start;
    private int end;
    private int hash;
    private long number = NOT_A_NUMBER;

    public static Name of(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        Name name = new Name();
        name.setText(bytes, 0, bytes.length);
        return name;
    }

    /** Extends the hash of a slice by one more byte. */
    static int extendHash(int hash, byte next) {
        return 31 * hash + next;
    }

    void setText(byte[] source, int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i++) {
            sum = extendHash(sum, source[i]);
        }
        setText(source, from, to, sum);
    }

    void setText(byte[] source, int from, int to, int textHash) {
        bytes = source;
        start = from;
        end = to;
        hash = textHash;
        number = NOT_A_NUMBER;
    }

    public void setNumber(long value) {
        start = 0;
        end = 0;
        hash = (int) value;
        number = value;
    }

    public void set(Name other) {
        setText(other.bytes, other.start, other.end, other.hash);
        number = other.number;
    }

    public Name copy() {
        Name copy = new Name();
        copy.set(this);
        return copy;
    }

    public boolean isNumber() {
        return number != NOT_A_NUMBER;
    }

    long number() {
        return number;
    }

    int hash() {
        return hash;
    }

    public int length() {
        return end - start;
    }

    public byte byteAt(int index) {
        return bytes[start + index];
    }

    public boolean matches(Name other) {
        if (hash != other.hash || number != other.number || end - start != other.end - other.start) {
            return false;
        }
        byte[] these = bytes;
        byte[] those = other.bytes;
        for (int i = start, j = other.start; i < end; i++, j++) {
            if (these[i] != those[j]) {
                return false;
            }
        }
        return true;
    }

    /** {@code prefix} must be ASCII. */
    public boolean startsWith(String prefix) {
        int shared = 0;
        while (shared < prefix.length() && shared < length() && byteAt(shared) == prefix.charAt(shared)) {
            shared++;
        }
        return shared == prefix.length();
    }

    /** Empty for a number. */
    public String text() {
        return new String(bytes, start, end - start, StandardCharsets.UTF_8);
    }
}

package dev.spirula.read.text.token;

import dev.spirula.diagnostic.InputException;
import java.util.Arrays;
import java.util.HexFormat;

/** Classifies characters, and finds the ends of strings and comments. */
public final class Characters {
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
    private static final boolean[] IN_WORD = alphanumericsAnd("_");
    private static final boolean[] IN_NAME = alphanumericsAnd("_-$.");

    private Characters() {}

    private static boolean[] alphanumericsAnd(String others) {
        boolean[] members = new boolean[256];
        Arrays.fill(members, 'a', 'z' + 1, true);
        Arrays.fill(members, 'A', 'Z' + 1, true);
        Arrays.fill(members, '0', '9' + 1, true);
        for (int i = 0; i < others.length(); i++) {
            members[others.charAt(i)] = true;
        }
        return members;
    }

    public static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    static boolean isInWord(byte character) {
        return IN_WORD[character & 0xFF];
    }

    static boolean isInName(byte character) {
        return IN_NAME[character & 0xFF];
    }

    /** Where the text begins: after its byte-order mark, if it has one. */
    public static int textStart(byte[] bytes) {
        int length = BYTE_ORDER_MARK.length;
        return Arrays.equals(bytes, 0, Math.min(length, bytes.length), BYTE_ORDER_MARK, 0, length) ? length : 0;
    }

    public static int lineEnd(byte[] bytes, int from) {
        int at = from;
        while (at < bytes.length && bytes[at] != '\n' && bytes[at] != '\r') {
            at++;
        }
        return at;
    }

    public static boolean startsBlockComment(byte[] bytes, int at) {
        return bytes[at] == '/' && at + 1 < bytes.length && bytes[at + 1] == '*';
    }

    /** The offset after the block comment that opens at {@code start}. */
    public static int blockCommentEnd(byte[] bytes, int start) {
        for (int at = start + 2; at + 1 < bytes.length; at++) {
            if (bytes[at] == '*' && bytes[at + 1] == '/') {
                return at + 2;
            }
        }
        throw new InputException(start, "this comment is never closed");
    }

    /**
     * The offset after the string that opens at {@code quote}. A quote is escaped as {@code \22}, so any quote ends it.
     */
    public static int stringEnd(byte[] bytes, int quote) {
        for (int at = quote + 1; at < bytes.length; at++) {
            if (bytes[at] == '"') {
                return at + 1;
            }
        }
        throw unclosedString(quote);
    }

    public static InputException unclosedString(int quote) {
        return new InputException(quote, "this string is never closed");
    }

    /** Sets {@code name} to a slice with its escapes decoded. A backslash that starts no escape stands for itself. */
    static void unescape(byte[] bytes, int from, int to, Name name) {
        byte[] decoded = new byte[to - from];
        int length = 0;
        int at = from;
        while (at < to) {
            byte next = bytes[at++];
            if (next == '\\' && at < to && bytes[at] == '\\') {
                at++;
            } else if (next == '\\'
                    && at + 1 < to
                    && HexFormat.isHexDigit(bytes[at])
                    && HexFormat.isHexDigit(bytes[at + 1])) {
                next = (byte) (HexFormat.fromHexDigit(bytes[at]) << 4 | HexFormat.fromHexDigit(bytes[at + 1]));
                at += 2;
            }
            decoded[length++] = next;
        }
        name.setText(decoded, 0, length);
    }
}

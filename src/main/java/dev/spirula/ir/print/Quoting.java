package dev.spirula.ir.print;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Quotes and escapes names and strings, which may hold any bytes. */
final class Quoting {
    static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Quoting() {}

    /** The name of a value or a type, in quotes if it needs them. */
    static String identifier(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (!isPlain(name.charAt(i), i)) {
                return string(name);
            }
        }
        return name;
    }

    /** The name of an attachment or of named metadata, which takes escapes but no quotes. */
    static String metadataName(String name) {
        StringBuilder text = new StringBuilder("!");
        byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
        for (int i = 0; i < bytes.length; i++) {
            append(text, bytes[i], isPlain(bytes[i], i));
        }
        return text.toString();
    }

    static String string(String value) {
        return string(value.getBytes(StandardCharsets.UTF_8));
    }

    static String string(byte[] bytes) {
        StringBuilder text = new StringBuilder("\"");
        for (byte b : bytes) {
            append(text, b, b >= ' ' && b <= '~' && b != '"' && b != '\\');
        }
        return text.append('"').toString();
    }

    private static void append(StringBuilder text, byte b, boolean plain) {
        if (plain) {
            text.append((char) b);
        } else {
            text.append('\\').append(HEX.toHexDigits(b));
        }
    }

    private static boolean isPlain(int c, int index) {
        return (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || (c >= '0' && c <= '9' && index > 0)
                || "._$-".indexOf(c) >= 0;
    }
}

package dev.spirula.read.text.token;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;

/** Describes a character that is illegal in IR. Pasted characters are often invisible, or look like ASCII. */
final class StrayCharacters {
    private static final int LONGEST_SEQUENCE = 4;
    private static final int MALFORMED = 0xFFFD;

    /** Latin-1, spaces and punctuation, the minus sign, CJK's punctuation, the byte-order mark and the wide forms. */
    private static final int[][] NAMED_RANGES = {
        {0x00, 0xFF}, {0x2000, 0x206F}, {0x2212, 0x2212}, {0x3000, 0x3002}, {0xFEFF, 0xFF5E}
    };

    /** Looked up in advance, so that a native image needs no table of all Unicode's names. */
    private static final Map<Integer, String> NAMES = lookUpNames();

    private StrayCharacters() {}

    /** Describes what begins at {@code bytes[at]}, as in {@code character U+00A0 (no-break space)}. */
    static String describe(byte[] bytes, int at) {
        HexFormat hex = HexFormat.of().withUpperCase();
        int found = new String(bytes, at, Math.min(LONGEST_SEQUENCE, bytes.length - at), UTF_8).codePointAt(0);
        if (found > ' ' && found <= '~') {
            return "character '" + (char) found + "'";
        } else if (found == MALFORMED) {
            return "byte 0x" + hex.toHexDigits(bytes[at]);
        }
        String digits = hex.toHexDigits(found).replaceFirst("^0{1,4}", "");
        String name = NAMES.get(found);
        return "character U+" + digits + (name == null ? "" : " (" + name + ")");
    }

    private static Map<Integer, String> lookUpNames() {
        Map<Integer, String> names = new HashMap<>();
        for (int[] range : NAMED_RANGES) {
            for (int character = range[0]; character <= range[1]; character++) {
                String name = Character.getName(character);
                if (name != null) {
                    names.put(character, name.toLowerCase(Locale.ROOT));
                }
            }
        }
        return Map.copyOf(names);
    }
}

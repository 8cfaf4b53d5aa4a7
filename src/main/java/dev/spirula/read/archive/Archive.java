package dev.spirula.read.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.diagnostic.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads an archive in the format of GNU's or BSD's {@code ar}, which Rust's {@code .rlib} has too. */
public final class Archive {
    public record Member(String name, byte[] bytes) {}

    private static final String MAGIC = "!<arch>\n";

    // The offsets of a header's fields.
    private static final int NAME_END = 16;
    private static final int SIZE_START = 48;
    private static final int SIZE_END = 58;
    private static final int HEADER_SIZE = 60;

    private static final String HEADER_END = "`\n";

    /** GNU's member that holds the names that do not fit a header. A header then has a slash and an offset. */
    private static final String LONG_NAMES = "//";

    /** BSD puts such a name before the contents. The header then has this and the name's length. */
    private static final String INLINE_NAME = "#1/";

    /** No file system has longer names, and the bound keeps reading linear. */
    private static final int LONGEST_NAME = 4096;

    private final byte[] bytes;
    private final List<Member> members = new ArrayList<>();
    private int header = MAGIC.length();
    private int namesStart;
    private int namesEnd;

    private Archive(byte[] bytes) {
        this.bytes = bytes;
    }

    public static boolean recognizes(byte[] bytes) {
        return bytes.length >= MAGIC.length() && new String(bytes, 0, MAGIC.length(), ISO_8859_1).equals(MAGIC);
    }

    /** Leaves out the archive's own tables, whose symbols linking finds in the members themselves. */
    public static List<Member> members(byte[] bytes) {
        Archive archive = new Archive(bytes);
        while (archive.header < bytes.length) {
            archive.readMember();
        }
        return archive.members;
    }

    private void readMember() {
        if (bytes.length - header < HEADER_SIZE || !field(SIZE_END, HEADER_SIZE).equals(HEADER_END)) {
            throw damaged("has no whole header");
        }
        int start = header + HEADER_SIZE;
        int end = start + number(field(SIZE_START, SIZE_END), bytes.length - start, "size");
        String name = field(0, NAME_END).stripTrailing();
        if (name.equals(LONG_NAMES)) {
            namesStart = start;
            namesEnd = end;
        } else if (name.startsWith(INLINE_NAME)) {
            int contents = start + number(name.substring(INLINE_NAME.length()), end - start, "length of its name");
            add(nameAt(start, contents), contents, end);
        } else if (!name.startsWith("/")) {
            add(name, start, end);
        } else if (name.length() > 1 && Character.isDigit(name.charAt(1))) {
            int offset = number(name.substring(1), namesEnd - namesStart, "offset of its name");
            add(nameAt(namesStart + offset, namesEnd), start, end);
        }
        // Each header is at an even offset.
        header = end + end % 2;
    }

    private void add(String name, int start, int end) {
        if (!name.startsWith("__.SYMDEF")) {
            String bare = name.endsWith("/") ? name.substring(0, name.length() - 1) : name;
            members.add(new Member(bare, Arrays.copyOfRange(bytes, start, end)));
        }
    }

    private String field(int from, int to) {
        return new String(bytes, header + from, to - from, UTF_8);
    }

    private String nameAt(int start, int limit) {
        int end = start;
        while (end < limit && end - start < LONGEST_NAME && bytes[end] != '\n' && bytes[end] != 0) {
            end++;
        }
        return new String(bytes, start, end - start, UTF_8);
    }

    private int number(String digits, int limit, String what) {
        try {
            long number = Long.parseLong(digits.strip());
            if (number < 0 || number > limit) {
                throw damaged("has " + number + " as the " + what + ", which leads outside the file's data");
            }
            return (int) number;
        } catch (NumberFormatException e) {
            throw damaged("has no number as the " + what);
        }
    }

    private InputException damaged(String fault) {
        return new InputException("the archive is truncated or damaged: the member at byte " + header + " " + fault);
    }
}

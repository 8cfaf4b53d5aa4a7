package dev.spirula.read.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spirula.diagnostic.InputException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the bitcode that rustc, or clang with {@code -fembed-bitcode}, puts into a 64-bit little-endian ELF object. */
public final class ObjectFile {
    private static final String MAGIC = "\177ELF\2\1";
    private static final List<String> BITCODE_SECTIONS = List.of(".llvmbc\0", ".llvm.lto\0");

    // The offsets of fields in the file's header, and in that of a section.
    private static final int SECTION_TABLE = 40;
    private static final int SECTION_COUNT = 60;
    private static final int NAMES_SECTION = 62;
    private static final int SECTION_OFFSET = 24;
    private static final int SECTION_SIZE = 32;
    private static final int SECTION_LINK = 40;
    private static final int SECTION_HEADER_SIZE = 64;

    /** Says that the index of the names' section is too large for its field. */
    private static final int INDEX_ELSEWHERE = 0xFFFF;

    private final ByteBuffer file;

    private ObjectFile(byte[] bytes) {
        file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    public static boolean recognizes(byte[] bytes) {
        return hasTextAt(bytes, 0, MAGIC);
    }

    /** Null if the object has none. */
    public static byte @Nullable [] bitcode(byte[] bytes) {
        try {
            return new ObjectFile(bytes).findBitcode();
        } catch (IndexOutOfBoundsException | ArithmeticException e) {
            throw new InputException("the ELF object is truncated or damaged");
        }
    }

    private byte @Nullable [] findBitcode() {
        // Numbers too large for the file's header are in that of the first section.
        int count = file.getChar(SECTION_COUNT) != 0 ? file.getChar(SECTION_COUNT) : offset(section(0) + SECTION_SIZE);
        int namesIndex = file.getChar(NAMES_SECTION) != INDEX_ELSEWHERE
                ? file.getChar(NAMES_SECTION)
                : file.getInt(section(0) + SECTION_LINK);
        int names = offset(section(namesIndex) + SECTION_OFFSET);
        for (int index = 0; index < count; index++) {
            int section = section(index);
            for (String name : BITCODE_SECTIONS) {
                if (hasTextAt(file.array(), Math.addExact(names, file.getInt(section)), name)) {
                    ByteBuffer contents = file.slice(offset(section + SECTION_OFFSET), offset(section + SECTION_SIZE));
                    byte[] bitcode = new byte[contents.remaining()];
                    contents.get(bitcode);
                    return bitcode;
                }
            }
        }
        return null;
    }

    private int section(int index) {
        return Math.addExact(offset(SECTION_TABLE), Math.multiplyExact(index, SECTION_HEADER_SIZE));
    }

    private int offset(int field) {
        return Math.toIntExact(file.getLong(field));
    }

    private static boolean hasTextAt(byte[] bytes, int offset, String text) {
        return offset <= bytes.length - text.length()
                && new String(bytes, offset, text.length(), ISO_8859_1).equals(text);
    }
}

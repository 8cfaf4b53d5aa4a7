package dev.spirula.reflect.scan;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.grammar.Encoding;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Turns a {@code .spv} file of either byte order into words, and checks its header. */
final class ModuleWords {
    private ModuleWords() {}

    static int[] of(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int first = bytes.length < Integer.BYTES ? 0 : file.getInt(0);
        if (first != Encoding.MAGIC && first != Integer.reverseBytes(Encoding.MAGIC)) {
            throw new InputException("this is not a SPIR-V module: "
                    + (bytes.length == 0 ? "it is empty" : "it does not begin with the magic number"));
        } else if (bytes.length % Integer.BYTES != 0) {
            throw damaged(bytes.length, "it ends within a word");
        } else if (bytes.length < Encoding.HEADER_WORDS * Integer.BYTES) {
            throw damaged(bytes.length, "it ends within its header");
        }
        int[] words = new int[bytes.length / Integer.BYTES];
        file.order(first == Encoding.MAGIC ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(words);
        return words;
    }

    static Version version(int[] words) {
        int stated = words[Encoding.VERSION_INDEX];
        for (Version version : Version.values()) {
            if (version.word() == stated) {
                return version;
            }
        }
        throw new InputException(
                Encoding.VERSION_INDEX * Integer.BYTES, "unknown version of SPIR-V, 0x" + Integer.toHexString(stated));
    }

    static InputException damaged(int byteOffset, String fault) {
        return new InputException(byteOffset, "the module is damaged: " + fault);
    }
}

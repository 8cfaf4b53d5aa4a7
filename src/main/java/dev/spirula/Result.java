package dev.spirula;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.spirv.AssemblyWriter;
import dev.spirula.spirv.BinaryWriter;

/** A compiled SPIR-V module. Immutable: each method returns a new copy. */
public final class Result {
    private final int[] words;

    Result(int[] words) {
        this.words = words;
    }

    /** Returns the contents of a {@code .spv} file, which are little-endian. */
    public byte[] binary() {
        return BinaryWriter.write(words);
    }

    /** Returns text from which spirv-as makes the same instructions. */
    public String assembly() {
        return new String(AssemblyWriter.write(words), UTF_8);
    }
}

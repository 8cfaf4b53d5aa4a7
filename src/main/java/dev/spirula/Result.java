package dev.spirula;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.reflect.Reflection;
import dev.spirula.reflect.scan.ModuleScan;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.write.AssemblyWriter;
import dev.spirula.spirv.write.BinaryWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiled SPIR-V module. Immutable: each method makes its form anew, which the caller then owns, so a form that is
 * not asked for costs nothing.
 */
public final class Result {
    private final int[] words;
    private final List<Diagnostic> warnings;

    Result(int[] words, List<Diagnostic> warnings) {
        this.words = words;
        this.warnings = List.copyOf(warnings);
    }

    /** {@return the module's words, starting with the magic number} */
    public int[] words() {
        return words.clone();
    }

    /** {@return the contents of a {@code .spv} file, which are little-endian} */
    public byte[] binary() {
        return BinaryWriter.write(words);
    }

    /**
     * Returns the words in the form that drivers take, as in LWJGL's {@code clCreateProgramWithIL} and {@code
     * VkShaderModuleCreateInfo.pCode}. The garbage collector frees the buffer, so keep it reachable until the driver
     * has read it.
     *
     * @return a direct buffer in the machine's byte order, whose remaining bytes are the module
     */
    public ByteBuffer buffer() {
        ByteBuffer buffer =
                ByteBuffer.allocateDirect(words.length * Integer.BYTES).order(ByteOrder.nativeOrder());
        buffer.asIntBuffer().put(words);
        return buffer;
    }

    /** {@return text from which spirv-as makes the same instructions, with ids such as {@code %12}} */
    public String assembly() {
        return new String(AssemblyWriter.write(words), UTF_8);
    }

    /** {@return the assembly with ids such as {@code %blur} and {@code %i32_7}, wherever there is a name to give} */
    public String assemblyWithNames() {
        return new String(AssemblyWriter.writeWithNames(words), UTF_8);
    }

    /** {@return what the input asked for and the module lacks, in the input's order; usually nothing} */
    public List<Diagnostic> warnings() {
        return warnings;
    }

    /** {@return the module's entry points, resources and requirements} */
    public Reflection reflection() {
        return ModuleScan.reflect(words);
    }

    /** {@return whether the other is a result with the same words and the same warnings} */
    @Override
    @SuppressWarnings("exports") // Users do not need the annotation on their module path.
    public boolean equals(@Nullable Object other) {
        return other instanceof Result result && Arrays.equals(words, result.words) && warnings.equals(result.warnings);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }

    /** {@return a summary, such as {@code Result[SPIR-V 1.4, 1032 bytes, 0 warnings]}} */
    @Override
    public String toString() {
        return "Result[SPIR-V " + Version.ofWord(words[1]) + ", " + (long) words.length * Integer.BYTES + " bytes, "
                + warnings.size() + (warnings.size() == 1 ? " warning]" : " warnings]");
    }
}

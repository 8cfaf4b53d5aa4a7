package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.target.Stage;
import dev.spirula.target.Target;
import java.util.Arrays;

/** An entry point of a shader module. */
public record Shader(Stage stage, Function entryPoint) {
    /** Stands for the id of a size that is no specialization constant. */
    static final int FIXED = -1;

    private static final int DIMENSIONS = 3;

    /** Shaders of one kind have the same stage and workgroup size, so shared code lowers alike for them. */
    String kind() {
        Attributes attributes = entryPoint.attributes().function();
        return stage + " " + attributes.string("hlsl.numthreads") + " " + attributes.string(Target.SIZE_IDS_ATTRIBUTE);
    }

    boolean hasGroupSizeOf(Shader other) {
        return Arrays.equals(threadCounts(), other.threadCounts()) && Arrays.equals(sizeIds(), other.sizeIds());
    }

    boolean isSpecialized() {
        return !Arrays.equals(sizeIds(), new int[] {FIXED, FIXED, FIXED});
    }

    /** For each dimension of a workgroup, the id of the specialization constant that is its size, or {@link #FIXED}. */
    int[] sizeIds() {
        String text = entryPoint.attributes().function().string(Target.SIZE_IDS_ATTRIBUTE);
        int[] ids = {FIXED, FIXED, FIXED};
        String[] fields = text == null ? new String[0] : text.split(",", DIMENSIONS);
        for (int i = 0; i < fields.length; i++) {
            ids[i] = fields[i].isBlank() ? FIXED : numberIn(fields[i]);
            if (ids[i] < 0 && !fields[i].isBlank()) {
                throw new InputException(
                        entryPoint.position(),
                        '"' + Target.SIZE_IDS_ATTRIBUTE + "\" must be three ids, of which any may be empty, not \""
                                + text + '"');
            }
        }
        return ids;
    }

    /** Negative if the field is no number. */
    private static int numberIn(String field) {
        try {
            return Integer.parseInt(field.trim());
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    /** The size of a compute shader's workgroups, in three dimensions. */
    public int[] threadCounts() {
        String text = entryPoint().attributes().function().string("hlsl.numthreads");
        int[] counts = {1, 1, 1};
        String[] fields = text == null ? new String[0] : text.split(",", DIMENSIONS);
        for (int i = 0; i < fields.length; i++) {
            counts[i] = numberIn(fields[i]);
            if (counts[i] <= 0) {
                throw new InputException(
                        entryPoint().position(),
                        "\"hlsl.numthreads\" must be three positive numbers, not \"" + text + '"');
            }
        }
        return counts;
    }

    /** The error for something that this shader's stage does not have. */
    public InputException lacks(String what) {
        return new InputException(what + " cannot be used in the " + stage + " shader '"
                + entryPoint().name() + "'");
    }
}

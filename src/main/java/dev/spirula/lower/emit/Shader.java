package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.target.Stage;

/** An entry point of a shader module. */
public record Shader(Stage stage, Function entryPoint) {
    private static final int DIMENSIONS = 3;

    /** Shaders of one kind have the same stage and workgroup size, so shared code lowers alike for them. */
    String kind() {
        return stage + " " + entryPoint.attributes().function().string("hlsl.numthreads");
    }

    /** The size of a compute shader's workgroups, in three dimensions. */
    public int[] threadCounts() {
        String text = entryPoint().attributes().function().string("hlsl.numthreads");
        int[] counts = {1, 1, 1};
        String[] fields = text == null ? new String[0] : text.split(",", DIMENSIONS);
        for (int i = 0; i < fields.length; i++) {
            try {
                counts[i] = Integer.parseInt(fields[i].trim());
            } catch (NumberFormatException e) {
                counts[i] = 0;
            }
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

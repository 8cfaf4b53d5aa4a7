package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Value;
import dev.spirula.target.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * An entry point of a shader module, and what it can reach.
 *
 * @param functions the entry point, then all that it calls at any depth
 * @param variables those that these functions name
 */
public record Shader(Stage stage, List<Function> functions, List<GlobalVariable> variables) {
    private static final int DIMENSIONS = 3;

    static Shader of(Function entryPoint) {
        List<Function> functions = new ArrayList<>(List.of(entryPoint));
        List<GlobalVariable> variables = new ArrayList<>();
        Set<Value> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int next = 0; next < functions.size(); next++) {
            functions.get(next).forEachInstruction(instruction -> {
                for (int i = 0; i < instruction.operandCount(); i++) {
                    if (instruction.operand(i) instanceof Function callee && seen.add(callee)) {
                        functions.add(callee);
                    } else if (instruction.operand(i) instanceof GlobalVariable variable && seen.add(variable)) {
                        variables.add(variable);
                    }
                }
            });
        }
        return new Shader(Stage.of(entryPoint), functions, variables);
    }

    public Function entryPoint() {
        return functions.getFirst();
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

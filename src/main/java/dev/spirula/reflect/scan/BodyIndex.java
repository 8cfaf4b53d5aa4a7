package dev.spirula.reflect.scan;

import dev.spirula.spirv.Op;
import dev.spirula.spirv.grammar.Encoding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The instructions in a module's functions, with the type of each result and the stages that can run each. */
final class BodyIndex {
    private final ModuleIndex module;
    private final Map<Integer, List<ScannedInstruction>> bodies = new LinkedHashMap<>();
    private final Map<Integer, ScannedInstruction> definitions = new HashMap<>();

    BodyIndex(int[] words, ModuleIndex module) {
        this.module = module;
        List<ScannedInstruction> body = null;
        for (int start = Encoding.HEADER_WORDS; start < words.length; start += Encoding.length(words[start])) {
            ScannedInstruction instruction = new ScannedInstruction(words, start);
            if (instruction.opcode() == Op.Function) {
                body = new ArrayList<>();
                bodies.put(instruction.result(), body);
            }
            if (body != null) {
                body.add(instruction);
                definitions.put(instruction.result(), instruction);
            }
        }
    }

    List<ScannedInstruction> all() {
        return bodies.values().stream().flatMap(List::stream).toList();
    }

    /** The instructions of the entry points with an execution model, and of all that they call. */
    List<ScannedInstruction> inStage(int model) {
        List<Integer> functions = new ArrayList<>();
        module.all(Op.EntryPoint).stream()
                .filter(entry -> entry.operand(0) == model)
                .forEach(entry -> functions.add(entry.operand(1)));
        Set<Integer> seen = new HashSet<>(functions);
        List<ScannedInstruction> reached = new ArrayList<>();
        for (int next = 0; next < functions.size(); next++) {
            for (ScannedInstruction instruction : bodies.getOrDefault(functions.get(next), List.of())) {
                reached.add(instruction);
                if (instruction.opcode() == Op.FunctionCall && seen.add(instruction.operand(2))) {
                    functions.add(instruction.operand(2));
                }
            }
        }
        return reached;
    }

    /** The definition of an id, inside or outside the functions. */
    ScannedInstruction definition(int id) {
        ScannedInstruction local = definitions.get(id);
        return local != null ? local : module.definition(id);
    }

    /** The type of a value. */
    ScannedInstruction typeOf(int id) {
        return module.definition(definition(id).operand(0));
    }

    /** The type of a value, or of its lanes. */
    ScannedInstruction scalarTypeOf(int id) {
        ScannedInstruction type = typeOf(id);
        return type.opcode() == Op.TypeVector ? module.definition(type.operand(1)) : type;
    }
}

package dev.spirula.reflect.scan;

import dev.spirula.reflect.EntryPoint;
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
            if (instruction.opcode() == Op.FunctionEnd) {
                body = null;
            }
        }
    }

    Map<Integer, List<ScannedInstruction>> functions() {
        return bodies;
    }

    List<ScannedInstruction> all() {
        return bodies.values().stream().flatMap(List::stream).toList();
    }

    /** The instructions of the entry points of a stage, and of all that they call. */
    List<ScannedInstruction> inStage(EntryPoint.Stage stage) {
        List<Integer> functions = new ArrayList<>();
        module.all(Op.EntryPoint).stream()
                .filter(entry -> EntryPointScan.stage(entry.operand(0)) == stage)
                .map(entry -> entry.operand(1))
                .distinct()
                .forEach(functions::add);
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

    /** The type of an instruction's result. */
    ScannedInstruction typeOf(ScannedInstruction value) {
        return module.type(value, 0);
    }

    /** The definition of the id in an instruction's operand, inside or outside the functions. */
    ScannedInstruction operand(ScannedInstruction user, int index) {
        ScannedInstruction local = definitions.get(user.operand(index));
        return local != null ? local : module.operand(user, index);
    }

    /** The type of an instruction's result, or of its lanes. */
    ScannedInstruction scalarTypeOf(ScannedInstruction value) {
        ScannedInstruction type = typeOf(value);
        return type.opcode() == Op.TypeVector ? module.type(type, 1) : type;
    }
}

package dev.spirula.reflect.scan;

import dev.spirula.spirv.Op;
import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.grammar.Grammar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/** Finds the instructions of a module that stand outside its functions' bodies, by opcode and by id. */
final class ModuleIndex {
    /** In place of a member's number, for a decoration of the id itself. */
    private static final int WHOLE = -1;

    private record Place(int id, int member, int decoration) {}

    private final List<ScannedInstruction> declarations = new ArrayList<>();
    private final List<ScannedInstruction> trailingInstructions = new ArrayList<>();
    private final Map<Integer, List<ScannedInstruction>> byOpcode = new HashMap<>();
    private final Map<Integer, ScannedInstruction> definitions = new HashMap<>();
    private final Map<Integer, String> names = new HashMap<>();
    private final Map<Integer, List<ScannedInstruction>> parameters = new HashMap<>();
    private final Map<Integer, List<ScannedInstruction>> modes = new HashMap<>();

    /** The first operand of each decoration, or 0 if it takes none. {@code FuncParamAttr} may occur repeatedly. */
    private final Map<Place, List<Integer>> decorations = new HashMap<>();

    ModuleIndex(int[] words) {
        int function = 0;
        boolean isInBody = false;
        for (int start = Encoding.HEADER_WORDS; start < words.length; start += Encoding.length(words[start])) {
            int opcode = Encoding.opcode(words[start]);
            if (opcode == Op.Function) {
                function = new ScannedInstruction(words, start).result();
                isInBody = true;
            } else if (opcode == Op.FunctionEnd) {
                isInBody = false;
            } else if (opcode == Op.ExtInst && function != 0 && !isInBody) {
                trailingInstructions.add(new ScannedInstruction(words, start));
            } else if (opcode == Op.FunctionParameter) {
                append(parameters, function, new ScannedInstruction(words, start));
            } else if (function == 0) {
                declare(new ScannedInstruction(words, start));
            }
        }
    }

    private void declare(ScannedInstruction instruction) {
        append(byOpcode, instruction.opcode(), instruction);
        switch (instruction.opcode()) {
            case Op.Name -> names.put(instruction.operand(0), instruction.string(1));
            case Op.Decorate -> decorate(instruction, WHOLE, 1);
            case Op.MemberDecorate -> decorate(instruction, instruction.operand(1), 2);
            case Op.ExecutionMode, Op.ExecutionModeId -> append(modes, instruction.operand(0), instruction);
            default -> {
                if (instruction.result() != 0) {
                    definitions.put(instruction.result(), instruction);
                    declarations.add(instruction);
                }
            }
        }
    }

    private void decorate(ScannedInstruction instruction, int member, int index) {
        int value = index + 1 < instruction.operandCount() ? instruction.operand(index + 1) : 0;
        append(decorations, new Place(instruction.operand(0), member, instruction.operand(index)), value);
    }

    private static <K, V> void append(Map<K, List<V>> lists, K key, V value) {
        lists.computeIfAbsent(key, absent -> new ArrayList<>()).add(value);
    }

    /** The types, constants and variables, each after its operands. */
    List<ScannedInstruction> declarations() {
        return declarations;
    }

    /** The non-semantic instructions that follow a function, so that they can refer to it. */
    List<ScannedInstruction> trailingInstructions() {
        return trailingInstructions;
    }

    List<ScannedInstruction> all(int opcode) {
        return byOpcode.getOrDefault(opcode, List.of());
    }

    ScannedInstruction definition(int id) {
        return Objects.requireNonNull(definitions.get(id));
    }

    List<ScannedInstruction> parameters(int function) {
        return parameters.getOrDefault(function, List.of());
    }

    List<ScannedInstruction> executionModes(int function) {
        return modes.getOrDefault(function, List.of());
    }

    String name(int id) {
        return names.getOrDefault(id, "");
    }

    List<Integer> decorations(int id, int decoration) {
        return decorations.getOrDefault(new Place(id, WHOLE, decoration), List.of());
    }

    OptionalInt decoration(int id, int decoration) {
        return memberDecoration(id, WHOLE, decoration);
    }

    OptionalInt memberDecoration(int struct, int member, int decoration) {
        List<Integer> values = decorations.get(new Place(struct, member, decoration));
        return values == null ? OptionalInt.empty() : OptionalInt.of(values.getFirst());
    }

    /** The type that a variable holds, or that a pointer parameter points to. */
    ScannedInstruction pointee(ScannedInstruction pointer) {
        return definition(definition(pointer.operand(0)).operand(2));
    }

    /** The value of an integer constant; the default of a specialisation constant; or 0 if it is computed. */
    long constant(int id) {
        ScannedInstruction constant = definition(id);
        return constant.opcode() == Op.Constant || constant.opcode() == Op.SpecConstant ? constant.number(2) : 0;
    }

    static int storageClass(ScannedInstruction variable) {
        return variable.operand(2);
    }

    static String enumerantName(String kind, int value) {
        return Grammar.require(kind, value).name();
    }
}

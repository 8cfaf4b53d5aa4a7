package dev.spirula.reflect.scan;

import dev.spirula.spirv.Encoding;
import dev.spirula.spirv.Grammar;
import dev.spirula.spirv.Op;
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

    private final List<Line> declarations = new ArrayList<>();
    private final Map<Integer, List<Line>> byOpcode = new HashMap<>();
    private final Map<Integer, Line> definitions = new HashMap<>();
    private final Map<Integer, String> names = new HashMap<>();
    private final Map<Integer, List<Line>> parameters = new HashMap<>();
    private final Map<Integer, List<Line>> modes = new HashMap<>();

    /** The first operand of each decoration, or 0 if it takes none. Only {@code FuncParamAttr} has several. */
    private final Map<Place, List<Integer>> decorations = new HashMap<>();

    ModuleIndex(int[] words) {
        int function = 0;
        for (int start = Encoding.HEADER_WORDS; start < words.length; start += Encoding.length(words[start])) {
            int opcode = Encoding.opcode(words[start]);
            if (opcode == Op.Function) {
                function = new Line(words, start).result();
            } else if (opcode == Op.FunctionParameter) {
                append(parameters, function, new Line(words, start));
            } else if (function == 0) {
                declare(new Line(words, start));
            }
        }
    }

    private void declare(Line line) {
        append(byOpcode, line.opcode(), line);
        switch (line.opcode()) {
            case Op.Name -> names.put(line.operand(0), line.string(1));
            case Op.Decorate -> decorate(line, WHOLE, 1);
            case Op.MemberDecorate -> decorate(line, line.operand(1), 2);
            case Op.ExecutionMode, Op.ExecutionModeId -> append(modes, line.operand(0), line);
            default -> {
                if (line.result() != 0) {
                    definitions.put(line.result(), line);
                    declarations.add(line);
                }
            }
        }
    }

    private void decorate(Line line, int member, int index) {
        int value = index + 1 < line.operandCount() ? line.operand(index + 1) : 0;
        append(decorations, new Place(line.operand(0), member, line.operand(index)), value);
    }

    private static <K, V> void append(Map<K, List<V>> lists, K key, V value) {
        lists.computeIfAbsent(key, absent -> new ArrayList<>()).add(value);
    }

    /** The types, constants and variables, each after those that it holds. */
    List<Line> declarations() {
        return declarations;
    }

    List<Line> all(int opcode) {
        return byOpcode.getOrDefault(opcode, List.of());
    }

    Line definition(int id) {
        return Objects.requireNonNull(definitions.get(id));
    }

    List<Line> parameters(int function) {
        return parameters.getOrDefault(function, List.of());
    }

    List<Line> executionModes(int function) {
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
    Line pointee(Line pointer) {
        return definition(definition(pointer.operand(0)).operand(2));
    }

    /** The value of an integer constant; the default of a specialisation constant; or 0 if it is computed. */
    long constant(int id) {
        Line constant = definition(id);
        return constant.opcode() == Op.Constant || constant.opcode() == Op.SpecConstant ? constant.number(2) : 0;
    }

    static int storageClass(Line variable) {
        return variable.operand(2);
    }

    static String enumerantName(String kind, int value) {
        return Objects.requireNonNull(Grammar.enumerant(kind, value)).name();
    }
}

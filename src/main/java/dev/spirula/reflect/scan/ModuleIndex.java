package dev.spirula.reflect.scan;

import dev.spirula.diagnostic.InputException;
import dev.spirula.reflect.scan.DecorationIndex.Notes;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Grammar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks a module's outline, and finds the instructions that stand outside its functions' bodies by opcode and by id. */
final class ModuleIndex {
    /** The operand of {@code OpUntypedVariableKHR} that holds its contents' type. */
    private static final int DATA_TYPE = 3;

    private final int[] words;
    private final Allowance allowance;
    private final DecorationIndex decorations;
    private final List<ScannedInstruction> declarations = new ArrayList<>();
    private final Map<Integer, List<ScannedInstruction>> byOpcode = new HashMap<>();
    private final Map<Integer, ScannedInstruction> definitions = new HashMap<>();
    private final Map<Integer, List<ScannedInstruction>> parameters = new HashMap<>();
    private final Map<Integer, List<ScannedInstruction>> modes = new HashMap<>();
    private @Nullable ScannedInstruction firstUnknown;

    ModuleIndex(int[] words, Allowance allowance) {
        this.words = words;
        this.allowance = allowance;
        this.decorations = new DecorationIndex(allowance);
        List<ScannedInstruction> calls = new ArrayList<>();
        ScannedInstruction function = null;
        for (int start = Encoding.HEADER_WORDS; start < words.length; start += Encoding.length(words[start])) {
            ScannedInstruction instruction = ScannedInstruction.checked(words, start);
            checkResult(instruction);
            if (function == null) {
                declare(instruction);
                function = instruction.opcode() == Op.Function ? instruction : null;
            } else if (instruction.opcode() == Op.FunctionParameter) {
                append(parameters, function.result(), instruction);
            } else if (instruction.opcode() == Op.FunctionCall) {
                calls.add(instruction);
            } else if (instruction.opcode() == Op.FunctionEnd) {
                function = null;
            }
        }
        if (function != null) {
            throw function.damaged("has no end");
        }
        checkWhole(calls);
    }

    private void checkResult(ScannedInstruction instruction) {
        int id = instruction.result();
        if (instruction.hasResult() && (id == 0 || Integer.compareUnsigned(id, words[Encoding.BOUND_INDEX]) >= 0)) {
            throw instruction.damaged("defines " + spell(id) + ", which is outside the header's bound");
        }
    }

    /** A file that was cut short between two instructions lacks one of these things. */
    private void checkWhole(List<ScannedInstruction> calls) {
        if (all(Op.MemoryModel).isEmpty()) {
            throw ModuleWords.damaged(InputException.NO_POSITION, "it has no OpMemoryModel");
        } else if (all(Op.EntryPoint).isEmpty()
                && all(Op.GraphEntryPointARM).isEmpty()
                && all(Op.Capability).stream().noneMatch(stated -> stated.operand(0) == Capability.Linkage)) {
            throw ModuleWords.damaged(InputException.NO_POSITION, "it has no entry point, and is not a library");
        }
        all(Op.EntryPoint).forEach(entry -> checkFunction(entry, 1));
        calls.forEach(call -> checkFunction(call, 2));
    }

    private void checkFunction(ScannedInstruction user, int index) {
        if (operand(user, index).opcode() != Op.Function) {
            throw mustBe(user, index, "a function");
        }
    }

    private void declare(ScannedInstruction instruction) {
        append(byOpcode, instruction.opcode(), instruction);
        decorations.add(instruction);
        if (instruction.opcode() == Op.ExecutionMode || instruction.opcode() == Op.ExecutionModeId) {
            append(modes, instruction.operand(0), instruction);
        } else if (instruction.hasResult()) {
            if (definitions.put(instruction.result(), instruction) != null) {
                throw instruction.damaged("defines " + spell(instruction.result()) + " a second time");
            }
            declarations.add(instruction);
        } else if (instruction.syntax() == null && firstUnknown == null) {
            firstUnknown = instruction;
        }
    }

    private static <K, V> void append(Map<K, List<V>> lists, K key, V value) {
        lists.computeIfAbsent(key, absent -> new ArrayList<>()).add(value);
    }

    Allowance allowance() {
        return allowance;
    }

    /** All that defines an id, in the module's order. */
    List<ScannedInstruction> declarations() {
        return declarations;
    }

    List<ScannedInstruction> variables() {
        return declarations.stream().filter(ModuleIndex::isVariable).toList();
    }

    List<ScannedInstruction> all(int opcode) {
        return byOpcode.getOrDefault(opcode, List.of());
    }

    /** The definition of the id in an instruction's operand. */
    ScannedInstruction operand(ScannedInstruction user, int index) {
        ScannedInstruction definition = definitions.get(user.operand(index));
        if (definition != null) {
            return definition;
        } else if (firstUnknown != null) {
            throw new InputException(
                    firstUnknown.start() * Integer.BYTES,
                    "unknown opcode " + firstUnknown.opcode() + ": the module is damaged, or newer than this release");
        }
        throw user.damaged("refers to " + spell(user.operand(index)) + ", which is not defined");
    }

    /** The type in an instruction's operand. */
    ScannedInstruction type(ScannedInstruction user, int index) {
        ScannedInstruction type = operand(user, index);
        if (!type.name().startsWith("Type")) {
            throw mustBe(user, index, "a type");
        }
        return type;
    }

    /** The type that a variable holds, or that a pointer parameter points to. */
    ScannedInstruction pointee(ScannedInstruction pointer) {
        if (pointer.opcode() == Op.UntypedVariableKHR) {
            return type(pointer, pointer.operandCount() > DATA_TYPE ? DATA_TYPE : 0);
        }
        ScannedInstruction type = type(pointer, 0);
        if (type.opcode() != Op.TypePointer) {
            throw mustBe(pointer, 0, "a pointer type");
        }
        return type(type, 2);
    }

    List<ScannedInstruction> parameters(int function) {
        return parameters.getOrDefault(function, List.of());
    }

    List<ScannedInstruction> executionModes(int function) {
        List<ScannedInstruction> found = modes.getOrDefault(function, List.of());
        found.forEach(mode -> allowance.spend((long) Allowance.ITEM * mode.operandCount()));
        return found;
    }

    Notes notes(int id) {
        return decorations.of(id);
    }

    Notes notes(ScannedInstruction definition) {
        return notes(definition.result());
    }

    Notes notes(ScannedInstruction struct, int member) {
        return decorations.ofMember(struct.result(), member);
    }

    /** Pays for an item of the description that holds this text, and returns the text. */
    String item(String text) {
        allowance.spend(Allowance.ITEM + text.length());
        return text;
    }

    static boolean isVariable(ScannedInstruction instruction) {
        return instruction.opcode() == Op.Variable || instruction.opcode() == Op.UntypedVariableKHR;
    }

    static int storageClass(ScannedInstruction variable) {
        return variable.operand(2);
    }

    /** An enumerant that is newer than the grammar goes by its number. */
    static String enumerantName(String kind, int value) {
        Enumerant enumerant = Grammar.enumerant(kind, value);
        return enumerant == null ? Integer.toUnsignedString(value) : enumerant.name();
    }

    static InputException mustBe(ScannedInstruction user, int index, String expected) {
        return user.damaged("has " + spell(user.operand(index)) + " where it needs " + expected);
    }

    private static String spell(int id) {
        return "%" + Integer.toUnsignedString(id);
    }
}

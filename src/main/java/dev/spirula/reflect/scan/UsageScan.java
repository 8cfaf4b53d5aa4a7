package dev.spirula.reflect.scan;

import dev.spirula.reflect.EntryPoint;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.grammar.Operand;
import dev.spirula.spirv.grammar.OperandKind.Form;
import dev.spirula.spirv.grammar.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds which entry points use each global variable statically, as Vulkan defines that: an instruction in their call
 * tree has its id. An entry point's own list will not do, since it may name more, and before SPIR-V 1.4 names less.
 */
final class UsageScan {
    private final Map<Integer, List<EntryPoint>> users = new HashMap<>();

    /** For each function, the functions and the variables that it refers to. */
    private final Map<Integer, Set<Integer>> references = new HashMap<>();

    /** The {@code entryPoints} describe the module's, in order. */
    UsageScan(ModuleIndex module, BodyIndex bodies, List<EntryPoint> entryPoints) {
        Set<Integer> globals = new HashSet<>(bodies.functions().keySet());
        module.variables().forEach(variable -> globals.add(variable.result()));
        bodies.functions().forEach((function, body) -> {
            Set<Integer> found = new HashSet<>();
            body.forEach(instruction -> addIds(instruction, globals, found));
            references.put(function, found);
        });
        for (int i = 0; i < entryPoints.size(); i++) {
            for (int global : reach(module.all(Op.EntryPoint).get(i).operand(1), module.allowance())) {
                users.computeIfAbsent(global, absent -> new ArrayList<>()).add(entryPoints.get(i));
            }
        }
    }

    List<EntryPoint> usersOf(ScannedInstruction variable) {
        return List.copyOf(users.getOrDefault(variable.result(), List.of()));
    }

    private List<Integer> reach(int root, Allowance allowance) {
        List<Integer> reached = new ArrayList<>(List.of(root));
        Set<Integer> seen = new HashSet<>(reached);
        for (int next = 0; next < reached.size(); next++) {
            Set<Integer> referred = references.getOrDefault(reached.get(next), Set.of());
            allowance.spend((long) Integer.BYTES * referred.size());
            referred.stream().filter(seen::add).forEach(reached::add);
        }
        return reached;
    }

    /** A literal may look like an id, so the grammar decides. Any word of an unknown instruction may be one. */
    private static void addIds(ScannedInstruction instruction, Set<Integer> wanted, Set<Integer> found) {
        Syntax syntax = instruction.syntax();
        int first = syntax == null ? 0 : syntax.operandIndex() - 1;
        for (int index = first; index < instruction.operandCount(); index++) {
            Form form = syntax == null ? Form.ID : formAt(syntax.operands(), index - first);
            if (form == Form.ID || form == Form.ID_AND_ID) {
                if (wanted.contains(instruction.operand(index))) {
                    found.add(instruction.operand(index));
                }
            } else if (form == Form.MASK || form == Form.STRING || form == Form.OPERATION) {
                // These vary in length, and no variable follows one.
                return;
            }
        }
    }

    /** Only the last operand repeats. */
    private static Form formAt(List<Operand> operands, int index) {
        return operands.isEmpty()
                ? Form.INTEGER
                : operands.get(Math.min(index, operands.size() - 1)).kind().form();
    }
}

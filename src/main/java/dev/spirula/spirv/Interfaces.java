package dev.spirula.spirv;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the variables that an entry point has to list: those that its call tree reaches. */
final class Interfaces {
    private final Globals globals;
    private final GlobalWriter writer;
    private final Map<Integer, FinishedFunction> functions;

    /** Before SPIR-V 1.4 an interface holds only inputs and outputs. */
    private final boolean listsAll;

    /** For each id, the last search that reached it. */
    private final int[] reachedIn;

    private final Words reached = new Words();
    private int search;

    Interfaces(Globals globals, GlobalWriter writer, Map<Integer, FinishedFunction> functions, Version version) {
        this.globals = globals;
        this.writer = writer;
        this.functions = functions;
        this.listsAll = version.atLeast(Version.V1_4);
        this.reachedIn = new int[writer.numbers.length];
    }

    int[] of(int entryPoint, int[] further) {
        search++;
        reached.clear();
        reach(entryPoint);
        for (int variable : further) {
            reach(variable);
        }
        Words variables = new Words();
        for (int next = 0; next < reached.size(); next++) {
            int id = reached.get(next);
            Global global = globals.get(id);
            if (isListed(global)) {
                variables.add(id);
            }
            if (global.opcode() == Op.Function) {
                reachUses(functions.get(id));
            } else if (global.type() != 0 && global.opcode() != Op.ExtInst) {
                // Types lead to no variable, and debug information that mentions one does not use it.
                for (int dependency : writer.dependenciesOf(id)) {
                    reach(dependency);
                }
            }
        }
        return variables.toArray();
    }

    private void reachUses(@Nullable FinishedFunction function) {
        for (int i = 0; function != null && i < function.uses().size(); i++) {
            reach(function.uses().id(i));
        }
    }

    private void reach(int id) {
        if (reachedIn[Globals.indexOf(id)] != search) {
            reachedIn[Globals.indexOf(id)] = search;
            reached.add(id);
        }
    }

    private boolean isListed(Global global) {
        return (global.opcode() == Op.Variable || global.opcode() == Op.UntypedVariableKHR)
                && (listsAll || global.operand(0) == StorageClass.Input || global.operand(0) == StorageClass.Output);
    }
}

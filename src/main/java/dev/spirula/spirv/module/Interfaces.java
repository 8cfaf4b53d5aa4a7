package dev.spirula.spirv.module;

import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.Words;
import java.util.Map;

/** Finds the variables that an entry point has to list: those that its call tree reaches. */
final class Interfaces {
    private final Globals globals;
    private final GlobalWriter writer;
    private final Map<Integer, FinishedFunction> functions;

    /** Before SPIR-V 1.4 an interface holds only inputs and outputs. */
    private final boolean listsAll;

    /** For each id, the last search that reached it. */
    private final int[] reachedIn;

    /** For each id reached, the ids that it refers to and that may lead to a variable. */
    private final int[][] leads;

    private final Words reached = new Words();
    private int search;

    Interfaces(Globals globals, GlobalWriter writer, Map<Integer, FinishedFunction> functions, Version version) {
        this.globals = globals;
        this.writer = writer;
        this.functions = functions;
        this.listsAll = version.atLeast(Version.V1_4);
        this.leads = new int[writer.numbers.length][];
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
            if (isListed(globals.get(id))) {
                variables.add(id);
            }
            int index = Globals.indexOf(id);
            if (leads[index] == null) {
                leads[index] = findLeads(id);
            }
            for (int lead : leads[index]) {
                reach(lead);
            }
        }
        return variables.toArray();
    }

    private int[] findLeads(int id) {
        Words found = new Words();
        FinishedFunction function = functions.get(id);
        if (function != null) {
            for (int i = 0; i < function.uses().size(); i++) {
                addIfLead(function.uses().id(i), found);
            }
        } else if (globals.get(id).opcode() != Op.Function) {
            for (int dependency : writer.dependenciesOf(id)) {
                addIfLead(dependency, found);
            }
        }
        return found.toArray();
    }

    /** Types and numbers lead to no variable, and debug information that mentions one does not use it. */
    private void addIfLead(int id, Words found) {
        Global global = globals.get(id);
        int opcode = global.opcode();
        if (opcode == Op.Function || (global.type() != 0 && opcode != Op.ExtInst && opcode != Op.Constant)) {
            found.add(id);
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

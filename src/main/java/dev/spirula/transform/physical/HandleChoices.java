package dev.spirula.transform.physical;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.analysis.FlowGraph;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The choices of one function, and their candidates. A choice is a phi, select or freeze of images or samplers, and its
 * candidates are the handles that it may yield.
 */
final class HandleChoices {
    /** Choices that feed each other. They number their candidates alike, so that one can pass its number to another. */
    private static final class Group {
        final List<Value> candidates = new ArrayList<>();
        final Map<Value, Integer> indices = new IdentityHashMap<>();
        boolean isRepeatable = true;
    }

    /** The longest chain to repeat: a sampled image, made from a sampler, made from a number. */
    private static final int DEPTH = 2;

    private final ValueMap<Group> groups;
    private final ValueMap<Boolean> inEntry;
    private final ValueMap<Boolean> combinesChosen;

    HandleChoices(Function function) {
        this.groups = new ValueMap<>(function);
        this.inEntry = new ValueMap<>(function);
        this.combinesChosen = new ValueMap<>(function);
        FlowGraph neighbours = new FlowGraph();
        List<Instruction> choices = new ArrayList<>();
        function.forEachInstruction(instruction -> note(instruction, choices, neighbours));
        for (Instruction instruction : function.entry().instructions()) {
            if (!isChosen(instruction)) {
                inEntry.put(instruction, true);
            }
        }
        for (Instruction choice : choices) {
            if (groups.get(choice) == null) {
                Group group = new Group();
                neighbours.reachedFrom(choice).forEach(member -> groups.put((Instruction) member, group));
            }
            addCandidates(choice);
        }
    }

    static boolean cannotBeChosen(Type type) {
        return Handles.isHandle(type) || isCombination(type);
    }

    static boolean isCombination(Type type) {
        return Handles.isNamed(type, Handles.SAMPLED_IMAGE) || Handles.isNamed(type, "spirv.VmeImageINTEL");
    }

    static boolean isChoice(Value value) {
        return value instanceof Instruction choice
                && (choice.opcode() == Opcode.PHI
                        || choice.opcode() == Opcode.SELECT
                        || choice.opcode() == Opcode.FREEZE)
                && cannotBeChosen(choice.type());
    }

    private void note(Instruction instruction, List<Instruction> choices, FlowGraph neighbours) {
        if (isChoice(instruction)) {
            choices.add(instruction);
        }
        for (int i = 0; cannotBeChosen(instruction.type()) && i < instruction.operandCount(); i++) {
            Value operand = instruction.operand(i);
            if (isChoice(instruction) && isChoice(operand)) {
                neighbours.add(instruction, operand);
                neighbours.add(operand, instruction);
            } else if (isChoice(operand) && isCombination(instruction.type()) && instruction.opcode() == Opcode.SPIRV) {
                combinesChosen.put(instruction, true);
            }
        }
    }

    private void addCandidates(Instruction choice) {
        Group group = groupOf(choice);
        for (int i = 0; i < choice.operandCount(); i++) {
            Value operand = choice.operand(i);
            if (operand.type() == choice.type()
                    && !isChoice(operand)
                    && !(operand instanceof UndefConstant)
                    && group.indices.putIfAbsent(operand, group.candidates.size()) == null) {
                group.candidates.add(operand);
                group.isRepeatable &= isRepeatable(operand, DEPTH);
            }
        }
    }

    /**
     * Whether a value can be used anywhere in the function, either as it is or by repeating the operations that make
     * it.
     */
    private boolean isRepeatable(Value value, int depth) {
        if (!(value instanceof Instruction call) || isInEntry(call)) {
            return true;
        }
        boolean repeatable = depth > 0 && cannotBeChosen(call.type()) && call.opcode() == Opcode.SPIRV;
        for (int i = 0; repeatable && i < call.operandCount(); i++) {
            repeatable = isRepeatable(call.operand(i), depth - 1);
        }
        return repeatable;
    }

    /** Whether a value is a choice, or a sampled image that is made from one. */
    boolean isChosen(Value value) {
        return isChoice(value) || combinesChosen.get(value) != null;
    }

    /** The entry block runs once and before all others, so its values serve anywhere. */
    boolean isInEntry(Instruction instruction) {
        return inEntry.get(instruction) != null;
    }

    boolean hasRepeatableCandidates(Instruction choice) {
        return groupOf(choice).isRepeatable;
    }

    List<Value> candidates(Instruction choice) {
        List<Value> candidates = groupOf(choice).candidates;
        return candidates.isEmpty() ? List.of(Constant.undef(choice.type())) : candidates;
    }

    /** An undefined operand gets index 0, since any candidate will do. */
    int indexOf(Value candidate, Instruction choice) {
        return groupOf(choice).indices.getOrDefault(candidate, 0);
    }

    private Group groupOf(Instruction choice) {
        return Objects.requireNonNull(groups.get(choice));
    }
}

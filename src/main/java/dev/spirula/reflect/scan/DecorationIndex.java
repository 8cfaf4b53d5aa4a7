package dev.spirula.reflect.scan;

import dev.spirula.spirv.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** The names and the decorations of ids, and of the members of structures. */
final class DecorationIndex {
    /** In place of a member's number, for the id itself. */
    private static final int WHOLE = -1;

    /** No decoration has reason to occur on one id more often than this. */
    private static final int REPETITIONS = 64;

    /** The operands of one decoration, which begin at {@code first}. */
    private record Operands(ScannedInstruction instruction, int first) {}

    /** What is said of one id or member. */
    static final class Notes {
        private String name = "";

        /** {@code FuncParamAttr} may occur repeatedly. */
        private final Map<Integer, List<Operands>> decorations = new HashMap<>();

        String name() {
            return name;
        }

        boolean has(int decoration) {
            return decorations.containsKey(decoration);
        }

        boolean has(int decoration, int value) {
            return all(decoration).stream()
                    .limit(REPETITIONS)
                    .anyMatch(found -> found.instruction().operand(found.first()) == value);
        }

        /** The first operand of a decoration. */
        OptionalInt value(int decoration) {
            return all(decoration).stream()
                    .mapToInt(found -> found.instruction().operand(found.first()))
                    .findFirst();
        }

        /** As {@link #value}, without a sign, and 0 if there is no such decoration. */
        long unsigned(int decoration) {
            return Integer.toUnsignedLong(value(decoration).orElse(0));
        }

        String text(int decoration) {
            return all(decoration).stream()
                    .map(found -> found.instruction().string(found.first()))
                    .findFirst()
                    .orElse("");
        }

        private List<Operands> all(int decoration) {
            return decorations.getOrDefault(decoration, List.of());
        }

        private void add(Operands operands) {
            int decoration = operands.instruction().operand(operands.first() - 1);
            decorations.computeIfAbsent(decoration, absent -> new ArrayList<>()).add(operands);
        }
    }

    private final Map<Long, Notes> notes = new HashMap<>();
    private final Notes none = new Notes();
    private final Allowance allowance;

    DecorationIndex(Allowance allowance) {
        this.allowance = allowance;
    }

    /** Takes note of an instruction that names or decorates, and passes over any other. */
    void add(ScannedInstruction instruction) {
        switch (instruction.opcode()) {
            case Op.Name -> edit(instruction.operand(0), WHOLE).name = instruction.string(1);
            case Op.MemberName -> edit(instruction.operand(0), instruction.operand(1)).name = instruction.string(2);
            case Op.Decorate, Op.DecorateId, Op.DecorateString ->
                edit(instruction.operand(0), WHOLE).add(new Operands(instruction, 2));
            case Op.MemberDecorate, Op.MemberDecorateString ->
                edit(instruction.operand(0), instruction.operand(1)).add(new Operands(instruction, 3));
            case Op.GroupDecorate ->
                instruction.operandsFrom(1).forEach(target -> copy(instruction.operand(0), edit(target, WHOLE)));
            case Op.GroupMemberDecorate -> {
                for (int i = 1; i < instruction.operandCount(); i += 2) {
                    copy(instruction.operand(0), edit(instruction.operand(i), instruction.operand(i + 1)));
                }
            }
            default -> {}
        }
    }

    private void copy(int group, Notes target) {
        List<Operands> all = new ArrayList<>();
        of(group).decorations.values().forEach(all::addAll);
        allowance.spend((long) all.size() * Allowance.ITEM);
        all.forEach(target::add);
    }

    Notes of(int id) {
        return ofMember(id, WHOLE);
    }

    Notes ofMember(int struct, int member) {
        return notes.getOrDefault(key(struct, member), none);
    }

    private Notes edit(int id, int member) {
        return notes.computeIfAbsent(key(id, member), absent -> new Notes());
    }

    private static long key(int id, int member) {
        return (long) id << Integer.SIZE | Integer.toUnsignedLong(member);
    }
}

package dev.spirula.transform.optimize;

import dev.spirula.ir.Block;
import dev.spirula.ir.Budget;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.Dominators;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.transform.optimize.Slots.Slot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Keeps the contents of allocas in SSA values, member by member. Needs ordered blocks.
 *
 * <pre>
 * %a = alloca { ptr, i32 }
 * store ptr %p, ptr %a
 * %q = load ptr, ptr %a
 * %x = load i32, ptr %q        %x = load i32, ptr %p
 * </pre>
 */
public final class PromoteMemory {
    /** A round can free further allocas, whose addresses were stored in the promoted ones. */
    private static final int MAX_ROUNDS = 8;

    private record Phi(Slot slot, Instruction instruction) {}

    /** What a slot held before a block changed it. */
    private record Shadowed(Slot slot, Value value) {}

    private final Function function;
    private final Budget budget;
    private final Builder builder;
    private final ControlFlowGraph graph;
    private final Dominators dominators;
    private final Replacements replacements;
    private final ValueMap<Slot> slotOfAccess;
    private final ValueMap<Block> blockOfAccess;
    private final List<List<Phi>> phis = new ArrayList<>();
    private final int[] edgesFilled;
    private final List<Shadowed> shadowed = new ArrayList<>();

    private PromoteMemory(IrModule module, Function function) {
        this.function = function;
        this.budget = module.budget();
        this.builder = new Builder(module, function);
        this.graph = ControlFlowGraph.of(function);
        this.dominators = Dominators.of(graph);
        this.replacements = new Replacements(function);
        this.slotOfAccess = new ValueMap<>(function);
        this.blockOfAccess = new ValueMap<>(function);
        this.edgesFilled = new int[graph.size()];
        for (Block block : function.blocks()) {
            phis.add(new ArrayList<>(0));
            block.instructions().forEach(instruction -> blockOfAccess.put(instruction, block));
        }
    }

    public static void run(IrModule module, Function function) {
        SplitAccesses.run(module, function);
        for (int round = 0; round < MAX_ROUNDS && function.anyInstruction(PromoteMemory::isAlloca); round++) {
            List<Slot> slots = Slots.find(module.layout(), function);
            if (slots.isEmpty()) {
                return;
            }
            new PromoteMemory(module, function).promote(slots);
            SplitAccesses.run(module, function);
            RemoveDeadInstructions.run(function);
        }
    }

    private static boolean isAlloca(Instruction instruction) {
        return instruction.opcode() == Opcode.ALLOCA;
    }

    private void promote(List<Slot> slots) {
        DominanceFrontiers frontiers = new DominanceFrontiers(graph, dominators);
        for (Slot slot : slots) {
            slot.accesses.forEach(access -> slotOfAccess.put(access, slot));
            placePhis(slot, frontiers);
        }
        renameAll();
        replacements.apply();
    }

    /** A slot needs no phi if each block that loads from it has stored to it first. */
    private void placePhis(Slot slot, DominanceFrontiers frontiers) {
        List<Integer> storing = new ArrayList<>();
        boolean crossesBlocks = false;
        for (Instruction access : slot.accesses) {
            int block = Objects.requireNonNull(blockOfAccess.get(access)).index();
            if (storing.isEmpty() || storing.getLast() != block) {
                if (access.opcode() == Opcode.STORE) {
                    storing.add(block);
                } else {
                    crossesBlocks = true;
                }
            }
        }
        if (!crossesBlocks) {
            return;
        }
        for (int join : frontiers.iterated(storing)) {
            Value[] incoming = new Value[2 * graph.predecessorCount(join)];
            Instruction phi = new Instruction(function, Opcode.PHI, slot.type, null, incoming);
            phi.setPosition(slot.accesses.getFirst().position());
            budget.payFor(phi);
            phis.get(join).add(new Phi(slot, phi));
        }
    }

    /** Walks the dominator tree. A stack entry {@code ~n} leaves a block, and cuts {@link #shadowed} back to size n. */
    private void renameAll() {
        ArrayDeque<Integer> stack = new ArrayDeque<>(List.of(ControlFlowGraph.ENTRY));
        while (!stack.isEmpty()) {
            int next = stack.pop();
            if (next < 0) {
                restore(~next);
                continue;
            }
            stack.push(~shadowed.size());
            rename(function.blocks().get(next));
            for (int i = 0; i < dominators.childCount(next); i++) {
                stack.push(dominators.child(next, i));
            }
        }
    }

    private void rename(Block block) {
        List<Instruction> instructions = block.takeInstructions();
        builder.moveTo(block);
        for (Phi phi : phis.get(block.index())) {
            block.instructions().add(phi.instruction());
            assign(phi.slot(), phi.instruction());
        }
        for (Instruction instruction : instructions) {
            rename(instruction);
        }
        for (int i = 0; i < graph.successorCount(block.index()); i++) {
            int successor = graph.successor(block.index(), i);
            int edge = edgesFilled[successor]++;
            for (Phi phi : phis.get(successor)) {
                phi.instruction().setIncoming(edge, phi.slot().current, block);
            }
        }
    }

    private void rename(Instruction instruction) {
        Slot slot = slotOfAccess.get(instruction);
        if (slot == null) {
            if (!storesNothing(instruction)) {
                builder.block().instructions().add(instruction);
            }
            return;
        }
        builder.setOrigin(instruction);
        if (instruction.opcode() == Opcode.STORE) {
            assign(slot, builder.bitcast(instruction.operand(1), slot.type));
            if (slot.isWatched) {
                builder.block().instructions().add(instruction);
            }
        } else {
            replacements.replace(instruction, builder.bitcast(slot.current, instruction.type()));
        }
    }

    /** Copying padding leaves stores of undef, which would access the destination with the wrong type. */
    private boolean storesNothing(Instruction instruction) {
        return instruction.opcode() == Opcode.STORE
                && Places.isPlainAccess(instruction)
                && replacements.resolve(instruction.operand(1)) instanceof UndefConstant;
    }

    private void assign(Slot slot, Value value) {
        shadowed.add(new Shadowed(slot, slot.current));
        slot.current = value;
    }

    private void restore(int size) {
        while (shadowed.size() > size) {
            Shadowed last = shadowed.removeLast();
            last.slot().current = last.value();
        }
    }
}

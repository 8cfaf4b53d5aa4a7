package dev.spirula.transform.stack;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the allocas that may run again while their earlier memory is still in use. A pointer to that memory can survive
 * in a phi before the alloca, or in memory, unless the loop restores the stack or ends the alloca's lifetime.
 */
final class RepeatedAllocas {
    private final Captures captures;
    private final Map<Instruction, List<Instruction>> users = new HashMap<>();

    /** The position of each instruction in the function, by its id. */
    private final int[] places;

    /** The block of each instruction, by its id. */
    private final Block[] homes;

    /** The calls of {@code llvm.stackrestore} in each block that has any. */
    private final Map<Block, List<Instruction>> restores = new HashMap<>();

    /** The pointers that are known to be harmless, or are being followed now. */
    private final BitSet followed = new BitSet();

    private RepeatedAllocas(Function function, Captures captures) {
        this.captures = captures;
        this.places = new int[function.valueCount()];
        this.homes = new Block[places.length];
        int place = 0;
        for (Block block : function.blocks()) {
            for (Instruction instruction : block.instructions()) {
                places[instruction.id()] = place++;
                homes[instruction.id()] = block;
                if (instruction.is(Intrinsic.STACKRESTORE)) {
                    restores.computeIfAbsent(block, unused -> new ArrayList<>()).add(instruction);
                }
            }
        }
        function.forEachInstruction(instruction -> {
            for (int i = 0; i < instruction.operandCount(); i++) {
                if (instruction.operand(i) instanceof Instruction used) {
                    users.computeIfAbsent(used, unused -> new ArrayList<>()).add(instruction);
                }
            }
        });
    }

    static Set<Instruction> needingFreshMemory(Function function, Captures captures) {
        RepeatedAllocas search = new RepeatedAllocas(function, captures);
        Set<Instruction> found = new HashSet<>();
        // Go backwards: a pointer that is harmless to a later alloca is harmless to an earlier one too.
        for (int index = function.blocks().size() - 1; index > 0; index--) {
            Block block = function.blocks().get(index);
            for (Instruction alloca : block.instructions()) {
                if (alloca.opcode() == Opcode.ALLOCA
                        && search.mayOutlive(alloca, block)
                        && search.repeatsUnfreed(alloca, block)) {
                    found.add(alloca);
                }
            }
        }
        return found;
    }

    private List<Instruction> usersOf(Instruction instruction) {
        return users.getOrDefault(instruction, List.of());
    }

    private boolean precedes(Instruction first, Instruction second) {
        return places[first.id()] < places[second.id()];
    }

    private boolean mayOutlive(Instruction alloca, Block home) {
        boolean freed = diesInEachRound(alloca, home);
        List<Instruction> pointers = new ArrayList<>(List.of(alloca));
        boolean outlives = false;
        for (int i = 0; i < pointers.size() && !outlives; i++) {
            Instruction pointer = pointers.get(i);
            for (Instruction user : usersOf(pointer)) {
                outlives |=
                        user.opcode() == Opcode.PHI ? precedes(user, alloca) : !freed && captures.keeps(user, pointer);
                if (Captures.derivesFromOperands(user) && !followed.get(user.id())) {
                    followed.set(user.id());
                    pointers.add(user);
                }
            }
        }
        if (outlives || freed) {
            pointers.forEach(pointer -> followed.clear(pointer.id()));
        }
        return outlives;
    }

    /** Whether every path from a start of the alloca's lifetime back to the alloca ends that lifetime. */
    private boolean diesInEachRound(Instruction alloca, Block home) {
        // The last marker of each block wins. With no start marker, the lifetime begins at the alloca.
        Map<Block, Boolean> leavesAlive = new HashMap<>();
        boolean hasStart = false;
        for (Instruction user : usersOf(alloca)) {
            if (user.is(Intrinsic.LIFETIME_START) || user.is(Intrinsic.LIFETIME_END)) {
                leavesAlive.put(homes[user.id()], user.is(Intrinsic.LIFETIME_START));
                hasStart |= user.is(Intrinsic.LIFETIME_START);
            }
        }
        if (!leavesAlive.containsValue(false)) {
            return false;
        }
        List<Block> starts = new ArrayList<>(hasStart ? leavesAlive.keySet() : List.of(home));
        return !leadsTo(home, starts, block -> !leavesAlive.getOrDefault(block, true));
    }

    /** Whether a path leads from the alloca back to itself without freeing its memory. */
    private boolean repeatsUnfreed(Instruction alloca, Block home) {
        return leadsTo(home, List.of(home), block -> frees(block, alloca));
    }

    /**
     * Whether a path leads from one of {@code starts} to {@code goal} without leaving a block that {@code stops}
     * accepts.
     */
    private static boolean leadsTo(Block goal, List<Block> starts, Predicate<Block> stops) {
        BitSet reached = new BitSet();
        Deque<Block> unvisited = new ArrayDeque<>(starts);
        while (!unvisited.isEmpty() && !reached.get(goal.index())) {
            Block block = unvisited.pop();
            if (stops.test(block)) {
                continue;
            }
            Instruction terminator = block.terminator();
            for (int i = 0; i < terminator.successorCount(); i++) {
                Block next = terminator.successor(i);
                if (!reached.get(next.index())) {
                    reached.set(next.index());
                    unvisited.push(next);
                }
            }
        }
        return reached.get(goal.index());
    }

    /** Whether {@code block} ends a scope, such as an inlined call, that began before the alloca. */
    private boolean frees(Block block, Instruction alloca) {
        for (Instruction restore : restores.getOrDefault(block, List.of())) {
            Instruction save = precedes(alloca, restore) ? saveOf(restore.operand(0)) : null;
            if (save != null && precedes(save, alloca)) {
                return true;
            }
        }
        return false;
    }

    /** The {@code llvm.stacksave} that gave {@code stack}, which unoptimised code keeps in a variable; null if unknown. */
    private @Nullable Instruction saveOf(Value stack) {
        Value saved = Addresses.withoutCasts(stack);
        if (saved instanceof Instruction load
                && load.opcode() == Opcode.LOAD
                && load.operand(0) instanceof Instruction slot) {
            List<Instruction> stores = new ArrayList<>(usersOf(slot));
            stores.removeIf(user -> user.opcode() != Opcode.STORE);
            saved = stores.size() == 1
                    ? Addresses.withoutCasts(stores.getFirst().operand(1))
                    : saved;
        }
        return saved instanceof Instruction save && save.is(Intrinsic.STACKSAVE) ? save : null;
    }
}

package dev.spirula.transform.alloca;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Intrinsic;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.ValueMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Finds the allocas that may run again while a pointer to their earlier memory can still be used. Such a pointer comes
 * round through a phi that is no later than the alloca, or through memory.
 */
final class RepeatedAllocas {
    private final Function function;
    private final Captures captures;
    private final ValueMap<List<Instruction>> users;
    private final ValueMap<Block> homes;

    /** The pointers that are known to be harmless, or are being followed now. */
    private final BitSet followed = new BitSet();

    /** Whether the function frees its stack, as it does around an inlined call or a scope. */
    private final boolean restoresStack;

    private RepeatedAllocas(Function function, Captures captures) {
        this.captures = captures;
        this.function = function;
        this.users = new ValueMap<>(function);
        this.homes = new ValueMap<>(function);
        this.restoresStack = function.anyInstruction(instruction -> instruction.is(Intrinsic.STACKRESTORE));
        for (Block block : function.blocks()) {
            for (Instruction instruction : block.instructions()) {
                users.put(instruction, new ArrayList<>());
                homes.put(instruction, block);
            }
        }
        function.forEachInstruction(instruction -> {
            for (int i = 0; i < instruction.operandCount(); i++) {
                if (instruction.operand(i) instanceof Instruction used) {
                    usersOf(used).add(instruction);
                }
            }
        });
    }

    static Set<Instruction> needingFreshMemory(Function function, Captures captures) {
        RepeatedAllocas search = new RepeatedAllocas(function, captures);
        Set<Instruction> found = new HashSet<>();
        // Latest first: what is harmless to a later alloca is harmless to an earlier one, and is not followed again.
        for (int index = function.blocks().size() - 1; index > 0; index--) {
            Block block = function.blocks().get(index);
            for (Instruction alloca : block.instructions()) {
                if (alloca.opcode() == Opcode.ALLOCA && search.mayOutlive(alloca, block) && search.isInCycle(block)) {
                    found.add(alloca);
                }
            }
        }
        return found;
    }

    private List<Instruction> usersOf(Instruction instruction) {
        return Objects.requireNonNull(users.get(instruction));
    }

    private boolean mayOutlive(Instruction alloca, Block home) {
        boolean freed = restoresStack;
        for (Instruction user : usersOf(alloca)) {
            freed |= user.is(Intrinsic.LIFETIME_END);
        }
        List<Instruction> pointers = new ArrayList<>(List.of(alloca));
        boolean outlives = false;
        for (int i = 0; i < pointers.size() && !outlives; i++) {
            Instruction pointer = pointers.get(i);
            for (Instruction user : usersOf(pointer)) {
                outlives |= user.opcode() == Opcode.PHI
                        ? Objects.requireNonNull(homes.get(user)).index() <= home.index()
                        : !freed && captures.keeps(user, pointer);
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

    private boolean isInCycle(Block start) {
        BitSet reached = new BitSet(function.blocks().size());
        Deque<Block> unvisited = new ArrayDeque<>(List.of(start));
        while (!unvisited.isEmpty() && !reached.get(start.index())) {
            Instruction terminator = unvisited.pop().terminator();
            for (int i = 0; i < terminator.successorCount(); i++) {
                Block next = terminator.successor(i);
                if (!reached.get(next.index())) {
                    reached.set(next.index());
                    unvisited.push(next);
                }
            }
        }
        return reached.get(start.index());
    }
}

package dev.spirula.transform.structure;

import static dev.spirula.ir.analysis.ControlFlowGraph.NONE;

import dev.spirula.ir.Block;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.IntType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One block through which a group of blocks is reached. An edge to a member takes a detour that picks the member's
 * number, and the dispatcher switches on that number.
 */
final class Dispatcher {
    /** Picks the edges to a member that go through its dispatcher. */
    @FunctionalInterface
    interface EdgeFilter {
        boolean matches(int from, int to);
    }

    private final Block block = new Block();
    private final List<Block> members = new ArrayList<>();

    // The operands of the dispatcher's phi, one pair for each edge.
    private final List<Value> chosen = new ArrayList<>();
    private final List<Block> detours = new ArrayList<>();

    private Dispatcher() {}

    /** {@code groups} maps each member, leaders included, to the leader of its group, and other blocks to NONE. */
    static void install(Flow flow, Variables variables, int[] groups, EdgeFilter filter) {
        Map<Integer, Dispatcher> dispatchers = new LinkedHashMap<>();
        int[] numbers = new int[flow.size()];
        for (int member : flow.graph().reversePostOrder()) {
            if (groups[member] != NONE) {
                Dispatcher dispatcher = dispatchers.computeIfAbsent(groups[member], leader -> new Dispatcher());
                numbers[member] = dispatcher.members.size();
                dispatcher.members.add(flow.block(member));
                variables.demotePhis(flow.block(member));
            }
        }
        Builder builder = variables.builder();
        for (int from = 0; from < flow.size(); from++) {
            Instruction terminator = flow.block(from).terminator();
            builder.setOrigin(terminator);
            for (int i = 0; i < terminator.successorCount(); i++) {
                int to = flow.graph().successor(from, i);
                if (groups[to] != NONE && filter.matches(from, to)) {
                    Dispatcher dispatcher = Objects.requireNonNull(dispatchers.get(groups[to]));
                    terminator.setSuccessor(i, dispatcher.detour(numbers[to], builder));
                }
            }
        }
        for (Dispatcher dispatcher : dispatchers.values()) {
            dispatcher.build(builder);
        }
    }

    private Block detour(int number, Builder builder) {
        Block detour = new Block();
        builder.enter(detour);
        builder.branch(block);
        chosen.add(IntConstant.i32(number));
        detours.add(detour);
        return detour;
    }

    private void build(Builder builder) {
        block.setName("dispatch");
        builder.setOrigin(members.getFirst().instructions().getFirst());
        builder.enter(block);
        int[] numbers = new int[members.size()];
        Arrays.setAll(numbers, number -> number);
        builder.switchOn(builder.phi(IntType.I32, chosen, detours), numbers, members);
    }
}

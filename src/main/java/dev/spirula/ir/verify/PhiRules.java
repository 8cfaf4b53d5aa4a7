package dev.spirula.ir.verify;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Local;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.constant.IntConstant;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Matches phis against the edges of one function, in time that is linear in their operands. */
final class PhiRules {
    private final Function function;
    private final ControlFlowGraph graph;

    // Indexed by predecessor. Entries are never cleared, so each is stamped with the block or phi that it is for.
    private final int[] branchesTo;
    private final int[] namedBy;
    private final @Nullable Value[] brings;

    private @Nullable Block current;
    private int distinctPredecessors;

    PhiRules(Function function, ControlFlowGraph graph) {
        this.function = function;
        this.graph = graph;
        this.branchesTo = new int[graph.size()];
        this.namedBy = new int[graph.size()];
        this.brings = new Value[graph.size()];
        Arrays.fill(branchesTo, -1);
        Arrays.fill(namedBy, -1);
    }

    /** The phis of one block must be checked together. */
    void check(Instruction phi, Block block) {
        if (block != current) {
            enter(block);
        }
        Expect.sized("its type", phi.type());
        Expect.that(phi.operandCount() % 2 == 0, "each value needs a block");
        int named = 0;
        for (int i = 0; i < phi.incomingCount(); i++) {
            Value value = phi.incomingValue(i);
            Expect.type("each value", phi.type(), value.type());
            if (!(phi.operand(2 * i + 1) instanceof Block from
                    && TerminatorRules.holds(function, from)
                    && branchesTo[from.index()] == block.index())) {
                throw new InputException("the block of value " + (i + 1) + " is not a predecessor");
            }
            if (namedBy[from.index()] == phi.id()) {
                Expect.that(mayBeEqual(value, brings[from.index()]), "it has two values for one predecessor");
            } else {
                namedBy[from.index()] = phi.id();
                brings[from.index()] = value;
                named++;
            }
        }
        Expect.that(named == distinctPredecessors, "it lacks a value for one of its block's predecessors");
    }

    private void enter(Block block) {
        current = block;
        distinctPredecessors = 0;
        for (int i = 0; i < graph.predecessorCount(block.index()); i++) {
            int predecessor = graph.predecessor(block.index(), i);
            if (branchesTo[predecessor] != block.index()) {
                branchesTo[predecessor] = block.index();
                distinctPredecessors++;
            }
        }
    }

    /** Constants are not interned, and only numbers and globals can be compared cheaply. */
    private static boolean mayBeEqual(Value value, @Nullable Value other) {
        boolean comparable = value instanceof Local
                || value instanceof IntConstant
                || value instanceof FloatConstant
                || value instanceof GlobalValue;
        return comparable ? value.equals(other) : other instanceof Constant;
    }
}

package dev.spirula.transform.structure;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.Dominators;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes definitions dominate their uses again. A guard adds a path around a block. No invocation takes that path on its
 * way to a use of the block's values, but the block no longer dominates those uses.
 *
 * <p>Such a value is written to a variable where it is defined, and read in each block that needs it. No variable can
 * hold a pointer or a handle, so those are computed again, which is safe as access chains and handle loads have no
 * effects.
 */
final class SsaRepair {
    private final Variables variables;
    private final Builder builder;
    private final Dominators dominators;
    private final ValueMap<Block> homes;
    private final ValueMap<Instruction> variableOf;

    /** The latest load or recomputation that stands in for each value. It is valid for the rest of its own block. */
    private final ValueMap<Instruction> standIns;

    private final Deque<Instruction> waiting = new ArrayDeque<>();
    private final Set<Block> mustWrite = new HashSet<>();

    private SsaRepair(Variables variables) {
        this.variables = variables;
        this.builder = variables.builder();
        Function function = builder.function();
        this.dominators = Dominators.of(ControlFlowGraph.of(function));
        this.homes = new ValueMap<>(function);
        this.variableOf = new ValueMap<>(function);
        this.standIns = new ValueMap<>(function);
        for (Block block : function.blocks()) {
            for (Instruction instruction : block.instructions()) {
                homes.put(instruction, block);
            }
        }
    }

    static void run(Variables variables) {
        SsaRepair repair = new SsaRepair(variables);
        List<Block> blocks = variables.builder().function().blocks();
        for (Block block : blocks) {
            repair.mendInstructions(block);
        }
        for (Block block : blocks) {
            repair.mendPhis(block);
        }
        for (Block block : blocks) {
            if (repair.mustWrite.contains(block)) {
                repair.addWrites(block);
            }
        }
        variables.declare();
    }

    private void mendInstructions(Block block) {
        builder.moveTo(block);
        for (Instruction instruction : block.takeInstructions()) {
            if (instruction.opcode() != Opcode.PHI) {
                for (int i = 0; i < instruction.operandCount(); i++) {
                    mend(instruction, i);
                }
            }
            block.instructions().add(instruction);
        }
    }

    /** A phi uses its values at the ends of its predecessors, which are never its own block. */
    private void mendPhis(Block block) {
        for (Instruction phi : block.phis()) {
            for (int i = 0; i < phi.incomingCount(); i++) {
                int valueOperand = 2 * i;
                builder.beforeTerminator(phi.incomingBlock(i), () -> mend(phi, valueOperand));
            }
        }
    }

    /** Makes one operand available at the end of the builder's block. */
    private void mend(Instruction user, int index) {
        if (available(user.operand(index)) == null) {
            builder.setOrigin(user);
            provide((Instruction) user.operand(index));
        }
        user.setOperand(index, Objects.requireNonNull(available(user.operand(index))));
    }

    /** {@code value} if it dominates the builder's block; else its stand-in in that block, or null. */
    private @Nullable Value available(Value value) {
        Block home = homes.get(value);
        if (home == null || dominators.dominates(home.index(), builder.block().index())) {
            return value;
        }
        Instruction standIn = standIns.get(value);
        return standIn != null && homes.get(standIn) == builder.block() ? standIn : null;
    }

    /** Builds a stand-in for {@code value}, after those that it needs in turn. */
    private void provide(Instruction value) {
        waiting.push(value);
        while (!waiting.isEmpty()) {
            Instruction definition = waiting.element();
            Instruction standIn = Variables.canHold(definition.type()) ? read(definition) : recompute(definition);
            if (standIn != null) {
                standIns.put(waiting.pop(), standIn);
                homes.put(standIn, builder.block());
            }
        }
    }

    private Instruction read(Instruction definition) {
        Instruction variable = variableOf.get(definition);
        if (variable == null) {
            variable = variables.create(definition.type());
            variableOf.put(definition, variable);
            mustWrite.add(Objects.requireNonNull(homes.get(definition)));
        }
        return variables.read(variable);
    }

    /** Copies {@code definition}. If an operand is not available, pushes that on {@link #waiting} and returns null. */
    private @Nullable Instruction recompute(Instruction definition) {
        Function callee = definition.calledFunction();
        if (definition.opcode() == Opcode.PHI || (callee != null && !callee.isDeclaration())) {
            throw Variables.cannotCarry(definition);
        }
        Value[] operands = definition.copyOperands();
        for (int i = 0; i < operands.length; i++) {
            Value operand = available(operands[i]);
            if (operand == null) {
                waiting.push((Instruction) operands[i]);
                return null;
            }
            operands[i] = operand;
        }
        return builder.emitLike(definition, definition.type(), operands);
    }

    private void addWrites(Block block) {
        int phiCount = block.phis().size();
        List<Instruction> instructions = block.takeInstructions();
        block.instructions().addAll(instructions.subList(0, phiCount));
        builder.moveTo(block);
        for (int i = 0; i < instructions.size(); i++) {
            Instruction definition = instructions.get(i);
            if (i >= phiCount) {
                block.instructions().add(definition);
            }
            Instruction variable = variableOf.get(definition);
            if (variable != null) {
                builder.setOrigin(definition);
                variables.write(variable, definition);
            }
        }
    }
}

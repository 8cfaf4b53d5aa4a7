package dev.spirula.ir.edit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.InstructionFilter;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.operation.Opcode;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The frame of most transforms: visits a function's instructions in order, and lets a rule put others in the place of
 * those that it picks.
 *
 * <p>A rule sees operands that have already been replaced, provided that dominators come first; only a phi's may be
 * replaced later. It may add blocks and branches with the {@link Builder}: the rest of the old block then follows in the
 * builder's last block, and phis are told. Dominators still come first if the rule enters its blocks in such an order.
 */
public final class Rewriter {
    /** Builds the replacement of one instruction. */
    @FunctionalInterface
    public interface Rule {
        /**
         * Returns the value that stands for {@code instruction}; the instruction itself to keep it, after anything that
         * was built; or null to drop one whose result is not used.
         */
        @Nullable
        Value rewrite(Instruction instruction, Builder builder);
    }

    private final Function function;
    private final Builder builder;
    private final Replacements replacements;

    private Rewriter(IrModule module, Function function) {
        this.function = function;
        this.builder = new Builder(module, function);
        this.replacements = new Replacements(function);
    }

    /** Applies {@code rule} where {@code filter} matches, though not to what the rule builds. Tells if any matched. */
    public static boolean rewrite(IrModule module, Function function, InstructionFilter filter, Rule rule) {
        if (!function.anyInstruction(filter)) {
            return false;
        }
        new Rewriter(module, function).run(filter, rule);
        return true;
    }

    private void run(InstructionFilter filter, Rule rule) {
        List<Block> originals = function.takeBlocks();
        Map<Block, Block> lastPieces = new IdentityHashMap<>();
        for (Block block : originals) {
            builder.enter(block);
            visit(block, filter, rule);
            if (builder.block() != block) {
                lastPieces.put(block, builder.block());
            }
        }
        replacements.apply();
        if (!lastPieces.isEmpty()) {
            redirectPhis(originals, lastPieces);
        }
    }

    /** Most blocks have no match, and keep their list. */
    private void visit(Block block, InstructionFilter filter, Rule rule) {
        List<Instruction> instructions = block.instructions();
        for (int first = 0; first < instructions.size(); first++) {
            replacements.applyTo(instructions.get(first));
            if (filter.matches(instructions.get(first))) {
                block.takeInstructions();
                block.instructions().addAll(instructions.subList(0, first));
                for (int i = first; i < instructions.size(); i++) {
                    visit(instructions.get(i), filter, rule);
                }
                return;
            }
        }
    }

    private void visit(Instruction instruction, InstructionFilter filter, Rule rule) {
        replacements.applyTo(instruction);
        Value result = instruction;
        if (filter.matches(instruction)) {
            builder.setOrigin(instruction);
            try {
                result = rule.rewrite(instruction, builder);
            } catch (InputException e) {
                throw e.orAt(instruction.position());
            }
        }
        if (result == instruction) {
            builder.block().instructions().add(instruction);
        } else if (result != null) {
            replacements.replace(instruction, result);
        }
    }

    /** An edge that left a split block now leaves its last piece. Phis in new blocks already name the right piece. */
    private static void redirectPhis(List<Block> originals, Map<Block, Block> lastPieces) {
        for (Block block : originals) {
            List<Instruction> instructions = block.instructions();
            for (int p = 0; p < instructions.size() && instructions.get(p).opcode() == Opcode.PHI; p++) {
                Instruction phi = instructions.get(p);
                for (int i = 0; i < phi.incomingCount(); i++) {
                    Block from = phi.incomingBlock(i);
                    phi.setIncoming(i, phi.incomingValue(i), lastPieces.getOrDefault(from, from));
                }
            }
        }
    }
}

package dev.spirula.transform.limits;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.MarkerType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Splits a switch with more than SPIR-V's 16,383 cases into a chain, each link the default of the one before.
 *
 * <pre>
 * switch %x, %else [20000 cases]   becomes   switch %x, %rest [16383 cases]; rest: switch %x, %else [3617 cases]
 * </pre>
 */
public final class SplitLongSwitches {
    private static final int MOST_CASES = 16_383;

    private final Builder builder;

    /** For each target of the switch, the block of the chain that each edge to the target now comes from. */
    private final Map<Block, List<Block>> sources = new LinkedHashMap<>();

    private SplitLongSwitches(Builder builder) {
        this.builder = builder;
    }

    public static void run(IrModule module, Function function) {
        boolean anyTooLong = false;
        for (Block block : function.blocks()) {
            anyTooLong |= isTooLong(block.terminator());
        }
        if (!anyTooLong) {
            return;
        }
        Builder builder = new Builder(module, function);
        for (Block block : function.takeBlocks()) {
            builder.enter(block);
            if (isTooLong(block.terminator())) {
                new SplitLongSwitches(builder).split(block);
            }
        }
    }

    public static boolean isTooLong(Instruction terminator) {
        return terminator.successorCount() - 1 > MOST_CASES;
    }

    private void split(Block block) {
        Instruction whole = block.instructions().removeLast();
        builder.setOrigin(whole);
        for (int first = 1; first < whole.successorCount(); first += MOST_CASES) {
            int end = Math.min(first + MOST_CASES, whole.successorCount());
            boolean last = end == whole.successorCount();
            Block otherwise = last ? edgeTo(whole.successor(0)) : new Block();
            List<Value> operands = new ArrayList<>(List.of(whole.operand(0), otherwise));
            for (int i = first; i < end; i++) {
                operands.add(whole.caseValue(i));
                operands.add(edgeTo(whole.successor(i)));
            }
            builder.emitLike(whole, MarkerType.VOID, operands.toArray(new Value[0]));
            if (!last) {
                builder.enter(otherwise);
            }
        }
        sources.forEach((target, links) -> redirectPhis(target, block, links));
    }

    private Block edgeTo(Block target) {
        sources.computeIfAbsent(target, unused -> new ArrayList<>()).add(builder.block());
        return target;
    }

    private static void redirectPhis(Block target, Block original, List<Block> links) {
        for (Instruction phi : target.phis()) {
            int edge = 0;
            for (int i = 0; i < phi.incomingCount(); i++) {
                if (phi.incomingBlock(i) == original) {
                    phi.setIncoming(i, phi.incomingValue(i), links.get(edge++));
                }
            }
        }
    }
}

package dev.spirula.transform.legalize;

import dev.spirula.ir.Builder;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.Rewriter;
import dev.spirula.ir.Type;
import dev.spirula.ir.Value;

/**
 * Spells out each bitcast that changes the number of lanes, unless SPIR-V has it. What is left works lane by lane.
 * {@code bitcast <2 x i1> %v to i2} becomes {@code zext %v[0] | zext %v[1] << 1}.
 */
final class Bitcasts {
    private Bitcasts() {}

    static void run(Context context, Function function) {
        Rewriter.rewrite(
                context.module(), function, instruction -> needsWork(context.legal(), instruction), Bitcasts::regroup);
    }

    private static boolean needsWork(LegalTypes legal, Instruction instruction) {
        if (instruction.opcode() != Opcode.BITCAST) {
            return false;
        }
        Type from = instruction.operand(0).type();
        Type to = instruction.type();
        return from.lanes() != to.lanes() && !(legal.isLegalAccess(from) && legal.isLegalAccess(to));
    }

    private static Value regroup(Instruction bitcast, Builder builder) {
        BitQueue bits = new BitQueue(builder);
        bits.put(bitcast.operand(0));
        return bits.take(bitcast.type());
    }
}

package dev.spirula.transform.legalize.memory;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.legalize.Context;
import dev.spirula.transform.legalize.LegalTypes;
import java.util.ArrayList;
import java.util.List;

/**
 * Expands each bitcast that changes the number of lanes, unless SPIR-V has it. Later steps can then treat every bitcast
 * of an illegal type lane by lane.
 *
 * <pre>
 * bitcast &lt;2 x i1&gt; %v to i2   becomes   or (zext %v.0), (shl (zext %v.1), 1)
 * </pre>
 */
public final class Bitcasts {
    private Bitcasts() {}

    public static void run(Context context, Function function) {
        context.rewrite(
                function, Bitcasts::needsWork, (bitcast, builder) -> regroup(context.legal(), bitcast, builder));
    }

    private static boolean needsWork(LegalTypes legal, Instruction instruction) {
        if (instruction.opcode() != Opcode.BITCAST) {
            return false;
        }
        Type from = instruction.operand(0).type();
        Type to = instruction.type();
        return from.lanes() != to.lanes() && !(legal.isLegalAccess(from) && legal.isLegalAccess(to));
    }

    private static Value regroup(LegalTypes legal, Instruction bitcast, Builder builder) {
        Value source = bitcast.operand(0);
        Type to = bitcast.type();
        int groups = Math.min(source.type().lanes(), to.lanes());
        if (isLegalGroup(legal, source.type(), groups, builder) && isLegalGroup(legal, to, groups, builder)) {
            return byGroups(source, to, groups, builder);
        }
        BitQueue bits = new BitQueue(builder);
        bits.put(source);
        return bits.take(to);
    }

    private static boolean isLegalGroup(LegalTypes legal, Type whole, int groups, Builder builder) {
        return whole.isVector() && whole.lanes() % groups == 0 && legal.isLegalAccess(group(whole, groups, builder));
    }

    private static Type group(Type whole, int groups, Builder builder) {
        return builder.types().scalarOrVector(whole.scalar(), whole.lanes() / groups);
    }

    /** Builds one bitcast for each wide lane, so that making doubles from words needs no 64-bit integer. */
    private static Value byGroups(Value source, Type to, int groups, Builder builder) {
        int length = source.type().lanes() / groups;
        List<Value> lanes = new ArrayList<>();
        for (int i = 0; i < groups; i++) {
            int[] mask = new int[length];
            for (int lane = 0; lane < length; lane++) {
                mask[lane] = i * length + lane;
            }
            Value part = length == 1 ? builder.extract(source, i) : builder.shuffle(source, source, mask);
            Value cast = builder.bitcast(part, group(to, groups, builder));
            for (int lane = 0; lane < cast.type().lanes(); lane++) {
                lanes.add(cast.type().isVector() ? builder.extract(cast, lane) : cast);
            }
        }
        return builder.compose(to, lanes);
    }
}

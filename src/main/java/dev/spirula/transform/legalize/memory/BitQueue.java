package dev.spirula.transform.legalize.memory;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.transform.legalize.LegalTypes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Regroups bits: numbers and vectors go in, lowest bit first, and come out cut at other places. Past the end come
 * zeros. No arithmetic is wider than 64 bits, since wider integers are cut where their limbs will be.
 */
final class BitQueue {
    private static final int PIECE_BITS = LegalTypes.MAX_INTEGER_BITS;

    private final Builder builder;
    private final Types types;
    private final Deque<Value> pieces = new ArrayDeque<>();

    /** How many low bits of the first piece have been taken. */
    private int taken;

    BitQueue(Builder builder) {
        this.builder = builder;
        this.types = builder.types();
    }

    void put(Value value) {
        Type type = value.type();
        if (type.isVector()) {
            for (int lane = 0; lane < type.lanes(); lane++) {
                put(builder.extract(value, lane));
            }
            return;
        }
        int bits = type.scalarBits();
        Value integer = builder.bitcast(value, types.integer(bits));
        for (int start = 0; start < bits; start += PIECE_BITS) {
            Type piece = types.integer(Math.min(PIECE_BITS, bits - start));
            pieces.add(builder.zextOrTrunc(builder.lshr(integer, start), piece));
        }
    }

    Value take(Type type) {
        if (type.isVector()) {
            List<Value> lanes = new ArrayList<>();
            for (int lane = 0; lane < type.lanes(); lane++) {
                lanes.add(take(type.scalar()));
            }
            return builder.compose(type, lanes);
        }
        int bits = type.scalarBits();
        Type integer = types.integer(bits);
        Value result = Constant.zero(integer);
        for (int start = 0; start < bits; start += PIECE_BITS) {
            result = place(result, takePiece(Math.min(PIECE_BITS, bits - start)), start);
        }
        return builder.bitcast(result, type);
    }

    private Value takePiece(int bits) {
        Value result = Constant.zero(types.integer(bits));
        int filled = 0;
        while (filled < bits && !pieces.isEmpty()) {
            Value piece = pieces.getFirst();
            result = place(result, builder.lshr(piece, taken), filled);
            int count = Math.min(bits - filled, piece.type().scalarBits() - taken);
            filled += count;
            taken += count;
            if (taken == piece.type().scalarBits()) {
                pieces.removeFirst();
                taken = 0;
            }
        }
        return result;
    }

    /** {@code low}, which is zero from bit {@code start} up, with as much of {@code high} as fits there. */
    private Value place(Value low, Value high, int start) {
        Value resized = builder.zextOrTrunc(high, low.type());
        return start == 0 ? resized : builder.or(low, builder.shl(resized, start));
    }
}

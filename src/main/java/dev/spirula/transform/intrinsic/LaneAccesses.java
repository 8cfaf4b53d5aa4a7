package dev.spirula.transform.intrinsic;

import dev.spirula.ir.Constant;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IntConstant;
import dev.spirula.ir.Intrinsic;
import dev.spirula.ir.Type;
import dev.spirula.ir.UndefConstant;
import dev.spirula.ir.Value;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Masked and strided accesses, lane by lane. A lane that is masked off touches no memory. */
final class LaneAccesses extends MemoryExpansion {
    private final boolean stores;
    private final Type vector;
    private final Value base;
    private final long alignment;

    /** The number of active lanes so far, where those are packed in memory. */
    private Value packedCount;

    LaneAccesses(Site site) {
        super(site, volatileArgument(site.call()));
        stores = type.isVoid();
        vector = stores ? argument(0).type() : type;
        base = argument(stores ? 1 : 0);
        alignment = alignmentOf(stores ? 1 : 0);
        packedCount = Constant.zero(indexType());
    }

    private static int volatileArgument(Instruction call) {
        return isMatrix(call) ? call.argumentCount() - 3 : -1;
    }

    private static boolean isMatrix(Instruction call) {
        return call.is(Intrinsic.MATRIX_LOAD) || call.is(Intrinsic.MATRIX_STORE);
    }

    @Nullable
    Value expand() {
        if (!base.type().isVector() && builder.layout().bits(vector.scalar()) % Byte.SIZE != 0) {
            throw refusal("needs lanes that are whole bytes");
        }
        Value result = stores || isMatrix(call) ? Constant.poison(vector) : argument(2);
        for (int lane = 0; lane < vector.lanes(); lane++) {
            result = access(result, lane);
        }
        return stores ? null : result;
    }

    /** Stores one lane, or loads it into {@code result}. */
    private Value access(Value result, int lane) {
        Value active = isMatrix(call) ? IntConstant.TRUE : builder.extract(argument(stores ? 2 : 1), lane);
        if (active instanceof UndefConstant || active.equals(IntConstant.FALSE)) {
            return result;
        }
        Runnable store = () -> store(address(lane), builder.extract(argument(0), lane), laneAlignment(lane));
        Supplier<Value> load = () -> load(vector.scalar(), address(lane), laneAlignment(lane));
        boolean always = active instanceof IntConstant;
        Value updated = result;
        if (!stores) {
            Value loaded = always ? load.get() : Branches.choose(builder, active, load, builder.extract(result, lane));
            updated = builder.insert(result, lane, loaded);
        } else if (always) {
            store.run();
        } else {
            Branches.when(builder, active, store);
        }
        if (isPacked()) {
            packedCount = builder.add(packedCount, builder.zextOrTrunc(active, indexType()));
        }
        return updated;
    }

    private boolean isPacked() {
        return call.is(Intrinsic.MASKED_EXPANDLOAD) || call.is(Intrinsic.MASKED_COMPRESSSTORE);
    }

    private Value address(int lane) {
        if (base.type().isVector()) {
            return builder.extract(base, lane);
        }
        if (isMatrix(call)) {
            long rows = Math.max(1, call.immediate(call.argumentCount() - 2));
            Value column = builder.mul(toIndex(argument(stores ? 2 : 1)), lane / rows);
            return builder.gep(vector.scalar(), base, builder.add(column, lane % rows));
        }
        return isPacked()
                ? builder.gep(vector.scalar(), base, packedCount)
                : builder.addBytes(base, builder.layout().offsetOf(vector, lane));
    }

    private long laneAlignment(int lane) {
        boolean atBase = lane == 0 || base.type().isVector();
        return atBase ? alignment : alignmentAfter(alignment, builder.layout().storeSize(vector.scalar()));
    }
}

package dev.spirula.transform.expand;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Type;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Masked and strided accesses, lane by lane. A lane that is masked off touches no memory. */
final class LaneAccesses extends MemoryExpansion {
    private final boolean stores;
    private final Type vector;
    private final Value base;
    private final Value maskOrStride;
    private final long alignment;

    /** The number of active lanes so far. An expanding load or a compressing store indexes memory by it. */
    private Value packedCount;

    LaneAccesses(Site site) {
        super(site, isVolatile(site.call()));
        stores = type.isVoid();
        vector = stores ? argument(0).type() : type;
        int pointer = stores ? 1 : 0;
        base = argument(pointer);
        maskOrStride = argument(pointer + 1);
        alignment = alignmentOf(pointer);
        packedCount = Constant.zero(indexType());
    }

    /** The last three arguments of a matrix access are its volatile flag, its rows and its columns. */
    private static boolean isVolatile(Instruction call) {
        return isMatrix(call) && call.immediate(call.argumentCount() - 3) != 0;
    }

    private static boolean isMatrix(Instruction call) {
        return call.is(Intrinsic.MATRIX_LOAD) || call.is(Intrinsic.MATRIX_STORE);
    }

    @Nullable
    Value expand() {
        Value result = stores || isMatrix(call) ? Constant.poison(vector) : argument(2);
        for (int lane = 0; lane < vector.lanes(); lane++) {
            result = access(result, lane);
        }
        return stores ? null : result;
    }

    /** Stores one lane, or loads it into {@code result}. */
    private Value access(Value result, int lane) {
        Value active = isMatrix(call) ? IntConstant.TRUE : builder.extract(maskOrStride, lane);
        if (active instanceof UndefConstant || active.equals(IntConstant.FALSE)) {
            return result;
        }
        Runnable store = () -> storeLane(lane, builder.extract(argument(0), lane));
        Supplier<Value> load = () -> loadLane(lane);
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

    private Value loadLane(int lane) {
        if (!sharesBytes()) {
            return load(vector.scalar(), address(lane), laneAlignment(lane));
        }
        Value bytes = load(bytesAround(lane), firstByte(lane), 1);
        return builder.zextOrTrunc(builder.lshr(bytes, shiftOf(lane)), vector.scalar());
    }

    private void storeLane(int lane, Value value) {
        if (!sharesBytes()) {
            store(address(lane), value, laneAlignment(lane));
            return;
        }
        Type around = bytesAround(lane);
        Value pointer = firstByte(lane);
        Value others = builder.not(builder.shl(lowBits(around, vector.scalarBits()), shiftOf(lane)));
        Value placed = builder.shl(builder.zextOrTrunc(value, around), shiftOf(lane));
        store(pointer, builder.or(builder.and(load(around, pointer, 1), others), placed), 1);
    }

    /** Whether memory holds a whole vector, whose lanes follow each other bit by bit and may start inside a byte. */
    private boolean sharesBytes() {
        return (call.is(Intrinsic.MASKED_LOAD) || call.is(Intrinsic.MASKED_STORE))
                && vector.scalarBits() % Byte.SIZE != 0;
    }

    private Value firstByte(int lane) {
        return builder.addBytes(base, lane * vector.scalarBits() / Byte.SIZE);
    }

    private int shiftOf(int lane) {
        return lane * vector.scalarBits() % Byte.SIZE;
    }

    private Type bytesAround(int lane) {
        return builder.types().integer((int) DataLayout.alignUp(shiftOf(lane) + vector.scalarBits(), Byte.SIZE));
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
            Value column = builder.mul(toIndex(maskOrStride), lane / rows);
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

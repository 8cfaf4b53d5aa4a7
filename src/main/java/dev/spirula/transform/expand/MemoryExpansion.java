package dev.spirula.transform.expand;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.type.Type;

/** The helpers that expansions which access memory share. */
abstract class MemoryExpansion extends Expansion {
    private final int accessFlags;

    MemoryExpansion(Site site, boolean isVolatile) {
        super(site);
        accessFlags = isVolatile ? Flags.VOLATILE : Flags.NONE;
    }

    /** The integer type for lengths and indices, which in a shader must not bring in 64-bit arithmetic. */
    final Type indexType() {
        return builder.types().integer(target.isAllLogical() ? Integer.SIZE : target.pointerBits());
    }

    /** Converts an unsigned count to the index type, and folds a constant. */
    final Value toIndex(Value count) {
        return count instanceof IntConstant constant
                ? Constant.integer(indexType(), constant.unsigned())
                : builder.zextOrTrunc(count, indexType());
    }

    final Value load(Type loaded, Value pointer, long alignment) {
        Instruction load = builder.load(loaded, pointer, alignment);
        load.setFlags(accessFlags);
        return load;
    }

    final void store(Value pointer, Value value, long alignment) {
        builder.store(pointer, value, alignment).setFlags(accessFlags);
    }

    /** The alignment of an address that is {@code distance} bytes, or a multiple of that, past an aligned one. */
    static long alignmentAfter(long alignment, long distance) {
        return AccessMode.plain(alignment).alignmentAt(distance);
    }
}

package dev.spirula.ir;

import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import org.jspecify.annotations.Nullable;

/** The opcodes and intrinsics that a function has ever held, so that a transform can skip it without a search. */
final class Census {
    private static final int INTRINSIC_WORDS = Math.ceilDiv(Intrinsic.values().length, Long.SIZE);

    // A bit for each ordinal, so there can be no more than 64 opcodes.
    private long opcodes;
    private final long[] intrinsics = new long[INTRINSIC_WORDS];

    private boolean atomics;

    void note(Opcode opcode, @Nullable Detail detail) {
        opcodes |= 1L << opcode.ordinal();
        if (detail instanceof Detail.IntrinsicCall call) {
            int ordinal = call.intrinsic().ordinal();
            intrinsics[ordinal / Long.SIZE] |= 1L << ordinal % Long.SIZE;
        } else if (detail instanceof AccessMode access && access.isAtomic()) {
            atomics = true;
        }
    }

    boolean has(Opcode opcode) {
        return (opcodes & 1L << opcode.ordinal()) != 0;
    }

    boolean has(Intrinsic intrinsic) {
        return (intrinsics[intrinsic.ordinal() / Long.SIZE] & 1L << intrinsic.ordinal() % Long.SIZE) != 0;
    }

    boolean hasAtomics() {
        return atomics;
    }
}

package dev.spirula.transform.intrinsic;

import dev.spirula.ir.Branches;
import dev.spirula.ir.Builder;
import dev.spirula.ir.Intrinsic;
import dev.spirula.ir.MarkerType;
import dev.spirula.ir.Opcode;

/** Where an invocation cannot go on as a helper, a discard ends it: the call is left only before {@code unreachable}. */
final class Discards {
    private Discards() {}

    static void terminate(Builder builder) {
        Branches.away(builder, () -> {
            builder.intrinsic(Intrinsic.KILL, MarkerType.VOID);
            builder.emit(Opcode.UNREACHABLE, MarkerType.VOID, null);
        });
    }
}

package dev.spirula.transform.intrinsic;

import dev.spirula.ir.Block;
import dev.spirula.ir.Builder;
import dev.spirula.ir.IntConstant;
import dev.spirula.ir.Intrinsic;
import dev.spirula.ir.MarkerType;
import dev.spirula.ir.Opcode;

/** Where an invocation cannot go on as a helper, a discard ends it: the call is left only before {@code unreachable}. */
final class Discards {
    private Discards() {}

    /** What follows the discard stays, on an edge that is never taken, since later blocks may use its values. */
    static void terminate(Builder builder) {
        Block killed = new Block();
        Block rest = new Block();
        builder.branch(IntConstant.TRUE, killed, rest);
        builder.enter(killed);
        builder.intrinsic(Intrinsic.KILL, MarkerType.VOID);
        builder.emit(Opcode.UNREACHABLE, MarkerType.VOID, null);
        builder.enter(rest);
    }
}

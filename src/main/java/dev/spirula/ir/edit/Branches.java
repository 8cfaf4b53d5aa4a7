package dev.spirula.ir.edit;

import dev.spirula.ir.Block;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Opcode;
import java.util.function.Supplier;

/** Builds conditional code, and leaves the builder after it. */
public final class Branches {
    private Branches() {}

    public static void when(Builder builder, Value condition, Runnable body) {
        Block taken = new Block();
        Block after = new Block();
        builder.branch(condition, taken, after);
        arm(builder, taken, body, after);
        builder.enter(after);
    }

    public static void either(Builder builder, Value condition, Runnable ifTrue, Runnable ifFalse) {
        Block first = new Block();
        Block second = new Block();
        Block after = new Block();
        builder.branch(condition, first, second);
        arm(builder, first, ifTrue, after);
        arm(builder, second, ifFalse, after);
        builder.enter(after);
    }

    /**
     * Leaves the current code through {@code exit}, which must build a terminator. The code that follows stays behind
     * an edge that is never taken, because later blocks may use its values.
     */
    public static void away(Builder builder, Runnable exit) {
        Block taken = new Block();
        Block rest = new Block();
        builder.branch(IntConstant.TRUE, taken, rest);
        builder.enter(taken);
        exit.run();
        builder.enter(rest);
    }

    /** A {@code select} whose first value is computed only if it is chosen. */
    public static Value choose(Builder builder, Value condition, Supplier<Value> ifTrue, Value ifFalse) {
        Block before = builder.block();
        Block taken = new Block();
        Block after = new Block();
        builder.branch(condition, taken, after);
        builder.enter(taken);
        Value computed = ifTrue.get();
        Block last = builder.block();
        builder.branch(after);
        builder.enter(after);
        return builder.emit(Opcode.PHI, ifFalse.type(), null, computed, last, ifFalse, before);
    }

    private static void arm(Builder builder, Block start, Runnable body, Block after) {
        builder.enter(start);
        body.run();
        builder.branch(after);
    }
}

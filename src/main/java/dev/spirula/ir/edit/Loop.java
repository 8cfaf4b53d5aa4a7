package dev.spirula.ir.edit;

import dev.spirula.ir.Block;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Predicate;
import java.util.function.Consumer;

/** Builds a loop that runs at least once. Its variables are declared first; then comes the body, then the test. */
public final class Loop {
    private final Builder builder;
    private final Block before;
    private final Block header = new Block();

    /** Leaves {@code builder} at the top of the loop. */
    public Loop(Builder builder) {
        this.builder = builder;
        this.before = builder.block();
        builder.branch(header);
        builder.enter(header);
    }

    public Instruction variable(Value initial) {
        Instruction phi = builder.phi(initial.type());
        phi.addIncoming(initial, before);
        return phi;
    }

    /** Sets a variable's value for the next iteration, and returns that value. Call this in the body's last block. */
    public Value next(Instruction variable, Value value) {
        variable.addIncoming(value, builder.block());
        return value;
    }

    /** Ends the body, and leaves the builder after the loop. */
    public void repeatWhile(Value condition) {
        Block after = new Block();
        builder.branch(condition, header, after);
        builder.enter(after);
    }

    /** Builds {@code body} for each index from {@code start} up to but not including {@code end}, in either order. */
    public static void over(Builder builder, Value start, Value end, boolean descending, Consumer<Value> body) {
        Runnable rounds = () -> {
            Loop loop = new Loop(builder);
            Instruction counter = loop.variable(descending ? end : start);
            Value stepped = builder.add(counter, descending ? -1 : 1);
            body.accept(descending ? stepped : counter);
            loop.repeatWhile(builder.compare(Predicate.NE, loop.next(counter, stepped), descending ? start : end));
        };
        if (!(start instanceof IntConstant && end instanceof IntConstant)) {
            Branches.when(builder, builder.compare(Predicate.NE, start, end), rounds);
        } else if (!start.equals(end)) {
            rounds.run();
        }
    }
}

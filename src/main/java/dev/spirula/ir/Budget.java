package dev.spirula.ir;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import java.util.concurrent.atomic.AtomicLong;

/**
 * How much a module may still grow beyond its input. A step that can make much code out of little pays here first, so
 * time and memory stay linear in the input. Thread timing can change where the budget runs out, but not whether.
 */
public final class Budget {
    /** An instruction costs as much as this many operands, or members of a constant. */
    private static final int INSTRUCTION = 10;

    /** Instructions are paid for in batches, so that threads seldom contend for the counter. */
    private static final int BATCH = 16;

    private static final int MEGABYTE = 1 << 20;

    private final long instructions;
    private final AtomicLong left;

    public Budget(int inputBytes) {
        instructions = (long) Limits.EXPANSION * Math.max(inputBytes, MEGABYTE) / MEGABYTE;
        left = new AtomicLong(instructions * INSTRUCTION);
    }

    /** How many instructions the whole budget pays for. */
    public long instructions() {
        return instructions;
    }

    /** Pays for an instruction that a transform has made. */
    public void payFor(Instruction instruction) {
        long cost = instruction.id() % BATCH == 0 ? BATCH * INSTRUCTION : 0;
        cost += instruction.operandCount() > INSTRUCTION ? instruction.operandCount() : 0;
        if (cost > 0 && left.addAndGet(-cost) < 0) {
            throw exhausted().orAt(instruction.position());
        }
    }

    /** Pays for members of constants, lanes of masks or the like. */
    public void payForParts(long count) {
        if (count > instructions * INSTRUCTION || left.addAndGet(-count) < 0) {
            throw exhausted();
        }
    }

    /** Pays for things about as large as an instruction, such as parameters. */
    public void payForValues(int count) {
        payForParts((long) count * INSTRUCTION);
    }

    private InputException exhausted() {
        return InputException.alone("the module expands too much: by more than " + instructions
                + " instructions, or constants of that bulk; use loops and smaller types, or split it up");
    }
}

package dev.spirula.ir;

import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.MarkerType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A basic block: phis, then other instructions, then one terminator. */
public final class Block extends Value {
    private static final int TYPICAL_SIZE = 4;

    private ArrayList<Instruction> instructions;
    private int index = -1;
    private @Nullable String name;
    private @Nullable Construct construct;

    /** A block that is in no function yet. */
    public Block() {
        this(TYPICAL_SIZE);
    }

    Block(int capacity) {
        super(MarkerType.LABEL);
        instructions = new ArrayList<>(capacity);
    }

    /** Makes room for {@code capacity} instructions in all. */
    public void reserve(int capacity) {
        instructions.ensureCapacity(capacity);
    }

    /** This block's place in {@link Function#blocks}, for side tables. */
    public int index() {
        return index;
    }

    void setIndex(int index) {
        this.index = index;
    }

    public @Nullable String name() {
        return name;
    }

    public void setName(@Nullable String name) {
        this.name = name;
    }

    /** The selection or loop that this block is the header of. Null until control flow is structured. */
    public @Nullable Construct construct() {
        return construct;
    }

    public void setConstruct(Construct construct) {
        this.construct = construct;
    }

    /** The live list, which may be changed. */
    public List<Instruction> instructions() {
        return instructions;
    }

    /** Empties this block and returns what it held. */
    public List<Instruction> takeInstructions() {
        List<Instruction> taken = instructions;
        instructions = new ArrayList<>(taken.size());
        return taken;
    }

    boolean anyInstruction(InstructionFilter test) {
        for (int i = 0; i < instructions.size(); i++) {
            if (test.matches(instructions.get(i))) {
                return true;
            }
        }
        return false;
    }

    public List<Instruction> phis() {
        int count = 0;
        while (count < instructions.size() && instructions.get(count).opcode() == Opcode.PHI) {
            count++;
        }
        return count == 0 ? Collections.emptyList() : instructions.subList(0, count);
    }

    public Instruction terminator() {
        return instructions.getLast();
    }
}

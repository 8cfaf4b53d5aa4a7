package dev.spirula.transform.structure;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.operation.Opcode;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A terminator, with its edges grouped by target into <em>arms</em>.
 *
 * @param targets the block of each arm
 * @param armOfSuccessor the arm of each of the terminator's successors
 * @param shared the arms that a switch takes for more than one value
 */
record Branch(Instruction terminator, int[] targets, int[] armOfSuccessor, BitSet shared) {
    /** {@code scratch} has an element for each block. It need not be cleared, but must hold nothing negative. */
    static Branch of(Instruction terminator, int[] scratch) {
        int[] targets = new int[terminator.successorCount()];
        int[] armOfSuccessor = new int[targets.length];
        BitSet shared = new BitSet();
        // A switch's first arm is its default, which any number of values take.
        shared.set(0, terminator.opcode() == Opcode.SWITCH);
        int arms = 0;
        for (int i = 0; i < targets.length; i++) {
            int target = terminator.successor(i).index();
            if (scratch[target] < arms && targets[scratch[target]] == target) {
                shared.set(scratch[target]);
            } else {
                scratch[target] = arms;
                targets[arms++] = target;
            }
            armOfSuccessor[i] = scratch[target];
        }
        return new Branch(terminator, Arrays.copyOf(targets, arms), armOfSuccessor, shared);
    }
}

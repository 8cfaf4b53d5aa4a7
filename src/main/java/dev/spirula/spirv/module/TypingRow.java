package dev.spirula.spirv.module;

import java.util.ArrayList;
import java.util.List;

/** The conditions on the result of an instruction, and on its operands in order. With no condition, anything will do. */
final class TypingRow {
    final Condition[] result;
    final List<Condition[]> operands = new ArrayList<>();

    private TypingRow(Condition[] result) {
        this.result = result;
    }

    static TypingRow gives(Condition... conditions) {
        return new TypingRow(conditions);
    }

    /** Adds the next operand. */
    TypingRow takes(Condition... conditions) {
        operands.add(conditions);
        return this;
    }

    /** Adds several operands with the same conditions. */
    TypingRow takes(int count, Condition... conditions) {
        for (int i = 0; i < count; i++) {
            operands.add(conditions);
        }
        return this;
    }

    /** Passes over operands that the grammar already describes, such as scopes. */
    TypingRow skips(int count) {
        return takes(count);
    }
}

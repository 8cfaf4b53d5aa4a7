package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.grammar.Grammar;

/** The part of {@link Typing} that depends on the members of a composite. Operands lie from start to before end. */
record CompositeTyping(Values values, int[] words, int start, int end) {
    void check(int opcode, int result) {
        boolean fits = switch (opcode) {
            case Op.CompositeConstruct -> constructs(result);
            case Op.CompositeExtract -> follow(operand(0), 1) == result;
            case Op.CompositeInsert -> operand(1) == result && follow(result, 2) == operand(0);
            case Op.Select -> values.lanes(operand(0)) == 1 || values.lanes(operand(0)) == values.lanes(result);
            default -> true;
        };
        if (!fits) {
            throw new InputException(
                    "the operands of Op" + Grammar.require(opcode).name() + " do not fit its result");
        }
    }

    /** A vector may be made of shorter ones, and a cooperative matrix is filled with one value. */
    private boolean constructs(int result) {
        boolean ofLanes = values.lanes(result) != 1;
        long count = 0;
        for (int i = 0; i < end - start; i++) {
            if (ofLanes ? values.lane(operand(i)) != values.lane(result) : member(result, i) != operand(i)) {
                return false;
            }
            count += ofLanes ? values.lanes(operand(i)) : 1;
        }
        return count == (values.lanes(result) == 0 ? 1 : memberCount(values.global(result)));
    }

    /** The type that the literal indices from {@code first} on lead to; 0 if there is none. */
    private int follow(int composite, int first) {
        int type = start + first < end ? composite : 0;
        for (int i = start + first; i < end && type != 0; i++) {
            type = member(type, words[i]);
        }
        return type;
    }

    private int member(int composite, int index) {
        Global type = values.global(composite);
        if (index < 0 || index >= memberCount(type)) {
            return 0;
        }
        return type.operand(type.opcode() == Op.TypeStruct ? index : 0);
    }

    private long memberCount(Global type) {
        return switch (type.opcode()) {
            case Op.TypeStruct -> type.operandCount();
            case Op.TypeVector, Op.TypeMatrix -> type.operand(1);
            case Op.TypeArray ->
                Integer.toUnsignedLong(values.global(type.operand(1)).operand(0));
            case Op.TypeCooperativeMatrixKHR -> Integer.MAX_VALUE;
            default -> 0;
        };
    }

    private int operand(int index) {
        return values.typeOf(words[start + index]);
    }
}

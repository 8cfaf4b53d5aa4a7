package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Syntax;

/**
 * Checks the types in instructions whose operands came from the input as they were, as those of a builtin do. Most of
 * what it checks is in the {@link TypingRows}.
 */
final class Typing {
    /** The set and the number come before the operands of an extended instruction. */
    private static final int EXTENDED_HEAD = 2;

    private final Values values;
    private final int addressBits;

    // The types of the instruction's result, of its first operand, and of the last one that was checked.
    private int result;
    private int first;
    private int previous;

    private boolean neededConstant;

    Typing(Values values, int addressBits) {
        this.values = values;
        this.addressBits = addressBits;
    }

    /** Checks the instructions from {@code from} to before {@code to}. Refusals have no position. */
    void check(int[] words, int from, int to) {
        for (int start = from; start < to; start += Encoding.length(words[start])) {
            Syntax syntax = Grammar.require(Encoding.opcode(words[start]));
            int next = start + syntax.operandIndex();
            int end = start + Encoding.length(words[start]);
            result = syntax.hasResultType() ? words[start + 1] : 0;
            if (syntax.opcode() != Op.ExtInst) {
                checkRow(TypingRows.core(syntax.opcode()), syntax, words, next, end);
                new CompositeTyping(values, words, next, end).check(syntax.opcode(), result);
                ImageTyping.check(values, syntax, result, words, next, end);
            } else if (values.global(words[next]).importedSet == InstructionSet.OPENCL) {
                checkRow(TypingRows.openCl(words[next + 1]), syntax, words, next + EXTENDED_HEAD, end);
                if (values.lane(result).operandCount() > 1
                        && typeMeets(Condition.FLOATS, result)
                        && !TypingRows.takesBrainFloats(words[next + 1])) {
                    throw new InputException("the result must hold halves, floats or doubles");
                }
            }
        }
    }

    /** Whether any operand had to be a constant, which its type does not show. */
    boolean neededConstant() {
        return neededConstant;
    }

    private void checkRow(TypingRow row, Syntax syntax, int[] words, int start, int end) {
        for (Condition condition : row.result) {
            if (result == 0 || !typeMeets(condition, result)) {
                throw unmet(condition, "the result", syntax);
            }
        }
        previous = result;
        for (int i = 0; i < Math.min(row.operands.size(), end - start); i++) {
            for (Condition condition : row.operands.get(i)) {
                if (!valueMeets(condition, words[start + i])) {
                    throw unmet(condition, "operand " + (i + 1), syntax);
                }
            }
            if (row.operands.get(i).length > 0) {
                previous = values.typeOf(words[start + i]);
                first = i == 0 ? previous : first;
            }
        }
    }

    private InputException unmet(Condition condition, String subject, Syntax syntax) {
        String instruction = syntax.opcode() == Op.ExtInst ? "" : " of Op" + syntax.name();
        String width = condition == Condition.SIZE_T ? ", of " + addressBits + " bits" : "";
        return new InputException(subject + instruction + " must " + condition.demand + width);
    }

    private boolean valueMeets(Condition condition, int value) {
        neededConstant |= condition == Condition.CONSTANT || condition == Condition.CONSTANT_POWER_OF_TWO;
        return switch (condition) {
            case CONSTANT -> values.isConstant(value);
            case CONSTANT_POWER_OF_TWO ->
                values.isConstant(value)
                        && (values.global(value).opcode() != Op.Constant
                                || Integer.bitCount(values.global(value).operand(0)) == 1);
            default -> values.typeOf(value) != 0 && typeMeets(condition, values.typeOf(value));
        };
    }

    private boolean typeMeets(Condition condition, int type) {
        int opcode = values.global(type).opcode();
        int kind = values.lane(type).opcode();
        int lanes = values.lanes(type);
        int bits = values.bits(type);
        return switch (condition) {
            case BOOLS -> kind == Op.TypeBool;
            case INTEGERS -> kind == Op.TypeInt;
            case FLOATS -> kind == Op.TypeFloat;
            case WIDE_FLOATS -> kind == Op.TypeFloat && bits >= Float.SIZE;
            case NO_BFLOATS -> values.lane(type).operandCount() == 1;
            case NOT_AS_RESULT -> type != result;
            case BITS_64_IN_ALL -> bits >= Integer.SIZE && bits * lanes == Long.SIZE;
            case DOT_OPERAND -> lanes > 1 ? bits <= values.bits(result) : bits == Integer.SIZE;
            case NUMBERS -> bits != 0;
            case PLAIN_DATA ->
                kind == Op.TypeInt
                        || kind == Op.TypeBool
                        || (kind == Op.TypeFloat && typeMeets(Condition.NO_BFLOATS, type));
            case BITS_32 -> bits == Integer.SIZE;
            case SIZE_T -> kind == Op.TypeInt && bits == addressBits;
            case SCALAR -> lanes == 1;
            case VECTOR -> lanes > 1;
            case POWER_OF_TWO_LANES -> lanes > 1 && Integer.bitCount(lanes) == 1;
            case FOUR_LANES -> lanes == 4;
            case THREE_OR_FOUR_LANES -> lanes == 3 || lanes == 4;
            case UP_TO_FOUR_LANES -> lanes <= 4;
            case AS_RESULT -> type == result;
            case AS_PREVIOUS -> type == previous;
            case RESULT_LENGTH -> lanes == values.lanes(result);
            case RESULT_WIDTH -> bits == values.bits(result);
            case HALF_RESULT_WIDTH -> 2 * bits == values.bits(result);
            case LANE_OF_RESULT -> values.global(type) == values.lane(result);
            case RESULT_LANE_TYPE -> values.lane(type) == values.lane(result);
            case MEMBER_OF_RESULT -> isPairOf(values.global(result), type);
            case POINTER -> values.storage(type) != Values.NO_STORAGE;
            case WRITABLE -> values.storage(type) != Values.NO_STORAGE && !Values.isReadOnly(values.storage(type));
            case GENERIC -> values.storage(type) == StorageClass.Generic;
            case NOT_GENERIC -> values.storage(type) != StorageClass.Generic;
            case GLOBAL -> values.storage(type) == StorageClass.CrossWorkgroup;
            case OTHER_SPACE -> crosses(previous, type) || crosses(type, previous);
            case POINTS_TO_RESULT -> values.pointsTo(type, result);
            case POINTEE_OF_FIRST -> values.pointsTo(first, type);
            case SAMPLED_IMAGE -> opcode == Op.TypeSampledImage;
            case EVENT -> opcode == Op.TypeEvent;
            case IMAGE -> opcode == Op.TypeImage;
            case PIPE -> opcode == Op.TypePipe;
            case RESERVATION -> opcode == Op.TypeReserveId;
            case SAMPLER -> opcode == Op.TypeSampler;
            case MATRIX -> opcode == Op.TypeCooperativeMatrixKHR;
            case CONSTANT, CONSTANT_POWER_OF_TWO -> throw new IllegalArgumentException("no type is " + condition);
        };
    }

    private boolean crosses(int local, int global) {
        return values.storage(local) == StorageClass.Workgroup && values.storage(global) == StorageClass.CrossWorkgroup;
    }

    private static boolean isPairOf(Global pair, int type) {
        return pair.opcode() == Op.TypeStruct
                && pair.operandCount() == 2
                && pair.operand(0) == type
                && pair.operand(1) == type;
    }
}

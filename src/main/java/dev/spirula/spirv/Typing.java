package dev.spirula.spirv;

import dev.spirula.diagnostic.InputException;

/**
 * Checks the types in instructions whose operands came from the input as they were, as those of a builtin do. Each
 * letter of a {@linkplain TypingRows row} is a condition on one type, and {@link #describe} says what it means.
 */
final class Typing {
    /** The set and the number come before the operands of an extended instruction. */
    private static final int EXTENDED_HEAD = 2;

    private final Values values;
    private final int addressBits;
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
            int next = start + 1 + (syntax.hasResult() ? syntax.resultIndex() : 0);
            int end = start + Encoding.length(words[start]);
            result = syntax.hasResultType() ? words[start + 1] : 0;
            if (syntax.opcode() != Op.ExtInst) {
                checkRow(TypingRows.core(syntax.opcode()), syntax, words, next, end);
                new CompositeTyping(values, words, next, end).check(syntax.opcode(), result);
                ImageTyping.check(values, syntax, result, words, next, end);
            } else if (values.global(words[next]).importedSet == InstructionSet.OPENCL) {
                checkRow(TypingRows.openCl(words[next + 1]), syntax, words, next + EXTENDED_HEAD, end);
                if (values.lane(result).operandCount() > 1
                        && holds('f', result)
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

    private void checkRow(String row, Syntax syntax, int[] words, int start, int end) {
        int index = start - 1;
        int current = 0;
        for (int i = 0; i < row.length() && index < end; i++) {
            char letter = row.charAt(i);
            if (letter == ' ') {
                previous = index < start ? result : current;
                index++;
            } else if (letter != '_') {
                boolean isResult = index < start;
                int type = isResult ? result : values.typeOf(words[index]);
                first = index == start ? type : first;
                if (type == 0 || !holds(letter, type, isResult ? 0 : words[index])) {
                    String subject = isResult ? "the result" : "operand " + (index - start + 1);
                    String instruction = syntax.opcode() == Op.ExtInst ? "" : " of Op" + syntax.name();
                    throw new InputException(subject + instruction + " must " + describe(letter));
                }
                current = type;
            }
        }
    }

    private boolean holds(char letter, int type, int value) {
        neededConstant |= letter == 'c' || letter == 't';
        return switch (letter) {
            case 'c' -> values.isConstant(value);
            case 't' ->
                values.isConstant(value)
                        && (values.global(value).opcode() != Op.Constant
                                || Integer.bitCount(values.global(value).operand(0)) == 1);
            default -> holds(letter, type);
        };
    }

    private boolean holds(char letter, int type) {
        int opcode = values.global(type).opcode();
        int kind = values.lane(type).opcode();
        int lanes = values.lanes(type);
        int bits = values.bits(type);
        return switch (letter) {
            case 'b' -> kind == Op.TypeBool;
            case 'i' -> kind == Op.TypeInt;
            case 'f' -> kind == Op.TypeFloat;
            case 'F' -> kind == Op.TypeFloat && bits >= Float.SIZE;
            case 'o' -> values.lane(type).operandCount() == 1;
            case '!' -> type != result;
            case 'K' -> bits >= Integer.SIZE && bits * lanes == Long.SIZE;
            case 'Z' -> lanes > 1 ? bits <= values.bits(result) : bits == Integer.SIZE;
            case 'n' -> bits != 0;
            case 'd' -> kind == Op.TypeInt || kind == Op.TypeBool || (kind == Op.TypeFloat && holds('o', type));
            case 'w' -> bits == Integer.SIZE;
            case 'z' -> kind == Op.TypeInt && bits == addressBits;
            case 's' -> lanes == 1;
            case 'v' -> lanes > 1;
            case 'V' -> lanes > 1 && Integer.bitCount(lanes) == 1;
            case 'q' -> lanes == 4;
            case '3' -> lanes == 3 || lanes == 4;
            case '4' -> lanes <= 4;
            case '=' -> type == result;
            case '^' -> type == previous;
            case 'l' -> lanes == values.lanes(result);
            case 'W' -> bits == values.bits(result);
            case 'H' -> 2 * bits == values.bits(result);
            case 'e' -> values.global(type) == values.lane(result);
            case 'k' -> values.lane(type) == values.lane(result);
            case '2' -> isPairOf(values.global(result), type);
            case 'p' -> values.storage(type) != Values.NO_STORAGE;
            case 'm' -> values.storage(type) != Values.NO_STORAGE && !Values.isReadOnly(values.storage(type));
            case 'g' -> values.storage(type) == StorageClass.Generic;
            case 'G' -> values.storage(type) != StorageClass.Generic;
            case 'C' -> values.storage(type) == StorageClass.CrossWorkgroup;
            case 'O' -> crosses(previous, type) || crosses(type, previous);
            case '*' -> values.pointsTo(type, result);
            case '@' -> values.pointsTo(first, type);
            case 'A' -> opcode == Op.TypeSampledImage;
            case 'E' -> opcode == Op.TypeEvent;
            case 'M' -> opcode == Op.TypeImage;
            case 'P' -> opcode == Op.TypePipe;
            case 'R' -> opcode == Op.TypeReserveId;
            case 'S' -> opcode == Op.TypeSampler;
            case 'X' -> opcode == Op.TypeCooperativeMatrixKHR;
            default -> throw new IllegalArgumentException("no such letter in a row: " + letter);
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

    private String describe(char letter) {
        return switch (letter) {
            case 'b' -> "hold truth values";
            case 'i' -> "hold integers";
            case 'f' -> "hold floats";
            case 'F' -> "hold floats or doubles";
            case 'o' -> "not hold bfloats";
            case '!' -> "differ from the result's type";
            case 't' -> "be a constant power of two";
            case 'K' -> "be 64 bits, or two lanes of 32";
            case 'Z' -> "have lanes no wider than the result, or be four bytes packed in 32 bits";
            case 'n' -> "hold numbers";
            case 'd' -> "hold truth values, or numbers other than bfloats";
            case 'w' -> "have 32 bits";
            case 'z' -> "be a size_t, of " + addressBits + " bits";
            case 'c' -> "be a constant";
            case 's' -> "be a scalar";
            case 'v' -> "be a vector";
            case 'V' -> "have 2, 4, 8 or 16 lanes";
            case 'q' -> "have 4 lanes";
            case '3' -> "have 3 or 4 lanes";
            case '4' -> "have at most 4 lanes";
            case '=' -> "have the type of the result";
            case '^' -> "have the type of the one before";
            case 'l' -> "have as many lanes as the result";
            case 'W' -> "be as wide as the result";
            case 'H' -> "be half as wide as the result";
            case 'e' -> "have the type of the result's lanes";
            case 'k' -> "have lanes of the result's type";
            case '2' -> "have the type of both members of the result";
            case 'p' -> "be a pointer";
            case 'm' -> "be a pointer to writable memory";
            case 'g' -> "be a generic pointer";
            case 'G' -> "not be a generic pointer";
            case 'C' -> "be a global pointer";
            case 'O' -> "be local if the one before is global, and global if that is local";
            case '*' -> "point to the type of the result";
            case '@' -> "have the type that the first points to";
            case 'A' -> "be a sampled image";
            case 'E' -> "be an event";
            case 'M' -> "be an image";
            case 'P' -> "be a pipe";
            case 'R' -> "be a reservation";
            case 'S' -> "be a sampler";
            case 'X' -> "be a cooperative matrix";
            default -> throw new IllegalArgumentException("no such letter in a row: " + letter);
        };
    }
}

package dev.spirula.transform.logical.root;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.GepOffset;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.IntType;
import dev.spirula.transform.logical.root.Offset.Term;
import org.jspecify.annotations.Nullable;

/**
 * Reads the arithmetic behind an index. Optimisers spell {@code &a[i].b} as a byte offset {@code (i << 3) | 4}, from
 * which this class recovers the stride and the constant.
 */
public final class Indices {
    /** How deep the arithmetic of an index is searched. */
    private static final int DEPTH = 6;

    /** Factors and bounds below this cannot make a 32-bit product wrap. */
    private static final long SMALL = 1 << 15;

    /** No more trailing zeros than this are counted, so that a stride shifted by them stays small. */
    private static final int MAX_SHIFT = 15;

    private Indices() {}

    /** The bytes that a {@code getelementptr} adds. */
    public static Offset of(Instruction gep, DataLayout layout) {
        GepOffset parts = GepOffset.of(gep, layout);
        Offset offset = Offset.of(parts.constant());
        for (GepOffset.Step step : parts.steps()) {
            offset = offset.plus(scaled(step.index(), step.stride()));
        }
        return offset;
    }

    /** {@code stride} times {@code index}, which is signed. */
    static Offset scaled(Value index, long stride) {
        return scaled(index, true, stride, DEPTH);
    }

    private static Offset scaled(Value index, boolean signed, long stride, int depth) {
        if (index instanceof IntConstant constant) {
            return Offset.of(stride * (signed ? constant.signed() : constant.unsigned()));
        }
        if (depth > 0 && stride <= Integer.MAX_VALUE && index instanceof Instruction instruction) {
            Offset simpler = lookThrough(instruction, signed, stride, depth - 1);
            if (simpler != null) {
                return simpler;
            }
        }
        int shift = Math.min(
                Math.min(MAX_SHIFT, trailingZeros(index, DEPTH)), index.type().scalarBits() - 1);
        return Offset.of(0, new Term(index, signed, shift, stride << shift, greatest(index, DEPTH) >> shift));
    }

    private static @Nullable Offset lookThrough(Instruction index, boolean signed, long stride, int depth) {
        Opcode opcode = index.opcode();
        if (opcode == Opcode.ZEXT || (opcode == Opcode.SEXT && signed)) {
            Value narrow = index.operand(0);
            return narrow.type() == IntType.I32 ? scaled(narrow, opcode == Opcode.SEXT, stride, depth) : null;
        }
        if (!opcode.isBinary() || !(index.operand(1) instanceof IntConstant right)) {
            return null;
        }
        long number = signed ? right.signed() : right.unsigned();
        if (opcode == Opcode.SHL) {
            number = number >= 0 && number < Integer.SIZE - 1 ? 1L << number : Long.MAX_VALUE;
        }
        if (number != (int) number || mayWrap(index, signed, number)) {
            return null;
        }
        Value left = index.operand(0);
        return switch (opcode) {
            case ADD, OR -> scaled(left, signed, stride, depth).plus(stride * number);
            case MUL, SHL -> scaled(left, signed, stride * number, depth);
            default -> null;
        };
    }

    private static boolean mayWrap(Instruction operation, boolean signed, long number) {
        if (operation.opcode() == Opcode.OR) {
            return !operation.has(Flags.DISJOINT);
        }
        if (operation.has(signed ? Flags.NO_SIGNED_WRAP : Flags.NO_UNSIGNED_WRAP)) {
            return false;
        }
        long greatest = greatest(operation.operand(0), DEPTH);
        boolean small = greatest != Term.UNKNOWN && greatest < SMALL && Math.abs(number) < SMALL;
        return !small || operation.type().scalarBits() < Integer.SIZE;
    }

    /** How many low bits of {@code value} are known to be zero. */
    private static int trailingZeros(Value value, int depth) {
        if (value instanceof IntConstant constant) {
            return Long.numberOfTrailingZeros(constant.unsigned());
        }
        if (depth == 0 || !(value instanceof Instruction instruction)) {
            return 0;
        }
        Opcode opcode = instruction.opcode();
        if (opcode == Opcode.ZEXT || opcode == Opcode.SEXT || opcode == Opcode.TRUNC) {
            return Math.min(value.type().scalarBits(), trailingZeros(instruction.operand(0), depth - 1));
        }
        if (!opcode.isBinary()) {
            return 0;
        }
        int left = trailingZeros(instruction.operand(0), depth - 1);
        int right = trailingZeros(instruction.operand(1), depth - 1);
        long zeros = switch (opcode) {
            case ADD, SUB, OR, XOR -> Math.min(left, right);
            case AND -> Math.max(left, right);
            case MUL -> left + right;
            case SHL -> left + Math.max(0, greatestOfConstant(instruction.operand(1)));
            case ASHR, LSHR ->
                greatestOfConstant(instruction.operand(1)) < 0
                        ? 0
                        : Math.max(0, left - greatestOfConstant(instruction.operand(1)));
            default -> 0;
        };
        return (int) Math.min(value.type().scalarBits(), zeros);
    }

    /** An upper bound on {@code value} if it is known not to be negative; otherwise {@link Term#UNKNOWN}. */
    private static long greatest(Value value, int depth) {
        if (depth == 0 || !(value instanceof Instruction instruction)) {
            return greatestOfConstant(value);
        }
        return switch (instruction.opcode()) {
            case AND -> greatestOfConstant(instruction.operand(1));
            case UREM -> Math.max(Term.UNKNOWN, greatestOfConstant(instruction.operand(1)) - 1);
            case SEXT -> greatest(instruction.operand(0), depth - 1);
            case ZEXT -> greatestExtended(instruction.operand(0), depth - 1);
            case SELECT -> {
                long first = greatest(instruction.operand(1), depth - 1);
                long second = greatest(instruction.operand(2), depth - 1);
                yield Math.min(first, second) == Term.UNKNOWN ? Term.UNKNOWN : Math.max(first, second);
            }
            case INTRINSIC ->
                instruction.is(Intrinsic.UMIN) ? greatestOfConstant(instruction.operand(1)) : Term.UNKNOWN;
            default -> Term.UNKNOWN;
        };
    }

    private static long greatestExtended(Value narrow, int depth) {
        long known = greatest(narrow, depth);
        int bits = narrow.type().scalarBits();
        return known != Term.UNKNOWN || bits >= Integer.SIZE ? known : (1L << bits) - 1;
    }

    private static long greatestOfConstant(Value value) {
        return value instanceof IntConstant constant && constant.signed() >= 0 && constant.signed() <= Integer.MAX_VALUE
                ? constant.signed()
                : Term.UNKNOWN;
    }
}

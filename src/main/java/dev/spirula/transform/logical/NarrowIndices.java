package dev.spirula.transform.logical;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;

/**
 * Computes in 32 bits the indices that a front end has widened to 64, so that a shader with no 64-bit integer in its
 * source needs none of the device. {@code trunc (add (zext %i), 4)} becomes {@code add %i, 4}.
 */
final class NarrowIndices {
    /** How deep an index's arithmetic is repeated in 32 bits. */
    private static final int DEPTH = 4;

    private NarrowIndices() {}

    static void run(IrModule module, Function function) {
        Rewriter.rewrite(module, function, NarrowIndices::hasWidenedIndex, NarrowIndices::rewrite);
    }

    private static boolean hasWidenedIndex(Instruction user) {
        Opcode opcode = user.opcode();
        boolean usesLowBits = opcode == Opcode.TRUNC
                ? user.type() == IntType.I32
                : opcode == Opcode.EXTRACT_ELEMENT || opcode == Opcode.INSERT_ELEMENT;
        return usesLowBits
                && user.operand(user.operandCount() - 1) instanceof Instruction index
                && index.type() == IntType.I64
                && isWidened(index, DEPTH);
    }

    private static Value rewrite(Instruction user, Builder builder) {
        int last = user.operandCount() - 1;
        Value index = narrow(user.operand(last), builder);
        if (user.opcode() == Opcode.TRUNC) {
            return index;
        }
        user.setOperand(last, index);
        return user;
    }

    /** Whether the low word of {@code value} follows from constants and narrower values alone. */
    private static boolean isWidened(Value value, int depth) {
        if (depth == 0 || !(value instanceof Instruction instruction)) {
            return value instanceof IntConstant;
        }
        return switch (instruction.opcode()) {
            case ZEXT, SEXT -> instruction.operand(0).type().scalarBits() <= Integer.SIZE;
            case ADD, SUB, MUL, AND, OR, XOR ->
                isWidened(instruction.operand(0), depth - 1) && isWidened(instruction.operand(1), depth - 1);
            case SHL ->
                instruction.operand(1) instanceof IntConstant amount
                        && Long.compareUnsigned(amount.unsigned(), Integer.SIZE) < 0
                        && isWidened(instruction.operand(0), depth - 1);
            default -> false;
        };
    }

    private static Value narrow(Value value, Builder builder) {
        if (!(value instanceof Instruction instruction)) {
            return IntConstant.i32((int) ((IntConstant) value).unsigned());
        }
        return instruction.opcode().isCast()
                ? builder.cast(instruction.opcode(), instruction.operand(0), IntType.I32)
                : builder.binary(
                        instruction.opcode(),
                        narrow(instruction.operand(0), builder),
                        narrow(instruction.operand(1), builder));
    }
}

package dev.spirula.transform.expand.poison;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;

/**
 * Brings variable lane indices into range. In LLVM an index that is out of range only gives poison. In SPIR-V it is
 * undefined behaviour, and a driver that keeps the vector in memory reads or writes beyond it.
 *
 * <pre>
 * extractelement &lt;4 x i32&gt; %v, i32 %i   becomes   extractelement &lt;4 x i32&gt; %v, i32 (and %i, 3)
 * </pre>
 */
public final class BoundLaneIndices {
    private BoundLaneIndices() {}

    public static boolean mayHaveWork(Function function) {
        return function.mayContain(Opcode.EXTRACT_ELEMENT) || function.mayContain(Opcode.INSERT_ELEMENT);
    }

    public static void run(IrModule module, Function function) {
        Rewriter.rewrite(module, function, BoundLaneIndices::mayLeaveRange, BoundLaneIndices::bound);
    }

    private static boolean mayLeaveRange(Instruction access) {
        return (access.opcode() == Opcode.EXTRACT_ELEMENT || access.opcode() == Opcode.INSERT_ELEMENT)
                && !(index(access) instanceof IntConstant)
                && !isBelow(index(access), access.operand(0).type().lanes());
    }

    private static Value index(Instruction access) {
        return access.operand(access.operandCount() - 1);
    }

    /** Whether every lane of an unsigned integer is seen to be below {@code limit}. */
    static boolean isBelow(Value integer, int limit) {
        if (integer.type().scalarBits() < Integer.SIZE - 1
                && 1 << integer.type().scalarBits() <= limit) {
            return true;
        } else if (integer instanceof Constant constant) {
            return isConstantBelow(constant, limit);
        }
        if (!(integer instanceof Instruction source)) {
            return false;
        }
        return switch (source.opcode()) {
            case ZEXT -> isBelow(source.operand(0), limit);
            case AND -> source.operand(1) instanceof Constant mask && isConstantBelow(mask, limit);
            case UREM -> source.operand(1) instanceof Constant divisor && isConstantBelow(divisor, limit + 1);
            default -> false;
        };
    }

    private static boolean isConstantBelow(Constant constant, int limit) {
        if (constant instanceof AggregateConstant) {
            return constant.parts().stream().allMatch(lane -> isConstantBelow(lane, limit));
        }
        return constant.isZero()
                || (constant instanceof IntConstant number
                        && number.type().scalarBits() <= Long.SIZE
                        && Long.compareUnsigned(number.unsigned(), limit) < 0);
    }

    /** An index that is out of range may pick any lane, so only its low 32 bits matter. */
    private static Value bound(Instruction access, Builder builder) {
        Value index = index(access);
        if (index instanceof Instruction widening
                && (widening.opcode() == Opcode.ZEXT || widening.opcode() == Opcode.SEXT)
                && widening.operand(0).type() == IntType.I32) {
            index = widening.operand(0);
        }
        Value word = builder.zextOrTrunc(index, IntType.I32);
        int lanes = access.operand(0).type().lanes();
        access.setOperand(
                access.operandCount() - 1,
                Integer.bitCount(lanes) == 1
                        ? builder.and(word, lanes - 1)
                        : builder.intrinsic(Intrinsic.UMIN, IntType.I32, word, IntConstant.i32(lanes - 1)));
        return access;
    }
}

package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;

/**
 * Turns arithmetic on {@code i1} into logic, since SPIR-V's bool is not a number.
 *
 * <pre>
 * add i1 %a, %b   becomes   xor i1 %a, %b
 * </pre>
 */
final class BoolArithmetic {
    private BoolArithmetic() {}

    static void run(Context context, Function function) {
        Rewriter.rewrite(context.module(), function, BoolArithmetic::needsWork, BoolArithmetic::rewrite);
    }

    static boolean needsWork(Instruction instruction) {
        return switch (instruction.opcode()) {
            case ADD, SUB, MUL, UDIV, SDIV, UREM, SREM, SHL, LSHR, ASHR, FP_TO_UI, FP_TO_SI ->
                instruction.type().holdsBools();
            case BITCAST ->
                instruction.type().holdsBools() || instruction.operand(0).type().holdsBools();
            case SWITCH -> instruction.operand(0).type().holdsBools();
            case ICMP ->
                instruction.operand(0).type().holdsBools()
                        && !instruction.predicate().isEquality();
            default -> false;
        };
    }

    private static Value rewrite(Instruction instruction, Builder builder) {
        Value left = instruction.operand(0);
        Type type = instruction.type();
        return switch (instruction.opcode()) {
            case ADD, SUB -> builder.xor(left, instruction.operand(1));
            case MUL -> builder.and(left, instruction.operand(1));
            case UREM, SREM -> Constant.zero(type);
            case FP_TO_UI, FP_TO_SI -> {
                Type word = builder.types().withScalar(type, IntType.I32);
                yield builder.zextOrTrunc(builder.cast(instruction.opcode(), left, word), type);
            }
            case ICMP -> compare(instruction.predicate(), left, instruction.operand(1), builder);
            case SWITCH -> widenSelector(instruction, builder);
            // The only defined divisor is true, and the only defined shift is by zero. A bitcast changes nothing.
            case UDIV, SDIV, SHL, LSHR, ASHR, BITCAST -> left;
            default -> throw new IllegalStateException(instruction.opcode() + " is not arithmetic");
        };
    }

    /** As a signed number, true is -1 and so the lesser. */
    private static Value compare(Predicate predicate, Value left, Value right, Builder builder) {
        return switch (predicate) {
            case UGT, SLT -> builder.and(left, builder.not(right));
            case UGE, SLE -> builder.or(left, builder.not(right));
            case ULT, SGT -> builder.and(builder.not(left), right);
            case ULE, SGE -> builder.or(builder.not(left), right);
            default -> throw new IllegalStateException(predicate + " is not an ordering");
        };
    }

    private static Value widenSelector(Instruction choice, Builder builder) {
        choice.setOperand(0, builder.zextOrTrunc(choice.operand(0), IntType.I32));
        for (int i = 1; i < choice.successorCount(); i++) {
            choice.setCaseValue(
                    i, IntConstant.of(IntType.I32, choice.caseValue(i).unsigned()));
        }
        return choice;
    }
}

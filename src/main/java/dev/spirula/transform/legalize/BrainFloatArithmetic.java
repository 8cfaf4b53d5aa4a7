package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Type;

/**
 * Computes in {@code float} where SPV_KHR_bfloat16 provides the type and its conversions, but no arithmetic.
 *
 * <pre>
 * fadd bfloat %a, %b   becomes   fptrunc (fadd float (fpext %a), (fpext %b))
 * </pre>
 */
final class BrainFloatArithmetic {
    private BrainFloatArithmetic() {}

    static void run(Context context, Function function) {
        context.rewrite(function, BrainFloatArithmetic::needsWork, BrainFloatArithmetic::rewrite);
    }

    static boolean needsWork(LegalTypes legal, Instruction instruction) {
        return switch (instruction.opcode()) {
            case FADD, FSUB, FMUL, FDIV, FREM, FNEG, FCMP ->
                !legal.canCompute(instruction.operand(0).type());
            default -> false;
        };
    }

    private static Value rewrite(Instruction instruction, Builder builder) {
        Type type = instruction.operand(0).type();
        if (instruction.opcode() == Opcode.FNEG) {
            Value bits = builder.bitcast(instruction.operand(0), builder.types().bitsOf(type));
            return builder.bitcast(builder.binary(Opcode.XOR, bits, BrainFloats.SIGN), type);
        }
        Type wide = builder.types().withScalar(type, FloatType.FLOAT);
        Value left = builder.cast(Opcode.FP_EXT, instruction.operand(0), wide);
        Value right = builder.cast(Opcode.FP_EXT, instruction.operand(1), wide);
        return instruction.opcode() == Opcode.FCMP
                ? builder.emitLike(instruction, instruction.type(), left, right)
                : builder.cast(Opcode.FP_TRUNC, builder.emitLike(instruction, wide, left, right), type);
    }
}

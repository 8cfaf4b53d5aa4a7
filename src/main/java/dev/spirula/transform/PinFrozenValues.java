package dev.spirula.transform;

import dev.spirula.ir.Builder;
import dev.spirula.ir.Flags;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IntConstant;
import dev.spirula.ir.Intrinsic;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.Rewriter;
import dev.spirula.ir.Value;

/**
 * SPIR-V has no {@code freeze}, and a driver that is built on LLVM finds poison again in an instruction whose result
 * SPIR-V only calls undefined. Optimisers move a {@code freeze} right behind the instruction that may give poison, so
 * that one is repeated in a form that is always defined.
 *
 * <pre>
 * freeze (shl i32 %x, %n)   becomes   freeze (shl i32 %x, (and %n, 31))
 * </pre>
 */
public final class PinFrozenValues {
    private PinFrozenValues() {}

    public static void run(IrModule module, Function function) {
        Rewriter.rewrite(module, function, PinFrozenValues::freezesInstruction, (freeze, builder) -> {
            freeze.setOperand(0, defined((Instruction) freeze.operand(0), builder));
            return freeze;
        });
    }

    private static boolean freezesInstruction(Instruction freeze) {
        return freeze.opcode() == Opcode.FREEZE && freeze.operand(0) instanceof Instruction;
    }

    private static Value defined(Instruction source, Builder builder) {
        return switch (source.opcode()) {
            case SHL, LSHR, ASHR -> withLastOperandBelow(source.type().scalarBits(), source, builder);
            case EXTRACT_ELEMENT, INSERT_ELEMENT ->
                withLastOperandBelow(source.operand(0).type().lanes(), source, builder);
            case FP_TO_SI -> builder.intrinsic(Intrinsic.FPTOSI_SAT, source.type(), source.operand(0));
            case FP_TO_UI -> builder.intrinsic(Intrinsic.FPTOUI_SAT, source.type(), source.operand(0));
            case LOAD -> {
                // The variable may have no value yet, and only a volatile load hides that.
                if (source.operand(0) instanceof Instruction variable && variable.opcode() == Opcode.ALLOCA) {
                    source.setFlags(source.flags() | Flags.VOLATILE);
                }
                yield source;
            }
            default -> source;
        };
    }

    private static Value withLastOperandBelow(int limit, Instruction source, Builder builder) {
        Value[] operands = source.copyOperands();
        Value last = operands[operands.length - 1];
        boolean tooNarrow = last.type().scalarBits() < Integer.SIZE - Integer.numberOfLeadingZeros(limit);
        if (tooNarrow || (last instanceof IntConstant known && Long.compareUnsigned(known.unsigned(), limit) < 0)) {
            return source;
        }
        operands[operands.length - 1] =
                Integer.bitCount(limit) == 1 ? builder.and(last, limit - 1) : builder.binary(Opcode.UREM, last, limit);
        return builder.emit(source.opcode(), source.type(), null, operands);
    }
}

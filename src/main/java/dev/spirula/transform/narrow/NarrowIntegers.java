package dev.spirula.transform.narrow;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.transform.optimize.RemoveDeadInstructions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Computes in 32 bits each 64-bit integer of which only the low word is used, if that word follows from narrower values.
 *
 * <pre>
 * trunc (add (zext %i), 4)              becomes   add %i, 4
 * trunc (ashr (shl (zext %i), 32), 30)  becomes   shl %i, 2
 * </pre>
 */
public final class NarrowIntegers {
    private final WordUses uses;

    /** The low word of each value that some use has asked for, or for a value that is {@link WordUses#isHigh} the other. */
    private final ValueMap<Value> narrow;

    private final List<Instruction> phis = new ArrayList<>();

    private NarrowIntegers(Function function) {
        this.uses = new WordUses(function);
        this.narrow = new ValueMap<>(function);
    }

    public static void run(IrModule module, Function function) {
        if (function.anyInstruction(WordUses::usesLowWord)) {
            NarrowIntegers pass = new NarrowIntegers(function);
            if (Rewriter.rewrite(module, function, pass::isAffected, pass::rewrite)) {
                pass.phis.forEach(pass::fill);
                RemoveDeadInstructions.run(function);
            }
        }
    }

    private boolean isAffected(Instruction instruction) {
        return uses.isWanted(instruction)
                || (WordUses.usesLowWord(instruction) && uses.isWanted(WordUses.lastOperand(instruction)));
    }

    private Value rewrite(Instruction instruction, Builder builder) {
        if (uses.isWanted(instruction)) {
            narrow.put(
                    instruction,
                    uses.isHigh(instruction) ? highWord(instruction, builder) : lowWord(instruction, builder));
            return instruction;
        }
        Value low = low(WordUses.lastOperand(instruction));
        if (instruction.opcode() == Opcode.TRUNC) {
            return builder.zextOrTrunc(low, instruction.type());
        }
        instruction.setOperand(instruction.operandCount() - 1, low);
        return instruction;
    }

    private Value lowWord(Instruction wide, Builder builder) {
        Value first = wide.operand(0);
        return switch (wide.opcode()) {
            case ZEXT, SEXT -> builder.cast(wide.opcode(), first, IntType.I32);

            case SELECT -> builder.select(first, low(wide.operand(1)), low(wide.operand(2)));
            case LSHR, ASHR -> shiftedDown(wide, builder);
            case PHI -> {
                phis.add(wide);
                yield builder.emit(Opcode.PHI, IntType.I32, null, wide.copyOperands());
            }
            case AND ->
                wide.operand(1) instanceof IntConstant mask && (int) mask.signed() == -1
                        ? low(first)
                        : builder.and(low(first), low(wide.operand(1)));
            default -> builder.binary(wide.opcode(), low(first), low(wide.operand(1)));
        };
    }

    /** What is shifted has only a high word. */
    private Value shiftedDown(Instruction shift, Builder builder) {
        long beyond = shift.immediate(1) - Integer.SIZE;
        Value high = high(shift.operand(0));
        return beyond <= 0 ? builder.shl(high, -beyond) : builder.binary(shift.opcode(), high, beyond);
    }

    private Value highWord(Instruction wide, Builder builder) {
        return switch (wide.opcode()) {
            case SHL -> builder.shl(low(wide.operand(0)), wide.immediate(1) - Integer.SIZE);
            case MUL -> builder.mul(low(wide.operand(0)), high(wide.operand(1)));
            default -> builder.binary(wide.opcode(), high(wide.operand(0)), high(wide.operand(1)));
        };
    }

    private void fill(Instruction phi) {
        Instruction twin = (Instruction) low(phi);
        for (int i = 0; i < phi.incomingCount(); i++) {
            twin.setIncoming(i, low(phi.incomingValue(i)), phi.incomingBlock(i));
        }
    }

    private Value low(Value wide) {
        if (wide instanceof Constant) {
            return IntConstant.i32(wide instanceof IntConstant constant ? (int) constant.signed() : 0);
        }
        return uses.isHigh(wide) ? IntConstant.i32(0) : Objects.requireNonNull(narrow.get(wide));
    }

    private Value high(Value wide) {
        return wide instanceof IntConstant constant
                ? IntConstant.i32((int) (constant.signed() >> Integer.SIZE))
                : Objects.requireNonNull(narrow.get(wide));
    }
}

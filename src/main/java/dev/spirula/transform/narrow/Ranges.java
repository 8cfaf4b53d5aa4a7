package dev.spirula.transform.narrow;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.target.Target;
import java.util.Objects;

/** The {@link Range} of each {@code i64} of a function, found in one pass. Needs ordered blocks. */
final class Ranges {
    private final ValueMap<Range> known;
    private final Counters counters;

    Ranges(IrModule module, Function function, Target target) {
        this.known = new ValueMap<>(function);
        this.counters = new Counters(module.layout(), function, target, this);
        for (Block block : function.blocks()) {
            for (Instruction instruction : block.instructions()) {
                if (instruction.type() == IntType.I64) {
                    known.put(instruction, find(instruction, block));
                }
            }
        }
    }

    Range of(Value value) {
        if (value instanceof IntConstant constant) {
            return Range.of(constant.signed(), constant.signed());
        }
        return Objects.requireNonNullElse(known.get(value), Range.ANY);
    }

    private Range find(Instruction instruction, Block block) {
        return switch (instruction.opcode()) {
            case ZEXT, SEXT -> ofExtension(instruction);
            case ADD -> of(instruction.operand(0)).plus(of(instruction.operand(1)));
            case SUB ->
                of(instruction.operand(0)).plus(of(instruction.operand(1)).negated());
            case AND ->
                of(instruction.operand(1)).low() >= 0
                        ? Range.of(0, of(instruction.operand(1)).high())
                        : Range.ANY;
            case ASHR -> isShiftByWord(instruction) ? Range.SIGNED_WORD : Range.ANY;
            case LSHR -> isShiftByWord(instruction) ? Range.UNSIGNED_WORD : Range.ANY;
            case SELECT -> of(instruction.operand(1)).union(of(instruction.operand(2)));
            case PHI -> ofPhi(instruction, block);
            default -> Range.ANY;
        };
    }

    private static boolean isShiftByWord(Instruction shift) {
        return shift.operand(1) instanceof IntConstant amount && amount.signed() >= Integer.SIZE;
    }

    private static Range ofExtension(Instruction extension) {
        int bits = extension.operand(0).type().scalarBits();
        if (bits > Integer.SIZE) {
            return Range.ANY;
        }
        long half = 1L << (bits - 1);
        return extension.opcode() == Opcode.SEXT
                ? Range.of(-half, half - 1)
                : Range.of(0, (extension.has(Flags.NON_NEGATIVE) ? half : 2 * half) - 1);
    }

    /** A value that comes round a loop is not known yet, and so may be anything. */
    private Range ofPhi(Instruction phi, Block block) {
        Range all = of(phi.incomingValue(0));
        for (int i = 1; i < phi.incomingCount(); i++) {
            all = all.union(of(phi.incomingValue(i)));
        }
        return all.isKnown() ? all : counters.rangeOf(phi, block);
    }
}

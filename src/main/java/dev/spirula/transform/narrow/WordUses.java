package dev.spirula.transform.narrow;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Local;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.FlowGraph;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Finds the 64-bit integers of a function that can be computed as one word, and whose word is wanted. Needs ordered blocks. */
final class WordUses {
    /** The values whose low word is zero. Optimisers move an {@code int} up there to extend its sign. */
    private final BitSet high = new BitSet();

    private final Set<Object> wanted;

    WordUses(Function function) {
        Object source = new Object();
        FlowGraph toUsers = new FlowGraph();
        FlowGraph toOperands = new FlowGraph();
        Object wholeUses = new Object();
        List<Instruction> phis = new ArrayList<>();
        List<Instruction> users = new ArrayList<>();
        function.forEachInstruction(instruction -> {
            boolean follows = instruction.type() == IntType.I64 && followsFromWords(instruction);
            if (usesLowWord(instruction)) {
                users.add(instruction);
            }
            if (instruction.type() == IntType.I64 && !follows) {
                toUsers.add(source, instruction);
            } else if (instruction.opcode() == Opcode.PHI) {
                phis.add(instruction);
            }
            for (int i = 0; i < instruction.operandCount(); i++) {
                Value operand = instruction.operand(i);
                boolean isLowWord = usesLowWord(instruction) && i == instruction.operandCount() - 1;
                if (operand.type() == IntType.I64 && operand instanceof Local && !isLowWord) {
                    toOperands.add(follows ? instruction : wholeUses, operand);
                    toUsers.add(operand instanceof Parameter ? source : operand, instruction);
                }
            }
        });
        // A second phi beside one that stays would only cost a register.
        Set<Object> staying = toOperands.reachedFrom(wholeUses);
        phis.stream().filter(staying::contains).forEach(phi -> toUsers.add(source, phi));
        Set<Object> wide = toUsers.reachedFrom(source);

        Object lowUses = new Object();
        for (Instruction user : users) {
            if (lastOperand(user) instanceof Instruction operand && !wide.contains(operand)) {
                toOperands.add(lowUses, operand);
            }
        }
        this.wanted = toOperands.reachedFrom(lowUses);
    }

    static boolean usesLowWord(Instruction user) {
        Opcode opcode = user.opcode();
        boolean isIndexed = opcode == Opcode.EXTRACT_ELEMENT || opcode == Opcode.INSERT_ELEMENT;
        return (isIndexed || (opcode == Opcode.TRUNC && user.type().scalarBits() <= Integer.SIZE))
                && lastOperand(user) instanceof Instruction operand
                && operand.type() == IntType.I64;
    }

    static Value lastOperand(Instruction user) {
        return user.operand(user.operandCount() - 1);
    }

    boolean isWanted(Value value) {
        return value.type() == IntType.I64 && wanted.contains(value);
    }

    boolean isHigh(Value value) {
        return value instanceof IntConstant constant
                ? (int) constant.signed() == 0
                : value instanceof Local local && high.get(local.id());
    }

    /** Whether one word of the result follows from one word of each operand. Notes if that is the high word. */
    private boolean followsFromWords(Instruction instruction) {
        Opcode opcode = instruction.opcode();
        long amount =
                opcode.isBinary() && instruction.operand(1) instanceof IntConstant constant ? constant.signed() : -1;
        boolean isShift = amount >= 0 && amount < Long.SIZE;
        switch (opcode) {
            case SHL -> high.set(instruction.id(), isShift && amount >= Integer.SIZE);
            case MUL -> high.set(instruction.id(), (int) amount == 0);
            case ADD, SUB, AND, OR, XOR ->
                high.set(instruction.id(), isHigh(instruction.operand(0)) && isHigh(instruction.operand(1)));
            default -> {}
        }
        return switch (opcode) {
            case ZEXT, SEXT -> instruction.operand(0).type().scalarBits() <= Integer.SIZE;
            case ADD, SUB, MUL, AND, OR, XOR, SELECT, PHI -> true;
            case SHL -> isShift;
            case LSHR, ASHR -> isShift && amount > 0 && isHigh(instruction.operand(0));
            default -> false;
        };
    }
}

package dev.spirula.transform.normalize;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.UniqueConstants;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns each {@link ConstantExpression} in an operand, even inside an aggregate, into instructions, so that later steps
 * see only one form. They go before the first use in a block, or at the end of a phi's predecessor.
 *
 * <pre>
 * load i8, ptr getelementptr (i8, ptr @g, i64 4)   becomes   %p = getelementptr i8, ptr @g, i64 4
 *                                                            load i8, ptr %p
 * </pre>
 */
public final class ExpandConstantExpressions {
    private final Builder builder;

    /** What the current block has computed so far. */
    private Map<Constant, Value> computed = new IdentityHashMap<>();

    private final UniqueConstants unique = new UniqueConstants();

    private ExpandConstantExpressions(Builder builder) {
        this.builder = builder;
    }

    public static void run(IrModule module, Function function) {
        if (!function.anyInstruction(ExpandConstantExpressions::usesExpression)) {
            return;
        }
        ExpandConstantExpressions pass = new ExpandConstantExpressions(new Builder(module, function));
        List<Instruction> phis = new ArrayList<>();
        for (Block block : function.blocks()) {
            pass.expandIn(block, phis);
        }
        Map<Block, Map<Constant, Value>> atEnds = new IdentityHashMap<>();
        for (Instruction phi : phis) {
            pass.expandInPredecessors(phi, atEnds);
        }
    }

    private static boolean usesExpression(Instruction instruction) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            if (holdsExpression(instruction.operand(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean holdsExpression(Value value) {
        if (value instanceof AggregateConstant aggregate && aggregate.isSymbolic()) {
            for (Constant member : aggregate.parts()) {
                if (holdsExpression(member)) {
                    return true;
                }
            }
        }
        return value instanceof ConstantExpression;
    }

    /** Only collects the phis, whose operands must be computed in other blocks. */
    private void expandIn(Block block, List<Instruction> phis) {
        computed = new IdentityHashMap<>();
        builder.moveTo(block);
        for (Instruction instruction : block.takeInstructions()) {
            if (instruction.opcode() == Opcode.PHI) {
                phis.add(instruction);
            } else if (usesExpression(instruction)) {
                builder.setOrigin(instruction);
                for (int i = 0; i < instruction.operandCount(); i++) {
                    instruction.setOperand(i, expand(instruction.operand(i)));
                }
            }
            block.instructions().add(instruction);
        }
    }

    private void expandInPredecessors(Instruction phi, Map<Block, Map<Constant, Value>> atEnds) {
        // The edges from one predecessor must bring the very same value.
        Map<Block, Value> brought = new HashMap<>();
        for (int i = 0; i < phi.incomingCount(); i++) {
            Value value = phi.incomingValue(i);
            Block from = phi.incomingBlock(i);
            if (holdsExpression(value)) {
                computed = atEnds.computeIfAbsent(from, unused -> new IdentityHashMap<>());
                builder.setOrigin(phi);
                phi.setIncoming(i, brought.computeIfAbsent(from, unused -> expandAtEnd(from, value)), from);
            }
        }
    }

    private Value expandAtEnd(Block block, Value value) {
        Instruction terminator = block.instructions().removeLast();
        builder.moveTo(block);
        Value expanded = expand(value);
        block.instructions().add(terminator);
        return expanded;
    }

    private Value expand(Value value) {
        if (!holdsExpression(value)) {
            return value;
        }
        Constant constant = unique.of((Constant) value);
        Value result = computed.get(constant);
        if (result == null) {
            result = constant instanceof ConstantExpression expression ? evaluate(expression) : assemble(constant);
            computed.put(constant, result);
        }
        return result;
    }

    private Value evaluate(ConstantExpression expression) {
        Value[] operands = new Value[expression.operandCount()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = expand(expression.operand(i));
        }
        Instruction instruction = builder.emit(expression.opcode(), expression.type(), expression.detail(), operands);
        instruction.setFlags(expression.flags());
        return instruction;
    }

    /** Starts from a constant of the plain members, and inserts the computed ones. */
    private Value assemble(Constant aggregate) {
        List<Constant> plain = new ArrayList<>();
        for (Constant member : aggregate.parts()) {
            plain.add(holdsExpression(member) ? Constant.poison(member.type()) : member);
        }
        Value result = Constant.aggregate(aggregate.type(), plain);
        for (int i = 0; i < plain.size(); i++) {
            if (holdsExpression(aggregate.member(i))) {
                result = builder.insert(result, i, expand(aggregate.member(i)));
            }
        }
        return result;
    }
}

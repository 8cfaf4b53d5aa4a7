package dev.spirula.ir.edit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.InstructionFilter;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Finds a number that belongs to a string, an image or a sampler. Where phis and selects choose among several of those,
 * each gets a twin that chooses among the numbers.
 */
public final class Tracer {
    /** Gives the number of a value that is no choice: a constant, or a value of the kernel's prologue. It may refuse. */
    @FunctionalInterface
    public interface Source {
        Value numberOf(Value origin);
    }

    private final Function function;
    private final Map<Instruction, List<Instruction>> unplaced = new IdentityHashMap<>();

    public Tracer(Function function) {
        this.function = function;
    }

    /** Returns an {@code i32} that is available wherever {@code value} is, once {@link #finish} has run. */
    public Value trace(Value value, Source source) {
        Map<Value, Value> numbers = new IdentityHashMap<>();
        ArrayDeque<Instruction> choices = new ArrayDeque<>();
        UnaryOperator<Value> number = origin -> numbers.computeIfAbsent(Addresses.withoutCasts(origin), bare -> {
            if (bare instanceof Instruction choice && isChoice(choice)) {
                choices.add(choice);
                return twinOf(choice);
            }
            return bare instanceof UndefConstant ? IntConstant.i32(0) : source.numberOf(bare);
        });
        Value result = number.apply(value);
        for (Instruction choice = choices.poll(); choice != null; choice = choices.poll()) {
            Instruction twin = (Instruction) Objects.requireNonNull(numbers.get(choice));
            for (int i = 0; i < choice.operandCount(); i++) {
                if (choice.operand(i).type() == choice.type()) {
                    twin.setOperand(i, number.apply(choice.operand(i)));
                }
            }
        }
        return result;
    }

    /** Visits the values that {@code value} may be, and builds nothing. */
    public static void forEachOrigin(Value value, Consumer<Value> action) {
        Set<Value> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        ArrayDeque<Value> waiting = new ArrayDeque<>(List.of(value));
        while (!waiting.isEmpty()) {
            Value next = Addresses.withoutCasts(waiting.remove());
            if (!seen.add(next) || next instanceof UndefConstant) {
                continue;
            }
            if (next instanceof Instruction choice && isChoice(choice)) {
                Arrays.stream(choice.copyOperands())
                        .filter(operand -> operand.type() == choice.type())
                        .forEach(waiting::add);
            } else {
                action.accept(next);
            }
        }
    }

    private static boolean isChoice(Instruction instruction) {
        return instruction.opcode() == Opcode.PHI || instruction.opcode() == Opcode.SELECT;
    }

    private Instruction twinOf(Instruction choice) {
        Instruction twin = new Instruction(function, choice.opcode(), IntType.I32, null, choice.copyOperands());
        twin.setPosition(choice.position());
        unplaced.computeIfAbsent(choice, key -> new ArrayList<>()).add(twin);
        return twin;
    }

    /** Traces one operand of each instruction that {@code filter} picks, before any of them is rewritten. */
    public static ValueMap<Value> traceAll(Function function, InstructionFilter filter, int operand, Source source) {
        Tracer tracer = new Tracer(function);
        ValueMap<Value> numbers = new ValueMap<>(function);
        function.forEachInstruction(user -> {
            try {
                if (filter.matches(user)) {
                    numbers.put(user, tracer.trace(user.operand(operand), source));
                }
            } catch (InputException e) {
                throw e.orAt(user.position());
            }
        });
        tracer.finish();
        return numbers;
    }

    /** Puts each twin beside its original. */
    public void finish() {
        for (Block block : unplaced.isEmpty() ? List.<Block>of() : function.blocks()) {
            for (Instruction instruction : block.takeInstructions()) {
                block.instructions().addAll(unplaced.getOrDefault(instruction, List.of()));
                block.instructions().add(instruction);
            }
        }
    }
}

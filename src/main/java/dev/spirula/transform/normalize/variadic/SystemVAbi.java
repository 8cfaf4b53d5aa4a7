package dev.spirula.transform.normalize.variadic;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * x86-64 outside Windows. Six integer and eight vector registers are saved in one area, and what does not fit is on the
 * stack. The front end has split small structures among the registers that it counted as free, so the count here must be
 * the same, the fixed arguments included.
 */
final class SystemVAbi extends RegisterAbi {
    private static final int STACK = 2;
    private static final int SAVED_REGISTERS = 3;

    /** The list's member of the same number is the offset of the next free register of this kind. */
    private enum Bank {
        INTEGER(6 * ArgumentArea.SLOT),
        VECTOR(6 * ArgumentArea.SLOT + 8 * VECTOR_REGISTER);

        final int end;

        Bank(int end) {
            this.end = end;
        }
    }

    private record Registers(Bank bank, int bytes) {}

    @Override
    List<Type> members(Type pointer) {
        return List.of(IntType.I32, IntType.I32, pointer, pointer);
    }

    @Override
    List<Value> layOut(Instruction call, Builder builder) {
        Map<Bank, Integer> free = new EnumMap<>(Map.of(Bank.INTEGER, 0, Bank.VECTOR, Bank.INTEGER.end));
        for (Argument argument : Argument.fixed(call, builder.layout())) {
            take(argument, true, free, builder);
        }
        List<Value> members = new ArrayList<>();
        free.values().forEach(offset -> members.add(IntConstant.i32(offset)));
        ArgumentArea saved = new ArgumentArea(builder);
        ArgumentArea stack = new ArgumentArea(builder);
        for (Argument argument : Argument.variadic(call, builder.layout())) {
            int offset = take(argument, false, free, builder);
            if (offset < 0) {
                push(argument, stack, builder);
            } else {
                saved.put(argument, offset);
            }
        }
        members.add(stack.build());
        members.add(saved.build());
        return members;
    }

    @Override
    public Value next(Value list, Type type, Builder builder) {
        Registers needed = registersFor(type, false, builder);
        if (needed == null) {
            return builder.load(type, nextOnStack(list, STACK, type, builder), ArgumentArea.SLOT);
        }
        int member = needed.bank() == Bank.INTEGER ? 0 : 1;
        Value offset = get(list, member, builder);
        Value after = builder.add(offset, needed.bytes());
        Value spills = builder.compare(Predicate.UGT, after, needed.bank().end);
        set(list, member, builder.select(spills, offset, after), builder);
        Value saved = builder.addBytes(get(list, SAVED_REGISTERS, builder), offset);
        Value address = Branches.choose(builder, spills, () -> nextOnStack(list, STACK, type, builder), saved);
        return builder.load(type, address, ArgumentArea.SLOT);
    }

    /** Returns the offset of the registers that an argument takes, or -1 if it goes on the stack. */
    private static int take(Argument argument, boolean isFixed, Map<Bank, Integer> free, Builder builder) {
        Registers needed = argument.isByValue() ? null : registersFor(argument.type(), isFixed, builder);
        if (needed == null) {
            return -1;
        }
        int offset = Objects.requireNonNull(free.get(needed.bank()));
        if (offset + needed.bytes() > needed.bank().end) {
            return -1;
        }
        free.put(needed.bank(), offset + needed.bytes());
        return offset;
    }

    /** Null for a type that is always on the stack. Only a fixed argument can have one of AVX's long registers. */
    private static @Nullable Registers registersFor(Type type, boolean isFixed, Builder builder) {
        if (type.isAggregate()) {
            throw new InputException(
                    "x86-64 has no rule for " + type + " among the arguments of a variadic function; pass its members");
        }
        long bytes = ArgumentArea.slotBytes(type, builder);
        if (type == FloatType.X86_FP80 || (bytes > VECTOR_REGISTER && !(isFixed && type.isVector()))) {
            return null;
        }
        return isFloatOrVector(type)
                ? new Registers(Bank.VECTOR, VECTOR_REGISTER)
                : new Registers(Bank.INTEGER, (int) bytes);
    }
}

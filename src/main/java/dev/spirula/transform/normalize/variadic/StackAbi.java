package dev.spirula.transform.normalize.variadic;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.Type;

/** The hosts whose {@code va_list} is a pointer to the next argument in a row of slots. */
enum StackAbi implements VariadicAbi {
    /** An argument of other than 1, 2, 4 or 8 bytes is there as a pointer to a copy. */
    X86_64_WINDOWS,
    AARCH64_WINDOWS,

    /** An argument keeps an alignment of more than a slot. */
    AARCH64_APPLE;

    @Override
    public Value pass(Instruction call, Builder builder) {
        ArgumentArea stack = new ArgumentArea(builder);
        for (Argument argument : Argument.variadic(call, builder.layout())) {
            boolean isCopied = isIndirect(argument.type(), builder) || (argument.isByValue() && this == X86_64_WINDOWS);
            stack.append(
                    isCopied ? Argument.of(argument.copy(builder), builder.layout()) : argument,
                    boundary(argument.alignment()));
        }
        return stack.build();
    }

    @Override
    public void start(Value list, Value passed, Builder builder) {
        builder.store(list, passed, ArgumentArea.SLOT);
    }

    @Override
    public void copy(Value list, Value source, Builder builder) {
        start(list, builder.load(list.type(), source, ArgumentArea.SLOT), builder);
    }

    @Override
    public Value next(Value list, Type type, Builder builder) {
        Type held = isIndirect(type, builder) ? list.type() : type;
        long boundary = boundary(builder.layout().alignment(held));
        Value slot = ArgumentArea.advance(list, list.type(), boundary, ArgumentArea.slotBytes(held, builder), builder);
        Value value = builder.load(held, slot, ArgumentArea.SLOT);
        return held == type ? value : builder.load(type, value, builder.layout().alignment(type));
    }

    private boolean isIndirect(Type type, Builder builder) {
        long size = builder.layout().allocSize(type);
        return this == X86_64_WINDOWS && (size > ArgumentArea.SLOT || Long.bitCount(size) != 1);
    }

    private long boundary(long alignment) {
        return this == AARCH64_APPLE ? Math.max(alignment, ArgumentArea.SLOT) : ArgumentArea.SLOT;
    }
}

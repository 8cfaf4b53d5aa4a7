package dev.spirula.transform.normalize.variadic;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Stands for a host's stack, or for its saved registers: private memory with arguments in slots of 8 bytes. */
final class ArgumentArea {
    static final int SLOT = Long.BYTES;

    private record Placed(Argument argument, long offset) {}

    private final Builder builder;
    private final List<Placed> contents = new ArrayList<>();
    private long size;
    private long alignment = SLOT;

    ArgumentArea(Builder builder) {
        this.builder = builder;
    }

    /** Makes the size a multiple of {@code boundary}, and returns it. */
    long padTo(long boundary) {
        size = DataLayout.alignUp(size, boundary);
        return size;
    }

    /** Puts an argument after all others, at a multiple of {@code boundary}. */
    void append(Argument argument, long boundary) {
        alignment = Math.max(alignment, boundary);
        put(argument, DataLayout.alignUp(size, boundary));
    }

    void put(Argument argument, long offset) {
        contents.add(new Placed(argument, offset));
        size = Math.max(size, offset + slotBytes(argument.type(), builder));
    }

    /** Stores the arguments, and returns the area's address. That is aligned for any register. */
    Value build() {
        long boundary = Math.max(alignment, 2 * SLOT);
        Value area = allocate(builder.types().array(IntType.I64, Math.max(1, size / SLOT)), boundary, builder);
        for (Placed each : contents) {
            each.argument().storeAt(builder.addBytes(area, each.offset()), SLOT, builder);
        }
        return area;
    }

    /** Returns the address of the next argument, and moves the pointer at {@code cursor} past its {@code bytes}. */
    static Value advance(Value cursor, Type pointer, long boundary, long bytes, Builder builder) {
        long alignment = builder.layout().alignment(pointer);
        Value unaligned = builder.load(pointer, cursor, alignment);
        Value address = builder.cast(Opcode.PTR_TO_INT, unaligned, builder.addressType(pointer));
        Value argument = builder.addBytes(unaligned, builder.and(builder.negate(address), boundary - 1));
        builder.store(cursor, builder.addBytes(argument, bytes), alignment);
        return argument;
    }

    static long slotBytes(Type type, Builder builder) {
        return DataLayout.alignUp(builder.layout().allocSize(type), SLOT);
    }

    /** The memory is free again after the call, so a call in a loop needs only one variable. */
    static Value allocate(Type type, long alignment, Builder builder) {
        Instruction variable = builder.alloca(type, alignment);
        builder.block().instructions().removeLast();
        builder.function().entry().instructions().addFirst(variable);
        return variable;
    }
}

package dev.spirula.transform.legalize.memory;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.legalize.Context;
import dev.spirula.transform.legalize.LegalTypes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Breaks loads and stores of illegal types into legal ones that touch the same bytes. An aggregate goes member by
 * member, and odd bits go in chunks: an {@code i24} is an {@code i16} and an {@code i8}. Vectors whose lanes each have
 * an address are left to {@code SplitVectors}. Needs {@link BulkyAggregates} to have run.
 */
public final class MemoryAccesses {
    private final LegalTypes legal;
    private final DataLayout layout;

    private MemoryAccesses(Context context) {
        this.legal = context.legal();
        this.layout = context.layout();
    }

    public static void run(Context context, Function function) {
        MemoryAccesses pass = new MemoryAccesses(context);
        Rewriter.rewrite(context.module(), function, pass::needsWork, pass::rewrite);
    }

    private boolean needsWork(Instruction instruction) {
        return (instruction.opcode() == Opcode.LOAD || instruction.opcode() == Opcode.STORE)
                && !staysWhole(instruction.accessedType());
    }

    private boolean staysWhole(Type type) {
        boolean hasOddWidth = type.scalarBits() != LegalTypes.roundUpWidth(type.scalarBits());
        if (type.isVector() && type.holdsIntegers() && hasOddWidth) {
            // Odd lanes are packed, so a piece of the vector may have no address.
            return legal.isLegalAccess(type);
        }
        return legal.isLegalAccess(type.scalar()) || type.scalar() == FloatType.BFLOAT;
    }

    private @Nullable Value rewrite(Instruction instruction, Builder builder) {
        Access access = new Access(instruction, builder);
        if (instruction.opcode() == Opcode.LOAD) {
            return load(access, instruction.type(), 0);
        }
        store(access, instruction.operand(1), 0);
        return null;
    }

    private Value load(Access access, Type type, long offset) {
        if (staysWhole(type)) {
            return access.load(type, offset);
        }
        if (type.isAggregate()) {
            List<Value> members = new ArrayList<>();
            for (int i = 0; i < type.memberCount(); i++) {
                members.add(load(access, type.member(i), offset + layout.offsetOf(type, i)));
            }
            return access.builder().compose(type, members);
        }
        BitQueue bits = new BitQueue(access.builder());
        long end = offset + layout.storeSize(type);
        for (long at = offset; at < end; at += chunkBytes(end - at)) {
            bits.put(access.load(chunk(access, end - at), at));
        }
        return bits.take(type);
    }

    private void store(Access access, Value value, long offset) {
        Type type = value.type();
        if (staysWhole(type)) {
            access.store(value, offset);
        } else if (type.isAggregate()) {
            for (int i = 0; i < type.memberCount(); i++) {
                store(access, access.builder().extract(value, i), offset + layout.offsetOf(type, i));
            }
        } else {
            BitQueue bits = new BitQueue(access.builder());
            bits.put(value);
            long end = offset + layout.storeSize(type);
            for (long at = offset; at < end; at += chunkBytes(end - at)) {
                access.store(bits.take(chunk(access, end - at)), at);
            }
        }
    }

    private static Type chunk(Access access, long remaining) {
        return access.builder().types().integer(chunkBytes(remaining) * Byte.SIZE);
    }

    private static int chunkBytes(long remaining) {
        return (int) Math.min(Long.BYTES, Long.highestOneBit(remaining));
    }
}

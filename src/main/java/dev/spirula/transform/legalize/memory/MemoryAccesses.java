package dev.spirula.transform.legalize.memory;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.legalize.Context;
import dev.spirula.transform.legalize.LegalTypes;
import java.util.ArrayList;
import java.util.List;

/**
 * Breaks loads and stores of illegal types into legal ones that touch the same bytes. An aggregate goes member by
 * member, and an odd width in chunks. A vector whose lanes each have an address is left to {@code SplitVectors}. Needs
 * {@link BulkyAggregates} to have run.
 *
 * <pre>
 * load i24, ptr %p   becomes   or (zext (load i16, %p)), (shl (zext (load i8, %p + 2)), 16)
 * </pre>
 */
public final class MemoryAccesses {
    private final LegalTypes legal;
    private final DataLayout layout;
    private final Builder builder;
    private final Access access;

    private MemoryAccesses(LegalTypes legal, Instruction original, Builder builder) {
        this.legal = legal;
        this.layout = builder.layout();
        this.builder = builder;
        this.access = new Access(original, builder);
    }

    public static void run(Context context, Function function) {
        context.rewrite(function, MemoryAccesses::needsWork, (original, builder) -> {
            MemoryAccesses pieces = new MemoryAccesses(context.legal(), original, builder);
            if (original.opcode() == Opcode.LOAD) {
                return pieces.load(original.type(), 0);
            }
            pieces.store(original.operand(1), 0);
            return null;
        });
    }

    private static boolean needsWork(LegalTypes legal, Instruction instruction) {
        return (instruction.opcode() == Opcode.LOAD || instruction.opcode() == Opcode.STORE)
                && !staysWhole(legal, instruction.accessedType());
    }

    private static boolean staysWhole(LegalTypes legal, Type type) {
        boolean hasOddWidth = type.scalarBits() != LegalTypes.roundUpWidth(type.scalarBits());
        if (type.isVector() && type.holdsIntegers() && hasOddWidth) {
            // Odd lanes are packed, so a piece of the vector may have no address.
            return legal.isLegalAccess(type);
        }
        return legal.isLegalAccess(type.scalar()) || type.scalar() == FloatType.BFLOAT;
    }

    private Value load(Type type, long offset) {
        if (staysWhole(legal, type)) {
            return access.load(type, offset);
        }
        if (type.isAggregate()) {
            List<Value> members = new ArrayList<>();
            for (int i = 0; i < type.memberCount(); i++) {
                members.add(load(type.member(i), offset + layout.offsetOf(type, i)));
            }
            return builder.compose(type, members);
        }
        BitQueue bits = new BitQueue(builder);
        long end = offset + layout.storeSize(type);
        for (long at = offset; at < end; at += chunkBytes(end - at)) {
            bits.put(access.load(chunk(end - at), at));
        }
        return bits.take(type);
    }

    private void store(Value value, long offset) {
        Type type = value.type();
        if (staysWhole(legal, type)) {
            access.store(value, offset);
        } else if (type.isAggregate()) {
            for (int i = 0; i < type.memberCount(); i++) {
                store(builder.extract(value, i), offset + layout.offsetOf(type, i));
            }
        } else {
            BitQueue bits = new BitQueue(builder);
            bits.put(value);
            long end = offset + layout.storeSize(type);
            for (long at = offset; at < end; at += chunkBytes(end - at)) {
                access.store(bits.take(chunk(end - at)), at);
            }
        }
    }

    private Type chunk(long remaining) {
        return builder.types().integer(chunkBytes(remaining) * Byte.SIZE);
    }

    private static int chunkBytes(long remaining) {
        return (int) Math.min(Long.BYTES, Long.highestOneBit(remaining));
    }
}

package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.ir.Budget;
import dev.spirula.ir.InlineAssembly;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.read.ComputedGotos;
import dev.spirula.read.Inexpressible;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a block of constants into a {@link ValueTable}. Aggregates and expressions are built at the block's end. */
final class ConstantsReader {
    private static final int SET_TYPE = 1;
    private static final int NULL = 2;
    private static final int UNDEF = 3;
    private static final int INTEGER = 4;
    private static final int WIDE_INTEGER = 5;
    private static final int FLOAT = 6;
    private static final int STRING = 8;
    private static final int C_STRING = 9;
    private static final int BLOCK_ADDRESS = 21;
    private static final int DATA = 22;
    private static final int POISON = 26;
    private static final int INLINE_ASSEMBLY = 30;
    private static final int POINTER_AUTHENTICATION = 33;
    private static final int POINTER_AUTHENTICATION_2 = 34;
    private static final int BYTE = 35;
    private static final int WIDE_BYTE = 36;

    /** The first field of an {@code x86_fp80} holds its top 64 bits, and the second the rest. */
    private static final int FP80_LOW_BITS = 16;

    private final TypeRecords types;
    private final Budget budget;
    private final ValueTable values;
    private final BitRecord record;
    private final Map<Long, CompoundConstant> unbuilt = new HashMap<>();
    private Type type = IntType.I32;

    private ConstantsReader(ModuleTables tables, ValueTable values, BitRecord record) {
        this.types = tables.types;
        this.budget = tables.budget;
        this.values = values;
        this.record = record;
    }

    static void read(BlockReader block, ModuleTables tables, ValueTable values) {
        ConstantsReader reader = new ConstantsReader(tables, values, block.record());
        int first = values.size();
        while (block.nextRecord()) {
            reader.readRecord();
        }
        for (int id = first; !reader.unbuilt.isEmpty(); id++) {
            reader.build(id, 0);
        }
    }

    private void readRecord() {
        if (record.code() == SET_TYPE) {
            type = types.get(record.next());
            if (type instanceof FunctionType || (type instanceof MarkerType && type != MarkerType.TOKEN)) {
                throw wrongType();
            }
            return;
        }
        Value value = plainValue();
        if (value == null) {
            unbuilt.put((long) values.size(), new CompoundConstant(record, type, types));
        }
        values.add(value);
    }

    /** Builds the parts first, as they may come later in the block. A cycle is refused as an undefined value. */
    private void build(long id, int depth) {
        CompoundConstant compound = unbuilt.remove(id);
        if (compound == null) {
            return;
        }
        try {
            Limits.checkNesting(depth, "constants");
            List<Constant> parts = new ArrayList<>(compound.partIds().length);
            long partCount = 0;
            for (long part : compound.partIds()) {
                build(part, depth + 1);
                parts.add(values.constant(part));
                partCount += 1 + values.partCount(part);
            }
            // Constants share their parts, so a few records can describe a tree that no later step could walk.
            budget.payForParts(partCount);
            values.set(id, compound.build(parts), partCount);
        } catch (InputException e) {
            throw e.orAt(compound.position());
        }
    }

    /** Null if the record refers to other values. */
    private @Nullable Value plainValue() {
        return switch (record.code()) {
            case NULL -> Constant.zero(type);
            case UNDEF -> Constant.undef(type);
            case POISON -> Constant.poison(type);
            case INTEGER, BYTE -> splat(IntConstant.of(integerType(), record.nextSigned()));
            case WIDE_INTEGER, WIDE_BYTE -> splat(wideInteger());
            case FLOAT -> splat(real());
            case STRING, C_STRING, DATA -> sequence();
            case INLINE_ASSEMBLY -> inlineAssembly();
            case BLOCK_ADDRESS -> blockAddress();
            case POINTER_AUTHENTICATION, POINTER_AUTHENTICATION_2 ->
                throw Inexpressible.OTHER_TARGET.refuse("'ptrauth'");
            default -> null;
        };
    }

    private Constant splat(Constant lane) {
        if (type.isVector()) {
            budget.payForParts(type.lanes());
        }
        return Constant.splat(type, lane);
    }

    private IntType integerType() {
        if (type.scalar() instanceof IntType integer) {
            return integer;
        }
        throw wrongType();
    }

    private Constant wideInteger() {
        IntType integer = integerType();
        BigInteger value = BigInteger.ZERO;
        for (int shift = 0; shift < integer.scalarBits() && record.hasNext(); shift += Long.SIZE) {
            value = value.or(IntConstant.of(IntType.I64, record.nextSigned())
                    .toUnsignedBig()
                    .shiftLeft(shift));
        }
        return IntConstant.of(integer, value);
    }

    private Constant real() {
        if (!(type.scalar() instanceof FloatType real)) {
            throw wrongType();
        }
        long first = record.next();
        if (real == FloatType.X86_FP80) {
            long low = first << FP80_LOW_BITS | (record.next() & ((1 << FP80_LOW_BITS) - 1));
            return FloatConstant.ofWideBits(real, low, first >>> (Long.SIZE - FP80_LOW_BITS));
        }
        return real.scalarBits() > Long.SIZE
                ? FloatConstant.ofWideBits(real, first, record.next())
                : FloatConstant.ofBits(real, first);
    }

    /** An array or a vector of numbers. The zero that ends a C string is not stored. */
    private Constant sequence() {
        int count = record.remaining() + (record.code() == C_STRING ? 1 : 0);
        if (!(type instanceof ArrayType || type.isVector()) || type.memberCount() != count) {
            throw wrongType();
        }
        Type element = type.member(0);
        List<Constant> members = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            members.add(number(element, record.nextOrZero()));
        }
        return Constant.aggregate(type, members);
    }

    private Constant number(Type element, long bits) {
        if (element instanceof IntType integer) {
            return IntConstant.of(integer, bits);
        }
        if (element instanceof FloatType real) {
            return FloatConstant.ofBits(real, bits);
        }
        throw wrongType();
    }

    private Constant blockAddress() {
        if (!(type instanceof PointerType)) {
            throw wrongType();
        }
        record.skip(2); // The function and its type.
        return ComputedGotos.address(record.next(), type);
    }

    private Value inlineAssembly() {
        if (!(type instanceof PointerType pointer)) {
            throw wrongType();
        }
        record.skip(1); // The signature, which each call repeats.
        boolean sideEffects = (record.next() & 1) != 0;
        String code = record.nextString(record.next());
        return new InlineAssembly(pointer, code, record.nextString(record.next()), sideEffects);
    }

    private InputException wrongType() {
        return CompoundConstant.wrongType(type);
    }
}

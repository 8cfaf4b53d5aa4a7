package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.read.Inexpressible;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The module's types, by number. With opaque pointers a type refers only to earlier ones. */
final class TypeRecords {
    private static final int COUNT = 1;
    private static final int VOID = 2;
    private static final int FLOAT = 3;
    private static final int DOUBLE = 4;
    private static final int LABEL = 5;
    private static final int OPAQUE_STRUCT = 6;
    private static final int INTEGER = 7;
    private static final int TYPED_POINTER = 8;
    private static final int HALF = 10;
    private static final int ARRAY = 11;
    private static final int VECTOR = 12;
    private static final int X86_FP80 = 13;
    private static final int FP128 = 14;
    private static final int PPC_FP128 = 15;
    private static final int METADATA = 16;
    private static final int X86_MMX = 17;
    private static final int LITERAL_STRUCT = 18;
    private static final int NAME = 19;
    private static final int NAMED_STRUCT = 20;
    private static final int FUNCTION = 21;
    private static final int TOKEN = 22;
    private static final int BFLOAT = 23;
    private static final int X86_AMX = 24;
    private static final int POINTER = 25;
    private static final int TARGET = 26;
    private static final int BYTE = 27;

    private final Types types;
    private final Map<Integer, Integer> spaces;
    private final List<@Nullable Type> table = new ArrayList<>();

    /** The error of each null entry. It is thrown where the type is used, which tells the user more. */
    private final Map<Integer, String> refusals = new HashMap<>();

    TypeRecords(Types types, Map<Integer, Integer> spaces) {
        this.types = types;
        this.spaces = spaces;
    }

    Type get(long id) {
        Type type = id >= 0 && id < table.size() ? table.get((int) id) : null;
        if (type == null) {
            String refusal = refusals.get((int) id);
            throw refusal != null ? new InputException(refusal) : Malformed.undefined("type", id);
        }
        return type;
    }

    FunctionType signature(long id) {
        if (get(id) instanceof FunctionType signature) {
            return signature;
        }
        throw Malformed.bitcode(get(id) + " is not a function type");
    }

    PointerType pointer(long space) {
        if (space >>> PointerType.SPACE_BITS != 0) {
            throw Malformed.bitcode("an address space has more than " + PointerType.SPACE_BITS + " bits");
        }
        return types.pointer(spaces.getOrDefault((int) space, (int) space));
    }

    void read(BlockReader block) {
        BitRecord record = block.record();
        String name = "";
        while (block.nextRecord()) {
            switch (record.code()) {
                case COUNT -> {}
                case NAME -> name = record.restAsString();
                case TYPED_POINTER -> throw Inexpressible.TYPED_POINTERS.refuse("this bitcode");
                default -> {
                    define(record, name);
                    name = "";
                }
            }
        }
    }

    private void define(BitRecord record, String name) {
        try {
            table.add(decode(record, name));
        } catch (InputException refusal) {
            refusals.put(table.size(), String.valueOf(refusal.getMessage()));
            table.add(null);
        }
    }

    private Type decode(BitRecord record, String name) {
        return switch (record.code()) {
            case VOID -> MarkerType.VOID;
            case LABEL -> MarkerType.LABEL;
            case METADATA -> MarkerType.METADATA;
            case TOKEN -> MarkerType.TOKEN;
            case HALF -> FloatType.HALF;
            case BFLOAT -> FloatType.BFLOAT;
            case FLOAT -> FloatType.FLOAT;
            case DOUBLE -> FloatType.DOUBLE;
            case X86_FP80 -> FloatType.X86_FP80;
            case FP128 -> FloatType.FP128;
            case PPC_FP128 -> FloatType.PPC_FP128;
            case INTEGER, BYTE -> types.integer(Math.clamp(record.next(), 0, Integer.MAX_VALUE));
            case POINTER -> pointer(record.next());
            case ARRAY, VECTOR -> sequence(record);
            case OPAQUE_STRUCT -> types.opaqueStruct(name);
            case LITERAL_STRUCT, NAMED_STRUCT -> struct(record, name);
            case FUNCTION -> function(record);
            case TARGET -> target(record, name);
            case X86_MMX -> throw Inexpressible.OTHER_TARGET.refuse("'x86_mmx'");
            case X86_AMX -> throw Inexpressible.OTHER_TARGET.refuse("'x86_amx'");
            default -> throw Malformed.unknown("type", record.code());
        };
    }

    private Type sequence(BitRecord record) {
        long length = record.next();
        Type element = get(record.next());
        if (record.nextOrZero() != 0) {
            throw Inexpressible.SCALABLE_VECTORS.refuse("'vscale'");
        }
        return record.code() == ARRAY ? types.array(element, length) : types.vector(element, length);
    }

    private Type struct(BitRecord record, String name) {
        boolean packed = record.next() != 0;
        List<Type> members = list(record, record.remaining());
        return record.code() == NAMED_STRUCT
                ? types.definedStruct(name, members, packed)
                : types.struct(members, packed);
    }

    private Type function(BitRecord record) {
        boolean variadic = record.next() != 0;
        Type result = get(record.next());
        return types.function(result, list(record, record.remaining()), variadic);
    }

    private Type target(BitRecord record, String name) {
        List<Type> typeParameters = list(record, record.next());
        List<Integer> intParameters = new ArrayList<>();
        while (record.hasNext()) {
            intParameters.add((int) record.next());
        }
        return types.target(name, typeParameters, intParameters);
    }

    private List<Type> list(BitRecord record, long count) {
        List<Type> list = new ArrayList<>();
        while (list.size() < count) {
            list.add(get(record.next()));
        }
        return list;
    }
}

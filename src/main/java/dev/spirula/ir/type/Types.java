package dev.spirula.ir.type;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The types of one module, interned. Safe for any number of threads. A malformed type is an {@link InputException}. */
public final class Types {
    /** The ids below this belong to the constants of {@link MarkerType}, {@link IntType} and {@link FloatType}. */
    private static final int FIRST_ID = 16;

    private static final int COMMON_SPACES = 16;
    private static final int COMMON_LANES = 17;

    private final AtomicInteger nextId = new AtomicInteger(FIRST_ID);
    private final PointerType[] commonPointers = new PointerType[COMMON_SPACES];

    /** Keyed by a list of the type's class and its parts. */
    private final ConcurrentHashMap<List<Object>, Type> interned = new ConcurrentHashMap<>();

    /** Short vectors of the constant types, by lane and length. Threads that race to fill a slot store one object. */
    private final @Nullable VectorType[] commonVectors = new VectorType[FIRST_ID * COMMON_LANES];

    public Types() {
        for (int space = 0; space < COMMON_SPACES; space++) {
            commonPointers[space] = new PointerType(newId(), space);
        }
    }

    public IntType integer(int bits) {
        return switch (bits) {
            case 1 -> IntType.I1;
            case 8 -> IntType.I8;
            case 16 -> IntType.I16;
            case 32 -> IntType.I32;
            case 64 -> IntType.I64;
            default -> {
                if (bits < 1 || bits > Limits.INTEGER_BITS) {
                    throw new InputException("an integer type must have 1 to " + Limits.INTEGER_BITS + " bits");
                }
                yield (IntType) intern(List.of(IntType.class, bits), id -> new IntType(id, bits));
            }
        };
    }

    public PointerType pointer(int space) {
        if (space >= 0 && space < COMMON_SPACES) {
            return commonPointers[space];
        }
        return (PointerType) intern(List.of(PointerType.class, space), id -> new PointerType(id, space));
    }

    public VectorType vector(Type lane, long lanes) {
        if (lane.id() >= FIRST_ID || lanes < 0 || lanes >= COMMON_LANES) {
            return internVector(lane, lanes);
        }
        int slot = lane.id() * COMMON_LANES + (int) lanes;
        VectorType vector = commonVectors[slot];
        if (vector == null) {
            vector = internVector(lane, lanes);
            commonVectors[slot] = vector;
        }
        return vector;
    }

    private VectorType internVector(Type lane, long lanes) {
        if (!(lane instanceof IntType || lane instanceof FloatType || lane instanceof PointerType)) {
            throw new InputException("a vector cannot hold " + lane);
        }
        if (lanes < 1 || lanes > Limits.VECTOR_LENGTH) {
            throw new InputException("a vector must have 1 to " + Limits.VECTOR_LENGTH + " elements");
        }
        return (VectorType) intern(List.of(VectorType.class, lane, lanes), id -> new VectorType(id, lane, (int) lanes));
    }

    /** A vector of {@code lanes} lanes, or just {@code lane} if {@code lanes} is 1. */
    public Type scalarOrVector(Type lane, int lanes) {
        return lanes == 1 ? lane : vector(lane, lanes);
    }

    /** {@code lane} in the shape of {@code shape}: a vector of the same length, or a scalar. */
    public Type withScalar(Type shape, Type lane) {
        return shape.isVector() ? vector(lane, shape.lanes()) : lane;
    }

    /** The integer type of the same shape and width as a type that holds floats. */
    public Type bitsOf(Type type) {
        return withScalar(type, integer(type.scalarBits()));
    }

    public ArrayType array(Type element, long length) {
        checkMember(element);
        if (length < 0) {
            throw new InputException("an array is too long");
        }
        return (ArrayType) intern(List.of(ArrayType.class, element, length), id -> new ArrayType(id, element, length));
    }

    public StructType struct(List<Type> members, boolean packed) {
        List<Type> copy = checkedMembers(members);
        return (StructType)
                intern(List.of(StructType.class, copy, packed), id -> new StructType(id, null, copy, packed));
    }

    /** An array or a structure with each member's type mapped. A structure in which nothing changes keeps its name. */
    public Type mapMembers(Type aggregate, UnaryOperator<Type> mapping) {
        if (aggregate instanceof StructType struct) {
            List<Type> members = new ArrayList<>(struct.members());
            members.replaceAll(mapping);
            return members.equals(struct.members()) ? struct : struct(members, struct.isPacked());
        }
        return array(mapping.apply(aggregate.member(0)), aggregate.memberCount());
    }

    /** A new structure, equal to no other. With opaque pointers none is recursive, so its members already exist. */
    public StructType namedStruct(String name, List<Type> members, boolean packed) {
        return new StructType(newId(), name, checkedMembers(members), packed);
    }

    /** A structure that an input defines. Linked inputs share it where they give one name the same members. */
    public StructType definedStruct(String name, List<Type> members, boolean packed) {
        if (name.isEmpty()) {
            return namedStruct(name, members, packed);
        }
        List<Type> copy = checkedMembers(members);
        return (StructType)
                intern(List.of(StructType.class, name, copy, packed), id -> new StructType(id, name, copy, packed));
    }

    public StructType opaqueStruct(String name) {
        return new StructType(newId(), name, null, false);
    }

    public FunctionType function(Type result, List<Type> parameters, boolean variadic) {
        List<Type> copy = List.copyOf(parameters);
        return (FunctionType) intern(
                List.of(FunctionType.class, result, copy, variadic),
                id -> new FunctionType(id, result, copy, variadic));
    }

    public TargetType target(String name, List<Type> typeParameters, List<Integer> intParameters) {
        List<Type> typesCopy = List.copyOf(typeParameters);
        List<Integer> intsCopy = List.copyOf(intParameters);
        return (TargetType) intern(
                List.of(TargetType.class, name, typesCopy, intsCopy),
                id -> new TargetType(id, name, typesCopy, intsCopy));
    }

    private Type intern(List<Object> key, IntFunction<Type> create) {
        Type known = interned.get(key);
        return known != null ? known : interned.computeIfAbsent(key, unused -> create.apply(newId()));
    }

    private int newId() {
        return nextId.getAndIncrement();
    }

    private static List<Type> checkedMembers(List<Type> members) {
        for (Type member : members) {
            checkMember(member);
        }
        return List.copyOf(members);
    }

    private static void checkMember(Type member) {
        if (member instanceof MarkerType || member instanceof FunctionType) {
            throw new InputException("an aggregate cannot hold " + member);
        }
    }
}

package dev.spirula.ir.type;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An LLVM type. The most common ones are constants of the subclasses; the rest come from a module's {@link Types}. */
public abstract sealed class Type
        permits MarkerType,
                IntType,
                FloatType,
                PointerType,
                VectorType,
                ArrayType,
                StructType,
                FunctionType,
                TargetType {
    private static final int LONGEST_IN_MESSAGE = 32;

    private final int id;
    private final int depth;
    private final boolean sized;

    /** How many types this one mentions if it is written out without names, itself included. */
    private final int parts;

    Type(int id, List<Type> inner, boolean sized) {
        int deepest = -1;
        long count = 1;
        for (Type type : inner) {
            deepest = Math.max(deepest, type.depth);
            count += type.parts;
        }
        if (count > Limits.TYPE_PARTS) {
            throw new InputException("this type has more than " + Limits.TYPE_PARTS + " members, nested ones included");
        }
        this.id = id;
        this.sized = sized;
        this.depth = Limits.checkNesting(deepest + 1, "types");
        this.parts = (int) count;
    }

    /** A small number, unique in the module, for side tables. It depends on timing and must not reach the output. */
    public final int id() {
        return id;
    }

    /** This type as a part of another in a message, where a large one is cut to "...". */
    final String brief() {
        return parts <= LONGEST_IN_MESSAGE || (this instanceof StructType struct && struct.name() != null)
                ? toString()
                : "...";
    }

    /** The type of a vector's lanes, or else this type. */
    public Type scalar() {
        return this;
    }

    /** The length of a vector, or else 1. */
    public int lanes() {
        return 1;
    }

    /** The width of an integer or a float, or of each lane in a vector of them; 0 for other types. */
    public int scalarBits() {
        return 0;
    }

    /** The number of lanes, elements or members; 0 for a type that has none. */
    public long memberCount() {
        return 0;
    }

    /** The type of a lane, element or member. */
    public Type member(int index) {
        throw new IllegalStateException(this + " has no members");
    }

    /** The types that a walk over an aggregate must visit: a structure's members, or an array's element type. */
    public final List<Type> memberTypes() {
        return this instanceof StructType struct ? struct.members() : List.of(member(0));
    }

    public final boolean isVoid() {
        return this == MarkerType.VOID;
    }

    public final boolean isVector() {
        return this instanceof VectorType;
    }

    public final boolean isAggregate() {
        return this instanceof StructType || this instanceof ArrayType;
    }

    /** Whether this is {@code i1} or a vector of it. */
    public final boolean holdsBools() {
        return scalar() == IntType.I1;
    }

    /** Whether this is an integer, {@code i1} included, or a vector of them. */
    public final boolean holdsIntegers() {
        return scalar() instanceof IntType;
    }

    /** Whether this is a floating-point type or a vector of one. */
    public final boolean holdsFloats() {
        return scalar() instanceof FloatType;
    }

    /** Whether this is a pointer or a vector of them. */
    public final boolean holdsPointers() {
        return scalar() instanceof PointerType;
    }

    /** Whether both types are scalars, or vectors of one length. */
    public final boolean hasShapeOf(Type other) {
        return lanes() == other.lanes() && isVector() == other.isVector();
    }

    /** Whether values of this type can be kept in memory. */
    public final boolean isSized() {
        return sized;
    }

    /** The address space of a pointer, or of a vector of them. */
    public final int addressSpace() {
        return ((PointerType) scalar()).space();
    }

    @Override
    public final int hashCode() {
        return id;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** The type as LLVM writes it. */
    @Override
    public abstract String toString();
}

package dev.spirula.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An LLVM type. Those that are not constants here come from a module's {@link Types}. */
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
    private final int id;
    private final int depth;

    Type(int id, int depth) {
        this.id = id;
        this.depth = Limits.checkNesting(depth, "types");
    }

    /** A small number, unique in the module, for side tables. It depends on timing and must not reach the output. */
    public final int id() {
        return id;
    }

    final int depth() {
        return depth;
    }

    static int depthAbove(List<Type> parts) {
        int deepest = 0;
        for (Type part : parts) {
            deepest = Math.max(deepest, part.depth);
        }
        return deepest + 1;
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

    /** Whether values of this type can be kept in memory. */
    public boolean isSized() {
        return true;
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

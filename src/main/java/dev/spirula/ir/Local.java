package dev.spirula.ir;

import dev.spirula.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** A value that belongs to one function. */
public abstract sealed class Local extends Value permits Parameter, Instruction, Placeholder {
    private final int id;
    private @Nullable String name;

    Local(Function function, Type type) {
        super(type);
        this.id = function.newValueId();
    }

    /** Unique in the function, and below its {@link Function#valueCount}. */
    public final int id() {
        return id;
    }

    /** Null for an unnamed value, such as {@code %0}. Names need not be unique. */
    public final @Nullable String name() {
        return name;
    }

    public final void setName(@Nullable String name) {
        this.name = name;
    }
}

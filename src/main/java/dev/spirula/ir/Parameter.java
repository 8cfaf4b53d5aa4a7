package dev.spirula.ir;

import dev.spirula.ir.type.Type;

/** A function's formal parameter. */
public final class Parameter extends Local {
    private final int index;

    Parameter(Function function, Type type, int index) {
        super(function, type);
        this.index = index;
    }

    public int index() {
        return index;
    }
}

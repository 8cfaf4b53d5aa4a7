package dev.spirula.ir;

import dev.spirula.ir.type.PointerType;

/** The callee of a {@code call asm}. */
public final class InlineAssembly extends Value {
    private final String code;
    private final String constraints;
    private final boolean sideEffects;

    public InlineAssembly(PointerType type, String code, String constraints, boolean sideEffects) {
        super(type);
        this.code = code;
        this.constraints = constraints;
        this.sideEffects = sideEffects;
    }

    public String code() {
        return code;
    }

    public String constraints() {
        return constraints;
    }

    public boolean hasSideEffects() {
        return sideEffects;
    }
}

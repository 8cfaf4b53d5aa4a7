package dev.spirula.ir;

/** Anything that can be an operand. */
public abstract sealed class Value permits Constant, Local, Block, MetadataOperand, InlineAssembly {
    private final Type type;

    Value(Type type) {
        this.type = type;
    }

    public final Type type() {
        return type;
    }
}

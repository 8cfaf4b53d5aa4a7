package dev.spirula.ir;

import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.metadata.MetadataOperand;
import dev.spirula.ir.type.Type;

/** Anything that can be an operand. */
public abstract sealed class Value permits Constant, Local, Block, MetadataOperand, InlineAssembly {
    private final Type type;

    protected Value(Type type) {
        this.type = type;
    }

    public final Type type() {
        return type;
    }
}

package dev.spirula.ir.constant;

import dev.spirula.ir.type.Type;

/** {@code null}, {@code zeroinitializer} or {@code none}: zero in a type that is not a plain number. */
public final class ZeroConstant extends Constant {
    ZeroConstant(Type type) {
        super(type);
    }

    @Override
    public boolean isZero() {
        return true;
    }

    @Override
    public Constant member(int index) {
        return zero(type().member(index));
    }
}

package dev.spirula.ir.constant;

import dev.spirula.ir.type.Type;

/** {@code undef} or {@code poison}. */
public final class UndefConstant extends Constant {
    private final boolean poison;

    UndefConstant(Type type, boolean poison) {
        super(type);
        this.poison = poison;
    }

    public boolean isPoison() {
        return poison;
    }

    public Constant withType(Type type) {
        return new UndefConstant(type, poison);
    }

    @Override
    public Constant member(int index) {
        return withType(type().member(index));
    }
}

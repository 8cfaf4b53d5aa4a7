package dev.spirula.ir;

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

    @Override
    public Constant member(int index) {
        return new UndefConstant(type().member(index), poison);
    }
}

package dev.spirula.ir;

import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;

/** Another name for the address of a global, or for an address computed from one. */
public final class Alias extends GlobalValue {
    private final Type valueType;
    private Constant aliasee;

    /** The aliasee is poison until {@link #setAliasee} is called, as the input may define it later. */
    public Alias(String name, PointerType type, Type valueType, int position) {
        super(name, type, position);
        this.valueType = valueType;
        this.aliasee = poison(type);
    }

    public Type valueType() {
        return valueType;
    }

    public Constant aliasee() {
        return aliasee;
    }

    public void setAliasee(Constant aliasee) {
        this.aliasee = aliasee;
    }

    @Override
    public boolean isDeclaration() {
        return false;
    }
}

package dev.spirula.ir.type;

import java.util.List;

/** An array, which may be empty. */
public final class ArrayType extends Type {
    private final Type element;
    private final long length;
    private final boolean sized;

    ArrayType(int id, Type element, long length) {
        super(id, List.of(element));
        this.element = element;
        this.length = length;
        this.sized = element.isSized();
    }

    public Type element() {
        return element;
    }

    @Override
    public long memberCount() {
        return length;
    }

    @Override
    public Type member(int index) {
        return element;
    }

    @Override
    public boolean isSized() {
        return sized;
    }

    @Override
    public String toString() {
        return "[" + length + " x " + element.brief() + "]";
    }
}

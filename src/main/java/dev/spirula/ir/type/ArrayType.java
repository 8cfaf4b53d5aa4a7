package dev.spirula.ir.type;

import java.util.List;

/** An array, which may be empty. */
public final class ArrayType extends Type {
    private final Type element;
    private final long length;

    ArrayType(int id, Type element, long length) {
        super(id, List.of(element), element.isSized());
        this.element = element;
        this.length = length;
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
    public String toString() {
        return "[" + length + " x " + element.brief() + "]";
    }
}

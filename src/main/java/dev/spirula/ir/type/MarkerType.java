package dev.spirula.ir.type;

import java.util.List;

/** A type that holds no data. */
public final class MarkerType extends Type {
    public static final MarkerType VOID = new MarkerType(0, "void");
    public static final MarkerType LABEL = new MarkerType(1, "label");
    public static final MarkerType METADATA = new MarkerType(2, "metadata");
    public static final MarkerType TOKEN = new MarkerType(3, "token");

    private final String name;

    private MarkerType(int id, String name) {
        super(id, List.of(), false);
        this.name = name;
    }

    @Override
    public String toString() {
        return name;
    }
}

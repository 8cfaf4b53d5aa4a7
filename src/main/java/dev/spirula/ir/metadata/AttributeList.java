package dev.spirula.ir.metadata;

import java.util.List;

/** All the attributes of a function or a call. {@code parameters} may omit trailing ones that have none. */
public record AttributeList(Attributes function, Attributes result, List<Attributes> parameters) {
    public static final AttributeList NONE = new AttributeList(Attributes.NONE, Attributes.NONE, List.of());

    /** Drops {@code readnone} and {@code readonly}, for a function to which a transform adds memory accesses. */
    public AttributeList touchingMemory() {
        return new AttributeList(
                function.without(Attribute.READ_NONE).without(Attribute.READ_ONLY), result, parameters);
    }

    public Attributes parameter(int index) {
        return index < parameters.size() ? parameters.get(index) : Attributes.NONE;
    }
}

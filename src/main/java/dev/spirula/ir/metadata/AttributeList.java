package dev.spirula.ir.metadata;

import java.util.List;

/** All the attributes of a function or a call. {@code parameters} may stop short of those that have none. */
public record AttributeList(Attributes function, Attributes result, List<Attributes> parameters) {
    public static final AttributeList NONE = new AttributeList(Attributes.NONE, Attributes.NONE, List.of());

    /** These attributes for a function that has been made to touch more memory than they admit. */
    public AttributeList touchingMemory() {
        return new AttributeList(
                function.without(Attribute.READ_NONE).without(Attribute.READ_ONLY), result, parameters);
    }

    public Attributes parameter(int index) {
        return index < parameters.size() ? parameters.get(index) : Attributes.NONE;
    }
}

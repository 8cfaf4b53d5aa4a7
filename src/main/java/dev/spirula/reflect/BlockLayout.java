package dev.spirula.reflect;

import java.util.List;

/** The layout of a buffer's contents, or of a structure among them. */
public interface BlockLayout {
    /** {@return the name of its type, which is empty if the module has none} */
    String name();

    /** {@return the offset at which the last member ends, or at which an array without a bound begins} */
    long size();

    /** {@return the fields, in order} */
    List<BlockMember> members();
}

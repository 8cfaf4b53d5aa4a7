package dev.spirula.reflect;

import java.util.List;

/** A block of push constants. */
public interface PushConstants {
    /** One field of the block. */
    interface Member extends BlockMember {}

    /** {@return its name, which is empty if the input has none} */
    String name();

    /** {@return the offset at which the last member ends} */
    long size();

    /** {@return the fields, in order} */
    List<Member> members();

    /** {@return the name of its type, which is empty if the module has none} */
    String typeName();

    /** {@return the offset at which the first member begins, and so may a range of push constants} */
    long offset();

    /** {@return the entry points that refer to it, themselves or in what they call} */
    List<EntryPoint> usedBy();
}

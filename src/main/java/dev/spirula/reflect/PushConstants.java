package dev.spirula.reflect;

import java.util.List;

/** A block of push constants. */
public interface PushConstants {
    /** One field of the block. LLVM IR does not name fields. */
    interface Member {
        /** {@return its <a href="package-summary.html#types">type</a>} */
        String type();

        /** {@return its distance from the start of the block} */
        long offset();

        /** {@return its size} */
        long size();
    }

    /** {@return its name, which is empty if the input has none} */
    String name();

    /** {@return the offset at which the last member ends} */
    long size();

    /** {@return the fields, in order} */
    List<Member> members();
}

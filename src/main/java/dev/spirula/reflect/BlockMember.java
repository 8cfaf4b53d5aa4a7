package dev.spirula.reflect;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** One field of a block, or of a structure in one. */
public interface BlockMember {
    /** {@return its name, which is empty if the module has none; LLVM IR does not name fields} */
    String name();

    /** {@return its <a href="package-summary.html#types">type</a>} */
    String type();

    /** {@return whether it is made of integers that the module declares as signed} */
    boolean signed();

    /** {@return its distance from the start of the block or the structure that it is directly in} */
    long offset();

    /** {@return its size; an array or a matrix takes a whole number of strides, and an array without a bound none} */
    long size();

    /** {@return an array's dimensions, the outermost first; nothing for another type} */
    List<ArrayDimension> dimensions();

    /** {@return the distance between a matrix's columns, or its rows if it is {@link #rowMajor}; otherwise 0} */
    long matrixStride();

    /** {@return whether it is a matrix that is stored row by row} */
    boolean rowMajor();

    /** {@return the layout of a structure, or of each element of an array of them} */
    Optional<BlockLayout> structure();

    /** {@return for a device address of a structure, the index of that in {@link Reflection#pointees}} */
    OptionalInt pointee();
}

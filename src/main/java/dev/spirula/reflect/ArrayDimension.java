package dev.spirula.reflect;

import java.util.OptionalInt;

/** One dimension of an array. */
public interface ArrayDimension {
    /** {@return the number of elements while specialisation constants have their defaults; 0 if there is no bound} */
    long length();

    /** {@return the distance from one element to the next; 0 in an array of descriptors} */
    long stride();

    /** {@return the specialisation constant that is the length, if one is} */
    OptionalInt specializationId();
}

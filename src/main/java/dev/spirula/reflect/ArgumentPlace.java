package dev.spirula.reflect;

import java.util.List;
import java.util.Optional;

/** Where a Vulkan host puts something that a kernel needs. A number that does not apply to the kind is 0. */
public interface ArgumentPlace {
    /** The ways to hand something over. */
    enum Kind {
        /** A descriptor of its own, at {@link #set} and {@link #binding}. */
        DESCRIPTOR,
        /** {@link #size} bytes of the push constants, at {@link #offset}. */
        PUSH_CONSTANTS,
        /** {@link #size} bytes at {@link #offset} of a buffer that several arguments share, which is at {@link #set} and {@link #binding}. */
        SHARED_BUFFER,
        /** A 32-bit integer in each of {@link #specializationIds}. For local memory, it is the number of elements of {@link #size} bytes. */
        SPECIALIZATION_CONSTANTS
    }

    /** {@return the way to hand it over} */
    Kind kind();

    /** {@return the kind of descriptor, if there is one} */
    Optional<Binding.Kind> descriptor();

    /** {@return the descriptor set} */
    int set();

    /** {@return the binding's number within the set} */
    int binding();

    /** {@return the distance from the start of the push constants or of the buffer} */
    long offset();

    /** {@return the number of bytes; for a descriptor, that of a buffer which the host must make, and else 0} */
    long size();

    /** {@return the specialization constants to set, in order} */
    List<Integer> specializationIds();
}

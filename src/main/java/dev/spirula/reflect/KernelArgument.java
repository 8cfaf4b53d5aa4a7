package dev.spirula.reflect;

import java.util.Optional;

/** An argument of a kernel. */
public interface KernelArgument {
    /** What {@code clSetKernelArg} is to be given. */
    enum Kind {
        /** The bytes of a scalar, a vector or a structure. */
        VALUE,
        /** A buffer. */
        GLOBAL_POINTER,
        /** A buffer in constant memory. */
        CONSTANT_POINTER,
        /** The size of the local memory to allocate. */
        LOCAL_POINTER,
        /** An image. */
        IMAGE,
        /** A sampler. */
        SAMPLER,
        /** A pipe. */
        PIPE,
        /** A device queue. */
        QUEUE,
        /** Something that only an extension can pass. */
        OTHER
    }

    /** {@return its name, which is empty if the input has none} */
    String name();

    /** {@return what the host passes} */
    Kind kind();

    /** {@return its <a href="package-summary.html#types">type</a>} */
    String type();

    /** {@return the size of a {@link Kind#VALUE}, and 0 for any other kind} */
    long size();

    /** {@return where a Vulkan host puts it; nothing in a module for OpenCL} */
    Optional<ArgumentPlace> placement();
}

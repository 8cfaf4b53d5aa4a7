package dev.spirula.reflect;

import java.util.OptionalInt;

/**
 * Something that OpenCL would give a kernel by itself, and that a Vulkan host must supply. Sizes and offsets are three
 * 32-bit integers. A host may cut a range into several dispatches, or <em>regions</em>.
 */
public interface ImplicitArgument {
    /** What is to be supplied. */
    enum Kind {
        /** The size of the work-groups in this dispatch. It must be set even if the kernel requires a size. */
        WORK_GROUP_SIZE,
        /** The number of dimensions of the range, as one integer. */
        DIMENSIONS,
        /** The global offset of the range. */
        GLOBAL_OFFSET,
        /** The size of the whole range. */
        GLOBAL_SIZE,
        /** The size of the work-groups that the launch asked for. */
        ENQUEUED_LOCAL_SIZE,
        /** The number of work-groups in the whole range. */
        GROUP_COUNT,
        /** The global id of this dispatch's first work-item. With one dispatch, that is the global offset. */
        REGION_OFFSET,
        /** The id of this dispatch's first work-group. With one dispatch, that is zero. */
        REGION_GROUP_OFFSET,
        /** A buffer that holds {@link #data}. */
        CONSTANTS,
        /** A buffer that starts as {@link #data}, and that all launches of the module's kernels share. */
        VARIABLES,
        /** A buffer whose first word is zero, to which {@code printf} appends. */
        PRINTF_BUFFER,
        /** A sampler, whose {@code sampler_t} is the little-endian word in {@link #data}. */
        LITERAL_SAMPLER,
        /** The {@code sampler_t} of an {@link #argument}. Its descriptor must then have normalized coordinates. */
        SAMPLER_MASK,
        /** The {@code cl_channel_order} of an {@link #argument}. */
        CHANNEL_ORDER,
        /** The {@code cl_channel_type} of an {@link #argument}. */
        CHANNEL_DATA_TYPE,
        /** Something that only another compiler asks for. */
        OTHER
    }

    /** {@return what is to be supplied} */
    Kind kind();

    /** {@return where it goes} */
    ArgumentPlace placement();

    /** {@return the index of the image or the sampler that it tells of, if any} */
    OptionalInt argument();

    /** {@return the bytes that the module gives for it, as two hexadecimal digits each; empty if it gives none} */
    String data();
}

package dev.spirula.testing;

/** One argument of an OpenCL kernel. Buffers and images receive what the kernel left in them. */
public sealed interface KernelArgument {
    /** Global or constant memory. */
    record Buffer(byte[] data) implements KernelArgument {}

    /** A scalar, a vector or a struct, passed by value. */
    record Scalar(byte[] data) implements KernelArgument {
        public static Scalar of(int value) {
            return new Scalar(Tools.bytes(value));
        }

        public static Scalar of(long value) {
            return new Scalar(Tools.bytes((int) value, (int) (value >>> Integer.SIZE)));
        }

        public static Scalar of(float value) {
            return of(Float.floatToRawIntBits(value));
        }
    }

    /** Uninitialised memory that a work-group shares. */
    record Local(int bytes) implements KernelArgument {}

    /**
     * An image of one, two or three dimensions, with tightly packed rows.
     *
     * @param channelOrder such as {@code CL10.CL_RGBA}
     * @param channelType such as {@code CL10.CL_FLOAT}
     * @param extent the width, then the height and the depth if it has them
     */
    record Image(byte[] data, int channelOrder, int channelType, int... extent) implements KernelArgument {}

    /** A sampler; the modes are such as {@code CL10.CL_ADDRESS_CLAMP} and {@code CL10.CL_FILTER_NEAREST}. */
    record Sampler(boolean normalized, int addressingMode, int filterMode) implements KernelArgument {}
}

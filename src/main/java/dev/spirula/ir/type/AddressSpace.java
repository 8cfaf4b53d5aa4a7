package dev.spirula.ir.type;

/** What LLVM's address space numbers mean on the SPIR-V targets. */
public final class AddressSpace {
    public static final int FUNCTION = 0;
    public static final int GLOBAL = 1;
    public static final int CONSTANT = 2;
    public static final int WORKGROUP = 3;
    public static final int GENERIC = 4;
    public static final int DEVICE_ONLY = 5;
    public static final int HOST_ONLY = 6;
    public static final int INPUT = 7;
    public static final int OUTPUT = 8;
    public static final int CODE = 9;
    public static final int PRIVATE = 10;
    public static final int STORAGE_BUFFER = 11;
    public static final int UNIFORM = 12;
    public static final int PUSH_CONSTANT = 13;

    /** Spirula's own: Vulkan's memory that is reached by a device address. */
    public static final int DEVICE_ADDRESS = 14;

    private AddressSpace() {}

    public static boolean isReadOnly(int space) {
        return space == CONSTANT || space == INPUT || space == PUSH_CONSTANT || space == CODE;
    }

    /** Whether {@code space} is SYCL's unified shared memory on the device or on the host. Both are global memory. */
    public static boolean isUnified(int space) {
        return space == DEVICE_ONLY || space == HOST_ONLY;
    }

    /** Whether a shader's variables in {@code space} are blocks that the host fills, and so need an explicit layout. */
    public static boolean holdsBlocks(int space) {
        return space == STORAGE_BUFFER || space == UNIFORM || space == PUSH_CONSTANT;
    }
}

package dev.spirula.target;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first field of a triple, without its version. */
public enum Architecture {
    /** Logical addressing in a shader; 64-bit pointers in a kernel. */
    SPIRV("spirv", 64),
    SPIRV32("spirv32", 32),
    SPIRV64("spirv64", 64),
    SPIR("spir", 32),
    SPIR64("spir64", 64);

    private static final List<String> DEVICES = List.of("_x86_64", "_gen", "_fpga");

    private final String spelling;
    private final int pointerBits;

    Architecture(String spelling, int pointerBits) {
        this.spelling = spelling;
        this.pointerBits = pointerBits;
    }

    /** Also takes names like {@code spir64_gen}, which icpx uses when it compiles ahead of time for a device. */
    static @Nullable Architecture named(String name) {
        for (Architecture architecture : values()) {
            boolean namesDevice = architecture.isSpir()
                    && name.startsWith(architecture.spelling)
                    && DEVICES.contains(name.substring(architecture.spelling.length()));
            if (namesDevice || architecture.spelling.equals(name)) {
                return architecture;
            }
        }
        return null;
    }

    int pointerBits() {
        return pointerBits;
    }

    /** Whether this is one of llvm-spirv's architectures, which hold only OpenCL kernels. */
    boolean isSpir() {
        return this == SPIR || this == SPIR64;
    }

    @Override
    public String toString() {
        return spelling;
    }
}

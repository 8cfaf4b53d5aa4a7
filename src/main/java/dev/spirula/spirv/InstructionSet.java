package dev.spirula.spirv;

import org.jspecify.annotations.Nullable;

/** An extended instruction set. */
public enum InstructionSet {
    OPENCL("OpenCL.std"),
    GLSL("GLSL.std.450"),
    DEBUG_INFO("NonSemantic.Shader.DebugInfo.100"),
    AUXILIARY_DATA("NonSemantic.AuxData"),
    DEBUG_PRINTF("NonSemantic.DebugPrintf"),
    KERNEL_INTERFACE("NonSemantic.ClspvReflection.6");

    private final String importName;

    InstructionSet(String importName) {
        this.importName = importName;
    }

    /** The name by which a module imports the set. */
    public String importName() {
        return importName;
    }

    public static @Nullable InstructionSet imported(String name) {
        for (InstructionSet set : values()) {
            if (set.importName.equals(name)) {
                return set;
            }
        }
        return null;
    }
}

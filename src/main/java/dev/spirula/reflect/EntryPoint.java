package dev.spirula.reflect;

import java.util.List;

/** A kernel or a shader. */
public interface EntryPoint {
    /** Where an entry point runs. */
    enum Stage {
        /** An OpenCL kernel. */
        KERNEL,
        /** A compute shader, or a kernel on Vulkan. */
        COMPUTE,
        /** A vertex shader. */
        VERTEX,
        /** A fragment shader, which HLSL calls a pixel shader. */
        FRAGMENT
    }

    /** {@return the name to give the driver} */
    String name();

    /** {@return where it runs} */
    Stage stage();

    /** {@return the three dimensions of a work-group, or nothing if the module does not fix them} */
    List<Integer> workGroupSize();

    /**
     * Returns what HLSL's {@code [WaveSize]} asks for. The host must set {@code requiredSubgroupSize} to suit.
     *
     * @return the least size, the greatest, and the preferred one or 0; nothing if the shader takes any size
     */
    List<Integer> waveSize();

    /** {@return a kernel's arguments, in order; a shader has none} */
    List<KernelArgument> arguments();

    /** {@return what else a Vulkan host must give a kernel; nothing for OpenCL, or for a shader} */
    List<ImplicitArgument> implicitArguments();

    /** {@return a shader's stage inputs; a kernel has none} */
    List<StageVariable> inputs();

    /** {@return a shader's stage outputs; a kernel has none} */
    List<StageVariable> outputs();
}

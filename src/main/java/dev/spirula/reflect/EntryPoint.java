package dev.spirula.reflect;

import java.util.List;
import java.util.OptionalInt;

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
        FRAGMENT,
        /** A tessellation control shader, which HLSL calls a hull shader. */
        TESSELLATION_CONTROL,
        /** A tessellation evaluation shader, which HLSL calls a domain shader. */
        TESSELLATION_EVALUATION,
        /** A geometry shader. */
        GEOMETRY,
        /** A task shader, which HLSL calls an amplification shader. */
        TASK,
        /** A mesh shader. */
        MESH,
        /** A ray generation shader. */
        RAY_GENERATION,
        /** An intersection shader. */
        INTERSECTION,
        /** An any-hit shader. */
        ANY_HIT,
        /** A closest-hit shader. */
        CLOSEST_HIT,
        /** A miss shader. */
        MISS,
        /** A callable shader. */
        CALLABLE,
        /** A stage that is newer than this release. */
        OTHER
    }

    /** An execution mode. */
    interface Mode {
        /** {@return SPIR-V's name for it, such as {@code OutputVertices}} */
        String name();

        /** {@return its numbers; a constant stands for its default value, and a type for 0} */
        List<Integer> operands();
    }

    /** {@return the name to give the driver} */
    String name();

    /** {@return where it runs} */
    Stage stage();

    /** {@return the three dimensions of a work-group, or nothing if the module does not fix them} */
    List<Integer> workGroupSize();

    /**
     * Tells which numbers of {@link #workGroupSize} are only defaults.
     *
     * @return for each dimension, the specialisation constant that sets it, if one does; nothing if none does
     */
    List<OptionalInt> workGroupSizeIds();

    /** {@return the execution modes, in the module's order} */
    List<Mode> modes();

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

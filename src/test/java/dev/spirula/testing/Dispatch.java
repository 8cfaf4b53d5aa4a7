package dev.spirula.testing;

import java.util.List;

/**
 * One run of a compute shader. Buffers that share a set and a binding form a descriptor array, in their order here.
 *
 * @param constants the values of the specialization constants with the ids 0, 1 and so on
 */
public record Dispatch(
        String entryPoint,
        int groupsX,
        int groupsY,
        int groupsZ,
        byte[] pushConstants,
        List<ShaderBuffer> buffers,
        int[] constants) {
    public Dispatch(
            String entryPoint,
            int groupsX,
            int groupsY,
            int groupsZ,
            byte[] pushConstants,
            List<ShaderBuffer> buffers) {
        this(entryPoint, groupsX, groupsY, groupsZ, pushConstants, buffers, new int[0]);
    }

    /** Returns a dispatch of one work-group of {@code main}. */
    public static Dispatch of(ShaderBuffer... buffers) {
        return new Dispatch("main", 1, 1, 1, new byte[0], List.of(buffers));
    }

    public Dispatch withGroups(int x, int y, int z) {
        return new Dispatch(entryPoint, x, y, z, pushConstants, buffers, constants);
    }

    public Dispatch withPushConstants(byte[] data) {
        return new Dispatch(entryPoint, groupsX, groupsY, groupsZ, data, buffers, constants);
    }

    public Dispatch withConstants(int... values) {
        return new Dispatch(entryPoint, groupsX, groupsY, groupsZ, pushConstants, buffers, values);
    }
}

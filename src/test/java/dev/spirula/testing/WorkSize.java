package dev.spirula.testing;

/** The range of an OpenCL launch. Each array has one entry for each dimension. */
public record WorkSize(long[] global, long[] local, long[] offset) {
    /** Returns a range that is a single work-group. */
    public static WorkSize of(long... global) {
        return new WorkSize(global, global, new long[global.length]);
    }

    public WorkSize inGroupsOf(long... size) {
        return new WorkSize(global, size, offset);
    }

    public WorkSize startingAt(long... firstId) {
        return new WorkSize(global, local, firstId);
    }
}

package com.oracle.svm.hosted;

/** Stands in for the builder's class of this name, which loads a library that only a GraalVM has, to report progress. */
public final class ProgressReporterCHelper {
    private static final int COLUMNS = 120;
    private static final long UNKNOWN = -1;

    private ProgressReporterCHelper() {}

    public static int getTerminalWindowColumnsClamped() {
        return COLUMNS;
    }

    public static int getTerminalWindowColumns() {
        return COLUMNS;
    }

    public static long getPeakRSS() {
        return UNKNOWN;
    }
}

package dev.spirula.target;

/** The dialect of SPIR-V that a triple's vendor asks for. */
public enum Flavor {
    STANDARD,
    /** {@code spirv64-amd-amdhsa}, which HIP compiles to. */
    AMD,
    /** {@code spirv64-intel}, which OpenMP offloading compiles to. */
    INTEL
}

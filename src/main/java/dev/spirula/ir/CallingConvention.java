package dev.spirula.ir;

/** The calling conventions that mean something to SPIR-V. Any other is read as {@link #C}. */
public enum CallingConvention {
    C,
    SPIR_FUNC,
    SPIR_KERNEL
}

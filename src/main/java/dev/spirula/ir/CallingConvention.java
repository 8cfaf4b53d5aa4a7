package dev.spirula.ir;

/** The calling conventions that mean something to SPIR-V. Any other is read as {@link #C}. */
public enum CallingConvention {
    C,
    SPIR_FUNC,
    SPIR_KERNEL,

    /** Matters only for where variadic arguments lie. */
    WIN64CC;

    private static final int FUNCTION_NUMBER = 75;
    private static final int KERNEL_NUMBER = 76;
    private static final int WINDOWS_NUMBER = 79;

    /** The convention that bitcode stores as {@code number}, and that text may write as {@code cc 76}. */
    public static CallingConvention numbered(long number) {
        if (number == KERNEL_NUMBER) {
            return SPIR_KERNEL;
        } else if (number == WINDOWS_NUMBER) {
            return WIN64CC;
        }
        return number == FUNCTION_NUMBER ? SPIR_FUNC : C;
    }
}

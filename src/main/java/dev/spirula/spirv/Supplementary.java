package dev.spirula.spirv;

/** The enumerants that have no generated constant, because only the grammar's {@code Supplement} has a row for them. */
public final class Supplementary {
    public static final int FLOAT4_E2M1_ENCODING = 4225;
    public static final int BFLOAT_ARITHMETIC_CAPABILITY = 6226;
    public static final int BFLOAT_ATOMIC_ADD_CAPABILITY = 6255;
    public static final int BFLOAT_ATOMIC_MIN_MAX_CAPABILITY = 6256;

    /** The one instruction of NonSemantic.DebugPrintf. */
    public static final int DEBUG_PRINTF = 1;

    private Supplementary() {}
}

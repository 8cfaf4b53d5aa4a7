package dev.spirula.spirv;

/** A version of SPIR-V. */
public enum Version {
    V1_0,
    V1_1,
    V1_2,
    V1_3,
    V1_4,
    V1_5,
    V1_6;

    private static final int MAJOR_ONE = 1 << 16;

    public boolean atLeast(Version other) {
        return compareTo(other) >= 0;
    }

    /** The version as a module's header holds it. */
    public int word() {
        return MAJOR_ONE | ordinal() << Byte.SIZE;
    }

    /** The inverse of {@link #word}. */
    public static Version ofWord(int word) {
        return values()[(word - MAJOR_ONE) >> Byte.SIZE];
    }

    /** The version as people write it, such as {@code 1.4}. */
    @Override
    public String toString() {
        return "1." + ordinal();
    }
}

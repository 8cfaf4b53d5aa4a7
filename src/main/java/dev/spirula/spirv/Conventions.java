package dev.spirula.spirv;

/** What Spirula's modules say in strings, because SPIR-V has no instruction for it. */
public final class Conventions {
    /** Then come an entry point's name, a dot, and its least, greatest and preferred wave size, with commas between. */
    public static final String WAVE_SIZE_PREFIX = "hlsl.wavesize.";

    private Conventions() {}
}

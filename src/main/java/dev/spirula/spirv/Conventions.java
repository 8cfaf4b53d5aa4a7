package dev.spirula.spirv;

/** What Spirula's modules say in strings, because SPIR-V has no instruction for it. */
public final class Conventions {
    /** Followed by an entry point's name and its least, greatest and preferred wave size: {@code main.16,64,32}. */
    public static final String WAVE_SIZE_PREFIX = "hlsl.wavesize.";

    private Conventions() {}
}

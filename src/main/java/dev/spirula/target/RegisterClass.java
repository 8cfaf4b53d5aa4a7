package dev.spirula.target;

/** HLSL's kinds of register. Each has its own numbers there, while Vulkan has one run of bindings for all. */
public enum RegisterClass {
    CONSTANT_BUFFER('b'),
    SAMPLER('s'),
    READ_ONLY('t'),
    WRITABLE('u');

    private final char letter;

    RegisterClass(char letter) {
        this.letter = letter;
    }

    static RegisterClass named(char letter) {
        for (RegisterClass each : values()) {
            if (each.letter == letter) {
                return each;
            }
        }
        throw new IllegalArgumentException("unknown register class '" + letter + "'; the classes are b, s, t and u");
    }
}

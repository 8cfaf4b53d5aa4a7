package dev.spirula.target;

/** HLSL's register classes. HLSL numbers each class separately, while in Vulkan they all share binding numbers. */
public enum RegisterClass {
    CONSTANT_BUFFER('b'),
    SAMPLER('s'),
    READ_ONLY('t'),
    WRITABLE('u');

    private final char letter;

    RegisterClass(char letter) {
        this.letter = letter;
    }

    public char letter() {
        return letter;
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

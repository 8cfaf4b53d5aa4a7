package dev.spirula.read;

import dev.spirula.ir.metadata.Attributes;
import java.util.List;
import java.util.Map;

/**
 * From LLVM 23 on, {@code denormal_fpenv} says how a function treats subnormals. Both readers turn it into the two
 * string attributes of earlier versions.
 */
public final class DenormalModes {
    /** In the order of their numbers in bitcode. */
    private static final List<String> KEYWORDS = List.of("ieee", "preservesign", "positivezero", "dynamic");

    private static final List<String> STRINGS = List.of("ieee", "preserve-sign", "positive-zero", "dynamic");

    /** Bitcode packs four modes: for outputs and for inputs, and then both again for {@code float}. */
    public static final int MODE_BITS = 2;

    public static final int PAIR_BITS = 2 * MODE_BITS;

    private DenormalModes() {}

    /** The number of a mode in text, or -1. */
    public static int numberOf(String keyword) {
        return KEYWORDS.indexOf(keyword);
    }

    public static Attributes add(Attributes attributes, long packed) {
        return attributes.withStrings(
                Map.of("denormal-fp-math", pair(packed), "denormal-fp-math-f32", pair(packed >>> PAIR_BITS)));
    }

    private static String pair(long packed) {
        return mode(packed) + "," + mode(packed >>> MODE_BITS);
    }

    private static String mode(long packed) {
        return STRINGS.get((int) packed & (STRINGS.size() - 1));
    }
}

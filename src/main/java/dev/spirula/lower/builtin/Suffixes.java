package dev.spirula.lower.builtin;

import dev.spirula.spirv.FPRoundingMode;

/**
 * The endings of builtins' names, in their order: a vector length, saturation and rounding, as in {@code 4_sat_rte}.
 */
final class Suffixes {
    /** In place of an {@code FPRoundingMode}, for a name that states none. */
    static final int DEFAULT_ROUNDING = -1;

    private static final String SATURATED = "_sat";

    private Suffixes() {}

    static int rounding(String name) {
        return switch (name.substring(Math.max(0, name.lastIndexOf('_')))) {
            case "_rte" -> FPRoundingMode.RTE;
            case "_rtz" -> FPRoundingMode.RTZ;
            case "_rtp" -> FPRoundingMode.RTP;
            case "_rtn" -> FPRoundingMode.RTN;
            default -> DEFAULT_ROUNDING;
        };
    }

    static String withoutRounding(String name) {
        return rounding(name) == DEFAULT_ROUNDING ? name : name.substring(0, name.lastIndexOf('_'));
    }

    static boolean saturates(String name) {
        return withoutRounding(name).endsWith(SATURATED);
    }

    /** {@code name} without any of the three. */
    static String stem(String name) {
        String unrounded = withoutRounding(name);
        return withoutLength(
                saturates(name) ? unrounded.substring(0, unrounded.length() - SATURATED.length()) : unrounded);
    }

    /** The digits of the vector length that ends {@code name}, if one does. */
    static String length(String name) {
        return name.substring(withoutLength(name).length());
    }

    static String withoutLength(String name) {
        int end = name.length();
        while (end > 0 && Character.isDigit(name.charAt(end - 1))) {
            end--;
        }
        return switch (name.substring(end)) {
            case "2", "3", "4", "8", "16" -> name.substring(0, end);
            default -> name;
        };
    }
}

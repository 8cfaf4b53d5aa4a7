package dev.spirula.source.builtin;

import dev.spirula.spirv.FPRoundingMode;

/** The endings of builtins' names, in their order: a vector length, saturation and rounding, as in {@code 4_sat_rte}. */
public final class Suffixes {
    /** In place of an {@code FPRoundingMode}, for a name that states none. */
    public static final int DEFAULT_ROUNDING = -1;

    private static final String SATURATED = "_sat";

    private Suffixes() {}

    public static int rounding(String name) {
        return switch (name.substring(Math.max(0, name.lastIndexOf('_')))) {
            case "_rte" -> FPRoundingMode.RTE;
            case "_rtz" -> FPRoundingMode.RTZ;
            case "_rtp" -> FPRoundingMode.RTP;
            case "_rtn" -> FPRoundingMode.RTN;
            default -> DEFAULT_ROUNDING;
        };
    }

    public static boolean saturates(String name) {
        return withoutRounding(name).endsWith(SATURATED);
    }

    /** The vector length that ends {@code name}; 1 if none does. */
    public static int length(String name) {
        int start = name.length();
        while (start > 0 && Character.isDigit(name.charAt(start - 1))) {
            start--;
        }
        return switch (name.substring(start)) {
            case "2", "3", "4", "8", "16" -> Integer.parseInt(name.substring(start));
            default -> 1;
        };
    }

    /** Spells a name as the table does: {@code convert_int4_sat_rte} becomes {@code convert_int<n>_sat<r>}. */
    static String generalize(String name) {
        String saturation = saturates(name) ? SATURATED : "";
        String stem = withoutRounding(name).substring(0, withoutRounding(name).length() - saturation.length());
        int length = length(stem);
        return (length == 1
                        ? stem
                        : stem.substring(
                                        0,
                                        stem.length() - Integer.toString(length).length()) + "<n>")
                + saturation
                + (rounding(name) == DEFAULT_ROUNDING ? "" : "<r>");
    }

    private static String withoutRounding(String name) {
        return rounding(name) == DEFAULT_ROUNDING ? name : name.substring(0, name.lastIndexOf('_'));
    }
}

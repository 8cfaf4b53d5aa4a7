package dev.spirula.lower.extension;

import dev.spirula.ir.metadata.Attributes;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.spirv.FPRoundingMode;
import dev.spirula.spirv.grammar.Grammar;
import java.util.Objects;

/** The attribute {@code "VCFloatControl"}, which holds the float modes as an Intel GPU's control register does. */
final class FloatControlWord {
    private static final String ATTRIBUTE = "VCFloatControl";
    private static final int ALTERNATIVE_MODE = 0x1;
    private static final int ROUNDING_SHIFT = 4;
    private static final int[] WIDTHS = {Double.SIZE, Float.SIZE, Short.SIZE};

    /** For each width, the bit that keeps its denormals. */
    private static final int[] DENORMAL_BITS = {0x40, 0x80, 0x400};

    private static final int[] ROUNDINGS = {
        FPRoundingMode.RTE, FPRoundingMode.RTP, FPRoundingMode.RTN, FPRoundingMode.RTZ
    };
    private static final int[] ROUNDING_MODES = {
        ExecutionMode.RoundingModeRTE,
        ExecutionMode.RoundingModeRTPINTEL,
        ExecutionMode.RoundingModeRTNINTEL,
        ExecutionMode.RoundingModeRTZ
    };

    private FloatControlWord() {}

    static void addModes(Attributes kernel, HintMetadata modes) {
        if (kernel.string(ATTRIBUTE) == null) {
            return;
        }
        int word = HintMetadata.number(kernel, ATTRIBUTE);
        int operation = (word & ALTERNATIVE_MODE) == 0
                ? ExecutionMode.FloatingPointModeIEEEINTEL
                : ExecutionMode.FloatingPointModeALTINTEL;
        for (int i = 0; i < WIDTHS.length; i++) {
            boolean flushes = (word & DENORMAL_BITS[i]) == 0;
            modes.add(ROUNDING_MODES[rounding(word)], WIDTHS[i]);
            modes.add(flushes ? ExecutionMode.DenormFlushToZero : ExecutionMode.DenormPreserve, WIDTHS[i]);
            modes.add(operation, WIDTHS[i]);
        }
    }

    static void addDecorations(Attributes function, HintMetadata decorations) {
        if (function.string(ATTRIBUTE) == null) {
            return;
        }
        int word = HintMetadata.number(function, ATTRIBUTE);
        int operation = enumerant("FPOperationMode", (word & ALTERNATIVE_MODE) == 0 ? "IEEE" : "ALT");
        for (int i = 0; i < WIDTHS.length; i++) {
            int denormals = enumerant("FPDenormMode", (word & DENORMAL_BITS[i]) == 0 ? "FlushToZero" : "Preserve");
            decorations.add(Decoration.FunctionRoundingModeINTEL, WIDTHS[i], ROUNDINGS[rounding(word)]);
            decorations.add(Decoration.FunctionDenormModeINTEL, WIDTHS[i], denormals);
            decorations.add(Decoration.FunctionFloatingPointModeINTEL, WIDTHS[i], operation);
        }
    }

    private static int enumerant(String kind, String name) {
        return Objects.requireNonNull(Grammar.enumerant(kind, name)).value();
    }

    private static int rounding(int word) {
        return (word >>> ROUNDING_SHIFT) % ROUNDINGS.length;
    }
}

package dev.spirula.spirv.grammar;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.InstructionSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The Khronos grammar of SPIR-V. A look-up gives null for what the grammar does not know. Names are in the
 * specification's spelling, without the prefix {@code Op}, and may be aliases.
 */
public final class Grammar {
    public static final String NON_SEMANTIC_INFO = "SPV_KHR_non_semantic_info";

    private static final SyntaxTable CORE =
            new SyntaxTable(InstructionRows.core().amendedBy(Supplement.instructions()), "Op");

    /** A holder, so that a module without extended instructions never loads their rows. */
    private static final class Extended {
        static final SyntaxTable OPENCL = new SyntaxTable(ExtendedRows.openCl(), "OpenCL.std ");
        static final SyntaxTable GLSL = new SyntaxTable(ExtendedRows.glsl(), "GLSL.std.450 ");
        static final SyntaxTable DEBUG_INFO = new SyntaxTable(ExtendedRows.debugInfo(), "");

        static final SyntaxTable AUXILIARY_DATA = new SyntaxTable(Supplement.auxiliaryData(), "");
        static final SyntaxTable DEBUG_PRINTF = new SyntaxTable(Supplement.debugPrintf(), "");
        static final SyntaxTable KERNEL_INTERFACE = new SyntaxTable(ExtendedRows.clspvReflection(), "");

        static SyntaxTable of(InstructionSet set) {
            return switch (set) {
                case OPENCL -> OPENCL;
                case GLSL -> GLSL;
                case DEBUG_INFO -> DEBUG_INFO;
                case AUXILIARY_DATA -> AUXILIARY_DATA;
                case DEBUG_PRINTF -> DEBUG_PRINTF;
                case KERNEL_INTERFACE -> KERNEL_INTERFACE;
            };
        }
    }

    private Grammar() {}

    /** Decodes at once what would otherwise be decoded on first use. A native image does so while it is built. */
    public static void decodeAll() {
        CORE.decodeAll();
        for (InstructionSet set : InstructionSet.values()) {
            Extended.of(set).decodeAll();
        }
        OperandKind.decodeAll();
    }

    public static @Nullable Syntax instruction(int opcode) {
        return CORE.find(opcode);
    }

    public static @Nullable Syntax instruction(String name) {
        return CORE.find(name);
    }

    public static @Nullable Syntax extended(InstructionSet set, int number) {
        return Extended.of(set).find(number);
    }

    public static @Nullable Syntax extended(InstructionSet set, String name) {
        return Extended.of(set).find(name);
    }

    /** The enumerant of a kind such as {@code Decoration}; in a mask, the value is one bit or zero. */
    public static @Nullable Enumerant enumerant(String kind, int value) {
        return OperandKind.named(kind).enumerant(value);
    }

    public static @Nullable Enumerant enumerant(String kind, String name) {
        OperandKind operandKind = OperandKind.named(kind);
        return operandKind.enumerant(operandKind.numberOf(name));
    }

    /** The names of all known extensions, sorted. */
    public static List<String> extensions() {
        List<String> names = new ArrayList<>(List.of(ExtensionNames.LINES.split("\n", 0)));
        names.addAll(List.of(Supplement.EXTENSIONS.split("\n", 0)));
        names.sort(null);
        return names;
    }

    public static boolean isExtension(String name) {
        return extensions().contains(name);
    }

    /** The instruction with this opcode. An unknown opcode is an error in the input. */
    public static Syntax require(int opcode) {
        Syntax syntax = CORE.find(opcode);
        if (syntax == null) {
            throw unknown("opcode", opcode);
        }
        return syntax;
    }

    /** The enumerant with this value. An unknown value is an error in the input. */
    public static Enumerant require(String kind, int value) {
        return OperandKind.named(kind).require(value);
    }

    public static Feature capability(int capability) {
        return OperandKind.CAPABILITY.require(capability).feature;
    }

    static InputException unknown(String what, int number) {
        return new InputException("unknown " + what + " " + Integer.toUnsignedString(number));
    }
}

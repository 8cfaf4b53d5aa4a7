package dev.spirula.target.operation;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.spirv.OpenClStd;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The calls of OpenCL's {@code printf}, and what their formats say of their arguments. */
public final class Printf {
    /** The letters that end a specifier. Others, such as {@code l} and {@code v}, only modify one. */
    private static final String LETTERS = "%diouxXfFeEgGaAcspn";

    /** A part of a format such as {@code %5.2f}, which begins at {@code start}. The format itself is argument 0. */
    public record Specifier(String text, int start, int argument) {
        public char letter() {
            return text.charAt(text.length() - 1);
        }
    }

    private Printf() {}

    public static boolean isCall(Instruction call) {
        return call.opcode() == Opcode.SPIRV && call.spirv().operation().isOpenCl(OpenClStd.printf);
    }

    /** Leaves out {@code %%}, which prints no argument. */
    public static List<Specifier> specifiersIn(String format) {
        List<Specifier> specifiers = new ArrayList<>();
        int argument = 1;
        int end = 0;
        for (int start = format.indexOf('%'); start >= 0; start = format.indexOf('%', end)) {
            for (end = start + 1; end < format.length() && LETTERS.indexOf(format.charAt(end)) < 0; end++) {
                // A star takes a width or a precision from an argument of its own.
                argument += format.charAt(end) == '*' ? 1 : 0;
            }
            end = Math.min(end + 1, format.length());
            if (!format.startsWith("%%", start)) {
                specifiers.add(new Specifier(format.substring(start, end), start, argument++));
            }
        }
        return specifiers;
    }

    /** The arguments that {@code format} prints by a specifier that ends in {@code letter}. */
    public static BitSet argumentsFor(char letter, String format) {
        BitSet arguments = new BitSet();
        for (Specifier specifier : specifiersIn(format)) {
            arguments.set(specifier.argument(), specifier.letter() == letter);
        }
        return arguments;
    }
}
